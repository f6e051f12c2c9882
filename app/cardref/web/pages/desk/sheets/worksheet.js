/** One CSV file or worksheet: its grid, the chosen cell, and the sheets that stand in it. */

/** @import { Game } from "../rules/games.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { Kept } from "../kept.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explanation, summary } from "./findings.js";
import { cellGrid, ROWS_SHOWN, rowOf, rowsOf } from "./grid.js";
import { printed } from "./printing.js";
import { words } from "./words.js";

/** Where the reader is in each worksheet, by its title. */
const places = new Kept(
  "places",
  /** @type {Record<string, { cell: string, page: number } | undefined>} */ ({}),
);

/** @param {Game} game @param {Checked} checked @param {Schemas["Grid"]} grid @param {number} index */
export function worksheet(game, checked, grid, index) {
  const title = grid.worksheet === null ? grid.file : `${grid.file} [${grid.worksheet}]`;
  const sheets = grid.sheets.flatMap((at) => checked.sheets[at] ?? []);
  const findings = sheets.flatMap((sheet) => sheet.findings);
  const { top, rows } = rowsOf(grid, findings);
  const pages = Math.max(Math.ceil(rows.length / ROWS_SHOWN), 1);
  const name = `${index} ${title}`;
  const { cell = "", page: wanted = 0 } = places.now[name] ?? {};
  const page = Math.min(wanted, pages - 1);

  /** @param {string} cell */
  function choose(cell) {
    const at = rows.findIndex(([number]) => number === rowOf(cell));
    places.set({ [name]: { cell, page: at < 0 ? page : Math.floor(at / ROWS_SHOWN) } });
  }

  /** @param {string} cell */
  function goTo(cell) {
    choose(cell);
    requestAnimationFrame(() => {
      const button = document.querySelector(`#worksheet-${index} [data-cell="${cell}"]`);
      button?.scrollIntoView({ block: "center", inline: "center" });
    });
  }

  const shown =
    printed === "report" ? rows : rows.slice(page * ROWS_SHOWN, (page + 1) * ROWS_SHOWN);
  return html`
    <article class="panel worksheet" id="worksheet-${index}">
      <h2 id="title-${index}" translate="no">${title}</h2>
      ${sheets.map((sheet) => summary(game, sheet, goTo))}
      <div class="cells">
        <div>
          ${cellGrid(`title-${index}`, { top, rows: shown, headings: grid.headings }, findings, cell, choose)}
          ${pages > 1 ? pager(page, pages, (page) => places.set({ [name]: { cell, page } })) : nothing}
        </div>
        <div class="chosen" role="status">
          ${findings.filter((finding) => finding.cell === cell).map(explanation)}
        </div>
      </div>
    </article>`;
}

/** @param {number} page @param {number} pages @param {(page: number) => void} turn */
function pager(page, pages, turn) {
  const said = words();
  return html`
    <div class="row pager">
      <button @click=${() => turn((page + pages - 1) % pages)}>${said.earlierRows}</button>
      <span>${said.page(page + 1, pages)}</span>
      <button @click=${() => turn((page + 1) % pages)}>${said.laterRows}</button>
    </div>`;
}
