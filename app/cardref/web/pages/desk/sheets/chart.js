/** A sheet's running totals. Each line has its own dashes, so that colour is not needed. */

/** @import { Schemas } from "../types.js" */
import { html, svg } from "../vendor/lit-html.js";
import { words } from "./words.js";

const MOST_TICKS = 6;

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
export function chart({ names, totals }) {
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
            <text class="total" x="-8" y="${y(level)}%">${level}</text>`,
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
              ${name} <b>${rows.at(-1)?.[player]}</b>
            </span>`,
        )}
      </figcaption>
    </figure>`;
}
