/** @import { Trouble } from "../service/send.js" */
/** @import { Game, Position } from "../types.js" */
import { skat } from "./skat.js";
import { spades } from "./spades.js";

/**
 * Where the two games' replies differ.
 * @typedef {object} TableGame
 * @property {() => void} ask deals the first hand, and keeps the totals up to date
 * @property {{ trouble?: Trouble, isWaiting: boolean, askAgain(): void }[]} questions its own
 * @property {(reply: Position) => string[]} sides the names for a score's sides
 * @property {(reply: Position) => string | undefined} [declarer] whose score it is, if one seat's
 * @property {(reply: Position, seat: number) => unknown[]} about a few words for a seat's plate
 * @property {(reply: Position) => unknown[][]} scoreboard the headings, then the rows
 * @property {(reply: Position) => string | undefined} ending who has won, if the game is over
 * @property {(reply: Position) => void} dealNext
 */

/** @type {Record<Game, TableGame>} */
export const GAMES = { skat, spades };
