/** The form. A field that is needed or refused only changes colour, so nothing moves under a finger. */

/** @import { Choices } from "../parts/controls.js" */
/** @import { Entered, Field, Section } from "./types.js" */
import { cardPicker } from "../parts/cards.js";
import { chips, menu, stepper, tick, typed } from "../parts/controls.js";
import { html, noChange, nothing } from "../vendor/lit-html.js";
import { textOf } from "./fields.js";

/**
 * @typedef {object} Filling
 * @property {Entered} entered
 * @property {(pointer: string, text: string) => void} enter
 * @property {string[]} needed by their pointers
 * @property {string[]} refused
 */

/** @param {string} name */
export const asWritten = (name) => html`<bdi translate="no">${name}</bdi>`;

/** @param {Field} field @param {Section} section @param {Filling} filling */
function control(field, section, { entered, enter }) {
  const { kind, label, owner, choices = [] } = field;
  const text = textOf(field, entered);
  const change = (/** @type {string} */ now) => enter(field.pointer, now);
  const isUnderItsTitle = owner && label === `${section.title}: ${owner}`;
  const caption = isUnderItsTitle ? { whole: label, shown: asWritten(owner) } : label;
  /** @type {Choices} */
  const offered = choices.map(({ value, title, isName }) => [
    String(value),
    isName ? asWritten(title) : title,
  ]);
  const itemsIn = (/** @type {Field} */ each) => textOf(each, entered).split(" ").filter(Boolean);
  const pick = (/** @type {string[]} */ items) => change(items.join(" "));
  switch (kind) {
    case "chips":
      return chips(label, offered, text, change);
    case "menu":
      return menu(caption, [["", "–"], ...offered], text, change);
    case "tick":
      return tick(caption, text === "true", (isOn) => change(isOn ? "true" : (field.usual ?? "")));
    case "ticks":
      return html`<fieldset><legend>${label}</legend>${choices.map(({ value, title }) => {
        const others = itemsIn(field).filter((each) => each !== String(value));
        const turn = (/** @type {boolean} */ isOn) =>
          pick(isOn ? [...others, String(value)] : others);
        return tick(title, itemsIn(field).includes(String(value)), turn);
      })}</fieldset>`;
    case "cards": {
      const deck = offered.map(([card]) => card);
      return cardPicker(label, deck, itemsIn(field), pick, section.fields.flatMap(itemsIn));
    }
    case "count":
      return stepper(caption, text, change);
    default:
      return typed(caption, text, change, kind === "number" ? "numeric" : "text");
  }
}

/** @param {Section} section @param {Filling} filling */
export function formSection(section, filling) {
  const { title, hint, fields, isFolded } = section;
  if (!fields.length) return nothing;
  /** @param {Field} field */
  function shown(field) {
    const marks = /** @type {const} */ (["needed", "refused"]).filter((mark) =>
      filling[mark].includes(field.pointer),
    );
    return html`<fieldset class="field is-${field.kind} ${field.isNarrow ? "narrow" : ""} ${marks.join(" ")}" role="none"
      ?disabled=${field.implied !== undefined}>${control(field, section, filling)}</fieldset>`;
  }
  const body = html`
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}
    <div class="fields">${fields.map(shown)}</div>`;
  if (isFolded) {
    const matters = fields.some(
      (field) => textOf(field, filling.entered) || filling.needed.includes(field.pointer),
    );
    // It opens by itself, but only its reader closes it.
    const open = matters || noChange;
    return html`<details class="section" .open=${open}><summary>${title}</summary>${body}</details>`;
  }
  const isHeaded = title && fields[0]?.kind !== "cards";
  return isHeaded
    ? html`<fieldset class="section"><legend>${title}</legend>${body}</fieldset>`
    : html`<div class="section">${body}</div>`;
}
