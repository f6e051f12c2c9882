/** A pad as a file, in the sheets' layout `pad`. */

/** @import { OfAnyGame } from "../types.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Table } from "./types.js" */
import { askFirst } from "../parts/second-thoughts.js";
import { run, saveFile } from "../service/errand.js";
import { send, Trouble } from "../service/send.js";
import { words } from "./words.js";

// Whichever separator the file is opened with, a cell may begin here.
const FORMULA_STARTS = /(?<=^|[,;|\t\r\n])(?=[ "]*[-=+@].)/gs;
// By this Excel knows UTF-8.
const BYTE_ORDER_MARK = "\uFEFF";

/** @param {string | number} cell */
function asText(cell) {
  if (typeof cell === "number") return String(cell);
  const text = cell.replace(FORMULA_STARTS, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each name has both columns, since either alone may be taken for the other.
 * @param {Pad} pad @param {Table} table @param {Ledger} ledger */
function csvOf(
  { own },
  { described, players, sides },
  { sheet, opening, hands, sums, bonuses, totals },
) {
  const said = words();
  /** @typedef {(string | number)[]} Cells */
  /** @param {string | number} label @param {Cells} figures @param {Cells} running @param {string} note */
  const row = (label, figures = [], running = [], note = "") => [
    label,
    ...(own.column ? [note] : []),
    ...sides.flatMap((_, side) => [figures[side] ?? "", running[side] ?? ""]),
  ];
  const names = sides.map((side) => side.map((player) => players[player]).join(" & "));
  const rows = [
    row(
      said.number,
      names,
      names.map((name) => `${name} ${said.total}`),
      own.column?.heading(described.facts),
    ),
    opening && row(said.carriedOver, [], opening),
    ...hands.map((hand, index) => row(index + 1, hand.points, hand.sums, hand.note)),
    bonuses && (sheet.final_scores ? row(said.bonuses, bonuses) : row(said.subtotal, [], sums)),
    row(said.total, [], totals),
  ];
  const lines = rows.flatMap((cells) =>
    cells ? `${cells.map(asText).join(said.separator)}\r\n` : [],
  );
  return BYTE_ORDER_MARK + lines.join("");
}

/** What a check of the file would object to, or get wrong.
 * @param {Pad} pad @param {Ledger} ledger @param {string} name @param {string} csv */
async function objection({ game, rules }, { sheet }, name, csv) {
  const bytes = btoa(
    Array.from(new TextEncoder().encode(csv), (byte) => String.fromCharCode(byte)).join(""),
  );
  try {
    const reply = await send({
      path: `${game.name}/check-sheets`,
      body: { rules },
      files: { files: [{ name, bytes }] },
    });
    /** @type {OfAnyGame<"CheckSheetsReply">} */
    const checked = JSON.parse(await reply.text());
    const [finding] = checked.sheets.flatMap(({ findings }) => findings);
    if (finding) return words().willBeQueried(finding.message);
    const winners = sheet.outcome?.winners.map((side) => checked.sheets[0]?.names[side]);
    const first = checked.standings.find(({ rank }) => rank === 1)?.name;
    return winners?.length && !winners.includes(first) ? words().otherWinner : undefined;
  } catch (error) {
    if (error instanceof Trouble && error.defects[0])
      return words().willBeQueried(error.defects[0].message);
    throw error;
  }
}

/** The layout has no place for some things, such as a referee's adjustment, so the file is tried first.
 * @param {Pad} pad @param {Table} table @param {Ledger} ledger */
export function saveSheet(pad, table, ledger) {
  const said = words();
  const [name, csv] = [`${pad.game.name}-${said.fileName}.csv`, csvOf(pad, table, ledger)];
  const save = () => saveFile(new Blob([csv], { type: "text/csv" }), name);
  return run(async () => {
    const found =
      pad.game.operations.includes("check-sheets") && (await objection(pad, ledger, name, csv));
    if (found) askFirst(found, said.saveAnyway, save);
    else save();
  });
}
