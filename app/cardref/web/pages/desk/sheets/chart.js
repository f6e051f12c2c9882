/** A sheet's running totals. Each line has its own dashes, so that colour is not needed. */

/** @import { Schemas } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { Kept } from "../kept.js";
import { figure } from "../parts/arithmetic.js";
import { menu } from "../parts/controls.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { own } from "./own-text.js";
import { words } from "./words.js";

const MOST_TICKS = 6;

const charted = new Kept("chart", { sheet: 0 });

/** @param {Checked} checked */
export function runningTotals({ sheets }) {
  const kept = sheets.filter(({ totals }) => totals.length);
  const index = kept[charted.now.sheet] ? charted.now.sheet : 0;
  const sheet = kept[index];
  if (!sheet) return nothing;
  const choice = menu(
    words().sheet,
    kept.map(({ label, worksheet, file }, index) => [String(index), label || worksheet || file]),
    String(index),
    (index) => charted.set({ sheet: Number(index) }),
  );
  return html`
    <section class="panel running">
      <h2>${words().runningTotals}</h2>
      ${kept.length > 1 ? html`<div translate="no">${choice}</div>` : nothing} ${chart(sheet)}
    </section>`;
}

/** Round figures that take in all from `least` to `most`. @param {number} least @param {number} most */
function ticks(least, most) {
  const rough = Math.max(most - least, MOST_TICKS) / MOST_TICKS;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** @param {Schemas["CheckedSheet"]} sheet */
function chart({ names, totals }) {
  const rows = [names.map(() => 0), ...totals];
  const levels = ticks(Math.min(...rows.flat()), Math.max(...rows.flat()));
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  // In hundredths of the plot, which stretches while its text keeps its size.
  const x = (/** @type {number} */ row) => (100 * row) / totals.length;
  const y = (/** @type {number} */ total) => (100 * (high - total)) / (high - low);
  const line = (/** @type {number} */ player) =>
    rows.map((row, index) => `${x(index)},${y(row[player] ?? 0)}`).join(" ");
  return html`
    <figure class="chart">
      <svg class="plot" role="img" aria-label=${words().chartOf(totals.length)}>
        ${levels.map(
          (level) => svg`
            <line class=${level ? "level" : "zero"} x2="100%" y1="${y(level)}%" y2="${y(level)}%"/>
            <text class="total" x="-8" y="${y(level)}%">${figure(level)}</text>`,
        )}
        ${ticks(0, totals.length)
          .filter((row) => row <= totals.length)
          .map((row) => svg`<text x="${x(row)}%" y="100%" dy="18">${row}</text>`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${names.map((_, player) => svg`<polyline class="series-${player}" points=${line(player)}/>`)}
        </svg>
      </svg>
      <figcaption>
        ${names.map(
          (name, player) => html`
            <span>
              <svg width="36" height="8" aria-hidden="true"><polyline class="series-${player}" points="0,4 36,4"/></svg>
              ${own(name)} <b>${figure(rows.at(-1)?.[player] ?? 0)}</b>
            </span>`,
        )}
      </figcaption>
    </figure>`;
}
