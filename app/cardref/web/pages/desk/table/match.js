/**
 * The game on the table. A hand is kept as the requests that made it, and the position is the reply
 * to the last of them. So undo drops a request, and a reload sends the last one again.
 */

/** @import { Description, Fields, Rules } from "../types.js" */
/** @import { Move, Position } from "./types.js" */
import { Kept } from "../kept.js";
import { playerNames } from "../parts/names.js";
import { Question } from "../service/question.js";

/**
 * @typedef {object} Step
 * @property {Fields} body
 * @property {Move} [move] none for the deal
 * @property {boolean} [isChosen] by the visitor, and not by `suggest`
 * @property {boolean} [isOpen] whether all saw its card; known once it is answered
 */

export const match = new Kept("match", {
  game: "",
  rules: /** @type {Rules} */ ({}),
  seed: "",
  handsDealt: 0,
  steps: /** @type {Step[]} */ ([]),
  /** The player in each seat, where they change places. */
  seats: /** @type {number[] | undefined} */ (undefined),
  /** Whatever the game's own `Series` keeps. */
  series: /** @type {Fields} */ ({}),
});

/** @type {Question<Description>} */
export const described = new Question();
/** @type {Question<Position>} */
export const position = new Question();

/** The position before a move that the service could not rule on. @type {Position | undefined} */
let lastSound;

/** @param {number} seat */
export const playerIn = (seat) => match.now.seats?.[seat] ?? seat;

/** By seat. @param {number} players */
export const namesAtTable = (players) =>
  playerNames(players).map((_, seat, names) => names[playerIn(seat)] ?? "");

/** @param {Position} reply */
export const isHandOver = (reply) => reply.state.phase === "over";

/** What to draw, even while the next is awaited. */
export const lastPosition = () => position.last?.reply ?? lastSound;

/** @param {Partial<typeof match.now>} changes */
function clearTable(changes) {
  position.ask(undefined);
  lastSound = undefined;
  match.set(changes);
}

/** @param {string} game @param {Rules} rules @param {string} seed */
export function start(game, rules, seed) {
  described.ask(undefined);
  clearTable({ game, rules, seed, handsDealt: 0, steps: [], seats: undefined, series: {} });
}

/** Every deal has a seed, or a reload would bring other cards. @param {Fields} body */
export function deal(body) {
  const { seed, handsDealt } = match.now;
  const own = handsDealt ? `${seed}/${handsDealt + 1}` : seed;
  clearTable({ steps: [{ body: { ...body, seed: own } }], handsDealt: handsDealt + 1 });
}

/** Without a last move that was refused. @returns {Step[]} */
export function stepsTaken() {
  const { steps } = match.now;
  const [earlier, last, reply] = [steps.slice(0, -1), steps.at(-1), position.answer];
  if (!last?.move) return steps;
  if (!reply?.applied) return earlier;
  const isOpen = reply.events?.some(({ card }) => card === last.move?.card);
  return [...earlier, { ...last, isOpen }];
}

/** @param {Move} move */
export function make(move, isChosen = true) {
  const before = position.trouble?.defects.length ? lastPosition() : position.answer;
  if (!before) return;
  lastSound = before;
  match.set({ steps: [...stepsTaken(), { body: { move, state: before.state }, move, isChosen }] });
}

/** @param {number} step the first to take back */
export const goBackTo = (step) => match.set({ steps: match.now.steps.slice(0, step) });

/** The visitor's last move, even if it was refused; -1 before his first. */
export const lastChosen = () => match.now.steps.findLastIndex((step) => step.isChosen);

export function askPosition() {
  const { game, rules, steps } = match.now;
  described.ask({ path: `${game}/describe`, body: { rules } });
  const [step, seats] = [steps.at(-1), described.last?.reply.seats];
  if (!step || !seats) return position.ask(undefined);
  const body = { ...step.body, views: true, details: true, names: namesAtTable(seats) };
  position.ask({ path: `${game}/${step.move ? "apply" : "deal"}`, body });
}
