/** The players, and what lies between them. It shows each field that the game gives a title. */

/** @import { Label } from "../types.js" */
/** @import { Scene, View } from "./types.js" */
import { back, face, faces, pipOf } from "../parts/cards.js";
import { placesFor } from "../parts/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { caption, cardsOf, moveLabel } from "./labels.js";
import { isHandOver, playerIn, stepsTaken } from "./match.js";
import { isVisitors } from "./stand-ins.js";
import { words } from "./words.js";

const HIDDEN = "??";
// Of a larger pile, only the top is drawn.
const MOST_SPREAD = 2;

/** @param {Scene} scene @param {View} view @returns {[Label, unknown][]} */
const fieldsIn = ({ about }, { state, details }) =>
  Object.entries(about.table).map(([name, label]) => [label, details[name] ?? state[name]]);

/** @param {Scene} scene @param {View} view the visitor's */
export function felt(scene, view) {
  const { names } = scene;
  const placeOf = (/** @type {number} */ seat) => placesFor(names.length)[playerIn(seat)] ?? "";
  const common = fieldsIn(scene, view).filter(([{ by, type }]) => !by && type !== "seat");
  const piles = common.filter(([{ type }]) => type === "card").map(pile);
  const { trick, last_trick } = view.details;
  const hasTricks = "trick" in view.details;
  const shown = trick ?? last_trick;
  const middle = html`
    <div class="trick ${trick ? "" : "taken"}" role="group" aria-label=${words().trick}>
      ${shown?.cards.map(
        ({ seat, card }) => html`
          <div class="${placeOf(seat)} ${seat === shown.winner ? "best" : ""}" role="group"
            aria-label=${names[seat]}>${face(card)}</div>`,
      )}
    </div>`;
  return html`
    <div class="felt">
      <div class="strip">
        ${common.map(([label, value]) => fact(label, value, names))} ${trumps(scene, view)}
        ${hasTricks ? piles : nothing}
      </div>
      <div class="ring of-${names.length}">
        ${names.map((_, seat) => plate(scene, view, seat, placeOf(seat)))}
        ${hasTricks ? middle : html`<div class="piles">${piles}</div>`}
      </div>
    </div>`;
}

/** @param {Label} label @param {unknown} value @param {string[]} names */
function fact(label, value, names) {
  const isNone = label.type === "card" || label.is_list || (value === 0 && !label.nullable);
  const text = isNone ? "" : caption(label, value, names);
  return text ? html`<span class="fact">${text}</span>` : nothing;
}

/** @param {[Label, unknown]} field */
function pile([{ title }, value]) {
  const cards = [value ?? []].flat().map(String);
  if (!cards.length) return nothing;
  const isSpread = cards.length <= MOST_SPREAD && !cards.includes(HIDDEN);
  return html`
    <div class="stack">
      <span>${title}${isSpread ? "" : ` (${cards.length})`}</span>
      <div>${(isSpread ? cards : cards.slice(-1)).map((card) => (card === HIDDEN ? back() : face(card)))}</div>
    </div>`;
}

/** Card by card, unless they are just a suit. @param {Scene} scene @param {View} view */
function trumps({ about }, { details: { trumps = [] } }) {
  const [suit, ...others] = new Set(trumps.map(pipOf));
  const isNamed = Boolean(about.table.trump);
  if (!suit || (isNamed && !others.length)) return nothing;
  if (!others.length) return html`<span class="fact">${words().trumps}: ${suit}</span>`;
  return html`<div class="trumps" role="group" aria-label=${words().trumps}>
    ${isNamed ? nothing : html`<span>${words().trumps}</span>`}${faces(trumps)}</div>`;
}

/** @param {Scene} scene @param {View} view @param {number} seat @param {string} place */
function plate(scene, view, seat, place) {
  const { about, reply, names } = scene;
  const side = about.sides.findIndex((seats) => seats.includes(seat));
  const captions = fieldsIn(scene, view).flatMap(([label, value]) => {
    if (!label.by) return label.type === "seat" && [value].flat().includes(seat) ? label.title : [];
    const own = /** @type {unknown[] | undefined} */ (value)?.[label.by === "seat" ? seat : side];
    const isShown = label.by === "seat" || (own && label.type !== "object");
    return isShown ? caption(label, own, names) || [] : [];
  });
  const isDue = reply.legal_moves.some((move) => move.seat === seat);
  const held = isVisitors(seat) || isHandOver(reply) ? [] : (view.state.hands[seat] ?? []);
  const open = about.deck.filter((card) => held.includes(card));
  const said = lastSaid(scene, seat, captions);
  return html`
    <div class="plate ${place} ${isDue ? "due" : ""}">
      <b>${isDue ? html`<i role="img" aria-label=${words().toMove}>▸</i> ` : nothing}${names[seat]}</b>
      ${captions.map((text) => html`<span>${text}</span>`)}
      ${said ? html`<q>${said}</q>` : nothing} ${open.length ? faces(open) : nothing}
    </div>`;
}

/** The seat's last move before the tricks, unless the table shows it anyway.
 * @param {Scene} scene @param {number} seat @param {string[]} captions */
function lastSaid(scene, seat, captions) {
  const { move, isOpen } = stepsTaken().findLast(({ move }) => move?.seat === seat) ?? {};
  const { trick, last_trick } = scene.reply.views[seat]?.details ?? {};
  if (!move || trick || last_trick) return "";
  const isCaptioned = Object.entries(scene.about.moves[move.type] ?? {}).some(([name, label]) =>
    captions.includes(caption(label, move[name], scene.names)),
  );
  return isCaptioned ? "" : moveLabel(scene, move, move.card && isOpen ? cardsOf(move) : []);
}
