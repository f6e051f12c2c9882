/** A seat that the visitor plays: its cards, each of which can be tried, and its other moves. */

/** @import { Move, Scene, View } from "./types.js" */
import { Kept } from "../kept.js";
import { back, face } from "../parts/cards.js";
import { chips, menu } from "../parts/controls.js";
import { askFirst } from "../parts/second-thoughts.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cardsOf, choiceLabel, moveLabel, typeLabel } from "./labels.js";
import { make } from "./match.js";
import { forgetRuling } from "./ruling.js";
import { words } from "./words.js";

// More moves of one type than this go into a menu.
const MOST_BUTTONS = 16;

/** What is picked for a move that has not been made yet: cards, and an entry of each menu. */
const picked = new Kept("picked", {
  cards: /** @type {string[]} */ ([]),
  entries: /** @type {Record<string, string>} */ ({}),
});

export function forgetPicks() {
  forgetRuling();
  picked.set({ cards: [], entries: {} });
}

/** @param {Move} move */
export function choose(move) {
  forgetPicks();
  make(move);
}

/** One of some moves, by the label that is picked for it.
 * @param {string} name @param {Map<string, Move[]>} byLabel */
function pickAmong(name, byLabel) {
  const labels = [...byLabel.keys()];
  const label = labels.find((each) => each === picked.now.entries[name]) ?? labels[0] ?? "";
  return {
    label,
    moves: byLabel.get(label) ?? [],
    choices: labels.map((each) => /** @type {[string, string]} */ ([each, each])),
    pick: (/** @type {string} */ label) => picked.set({ entries: { [name]: label } }),
  };
}

/** @param {Scene} scene @param {number} seat @param {View} view @returns {string[][]} */
function groupsIn({ own, about }, seat, view) {
  const held = view.state.hands[seat] ?? [];
  const inOrder = view.details.hand?.map(({ card }) => card);
  return own.hand?.(view) ?? [inOrder ?? about.deck.filter((card) => held.includes(card))];
}

/** @param {Scene} scene @param {number} seat @param {View} view @param {Move} [hint] */
export function heldCards(scene, seat, view, hint) {
  const said = words();
  const groups = groupsIn(scene, seat, view);
  const faceDown = (view.state.hands[seat]?.length ?? 0) - groups.flat().length;
  const isPicking = view.legal_moves.some((move) => move.cards);
  const ofOneCard = view.legal_moves.filter((move) => move.card);
  const way = pickAmong(
    `${seat}`,
    Map.groupBy(ofOneCard, (move) => moveLabel(scene, move)),
  );
  // Out of turn too, for the sake of the ruling.
  const tried = way.moves[0] ?? (view.details.hand && { type: "play", seat });

  /** @param {string} card */
  function touch(card) {
    if (!isPicking && tried) return choose({ ...tried, card });
    const others = picked.now.cards.filter((each) => each !== card);
    picked.set({ cards: picked.now.cards.includes(card) ? others : [...others, card] });
  }

  /** @param {string} card */
  function held(card) {
    const kinds = Object.entries({
      playable: way.moves.some((move) => move.card === card),
      trump: view.details.trumps?.includes(card),
    }).flatMap(([kind, holds]) => (holds ? /** @type {"playable" | "trump"} */ (kind) : []));
    if (!isPicking && !tried) return face(card);
    return html`
      <button class="${kinds.join(" ")} ${hint && cardsOf(hint).includes(card) ? "hinted" : ""}"
        aria-description=${kinds.map((kind) => said[kind]).join(", ") || nothing}
        aria-pressed=${isPicking ? picked.now.cards.includes(card) : nothing}
        @click=${() => touch(card)}>${face(card)}</button>`;
  }

  return html`
    <div class="hand">
      ${groups.map((cards) => html`<div>${cards.map(held)}</div>`)}
      ${faceDown > 0 ? html`<div>${Array.from({ length: faceDown }, back)}</div>` : nothing}
    </div>
    ${way.choices.length > 1 ? chips(said.cardMove, way.choices, way.label, way.pick) : nothing}`;
}

/** @param {Scene} scene @param {View} view */
export function otherMoves(scene, view) {
  /** @param {Move[]} moves @param {boolean} isDue */
  const byType = (moves, isDue) =>
    [...Map.groupBy(moves, ({ type }) => type).values()].map((kind) =>
      ofOneType(scene, kind, view, isDue),
    );
  return html`
    <div class="moves due">${byType(view.legal_moves, true)}</div>
    <div class="moves optional">${byType(view.optional_moves, false)}</div>`;
}

/** @param {Scene} scene @param {Move[]} moves @param {View} view @param {boolean} isDue */
function ofOneType(scene, moves, view, isDue) {
  const [first] = moves;
  if (!first || first.card) return nothing;
  if (first.cards) return withCards(scene, first, moves, view);
  const title = typeLabel(scene, first);
  if (first.type === "concede") {
    const ask = () => askFirst(words().concedeQuestion, title, () => choose(first));
    return html`<button class="link" @click=${ask}>${title}</button>`;
  }
  /** @param {Move} move @param {string} label */
  const button = (move, label) => html`<button @click=${() => choose(move)}>${label}</button>`;
  if (moves.length === 1) return button(first, moveLabel(scene, first));
  if (isDue && moves.length <= MOST_BUTTONS) {
    return html`
      <fieldset><legend>${title}</legend>${moves.map((move) => button(move, choiceLabel(scene, move)))}</fieldset>`;
  }
  const byLabel = Map.groupBy(moves, (move) => choiceLabel(scene, move));
  const {
    label,
    choices,
    pick,
    moves: [chosen = first],
  } = pickAmong(`${first.seat} ${first.type}`, byLabel);
  return html`
    <div class="row">${menu(title, choices, label, pick)} ${button(chosen, moveLabel(scene, chosen))}</div>`;
}

/** A game may list cards one by one, and yet take several at once.
 * @param {Scene} scene @param {Move} first @param {Move[]} moves @param {View} view */
function withCards(scene, first, moves, { state }) {
  const counts = moves.map((move) => cardsOf(move).length);
  const cards = picked.now.cards.filter((card) => state.hands[first.seat]?.includes(card));
  return html`
    <p>${words().pickCards(Math.max(...counts))}</p>
    <button ?disabled=${cards.length < Math.min(...counts)} @click=${() => choose({ ...first, cards })}
      >${typeLabel(scene, first)} (${cards.length})</button>`;
}
