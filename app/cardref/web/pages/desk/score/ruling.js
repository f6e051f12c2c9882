/** What the service says of the hand in the form. */

/** @import { Defect, Score } from "../types.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Table } from "./types.js" */
import { isWithin } from "../parts/trouble.js";
import { listed } from "../words/language.js";
import { textOf } from "./fields.js";
import { words } from "./words.js";

/** @typedef {Pick<Defect, "code" | "pointer" | "message">} Found */
/** @typedef {ReturnType<typeof rulingOn>} Ruling */

/** @param {string} pointer */
const inTheHand = (pointer) => pointer.replace(/^\/(sheet|score_hand)\/\d+/, "");

/** @param {Pad} pad @param {Table} table */
export function rulingOn(pad, table) {
  const { written, tried, alone, now } = pad;
  const { heading, fields, gaps, facts } = pad.form(table);
  const row = pad.hasOtherRules ? undefined : tried.shown?.rows[now.hands.length];
  const own = alone.shown?.score_hand[0];
  const all = [...fields, ...heading.fields];
  const empty = fields.filter((field) => !textOf(field, now.entered));

  /** @param {Found} defect */
  function askedFor({ code, pointer }) {
    const inside = empty.filter(
      (each) => code === "missing_field" && isWithin(each.pointer, inTheHand(pointer)),
    );
    // Of a list it needs every item. Of an object, the service names the rest after the first.
    return inside.filter((each, index) => index === 0 || each.owner);
  }
  /** @param {{ pointer: string }} defect */
  const concerned = ({ pointer }) =>
    all.filter((each) => inTheHand(pointer) && isWithin(each.pointer, inTheHand(pointer)));

  /** The fields that are waited for, and what is wrong with the others. @param {Found[]} found */
  function sorted(found) {
    const needed = [...gaps, ...found.flatMap(askedFor)];
    const defects = found.filter((defect) => !askedFor(defect).length);
    const refusals = defects.map((defect) => {
      const [only, ...more] = concerned(defect);
      return only && !more.length ? `${only.label}: ${defect.message}` : defect.message;
    });
    const prompt = needed.length
      ? words().stillNeeded(listed(needed.map(({ label }) => label)))
      : "";
    return { needed, refused: defects.flatMap(concerned), refusals, prompt };
  }

  const ofThePad = [
    ...(written.trouble?.defects ?? []),
    ...(pad.hasOtherRules ? [] : (tried.trouble?.defects ?? [])),
  ];
  const overruled = (row?.discrepancies ?? []).map(({ pointer }) => ({
    pointer,
    code: "",
    message: words().overruled,
  }));
  const ofTheRow = [...(row?.problem?.errors ?? []), ...overruled];
  const asARow = sorted([...ofThePad, ...ofTheRow]);
  /** @type {Score | undefined} */
  const score = own ? own.result : ofTheRow.length || alone.isWaiting ? undefined : row;
  const ofTheHand = own ? sorted(own.problem?.errors ?? []) : asARow;
  const hindrance = asARow.refusals[0] ?? asARow.prompt;
  return {
    ...ofTheHand,
    needed: [...ofTheHand.needed, ...(score ? asARow.needed : [])],
    refusals: score ? score.violations.map(({ message }) => message) : ofTheHand.refusals,
    score,
    /** Why a hand with a score does not fit on the pad. */
    hindrance: score && hindrance,
    /** What makes it illegal as the pad's next hand. */
    breach: row?.violations?.[0]?.message,
    facts,
    canBeAdded: Boolean(row && tried.answer && !hindrance),
  };
}
