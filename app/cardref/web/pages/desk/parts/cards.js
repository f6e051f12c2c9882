/** A card's face and name, and a control that picks some. */

import { chosenGame, games } from "../rules/games.js";
import { html } from "../vendor/lit-html.js";
import { capitalised } from "../words/language.js";
import { shared } from "../words/shared.js";

/** @type {Record<string, string>} */
const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** Every game's rulebook has them, and the chosen game's is in the page's language. */
const titles = () =>
  [chosenGame(), ...games()].find((game) => game?.rulebook.last)?.rulebook.last?.reply
    .about_cards ?? {};

export const allCards = () => Object.keys(titles());

/** @param {string} card */
export const cardName = (card) => capitalised(titles()[card]?.title ?? "");

/** The selector keeps a phone from drawing it as an emoji. @param {string} card */
export const pipOf = (card) => `${PIPS[card[1] ?? ""] ?? "★"}\uFE0E`;

/** @param {string} card */
export function face(card) {
  const [rank = "", suit = ""] = card;
  const { indexes } = shared().cards;
  return html`
    <span class="card ${suit in PIPS ? "" : "joker"} suit-${suit}" role="img" aria-label=${cardName(card)}>
      <b>${indexes[card] ?? indexes[rank] ?? rank}</b><i>${pipOf(card)}</i>
    </span>`;
}

export const back = () =>
  html`<span class="card back" role="img" aria-label=${shared().cards.faceDown}></span>`;

/** Small cards in a row. @param {string[]} cards */
export const faces = (cards) => html`<span class="faces">${cards.map(face)}</span>`;

/**
 * Cards in the order in which they were picked.
 * @param {string} label @param {string[]} deck @param {string[]} picked
 * @param {(cards: string[]) => void} pick @param {string[]} [taken] those that are elsewhere
 */
export function cardPicker(label, deck, picked, pick, taken = []) {
  /** @param {string} card */
  function button(card) {
    const isPicked = picked.includes(card);
    const turn = () => pick(isPicked ? picked.filter((each) => each !== card) : [...picked, card]);
    return html`<button aria-pressed=${isPicked} ?disabled=${!isPicked && taken.includes(card)}
      @click=${turn}>${face(card)}</button>`;
  }
  const suits = Map.groupBy(deck, pipOf);
  // What is picked stands below, so that the deck does not move under a finger.
  return html`
    <fieldset class="card-picker"><legend>${label}</legend>
      <details>
        <summary>${shared().controls.pickCards(picked.length)}</summary>
        ${[...suits.values()].map((cards) => html`<div>${cards.map(button)}</div>`)}
      </details>
      ${faces(picked)}
    </fieldset>`;
}
