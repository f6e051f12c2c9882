/** The control for an option, from what `GET rules` says of it. */

/** @import { Option } from "../types.js" */
import { allCards, cardPicker } from "../parts/cards.js";
import { asNumber, menu, tick, typed } from "../parts/controls.js";
import { html } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

/** @typedef {(value: unknown, text?: string) => void} Change */
/** @typedef {Record<string, unknown>} Entry */

/** @param {Option} option @param {unknown} value @param {string | undefined} text @param {Change} change */
export function optionControl(option, value, text, change) {
  const { title, type, about_values = {} } = option;
  if (type === "boolean") return tick(title, value === true, change);
  if (type === "string") {
    return menu(
      title,
      Object.entries(about_values).map(([word, { title }]) => [word, title]),
      String(value),
      change,
    );
  }
  if (!Array.isArray(value)) {
    const retype = (/** @type {string} */ now) => change(asNumber(now.trim()), now);
    return typed(title, text ?? String(value), retype, keysFor(option));
  }
  if (option.items === "word") return someOf(option, value, change);
  if (option.items === "object") return entries(option, value, change);
  return cardPicker(title, allCards(), value, change);
}

/** Whether a number in it has been left empty. @param {unknown} value @returns {boolean} */
export const hasGap = (value) =>
  typeof value === "object" && value ? Object.values(value).some(hasGap) : value === "";

/** @param {{ minimum?: number }} option */
const keysFor = ({ minimum = 0 }) => (minimum < 0 ? "text" : "numeric");

/** @param {Option} option @param {string[]} chosen @param {Change} change */
function someOf({ title, values = [], about_values = {} }, chosen, change) {
  /** @param {string} word @param {boolean} isOn */
  const turn = (word, isOn) =>
    change(values.filter((each) => (each === word ? isOn : chosen.includes(each))));
  return html`
    <fieldset><legend>${title}</legend>
      ${values.map((word) => tick(about_values[word]?.title ?? "", chosen.includes(word), (isOn) => turn(word, isOn)))}
    </fieldset>`;
}

/** @param {Option} option @param {Entry[]} list @param {Change} change */
function entries({ title, fields = {} }, list, change) {
  const named = Object.entries(fields);
  const fresh = Object.fromEntries(named.map(([name]) => [name, ""]));
  /** @param {Entry} entry @param {number} index */
  const row = (entry, index) => html`
    <div class="row entry">
      ${named.map(([name, field]) =>
        typed(
          field.title,
          String(entry[name]),
          (now) => change(list.with(index, { ...entry, [name]: asNumber(now) })),
          keysFor(field),
        ),
      )}
      <button @click=${() => change(list.toSpliced(index, 1))}>${shared().controls.remove}</button>
    </div>`;
  return html`
    <fieldset><legend>${title}</legend>
      ${list.map(row)}
      <button @click=${() => change([...list, fresh])}>${shared().controls.add}</button>
    </fieldset>`;
}
