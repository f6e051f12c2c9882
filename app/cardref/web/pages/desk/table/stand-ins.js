/** `suggest` plays the seats that the visitor does not. */

/** @import { Move, OwnTable } from "./types.js" */
import { Kept } from "../kept.js";
import { Question } from "../service/question.js";
import { make, match, playerIn, position } from "./match.js";

// Long enough to follow a card, and to see who took a trick.
const PAUSE_MS = { move: 600, trick: 1300 };

export const manner = new Kept("manner", { playsAll: false, isHurried: false, effort: 0 });

/** @type {Question<{ move: Move | null }>} */
export const suggestion = new Question();
/** @type {{ move: Move, timer: number } | undefined} */
let coming;

/** @param {number} seat */
export const isVisitors = (seat) => manner.now.playsAll || playerIn(seat) === 0;

/** Where several may move at once, the visitor goes first, so that nothing shifts as he picks.
 * @param {OwnTable} own */
export function standInDue(own) {
  const reply = position.answer;
  if (!reply) return undefined;
  const due = reply.legal_moves.map(({ seat }) => seat);
  const asked = own.asked?.(reply).find((seat) => !isVisitors(seat));
  return asked ?? (due.some(isVisitors) ? undefined : due[0]);
}

/** @param {OwnTable} own */
export function askStandIns(own) {
  const [reply, seat] = [position.answer, standInDue(own)];
  const body = { state: reply?.state, seat, effort: manner.now.effort };
  suggestion.ask(seat === undefined ? undefined : { path: `${match.now.game}/suggest`, body });

  const move = suggestion.answer?.move ?? undefined;
  if (move === coming?.move) return;
  clearTimeout(coming?.timer);
  const { trick, last_trick } = reply?.views[0]?.details ?? {};
  const pause = manner.now.isHurried ? 0 : PAUSE_MS[last_trick && !trick ? "trick" : "move"];
  coming = move && { move, timer: setTimeout(() => make(move, false), pause) };
}
