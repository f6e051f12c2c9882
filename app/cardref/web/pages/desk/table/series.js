/** A game whose states carry its score from hand to hand. */

/** @import { Fields, Label, Outcome } from "../types.js" */
/** @import { Series } from "./types.js" */
import { gameOver } from "../parts/arithmetic.js";
import { sideNames } from "../parts/names.js";
import { html } from "../vendor/lit-html.js";
import { valueText } from "./labels.js";
import { deal, match } from "./match.js";
import { words } from "./words.js";

/** @param {string[]} names @param {[heading: string, cells: unknown[]][]} columns the total last */
export const scoreTable = (names, columns, title = words().scoreIn(match.now.handsDealt)) => html`
  <div class="scroller" role="region" aria-label=${title} tabindex="0">
    <table class="scoreboard">
      <thead>
        <tr><th scope="col">${words().who}</th>${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr>
      </thead>
      <tbody>
        ${names.map(
          (name, row) =>
            html`<tr><td>${name}</td>${columns.map(([, cells]) => html`<td>${cells[row]}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/** @type {Series} */
export const carriedByStates = {
  ask() {
    if (!match.now.steps.length) deal({ rules: match.now.rules });
  },

  dealNext: ({ reply }) => deal({ state: reply.state }),

  scoreboard({ about, reply, names }) {
    /** @param {Label} label @param {unknown} values @returns {[string, string[]]} */
    const column = (label, values) => [
      label.title,
      [values].flat().map((value) => valueText(label, value, names) || "–"),
    ];
    const sides = /** @type {Fields[]} */ (reply.views[0]?.details.sides ?? []);
    const { scores, ...others } = about.tallies;
    return scoreTable(sideNames(about.sides, names), [
      ...Object.entries(about.table.sides?.fields ?? {}).map(([name, label]) =>
        column(
          label,
          sides.map((side) => side[name]),
        ),
      ),
      ...Object.entries({ ...others, scores }).flatMap(([name, label]) =>
        label?.by ? [column(label, reply.state[name])] : [],
      ),
    ]);
  },

  ending({ about, reply, names }) {
    const outcome = /** @type {Outcome | null | undefined} */ (reply.state.outcome);
    return outcome && gameOver(outcome, about.endings, sideNames(about.sides, names), reply.score);
  },
};
