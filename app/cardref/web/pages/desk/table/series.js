/** A game whose states carry its score from hand to hand. */

/** @import { Fields, Label, Outcome } from "../types.js" */
/** @import { Series } from "./types.js" */
import { gameOver } from "../parts/arithmetic.js";
import { sideNames } from "../parts/names.js";
import { html } from "../vendor/lit-html.js";
import { valueText } from "./labels.js";
import { deal, match } from "./match.js";

// More figures than this would not fit side by side on a phone.
const MOST_COLUMNS = 3;

/** @param {string[]} names @param {[heading: string, cells: unknown[]][]} figures the total last */
export function scoreTable(names, figures) {
  const total = (/** @type {number} */ at) => (at === figures.length - 1 ? "total" : "");
  const byFigure = () => html`
    <thead><tr><td></td>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${figures.map(
        ([heading, cells], at) =>
          html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td class=${total(at)}>${cell}</td>`)}</tr>`,
      )}
    </tbody>`;
  const byName = () => html`
    <thead><tr><td></td>${figures.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>
      ${names.map(
        (name, row) =>
          html`<tr><th scope="row">${name}</th>${figures.map(([, cells], at) => html`<td class=${total(at)}>${cells[row]}</td>`)}</tr>`,
      )}
    </tbody>`;
  return html`<table class="scoreboard">${figures.length > MOST_COLUMNS ? byFigure() : byName()}</table>`;
}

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
