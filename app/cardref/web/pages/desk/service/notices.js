/** What must be seen wherever the page is scrolled to: a wait, a failure, the want of a key. */

/** @import { Question } from "./question.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { errand } from "./errand.js";
import { keyForm } from "./key.js";

/** @param {Question<unknown>[]} questions the screen's, which itself shows what is wrong with its input */
export function notices(questions) {
  const said = shared().trouble;
  const failed = [...questions.filter(({ trouble }) => !trouble?.defects.length), errand].filter(
    // A refused key has its own form.
    ({ trouble }) => trouble && trouble.problem?.status !== 401,
  );
  function tryAgain() {
    for (const each of failed) each.askAgain();
  }
  const failure = html`
    <div class="refusal failure" role="alert">
      <span>${failed[0]?.trouble?.problem?.errors[0]?.message ?? said.noConnection}</span>
      <button @click=${tryAgain}>${said.tryAgain}</button>
    </div>`;
  const isWaiting = [...questions, errand].some(({ isOverdue }) => isOverdue);
  return html`
    <div class="waiting" role="status">${isWaiting ? html`<p>${said.waiting}</p>` : nothing}</div>
    <div class="notices">${keyForm()}${failed.length ? failure : nothing}</div>`;
}
