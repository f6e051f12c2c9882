/** The tournament: its standings, a sheet's running totals, and the next round's tables. */

/** @import { Checked } from "./types.js" */
import { Kept } from "../kept.js";
import { menu } from "../parts/controls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chart } from "./chart.js";
import { words } from "./words.js";

const charted = new Kept("chart", { sheet: 0 });

/** @param {Record<string, unknown>[]} standings */
export function standingsTable(standings) {
  const said = words();
  const columns = Object.entries(said.columns).filter(([field]) =>
    standings.some((row) => field in row),
  );
  return html`
    <div class="scroller" role="region" aria-label=${said.standings} tabindex="0">
      <table class="standings">
        <thead>
          <tr>${columns.map(([field, title]) => html`<th scope="col" class=${field}>${title}</th>`)}</tr>
        </thead>
        <tbody>
          ${standings.map(
            (row) =>
              html`<tr>${columns.map(([field]) => html`<td class=${field}>${row[field]}</td>`)}</tr>`,
          )}
        </tbody>
      </table>
    </div>`;
}

/** @param {Checked} checked */
export function runningTotals({ sheets }) {
  const kept = sheets.filter(({ totals }) => totals.length);
  const index = kept[charted.now.sheet] ? charted.now.sheet : 0;
  const sheet = kept[index];
  if (!sheet) return nothing;
  const choice = menu(
    words().sheet,
    kept.map(({ label, file }, index) => [String(index), label || file]),
    String(index),
    (index) => charted.set({ sheet: Number(index) }),
  );
  return html`
    <section class="panel">
      <h2>${words().runningTotals}</h2>
      ${kept.length > 1 ? choice : nothing} ${chart(sheet)}
    </section>`;
}

/** @param {Checked} checked */
export function nextTables(checked) {
  if (!("next_tables" in checked && checked.next_tables.length)) return nothing;
  const said = words();
  return html`
    <section class="panel">
      <h2>${said.nextTables}</h2>
      <div class="next-tables">
        ${checked.next_tables.map(
          (names, index) => html`
            <div><h3>${said.table(index + 1)}</h3><ol>${names.map((name) => html`<li>${name}</li>`)}</ol></div>`,
        )}
      </div>
    </section>`;
}
