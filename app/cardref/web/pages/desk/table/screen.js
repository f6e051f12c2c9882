/** Table. */

/** @import { Game } from "../rules/games.js" */
/** @import { Screen } from "../types.js" */
/** @import { Scene } from "./types.js" */
import { OWN } from "../games/own.js";
import { Kept } from "../kept.js";
import { chips, menu, tick, typed } from "../parts/controls.js";
import { askFirst } from "../parts/second-thoughts.js";
import { refusals } from "../parts/trouble.js";
import { gameNamed } from "../rules/games.js";
import { rulesInForce } from "../rules/in-force.js";
import { gamePicker, rulesPicker } from "../rules/picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askAdvice, hint, review } from "./advice.js";
import { board } from "./board.js";
import {
  askPosition,
  described,
  lastPosition,
  match,
  namesAtTable,
  position,
  start,
} from "./match.js";
import { noteRuling } from "./ruling.js";
import { forgetPicks } from "./seat.js";
import { carriedByStates } from "./series.js";
import { askStandIns, manner, standInDue, suggestion } from "./stand-ins.js";
import { wire } from "./wire.js";
import { words } from "./words.js";

/** For the game to come. Choosing it and its rules leaves the one on the table as it is. */
const next = new Kept("next-game", { seed: "" });

/** @param {string} game */
const ownOf = (game) => OWN[game]?.table ?? {};
const series = () => ownOf(match.now.game).series ?? carriedByStates;

/** @returns {Scene | undefined} */
function sceneNow() {
  const [game, about, reply] = [gameNamed(match.now.game), described.last?.reply, lastPosition()];
  if (!game || !about || !reply) return undefined;
  return { game, own: ownOf(game.name), about, reply, names: namesAtTable(about.seats) };
}

/** @type {Screen} */
export const table = {
  ask() {
    const game = gameNamed(match.now.game);
    if (!game) return;
    game.rulebook.ask({ path: `${game.name}/rules` });
    askPosition();
    series().ask();
    noteRuling();
    askStandIns(ownOf(game.name));
    askAdvice();
  },

  draw(chosen) {
    if (!gameNamed(match.now.game)) return html`<div class="no-game">${setUp(chosen)}</div>`;
    const scene = sceneNow();
    const questions = [described, position, suggestion, hint, review];
    const isBusy =
      !scene || questions.some((each) => each.isWaiting) || standInDue(scene.own) !== undefined;
    const exchange = hint.answer ? hint.last : position.last;
    return html`
      <div class="table ${position.shown ? "" : "stale"}">
        <div class="panel board" tabindex="-1" aria-busy=${isBusy}>
          ${scene && board(scene, series())}
          ${refusals(questions.flatMap(({ trouble }) => trouble?.defects ?? []))}
        </div>
        <div class="beside">
          ${scene && scoreboard(scene)} ${setUp(chosen)} ${exchange ? wire(exchange) : nothing}
        </div>
      </div>`;
  },
};

/** @param {Scene} scene */
const scoreboard = (scene) => html`
  <section class="panel standing">
    <h2>${words().scoreIn(match.now.handsDealt)}</h2>
    ${series().scoreboard(scene)} ${rulesInForce(scene.game, match.now.rules)}
  </section>`;

/** @param {Game} game */
function dealNewGame(game) {
  function begin() {
    const seed = next.now.seed.trim() || crypto.getRandomValues(new Uint32Array(2)).join("-");
    forgetPicks();
    start(game.name, game.chosen, seed);
    scrollTo(0, 0);
  }
  const scene = sceneNow();
  const isBegun = match.now.handsDealt > 1 || match.now.steps.some((step) => step.isChosen);
  if (!isBegun || (scene && series().ending(scene))) begin();
  else askFirst(words().dealQuestion, words().dealAnyway, begin);
}

/** @param {Game} game */
function setUp(game) {
  const said = words();
  const { playsAll, isHurried, effort } = manner.now;
  const seats = Object.entries(said.seatChoices);
  return html`
    <section class="panel set-up" tabindex="-1">
      <h2>${said.youPlay}</h2>
      <div class="row">
        ${chips(said.seats, seats, playsAll ? "all" : "one", (chosen) => manner.set({ playsAll: chosen === "all" }))}
        ${menu(said.effort, Object.entries(said.efforts), String(effort), (effort) => manner.set({ effort: Number(effort) }))}
      </div>
      ${tick(said.hurry, isHurried, (isHurried) => manner.set({ isHurried }))}
      <h2>${said.newGame}</h2>
      ${gamePicker(game)} ${rulesPicker(game)} ${ownOf(game.name).setUp?.()}
      <div class="row">
        ${typed(said.seed, next.now.seed, (seed) => next.set({ seed }))}
        <button class="primary" ?disabled=${!game.accepted} @click=${() => dealNewGame(game)}>${said.deal}</button>
      </div>
    </section>`;
}
