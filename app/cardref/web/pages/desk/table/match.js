/**
 * The game on the table. A hand is kept as the requests that made it, and the position is the reply
 * to the last of them. So undo drops a request, and a reload sends the last one again.
 */

/** @import { Either, Game, Move, Position, Rules, Schemas } from "../types.js" */
import { Kept } from "../kept.js";
import { playerNames } from "../parts/names.js";
import { Question } from "../service/question.js";

/**
 * @typedef {object} Step
 * @property {Record<string, unknown>} body
 * @property {Move} [move] none for the deal
 * @property {boolean} [isChosen] by the visitor, and not by `suggest`
 */

export const match = new Kept("match", {
  game: /** @type {Game | undefined} */ (undefined),
  rules: /** @type {Rules} */ ({}),
  seed: "",
  handsDealt: 0,
  steps: /** @type {Step[]} */ ([]),
  // Skat's list: the rows of the earlier hands, and the player in each seat of this one.
  sheet: /** @type {Schemas["SkatSheetRow"][]} */ ([]),
  seats: /** @type {number[] | undefined} */ (undefined),
});

/** @type {Question<Position>} */
export const position = new Question();
/** @type {Question<Either<"SuggestReply">>} */
export const suggestion = new Question();

/** @param {number} seat */
export const playerIn = (seat) => match.now.seats?.[seat] ?? seat;

/** By seat. @param {number} players */
export const namesAtTable = (players) =>
  playerNames(players).map((_, seat, names) => names[playerIn(seat)] ?? "");

/** @param {Position} reply */
export const isHandOver = (reply) => "score" in reply;

/** @param {Game} game @param {Rules} rules @param {string} seed */
export function start(game, rules, seed) {
  position.ask(undefined);
  match.set({ game, rules, seed, handsDealt: 0, steps: [], sheet: [], seats: undefined });
}

/** Every deal has a seed, or a reload would bring other cards. @param {Record<string, unknown>} body */
export function deal(body) {
  const { seed, handsDealt } = match.now;
  const own = handsDealt ? `${seed}/${handsDealt + 1}` : seed;
  position.ask(undefined);
  match.set({ steps: [{ body: { ...body, seed: own } }], handsDealt: handsDealt + 1 });
}

/** Without a last move that was refused. */
export function stepsTaken() {
  const isRefused = position.answer?.applied === false || position.trouble?.defects.length;
  const { steps } = match.now;
  return isRefused && steps.length > 1 ? steps.slice(0, -1) : steps;
}

/** @param {Move} move */
export function make(move, isChosen = true) {
  const before = position.trouble?.defects.length ? position.last?.reply : position.answer;
  if (before)
    match.set({
      steps: [...stepsTaken(), { body: { move, state: before.state }, move, isChosen }],
    });
}

export const canUndo = () => match.now.steps.some((step) => step.isChosen);

/** Back to before the visitor's last move. */
export function undo() {
  const steps = stepsTaken();
  const last = steps.findLastIndex((step) => step.isChosen);
  match.set({ steps: last < 0 ? steps : steps.slice(0, last) });
}

export function askPosition() {
  const { game, steps } = match.now;
  const step = steps.at(-1);
  if (!step) return position.ask(undefined);
  const body = { ...step.body, views: true, details: true };
  if (!step.move) return position.ask({ path: `${game}/deal`, body });
  const { hands } = /** @type {{ hands: unknown[] }} */ (step.body.state);
  position.ask({ path: `${game}/apply`, body: { ...body, names: namesAtTable(hands.length) } });
}
