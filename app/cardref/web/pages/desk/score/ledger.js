/** The figures on a pad. */

/** @import { Fields } from "../types.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Sheet, Table } from "./types.js" */

/** @typedef {NonNullable<ReturnType<typeof ledgerOf>>} Ledger */

/** @param {Pad} pad @param {Sheet} sheet */
export const totalsOf = ({ own }, sheet) =>
  own.totals?.(sheet) ?? sheet.final_scores ?? sheet.scores ?? [];

/** None while the service has yet to score the hands. @param {Pad} pad @param {Table} table */
export function ledgerOf(pad, table) {
  const { own, written } = pad;
  const sheet = written.shown;
  if (!sheet) return undefined;
  // During a brief wait, the reply is to an earlier request.
  const asked = /** @type {{ sheet: Fields[], scores?: number[] }} */ (written.last?.call.body);
  const opening = asked.scores?.some(Boolean) ? asked.scores : undefined;
  let sums = opening ?? table.sides.map(() => 0);
  const hands = sheet.rows.map((row, index) => {
    const facts = asked.sheet[index] ?? {};
    const faults = row.problem?.errors ?? row.violations;
    if (row.problem) return { faults, sums };
    const points = own.points?.(row, sheet.rows[index - 1]) ?? /** @type {number[]} */ (row.points);
    sums = sums.map((sum, side) => sum + (points[side] ?? 0));
    return { faults, sums, points, note: own.column?.cell(facts, row, table.described.facts) };
  });
  const totals = totalsOf(pad, sheet);
  const bonuses = totals.map((total, side) => total - (sums[side] ?? 0));
  return {
    sheet,
    opening,
    hands,
    sums,
    totals,
    bonuses: bonuses.some(Boolean) ? bonuses : undefined,
  };
}
