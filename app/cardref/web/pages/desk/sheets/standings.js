/** The standings, in the columns that the service gives them. */

/** @import { Game } from "../rules/games.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { figure } from "../parts/arithmetic.js";
import { chosenGame } from "../rules/games.js";
import { download } from "../service/errand.js";
import { html, nothing } from "../vendor/lit-html.js";
import { upload } from "./check.js";
import { onPaper, printButton } from "./printing.js";
import { formatButtons } from "./template.js";
import { words } from "./words.js";

const CALLERS_OWN = ["name", "team", "reached"];

/** @param {Schemas["Ranking"]} ranking @param {string[]} rounds as the sheets name them */
function table({ title, columns }, rounds) {
  /** @param {Schemas["RankingColumn"]} column @param {number} row */
  function cell({ name, cells }, row) {
    const value = cells[row];
    return html`<td class=${name} translate=${CALLERS_OWN.includes(name) ? "no" : nothing}
      >${typeof value === "number" ? figure(value) : value}</td>`;
  }
  const paper = onPaper(columns.map(({ title, cells }) => [title, ...cells]));
  return html`
    <h2>${title}</h2>
    <div class="scroller" role="region" aria-label=${title} tabindex="0">
      <table class="standings ${paper.kind}" .style=${paper.style}>
        <thead>
          <tr>${columns.map(
            ({ name, title }) =>
              html`<th scope="col" class=${name} translate=${rounds.includes(title) ? "no" : nothing}>${title}</th>`,
          )}</tr>
        </thead>
        <tbody>
          ${columns[0]?.cells.map((_, row) => html`<tr>${columns.map((column) => cell(column, row))}</tr>`)}
        </tbody>
      </table>
    </div>`;
}

/** @param {Game} game @param {Checked} checked @param {unknown} rules */
export function standings(game, { rankings = [], rounds, verdict }, rules) {
  const said = words();
  const caveat = verdict.find(({ code }) => code === "incomplete");
  /** @param {string} format */
  const save = (format) =>
    download(
      () => upload(chosenGame() ?? game, "standings-file", { format }),
      `${said.standings}.${format}`,
    );
  return html`
    <section class="panel" id="standings" tabindex="-1">
      ${rankings.map((ranking) => table(ranking, rounds))}
      ${caveat ? html`<p class="refusal caveat">${caveat.message}</p>` : nothing} ${rules}
      <div class="row actions">
        ${formatButtons(save)} ${printButton("standings", said.printStandings)}
        ${printButton("report", said.printReport)}
      </div>
    </section>`;
}
