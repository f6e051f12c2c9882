import { html } from "../vendor/lit-html.js";
import { words } from "../words/language.js";

/** @type {Record<string, string>} */
const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} card */
export function cardName(card) {
  const [rank = "", suit = ""] = card;
  const { jokers, name, ranks, suits } = words().cards;
  return jokers[card] ?? name(ranks[rank] ?? rank, suits[suit] ?? suit);
}

/** @param {string} card */
export function face(card) {
  const [rank = "", suit = ""] = card;
  // The selector keeps a phone from drawing a pip as an emoji.
  const pip = suit in PIPS ? `${PIPS[suit]}\uFE0E` : "★";
  const index = suit in PIPS ? (words().cards.indexes[rank] ?? rank) : card;
  return html`
    <span class="card suit-${suit}" role="img" aria-label=${cardName(card)}>
      <b>${index}</b><i>${pip}</i>
    </span>`;
}

export const back = () =>
  html`<span class="card back" role="img" aria-label=${words().cards.faceDown}></span>`;
