/** Check sheets. */

/** @import { Game } from "../rules/games.js" */
/** @import { Rules, Screen } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { rulesInForce } from "../rules/in-force.js";
import { gamePicker, rulesPicker } from "../rules/picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { dropZone, pasteBox } from "./adding.js";
import { runningTotals } from "./chart.js";
import { askCheck, check } from "./check.js";
import { fileList } from "./file-list.js";
import { askNextRound, nextRound } from "./next-round.js";
import { dropSamplesBut } from "./pile.js";
import { printed } from "./printing.js";
import { readingControls, saidSoFar } from "./reading.js";
import { standings } from "./standings.js";
import { templates } from "./template.js";
import { noVerdict, verdict } from "./verdict.js";
import { words } from "./words.js";
import { worksheet } from "./worksheet.js";

/** @type {Screen} */
export const sheets = {
  ask(game) {
    dropSamplesBut(game.name);
    askCheck(game);
    askNextRound(game);
  },

  draw(game) {
    const checked = check.shown?.game === game.name ? check.shown : undefined;
    const rules = rulesInForce(game, /** @type {Rules} */ (check.last?.call.body?.rules));
    return html`
      <div class="sheets" data-printed=${printed ?? nothing}>
        <div class="inputs">
          <section class="panel" id="game" tabindex="-1">
            <h2>${shared().rules.title}</h2>
            ${gamePicker(game)} ${rulesPicker(game)}
          </section>
          <section class="panel" tabindex="-1">
            <h2>${words().files}</h2>
            ${dropZone(game)} ${fileList(game)} ${saidSoFar(game)}
            <div>${pasteBox()} ${readingControls(game)} ${templates(game)}</div>
          </section>
        </div>
        <div class="report" tabindex="-1" aria-busy=${check.isWaiting}>
          <div role="status">${checked ? verdict(game, checked, rules) : noVerdict(game)}</div>
          ${checked ? report(game, checked, rules) : nothing}
        </div>
      </div>`;
  },
};

/** @param {Game} game @param {Checked} checked @param {unknown} rules */
function report(game, checked, rules) {
  const isRanked = checked.sheets.some(({ games }) => games);
  return html`
    ${checked.grids?.map((grid, index) => worksheet(game, checked, grid, index))}
    ${isRanked ? standings(game, checked, rules) : nothing}
    <div class="tournament">${runningTotals(checked)} ${nextRound(game, checked)}</div>`;
}
