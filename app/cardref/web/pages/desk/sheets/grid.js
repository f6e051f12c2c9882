/** A file's cells, with those that are wrong marked. */

/** @import { Schemas } from "../types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "./words.js";

/** @typedef {Schemas["Finding"]} Finding */

// A longer file is shown around the chosen cell, and turned like pages.
export const ROWS_SHOWN = 120;
// In letters. A short text is never broken in print, and a long one may be cut on the screen.
const [SHORT, LONG] = [6, 18];

/** @param {number} column from 0 @returns {string} */
const letters = (column) =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(65 + (column % 26));

/** @param {string} cell */
export const rowOf = (cell) => Number(cell.replace(/\D/g, ""));

/** @param {string} cell */
const widthUpTo = (cell) =>
  [...cell.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** The rows by their number, with room for a finding in a cell that is empty.
 * @param {Schemas["Grid"]} grid @param {Finding[]} findings @returns {[number, string[]][]} */
export function rowsOf(grid, findings) {
  const rows = new Map(findings.map(({ cell }) => [rowOf(cell), /** @type {string[]} */ ([])]));
  for (const { number, cells } of grid.rows) rows.set(number, cells);
  return [...rows].sort(([one], [other]) => one - other);
}

/** Shape and sign tell the two kinds apart, as well as colour. @param {boolean} carried */
export const mark = (carried) =>
  html`<i class="mark" aria-hidden="true">${carried ? "↳" : "!"}</i>`;

/** @param {boolean} carried */
export const kindOf = (carried) => (carried ? "carried" : "slip");

/**
 * @param {string} title @param {[number, string[]][]} rows @param {Finding[]} findings
 * @param {string} chosen @param {(cell: string) => void} choose
 */
export function cellGrid(title, rows, findings, chosen, choose) {
  const byCell = Map.groupBy(findings, ({ cell }) => cell);
  const widths = [...rows.map(([, cells]) => cells.length), ...[...byCell.keys()].map(widthUpTo)];
  const columns = Array.from({ length: Math.max(...widths) }, (_, column) => letters(column));

  /** @param {string} cell @param {string} text */
  function shown(cell, text) {
    const carried = byCell.get(cell)?.every((finding) => finding.carried);
    const kinds = `${/^[-+(]?\d/.test(text) ? "figure" : ""} ${text.length > SHORT ? "" : "short"}`;
    if (carried === undefined)
      return html`<td class=${kinds} title=${text.length > LONG ? text : nothing}>${text}</td>`;
    const label = `${text} (${cell}, ${words()[kindOf(carried)]})`;
    return html`
      <td class="marked ${kinds}">
        <button class=${kindOf(carried)} data-cell=${cell} aria-label=${label}
          aria-pressed=${cell === chosen} @click=${() => choose(cell)}>${mark(carried)}${text}</button>
      </td>`;
  }

  return html`
    <div class="scroller grid" role="region" aria-label=${title} tabindex="0">
      <table>
        <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
        <tbody>
          ${rows.map(
            ([number, cells]) => html`
              <tr><th scope="row">${number}</th>${columns.map((column, index) =>
                shown(column + number, cells[index] ?? ""),
              )}</tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${findings.length ? legend() : nothing}`;
}

function legend() {
  const said = words();
  return html`
    <p class="legend">
      <span class="slip">${mark(false)}${said.slip}</span>
      <span class="carried">${mark(true)}${said.carried}</span>
    </p>`;
}
