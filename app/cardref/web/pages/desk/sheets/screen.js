/** Check sheets. */

/** @import { Checked, Game, Screen } from "../types.js" */
import { Kept } from "../kept.js";
import { gameChips, typed } from "../parts/controls.js";
import { failure, isWithin, refusals } from "../parts/trouble.js";
import { RULES } from "../rules/house-rules.js";
import { rulesPicker } from "../rules/picker.js";
import { Download } from "../service/download.js";
import { Question } from "../service/question.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { addDropped, dropSamples, fileList, files, waysToAdd } from "./pile.js";
import { nextTables, runningTotals, standingsTable } from "./standings.js";
import { formatButtons, layouts, templates } from "./template.js";
import { worksheet } from "./worksheet.js";

const kept = new Kept("sheets", { game: /** @type {Game} */ ("skat"), players: "" });
/** @type {Question<Checked>} */
const check = new Question();
const download = new Download();

/** @param {string} operation @param {object} more */
function upload(operation, more) {
  const { game } = kept.now;
  const players = kept.now.players.split(",").flatMap((name) => name.trim() || []);
  const body = { rules: RULES[game].chosen, players, ...more };
  return { path: `${game}/${operation}`, files: files(), body };
}

/** @param {Game} game */
function switchTo(game) {
  kept.set({ game });
  check.ask(undefined);
  dropSamples();
}

/** @type {Screen} */
export const sheets = {
  ask() {
    const { game } = kept.now;
    RULES[game].ask();
    layouts.ask({ path: `${game}/layouts` });
    const isReady = files().length && RULES[game].accepted;
    check.ask(isReady ? upload("check-sheets", { cells: true }) : undefined);
  },

  draw() {
    const { game, players } = kept.now;
    const said = words().sheets;
    const defects = check.trouble?.defects ?? [];
    const ofPlayers = defects.filter(({ pointer }) => isWithin(pointer, "/players"));
    const others = defects.filter(({ pointer }) => !/^\/(files\/|players)/.test(pointer));
    return html`
      <div class="sheets" @dragover=${addDropped} @drop=${addDropped}>
        <div class="inputs">
          <section class="panel" tabindex="-1">
            <h2>${said.files}</h2>
            ${waysToAdd(game)} ${templates(game)} ${fileList(defects)} ${refusals(others)}
            ${failure(check)}
          </section>
          <section class="panel" tabindex="-1">
            <h2>${words().rules.title}</h2>
            ${gameChips(game, switchTo)} ${rulesPicker(RULES[game])}
            <details ?open=${ofPlayers.length > 0}>
              <summary>${said.players}</summary>
              ${typed(said.playersHint, players, (players) => kept.set({ players }))}
              ${refusals(ofPlayers)}
            </details>
          </section>
        </div>
        <div class="report" aria-busy=${check.isWaiting}>
          <div role="status">${check.shown ? verdict(check.shown) : waiting()}</div>
          ${check.shown ? report(check.shown) : nothing}
        </div>
      </div>`;
  },
};

const waiting = () =>
  check.isWaiting ? html`<p class="verdict">${words().sheets.checking}</p>` : nothing;

const toStandings = () => document.getElementById("standings")?.focus();

/** @param {Checked} checked */
function verdict({ agrees, verdict: [first, ...others] }) {
  const said = words().sheets;
  const isRight = first?.code === "agrees";
  return html`
    <div class="verdict ${agrees ? "agrees" : "disagrees"}">
      <b>${isRight ? "✓ " : nothing}${first?.message}</b>
      ${others.map(({ message }) => html`<span>${message}</span>`)}
      <button class="link" @click=${toStandings}>${said.toStandings}</button>
    </div>`;
}

/** @param {Checked} checked */
function report(checked) {
  const said = words().sheets;
  /** @param {string} format */
  const save = (format) =>
    download.save(upload("standings-file", { format }), `${said.standings}.${format}`);
  return html`
    ${checked.grids?.map((grid, index) => worksheet(checked, grid, index))}
    <div class="tournament">
      <section class="panel" id="standings" tabindex="-1">
        <h2>${said.standings}</h2>
        ${standingsTable(checked.standings)}
        <div class="row actions">
          ${formatButtons(save)}<button @click=${() => print()}>${said.print}</button>
        </div>
        ${failure(download)} ${refusals(download.trouble?.defects ?? [])}
      </section>
      <div>${runningTotals(checked)} ${nextTables(checked)}</div>
    </div>`;
}
