/** Labelled inputs. Each shows a value, and reports a change to it. */

import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

/** @typedef {[value: string, label: unknown][]} Choices */
/** @typedef {Event & { target: HTMLInputElement }} Typing */

/** @typedef {string | { whole: string, shown: unknown }} Caption of which a heading may show the rest */

/** @param {Caption} label */
const shown = (label) => (typeof label === "string" ? label : label.shown);

/** @param {Caption} label */
const spoken = (label) => (typeof label === "string" ? nothing : label.whole);

/** lit-html skips a value that it has set before, though the browser has changed it since; but never an object.
 * @param {boolean} isOn */
const anew = (isOn) => isOn && {};

/**
 * One of a few, all in sight. The label also names the group, so no two may share one.
 * @param {string} label @param {Choices} choices
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function chips(label, choices, chosen, choose) {
  return html`
    <fieldset class="chips">
      <legend>${label}</legend>
      ${choices.map(
        ([value, text]) => html`
          <label>
            <input type="radio" .checked=${anew(value === chosen)} name=${label}
              @change=${() => choose(value)}><span>${text}</span>
          </label>`,
      )}
    </fieldset>`;
}

/**
 * @param {Caption} label @param {Choices} choices
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  return html`
    <label class="control"><span>${shown(label)}</span>
      <select aria-label=${spoken(label)} @change=${(/** @type {Typing} */ event) => choose(event.target.value)}>
        ${choices.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${anew(value === chosen)}>${text}</option>`,
        )}
      </select>
    </label>`;
}

/** @param {Caption} label @param {boolean} isOn @param {(isOn: boolean) => void} turn */
export function tick(label, isOn, turn) {
  return html`
    <label class="tick">
      <input type="checkbox" aria-label=${spoken(label)} .checked=${isOn}
        @change=${(/** @type {Typing} */ event) => turn(event.target.checked)}>${shown(label)}
    </label>`;
}

/**
 * @param {Caption} label @param {string} text @param {(text: string) => void} type
 * @param {"text" | "numeric"} keys a phone's keyboard; the numeric one may lack a minus
 */
export function typed(label, text, type, keys = "text", placeholder = "") {
  return html`
    <label class="control"><span>${shown(label)}</span>
      <input inputmode=${keys} aria-label=${spoken(label)} placeholder=${placeholder || nothing}
        autocomplete="off" spellcheck="false" .value=${text}
        @input=${(/** @type {Typing} */ event) => type(event.target.value)}>
    </label>`;
}

/** A small count, to tap or to type. It starts empty.
 * @param {Caption} label @param {string} text @param {(text: string) => void} type */
export function stepper(label, text, type) {
  const whole = typeof label === "string" ? label : label.whole;
  const count = Number(text) || 0;
  const less = () => type(text ? (count > 0 ? String(count - 1) : "") : "0");
  return html`
    <div class="stepper">
      <button aria-label=${shared().controls.less(whole)} @click=${less}>−</button>
      ${typed(label, text, type, "numeric")}
      <button aria-label=${shared().controls.more(whole)} @click=${() => type(String(count + 1))}
        >+</button>
    </div>`;
}

/** What was typed as a number, or else as it stands, for the service to refuse.
 * @param {string} text */
export const asNumber = (text) => (/^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : text);
