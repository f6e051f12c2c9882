/** The players, and the trick between them. */

/** @import { Position, View } from "../types.js" */
/** @import { TableGame } from "./games.js" */
import { placesFor } from "../parts/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { face } from "./cards.js";
import { namesAtTable, playerIn } from "./match.js";
import { isVisitors } from "./stand-ins.js";

/** @param {(string | null)[] | null | undefined} cards */
const inSight = (cards) => (cards ?? []).flatMap((card) => (card && card !== "??" ? card : []));

/** @param {TableGame} game @param {Position} reply @param {View} view the visitor's */
export function felt(game, reply, { state, details }) {
  const said = words().table;
  const names = namesAtTable(reply.views.length);
  const placeOf = (/** @type {number} */ seat) => placesFor(names.length)[playerIn(seat)];
  const trick = details.trick ?? details.last_trick;

  /** @param {string} name @param {number} seat */
  function plate(name, seat) {
    const isDue = reply.legal_moves.some((move) => move.seat === seat);
    const open = isVisitors(seat) ? [] : inSight(state.hands?.[seat]);
    return html`
      <div class="plate ${placeOf(seat)} ${isDue ? "due" : ""}">
        <b>${isDue ? html`<i role="img" aria-label=${said.toMove}>▸</i> ` : nothing}${name}</b>
        ${game
          .about(reply, seat)
          .filter(Boolean)
          .map((text) => html`<span>${text}</span>`)}
        ${open.length ? html`<div class="open">${open.map(face)}</div>` : nothing}
      </div>`;
  }

  const skat = "skat" in state ? inSight(state.skat) : [];
  return html`
    <div class="felt">
      ${names.map(plate)}
      <div class="trick ${details.trick ? "" : "taken"}" role="group" aria-label=${said.trick}>
        ${trick?.cards.map(
          ({ seat, card }) => html`
            <div class="${placeOf(seat)} ${seat === trick.winner ? "best" : ""}" role="group"
              aria-label=${names[seat]}>${face(card)}</div>`,
        )}
      </div>
      ${skat.length ? html`<div class="skat"><span>Skat</span><div class="open">${skat.map(face)}</div></div>` : nothing}
    </div>`;
}
