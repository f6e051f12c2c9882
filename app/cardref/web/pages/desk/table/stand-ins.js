/** `suggest`: it plays the seats that the visitor does not, and gives him hints. */

/** @import { Move } from "../types.js" */
import { Kept } from "../kept.js";
import { redraw } from "../redraw.js";
import { make, match, playerIn, position, suggestion } from "./match.js";

// Long enough to follow a card, and to see who took a trick.
const PAUSE_MS = { move: 600, trick: 1300 };

export const manner = new Kept("manner", { playsAll: false, isHurried: false });

/** @param {number} seat */
export const isVisitors = (seat) => manner.now.playsAll || playerIn(seat) === 0;

/** The state for which a hint was asked. @type {unknown} */
let hinted;
/** @type {{ move: Move, timer: number } | undefined} */
let coming;

export function askForHint() {
  hinted = position.answer?.state;
  redraw();
}

export const hint = () =>
  hinted && hinted === position.answer?.state ? suggestion.answer?.move : undefined;

export function askStandIns() {
  const reply = position.answer;
  const seat = reply?.legal_moves[0]?.seat;
  const isTheirTurn = seat !== undefined && !isVisitors(seat);
  const isAsked = isTheirTurn || (seat !== undefined && hinted === reply?.state);
  const path = `${match.now.game}/suggest`;
  suggestion.ask(isAsked ? { path, body: { state: reply?.state, seat } } : undefined);

  const move = (isTheirTurn && suggestion.answer?.move) || undefined;
  if (move === coming?.move) return;
  clearTimeout(coming?.timer);
  const { trick, last_trick } = reply?.views[0]?.details ?? {};
  const pause = manner.now.isHurried ? 0 : PAUSE_MS[last_trick && !trick ? "trick" : "move"];
  coming = move && { move, timer: setTimeout(() => make(move, false), pause) };
}
