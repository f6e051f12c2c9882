/** A file's cells, with those that are wrong marked. */

/** @import { Schemas } from "../types.js" */
/** @import { Finding, Row } from "./types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { onPaper } from "./printing.js";
import { words } from "./words.js";

// A longer file is shown around the chosen cell, and turned like pages.
export const ROWS_SHOWN = 120;
// In letters. A longer text may be cut on the screen.
const LONG = 18;
// Headings further down are a later table's, or would leave no room for the rest.
const MOST_ON_TOP = 8;

/** @param {number} column from 0 @returns {string} */
const letters = (column) =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(65 + (column % 26));

/** @param {string} cell */
export const rowOf = (cell) => Number(cell.replace(/\D/g, ""));

/** @param {string} cell */
const widthUpTo = (cell) =>
  [...cell.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** The rows by their number, with room for a finding in a cell that is empty. Those on `top`,
 * down to the headings, stand on every page.
 * @param {Schemas["Grid"]} grid @param {Finding[]} findings */
export function rowsOf(grid, findings) {
  const rows = new Map(findings.map(({ cell }) => [rowOf(cell), /** @type {string[]} */ ([])]));
  for (const { number, cells } of grid.rows) rows.set(number, cells);
  const all = [...rows].sort(([one], [other]) => one - other);
  const depth = all.slice(0, MOST_ON_TOP).findLastIndex(([at]) => grid.headings.includes(at)) + 1;
  return { top: all.slice(0, depth), rows: all.slice(depth) };
}

/** Shape and sign tell the two kinds apart, as well as colour. @param {boolean} carried */
export const mark = (carried) =>
  html`<i class="mark" aria-hidden="true">${carried ? "↳" : "!"}</i>`;

/** @param {boolean} carried */
export const kindOf = (carried) => (carried ? "carried" : "slip");

/**
 * @param {string} titleId @param {{ top: Row[], rows: Row[], headings: number[] }} page
 * @param {Finding[]} findings @param {string} chosen @param {(cell: string) => void} choose
 */
export function cellGrid(titleId, { top, rows, headings }, findings, chosen, choose) {
  const all = [...top, ...rows];
  const byCell = Map.groupBy(findings, ({ cell }) => cell);
  const widths = [...all.map(([, cells]) => cells.length), ...[...byCell.keys()].map(widthUpTo)];
  const length = widths.reduce((most, width) => Math.max(most, width), 0);
  const columns = Array.from({ length }, (_, column) => letters(column));
  const texts = columns.map((_, index) => all.map(([, cells]) => cells[index]));
  const paper = onPaper([all.map(([number]) => number), ...texts]);

  /** @param {string} cell @param {string} text */
  function shown(cell, text) {
    const carried = byCell.get(cell)?.every((finding) => finding.carried);
    const kind = /^[-+(]?\d/.test(text) ? "figure" : "";
    if (carried === undefined)
      return html`<td class=${kind} title=${text.length > LONG ? text : nothing}>${text}</td>`;
    const label = `${text} (${cell}, ${words()[kindOf(carried)]})`;
    return html`
      <td class="marked ${kind}">
        <button class=${kindOf(carried)} data-cell=${cell} aria-label=${label}
          aria-pressed=${cell === chosen} @click=${() => choose(cell)}>${mark(carried)}${text}</button>
      </td>`;
  }

  /** @param {Row} row */
  const line = ([number, cells]) => html`
    <tr class=${headings.includes(number) ? "heading" : nothing} .style=${`--above: ${headings.indexOf(number) + 1}`}>
      <th scope="row">${number}</th>${columns.map((column, index) => shown(column + number, cells[index] ?? ""))}
    </tr>`;

  return html`
    <div class="scroller grid" role="region" aria-labelledby=${titleId} tabindex="0">
      <table translate="no" class=${paper.kind} .style=${paper.style}>
        <thead>
          <tr class="letters"><td></td>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
          ${top.map(line)}
        </thead>
        <tbody>${rows.map(line)}</tbody>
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
