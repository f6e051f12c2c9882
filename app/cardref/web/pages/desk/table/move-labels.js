/** @import { Schemas } from "../types.js" */
import { listed, words } from "../words/language.js";
import { cardName } from "./cards.js";

/**
 * @typedef {object} Said any move, by the fields that are worth saying
 * @property {string} type
 * @property {string | number} [bid]
 * @property {number} [tricks]
 * @property {string} [card]
 * @property {string[]} [cards]
 * @property {Schemas["SkatContract"]} [contract]
 */

/** @param {string | number} bid */
export const bidLabel = (bid) => words().bids[bid] ?? String(bid);

/** @param {Schemas["SkatContract"]} contract */
function contractLabel({ game, hand, announced, ouvert }) {
  const { contracts, announced: levels } = words();
  return [contracts[game], hand && "Hand", announced && levels[announced], ouvert && "Ouvert"]
    .filter(Boolean)
    .join(" ");
}

/** @param {string} type */
export const typeLabel = (type) => words().moves[type] ?? type;

/** What tells a move from the others of its type. @param {Said} move */
export function choiceLabel({ bid, tricks, card, contract }) {
  if (contract) return contractLabel(contract);
  if (card) return cardName(card);
  return bidLabel(bid ?? tricks ?? "");
}

/** It names no card that goes face down. @param {Said} move */
export const moveLabel = (move) =>
  move.contract || move.card
    ? choiceLabel(move)
    : `${typeLabel(move.type)} ${choiceLabel(move)}`.trim();

/** For the seat's own eyes. @param {Said} move */
export const fullLabel = (move) =>
  move.cards?.length
    ? `${typeLabel(move.type)}: ${listed(move.cards.map(cardName))}`
    : moveLabel(move);
