/** The key for a service that has keys. It is asked for when one is refused. */

import { Kept } from "../kept.js";
import { redraw } from "../redraw.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

const kept = new Kept("key", { key: "" });
let isRefused = false;
let entries = 0;

export const key = () => kept.now.key;

/** It changes whenever a key is entered, since the service may have been given the same one. */
export const keyEntry = () => `${entries} ${key()}`;

/** @param {string} sent */
export function keyWasRefused(sent) {
  isRefused ||= sent === key();
  redraw();
}

/** @param {string} key */
function enter(key) {
  isRefused = false;
  entries += 1;
  kept.set({ key });
}

/** @param {SubmitEvent & { target: HTMLFormElement }} event */
function useKey(event) {
  event.preventDefault();
  enter(String(new FormData(event.target).get("key")).trim());
}

export function keyForm() {
  if (!isRefused) return nothing;
  const said = shared().key;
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
  const forget = () => enter("");
  return key()
    ? html`<button class="link" @click=${forget}>${shared().key.forget}</button>`
    : nothing;
}
