/** Values and moves in words, by what `describe` says of their fields. */

/** @import { Fields, Label, Labels } from "../types.js" */
/** @import { Move, Scene } from "./types.js" */
import { figure } from "../parts/arithmetic.js";
import { cardName } from "../parts/cards.js";
import { listed } from "../words/language.js";

/** Empty for a value that says nothing. A flag that is set is its title.
 * @param {Label} label @param {unknown} value @param {string[]} names by seat @returns {string} */
export function valueText(label, value, names) {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map((each) => valueText(label, each, names)).join(", ");
  if (label.type === "flag") return value ? label.title : "";
  if (label.type === "card") return cardName(String(value));
  if (label.type === "seat") return names[Number(value)] ?? "";
  if (label.fields) return fieldsText(label.fields, /** @type {Fields} */ (value), names);
  return label.choices?.find((each) => each.value === value)?.title ?? figure(Number(value));
}

/** @param {Labels} labels @param {Fields} fields @param {string[]} names */
const fieldsText = (labels, fields, names) =>
  Object.entries(labels)
    .flatMap(([name, label]) => valueText(label, fields[name], names) || [])
    .join(", ");

/** @param {Label} label @param {unknown} value @param {string[]} names */
export function caption(label, value, names) {
  const text = valueText(label, value, names);
  return text && label.type !== "flag" ? `${label.title}: ${text}` : text;
}

/** @param {Scene} scene @param {Move} move */
export const typeLabel = ({ game }, move) =>
  game.rulebook.last?.reply.about_moves[move.type]?.title ?? "";

/** What tells a move from the others of its type, besides cards. @param {Scene} scene @param {Move} move */
export const choiceLabel = ({ about, names }, move) =>
  fieldsText(about.moves[move.type] ?? {}, move, names);

/** @param {Move} move */
export const cardsOf = ({ card, cards }) => cards ?? (card ? [card] : []);

/** @param {Scene} scene @param {Move} move @param {string[]} cards those of its cards to name */
export function moveLabel(scene, move, cards = []) {
  const said = [listed(cards.map(cardName)), choiceLabel(scene, move)].filter(Boolean).join(", ");
  return said ? `${typeLabel(scene, move)}: ${said}` : typeLabel(scene, move);
}
