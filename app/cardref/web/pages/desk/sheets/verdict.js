/** What the check comes to, or why there is none. */

/** @import { Game } from "../rules/games.js" */
/** @import { Defect } from "../types.js" */
/** @import { Checked } from "./types.js" */
import { worded } from "../parts/trouble.js";
import { refusedRules } from "../rules/picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { check, defectsOf, refusedFiles, shownBy } from "./check.js";
import { own } from "./own-text.js";
import { allFiles, putAway, undecided } from "./pile.js";
import { words } from "./words.js";

const SIGNS = { agrees: "✓", slips: "!", incomplete: "✕", plain: "" };

/** Green is only for figures that were compared, and are right. @param {Checked} checked */
function toneOf({ agrees, complete, verdict }) {
  if (!complete) return "incomplete";
  if (!agrees) return "slips";
  return verdict[0]?.code === "agrees" ? "agrees" : "plain";
}

/** @param {keyof SIGNS} tone @param {unknown} headline @param {unknown} more */
const banner = (tone, headline, more = nothing) => html`
  <div class="verdict is-${tone}">
    <p class="outcome">${SIGNS[tone] ? html`<i aria-hidden="true">${SIGNS[tone]}</i>` : nothing}<span>${headline}</span></p>
    ${more}
  </div>`;

/** @param {string} selector @param {string} label */
function jump(selector, label) {
  const go = () => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
  return html`<button class="link" @click=${go}>${label}</button>`;
}

/** @param {Game} game */
function gameTaken(game) {
  const said = words();
  const file = shownBy(game);
  if (file) return html`<p class="taken">${said.foundGame(game.title)} ${own(file.name)}.</p>`;
  return html`
    <p class="taken">${said.takenGame(game.title)} ${jump("#game :checked", said.otherGame)}</p>`;
}

/** @param {Game} game @param {Checked} checked @param {unknown} rules */
export function verdict(game, checked, rules) {
  const [first, ...others] = checked.verdict.map(({ message }) => worded(message));
  const isRanked = checked.sheets.some(({ games }) => games);
  return banner(
    toneOf(checked),
    first,
    html`
      ${others.map((sentence) => html`<p>${sentence}</p>`)} ${gameTaken(game)}
      <div class="row between">${rules} ${isRanked ? jump("#standings", words().toStandings) : nothing}</div>`,
  );
}

/** With the label of the answer that it is about, if any. @param {Defect} defect */
function ofTheRequest({ pointer, message }) {
  const labels = { ...words().asked, files: words().files };
  const label = new Map(Object.entries(labels)).get(pointer.split("/")[1] ?? "");
  return html`<p>${label ? html`<b>${label}:</b> ` : nothing}${worded(message)}</p>`;
}

/** @param {Game} game */
export function noVerdict(game) {
  const said = words();
  const refused = refusedFiles();
  if (undecided().length) return banner("plain", said.answerFirst);
  if (!allFiles().length) return nothing;
  if (game.described.trouble?.defects.length)
    return banner("incomplete", said.notChecked, refusedRules(game));
  if (check.isWaiting) return banner("plain", said.checking);
  if (!check.trouble) return nothing;
  const blocked = html`
    <p>${said.blocked(refused.length)}</p> ${gameTaken(game)}
    <div class="row"><button @click=${() => putAway(...refused)}>${said.removeRefused(refused.length)}</button></div>`;
  return banner(
    "incomplete",
    said.notChecked,
    html`${defectsOf().map(ofTheRequest)} ${refused.length ? blocked : nothing}`,
  );
}
