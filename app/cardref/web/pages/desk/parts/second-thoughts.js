/** Guards against a tap that was not meant. */

import { redraw } from "../redraw.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

// Not every phone counts the taps of a double one.
const DOUBLE_TAP_MS = 350;

/** @type {{ question: string, yes: string, action: () => void } | undefined} */
let asked;
let lastTap = { label: "", at: 0 };

/** @param {string} question @param {string} yes @param {() => void} action */
export function askFirst(question, yes, action) {
  asked = { question, yes, action };
  redraw();
  requestAnimationFrame(() => document.querySelector("dialog")?.showModal());
}

export function dialog() {
  if (!asked) return nothing;
  const { question, yes, action } = asked;
  /** @param {Event & { target: HTMLDialogElement }} event */
  function close({ target }) {
    asked = undefined;
    if (target.returnValue) action();
    redraw();
  }
  /** @param {string} answer */
  const say = (answer) => () => document.querySelector("dialog")?.close(answer);
  return html`
    <dialog aria-label=${question} @close=${close}>
      <p>${question}</p>
      <div class="row">
        <button @click=${say("")}>${shared().controls.cancel}</button>
        <button class="primary" @click=${say("yes")}>${yes}</button>
      </div>
    </dialog>`;
}

/** The second of two quick taps is dropped if another control has come under the finger.
 * @param {PointerEvent} event */
export function dropStrayTap(event) {
  const control = /** @type {Element} */ (event.target).closest("button, a, summary");
  const label = control?.ariaLabel ?? control?.textContent ?? "";
  const isQuick = event.pointerType === "touch" && event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  if (control && (event.detail > 1 || isQuick) && label !== lastTap.label) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    lastTap = { label, at: event.timeStamp };
  }
}
