/** Table. */

/** @import { Game, Screen } from "../types.js" */
import { Kept } from "../kept.js";
import { chips, gameChips, tick, typed } from "../parts/controls.js";
import { failure, refusals } from "../parts/trouble.js";
import { RULES } from "../rules/house-rules.js";
import { rulesPicker } from "../rules/picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { board, scoreboard } from "./board.js";
import { GAMES } from "./games.js";
import { askPosition, match, position, start, suggestion } from "./match.js";
import { forgetPicks } from "./seat.js";
import { askStandIns, hint, manner } from "./stand-ins.js";
import { wire } from "./wire.js";

/** The game to come. Changing it leaves the one on the table as it is. */
const next = new Kept("next-game", { game: /** @type {Game} */ ("spades"), seed: "" });

function dealNewGame() {
  const { game, seed } = next.now;
  forgetPicks();
  start(
    game,
    RULES[game].chosen,
    seed.trim() || crypto.getRandomValues(new Uint32Array(2)).join("-"),
  );
  scrollTo(0, 0);
}

/** @type {Screen} */
export const table = {
  ask() {
    RULES[next.now.game].ask();
    if (!match.now.game) return;
    askPosition();
    GAMES[match.now.game].ask();
    askStandIns();
  },

  draw() {
    if (!match.now.game) return html`<div class="no-game">${setUp()}</div>`;
    const game = GAMES[match.now.game];
    const questions = [position, suggestion, ...game.questions];
    const reply = position.last?.reply;
    const exchange = hint() ? suggestion.last : position.last;
    return html`
      <div class="table">
        <div class="panel board" tabindex="-1" aria-busy=${questions.some((each) => each.isWaiting)}>
          ${failure(...questions)} ${reply ? board(game, reply) : nothing}
          ${refusals(questions.flatMap(({ trouble }) => trouble?.defects ?? []))}
        </div>
        <div class="beside">
          ${reply ? scoreboard(game, reply) : nothing} ${exchange ? wire(exchange) : nothing}
        </div>
        ${setUp()}
      </div>`;
  },
};

function setUp() {
  const said = words().table;
  const { game, seed } = next.now;
  const { playsAll, isHurried } = manner.now;
  const seats = Object.entries(said.seatChoices);
  return html`
    <section class="panel set-up" tabindex="-1">
      <h2>${said.youPlay}</h2>
      <div class="row">
        ${chips(said.seats, seats, playsAll ? "all" : "one", (chosen) => manner.set({ playsAll: chosen === "all" }))}
        ${tick(said.hurry, isHurried, (isHurried) => manner.set({ isHurried }))}
      </div>
      <h2>${said.newGame}</h2>
      ${gameChips(game, (game) => next.set({ game }))} ${rulesPicker(RULES[game])}
      <div class="row">
        ${typed(said.seed, seed, (seed) => next.set({ seed }))}
        <button class="primary" ?disabled=${!RULES[game].accepted} @click=${dealNewGame}>${said.deal}</button>
      </div>
    </section>`;
}
