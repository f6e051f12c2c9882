/** A seat that the visitor plays: its cards, each of which can be tried, and its other moves. */

/** @import { Move, View } from "../types.js" */
import { Kept } from "../kept.js";
import { menu } from "../parts/controls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { back, face } from "./cards.js";
import { make } from "./match.js";
import { choiceLabel, moveLabel, typeLabel } from "./move-labels.js";

// More moves of one type than this go into a menu.
const MOST_BUTTONS = 16;

/** What is picked for a move that has not been made yet: cards, and an entry of each menu. */
const picked = new Kept("picked", {
  cards: /** @type {string[]} */ ([]),
  entries: /** @type {Record<string, string>} */ ({}),
});

export const forgetPicks = () => picked.set({ cards: [], entries: {} });

/** @param {Move} move */
function choose(move) {
  forgetPicks();
  make(move);
}

/** @param {number} seat @param {View} view @param {Move | null | undefined} hint */
export function heldCards(seat, { state, details, legal_moves }, hint) {
  const faceDown = (state.hands?.[seat]?.length ?? 0) - details.hand.length;
  const isPicking = legal_moves.some((move) => "cards" in move);
  const hinted = hint && "cards" in hint ? hint.cards : [hint && "card" in hint && hint.card];
  /** @param {string} card */
  function touch(card) {
    if (!isPicking) return choose({ type: "play", seat, card });
    const others = picked.now.cards.filter((each) => each !== card);
    picked.set({ cards: picked.now.cards.includes(card) ? others : [...others, card] });
  }
  return html`
    <div class="hand">
      ${details.hand.map(
        ({ card, playable }) => html`
          <button class="${playable ? "playable" : ""} ${hinted.includes(card) ? "hinted" : ""}"
            aria-description=${playable ? words().table.playable : nothing}
            aria-pressed=${isPicking ? picked.now.cards.includes(card) : nothing}
            @click=${() => touch(card)}>${face(card)}</button>`,
      )}
      ${Array.from({ length: faceDown }, back)}
    </div>`;
}

/** @param {View} view */
export function otherMoves(view) {
  /** @param {Move[]} moves @param {boolean} isDue */
  const byType = (moves, isDue) =>
    [...Map.groupBy(moves, ({ type }) => type).values()].map((kind) =>
      ofOneType(kind, view, isDue),
    );
  return html`
    <div class="moves due">${byType(view.legal_moves, true)}</div>
    <div class="moves optional">${byType(view.optional_moves, false)}</div>`;
}

/** @param {Move[]} moves @param {View} view @param {boolean} isDue */
function ofOneType(moves, view, isDue) {
  const [first] = moves;
  if (!first || "card" in first) return nothing;
  if ("cards" in first) return withCards(first, moves, view);
  /** @param {Move} move @param {string} label */
  const button = (move, label) => html`<button @click=${() => choose(move)}>${label}</button>`;
  if (moves.length === 1) return button(first, moveLabel(first));
  const title = typeLabel(first.type);
  if (isDue && moves.length <= MOST_BUTTONS) {
    return html`
      <fieldset><legend>${title}</legend>${moves.map((move) => button(move, choiceLabel(move)))}</fieldset>`;
  }
  const name = `${first.seat} ${first.type}`;
  const chosen = moves.find((move) => choiceLabel(move) === picked.now.entries[name]) ?? first;
  const pick = (/** @type {string} */ label) => picked.set({ entries: { [name]: label } });
  return html`
    <div class="row">
      ${menu(
        title,
        moves.map(choiceLabel).map((label) => [label, label]),
        choiceLabel(chosen),
        pick,
      )}
      ${button(chosen, moveLabel(chosen))}
    </div>`;
}

/** @param {Extract<Move, { cards: unknown }>} first @param {Move[]} moves @param {View} view */
function withCards(first, moves, { details }) {
  const counts = new Set(moves.map((move) => ("cards" in move ? move.cards.length : 0)));
  const cards = picked.now.cards.filter((card) => details.hand.some((held) => held.card === card));
  return html`
    <p>${words().table.pickCards([...counts].sort())}</p>
    <button ?disabled=${!counts.has(cards.length)} @click=${() => choose({ ...first, cards })}
      >${typeLabel(first.type)} (${cards.length})</button>`;
}
