/** Labelled inputs. Each shows a value, and reports a change to it. */

import { html } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

/** @typedef {[value: string, label: unknown][]} Choices */
/** @typedef {Event & { target: HTMLInputElement }} Typing */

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
            <input type="radio" name=${label} .checked=${value === chosen}
              @change=${() => choose(value)}><span>${text}</span>
          </label>`,
      )}
    </fieldset>`;
}

/**
 * @param {string} label @param {Choices} choices
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  return html`
    <label class="control"><span>${label}</span>
      <select @change=${(/** @type {Typing} */ event) => choose(event.target.value)}>
        ${choices.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
        )}
      </select>
    </label>`;
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} turn */
export function tick(label, isOn, turn) {
  return html`
    <label class="tick">
      <input type="checkbox" .checked=${isOn}
        @change=${(/** @type {Typing} */ event) => turn(event.target.checked)}>${label}
    </label>`;
}

/**
 * @param {string} label @param {string} text @param {(text: string) => void} type
 * @param {"text" | "numeric"} keys a phone's keyboard; the numeric one may lack a minus
 */
export function typed(label, text, type, keys = "text") {
  return html`
    <label class="control"><span>${label}</span>
      <input inputmode=${keys} autocomplete="off" spellcheck="false" .value=${text}
        @input=${(/** @type {Typing} */ event) => type(event.target.value)}>
    </label>`;
}

/** A small count, to tap or to type. It starts empty.
 * @param {string} label @param {string} text @param {(text: string) => void} type */
export function stepper(label, text, type) {
  const count = Number(text) || 0;
  const less = () => type(text ? (count > 0 ? String(count - 1) : "") : "0");
  return html`
    <div class="stepper">
      <button aria-label=${shared().controls.less(label)} @click=${less}>−</button>
      ${typed(label, text, type, "numeric")}
      <button aria-label=${shared().controls.more(label)} @click=${() => type(String(count + 1))}
        >+</button>
    </div>`;
}

/** What was typed as a number, or else as it stands, for the service to refuse.
 * @param {string} text */
export const asNumber = (text) => (/^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : text);
