/** @import { Defect } from "../types.js" */
/** @import { Trouble } from "../service/send.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";

/** The service's own words, in which backticks mark a name on the wire. @param {string} text */
export const worded = (text) =>
  text.split(/`(\w+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** @param {Pick<Defect, "message">[]} defects */
export const refusals = (defects) =>
  defects.map(({ message }) => html`<p class="refusal" role="alert">${worded(message)}</p>`);

/** Whether a pointer is that of a field, or lies inside it.
 * @param {string} pointer @param {string} field */
export const isWithin = (pointer, field) => `${pointer}/`.startsWith(`${field}/`);

/**
 * A failure that is not the fault of what was entered, with a way to try again.
 * @param {...{ trouble?: Trouble, askAgain(): void }} questions
 */
export function failure(...questions) {
  // A refused key has its own form.
  const failed = questions.filter(
    ({ trouble }) => trouble && !trouble.defects.length && trouble.problem?.status !== 401,
  );
  if (!failed.length) return nothing;
  function tryAgain() {
    for (const question of failed) question.askAgain();
  }
  return html`
    <div class="refusal failure" role="alert">
      <span>${failed[0]?.trouble?.problem?.detail ?? words().trouble.noConnection}</span>
      <button @click=${tryAgain}>${words().trouble.tryAgain}</button>
    </div>`;
}
