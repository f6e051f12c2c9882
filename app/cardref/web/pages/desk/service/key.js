/** The key for a service that has keys. It is asked for when one is refused. */

import { Kept } from "../kept.js";
import { redraw } from "../redraw.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";

const kept = new Kept("key", { key: "" });
/** @type {Set<string>} */
const refused = new Set();

export const key = () => kept.now.key;

/** @param {string} sent */
export function keyWasRefused(sent) {
  refused.add(sent);
  redraw();
}

/** @param {SubmitEvent & { target: HTMLFormElement }} event */
function useKey(event) {
  event.preventDefault();
  kept.set({ key: String(new FormData(event.target).get("key")).trim() });
}

export function keyForm() {
  if (!refused.has(key())) return nothing;
  const said = words().key;
  // The pattern keeps out what a header cannot hold.
  return html`
    <form class="panel key" @submit=${useKey}>
      <h2>${said.title}</h2>
      <p>${said.about}</p>
      <div class="row">
        <label>${said.label}
          <input name="key" type="password" required pattern="[ -~]+" autocomplete="off"></label>
        <button class="primary">${said.use}</button>
      </div>
      ${key() ? html`<p class="refusal" role="alert">${said.refused}</p>` : nothing}
    </form>`;
}

export function forgetKeyButton() {
  const forget = () => kept.set({ key: "" });
  return key()
    ? html`<button class="link" @click=${forget}>${words().key.forget}</button>`
    : nothing;
}
