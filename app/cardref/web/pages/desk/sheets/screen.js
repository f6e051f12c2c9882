/** Check sheets. */

/** @import { Game } from "../rules/games.js" */
/** @import { Screen } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { Kept } from "../kept.js";
import { typed } from "../parts/controls.js";
import { isWithin, refusals } from "../parts/trouble.js";
import { chooseGame } from "../rules/games.js";
import { gamePicker, rulesPicker } from "../rules/picker.js";
import { download } from "../service/errand.js";
import { Question } from "../service/question.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { addDropped, dropSamples, fileList, files, waysToAdd } from "./pile.js";
import { nextTables, runningTotals, standingsTable } from "./standings.js";
import { formatButtons, layouts, templates } from "./template.js";
import { words } from "./words.js";
import { worksheet } from "./worksheet.js";

const kept = new Kept("sheets", { players: "" });
/** @type {Question<Checked>} */
const check = new Question();

/** @param {Game} game @param {string} operation @param {object} more */
function upload(game, operation, more) {
  const players = kept.now.players.split(",").flatMap((name) => name.trim() || []);
  const body = { rules: game.chosen, players, ...more };
  return { path: `${game.name}/${operation}`, files: { files: files() }, body };
}

/** @param {string} game */
function switchTo(game) {
  chooseGame(game);
  check.ask(undefined);
  dropSamples();
}

/** @type {Screen} */
export const sheets = {
  ask(game) {
    layouts.ask({ path: `${game.name}/layouts` });
    const isReady = files().length && game.accepted;
    check.ask(isReady ? upload(game, "check-sheets", { cells: true }) : undefined);
  },

  draw(game) {
    const { players } = kept.now;
    const said = words();
    const defects = check.trouble?.defects ?? [];
    const ofPlayers = defects.filter(({ pointer }) => isWithin(pointer, "/players"));
    const others = defects.filter(({ pointer }) => !/^\/(files\/|players)/.test(pointer));
    return html`
      <div class="sheets" @dragover=${addDropped} @drop=${addDropped}>
        <div class="inputs">
          <section class="panel" tabindex="-1">
            <h2>${said.files}</h2>
            ${waysToAdd(game.name)} ${templates(game.name)} ${fileList(defects)} ${refusals(others)}
            
          </section>
          <section class="panel" tabindex="-1">
            <h2>${shared().rules.title}</h2>
            ${gamePicker(game, switchTo)} ${rulesPicker(game)}
            <details ?open=${ofPlayers.length > 0}>
              <summary>${said.players}</summary>
              ${typed(said.playersHint, players, (players) => kept.set({ players }))}
              ${refusals(ofPlayers)}
            </details>
          </section>
        </div>
        <div class="report" aria-busy=${check.isWaiting}>
          <div role="status">${check.shown ? verdict(check.shown) : waiting()}</div>
          ${check.shown ? report(game, check.shown) : nothing}
        </div>
      </div>`;
  },
};

const waiting = () =>
  check.isWaiting ? html`<p class="verdict">${words().checking}</p>` : nothing;

const toStandings = () => document.getElementById("standings")?.focus();

/** @param {Checked} checked */
function verdict({ agrees, verdict: [first, ...others] }) {
  const said = words();
  const isRight = first?.code === "agrees";
  return html`
    <div class="verdict ${agrees ? "agrees" : "disagrees"}">
      <b>${isRight ? "✓ " : nothing}${first?.message}</b>
      ${others.map(({ message }) => html`<span>${message}</span>`)}
      <button class="link" @click=${toStandings}>${said.toStandings}</button>
    </div>`;
}

/** @param {Game} game @param {Checked} checked */
function report(game, checked) {
  const said = words();
  /** @param {string} format */
  const save = (format) =>
    download(() => upload(game, "standings-file", { format }), `${said.standings}.${format}`);
  return html`
    ${checked.grids?.map((grid, index) => worksheet(checked, grid, index))}
    <div class="tournament">
      <section class="panel" id="standings" tabindex="-1">
        <h2>${said.standings}</h2>
        ${standingsTable(checked.standings)}
        <div class="row actions">
          ${formatButtons(save)}<button @click=${() => print()}>${said.print}</button>
        </div>
        
      </section>
      <div>${runningTotals(checked)} ${nextTables(checked)}</div>
    </div>`;
}
