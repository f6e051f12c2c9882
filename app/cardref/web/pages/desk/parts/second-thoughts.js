/** Guards against a tap that was not meant. */

import { redraw } from "../redraw.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

// Not every phone counts the taps of a double one.
const DOUBLE_TAP = { ms: 400, pixels: 20 };

/** @type {{ question: string, yes: string, action: () => void } | undefined} */
let asked;
/** @type {{ control?: Element | null, label?: string | null, at: number, x: number, y: number }} */
let lastTap = { at: -Infinity, x: 0, y: 0 };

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

/** The second tap of two is dropped if another control has come under the finger.
 * @param {PointerEvent} event */
export function dropStrayTap(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest("label") ?? target.closest("button, a, summary, input");
  // A control is drawn anew for another card or bid, so its words count too.
  const label =
    control?.ariaLabel ?? control?.querySelector("[aria-label]")?.ariaLabel ?? control?.textContent;
  const { timeStamp: at, clientX: x, clientY: y } = event;
  const isSecond =
    event.detail > 1 ||
    (event.pointerType === "touch" &&
      at - lastTap.at < DOUBLE_TAP.ms &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels);
  if (control && isSecond && (control !== lastTap.control || label !== lastTap.label)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    lastTap = { control, label, at, x, y };
  }
}
