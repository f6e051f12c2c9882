/** Skat's pad is a list: three to five keep it, and a game's points are its declarer's. */

/** @import { OwnForm, Row, Table } from "../../score/types.js" */
/** @import { Fields, Labels, Schemas } from "../../types.js" */
import { asNumber } from "../../parts/controls.js";
import { nextDeal, sections } from "./form-sections.js";
import { words } from "./form-words.js";

/** @param {Fields} values @param {Table} table */
function row({ declarer, sign, result, when, ...facts }, table) {
  const { dealer, playing } = nextDeal(table);
  if (playing.length < table.players.length) facts.dealer = dealer;
  if (declarer === "passed") facts.passed = true;
  if (typeof declarer === "number") facts.declarer = declarer;
  if (sign) facts.matadors = asNumber(`${sign}${facts.matadors}`);
  if (result === "won" || result === "lost") facts.won = result === "won";
  if (when !== "at_once") return facts;
  const untaken = { defender_card_points: 0, defender_tricks_won: 0 };
  return {
    ...facts,
    card_points: 0,
    tricks_won: 0,
    early_end: Object.assign(untaken, facts.early_end),
  };
}

/** As on a pub list: "Spades Hand Schneider with 2". @param {Fields} facts @param {Row} row @param {Labels} labels */
function gameInWords(facts, { lines, matadors, overbid }, labels) {
  const said = words();
  if (facts.passed) return said.passed;
  if (facts.ramsch) return labels.ramsch?.title ?? "";
  const contract = /** @type {Fields} */ (facts.contract);
  /** @type {Labels} */
  const parts = labels.contract?.fields ?? {};
  /** @param {string} part @param {unknown} value */
  const titleOf = (part, value) =>
    parts[part]?.choices?.find((each) => each.value === value)?.title;
  /** @param {string} code */
  const level = (code) =>
    code.endsWith("_announced")
      ? titleOf("announced", code.split("_")[0])
      : (parts[code] ?? labels[code])?.title;
  const codes = [
    ...["hand", "ouvert"].filter((name) => contract[name]),
    ...lines.map(({ code }) => code),
  ];
  const marks = codes.filter((code) => code !== "game").map(level);
  const count = Number(matadors);
  // An overbid game is lost at a value that its matadors do not give.
  const run =
    count && !overbid && `${count > 0 ? said.with : said.without} ${Math.abs(count)}`.toLowerCase();
  return [titleOf("game", contract.game), ...new Set(marks), run].filter(Boolean).join(" ");
}

/** @param {Row | undefined} row */
const sumsIn = (row) => /** @type {number[]} */ (row?.game_points ?? []);

/** @type {OwnForm} */
export const form = {
  tableSizes: [3, 4, 5],
  heading: () => ({
    title: words().theList,
    isFolded: true,
    fields: [{ pointer: "/games", label: words().games, kind: "number" }],
  }),
  sections,
  row,
  playing: (table) => nextDeal(table).playing,
  points: (row, before) => sumsIn(row).map((sum, player) => sum - (sumsIn(before)[player] ?? 0)),
  totals: (sheet) =>
    /** @type {Schemas["SkatStanding"][]} */ (sheet.standings).map(({ total }) => total),
  column: { heading: (labels) => labels.contract?.title ?? "", cell: gameInWords },
};
