/** What was found, in words. */

/** @import { Schemas } from "../types.js" */
import { worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { kindOf, mark } from "./grid.js";
import { words } from "./words.js";

/** @typedef {Schemas["Finding"]} Finding */

const MOST_LISTED = 100;

/** A chosen cell: what was written, what is right, and why. @param {Finding} finding */
export function explanation({ cell, claimed, actual, carried, message, arithmetic }) {
  const said = words();
  const right = html`<div><dt>${said.right}</dt><dd>${actual}</dd></div>`;
  return html`
    <div class="explanation ${kindOf(carried)}">
      <p class="kind">${mark(carried)}${cell} · ${said[kindOf(carried)]}</p>
      <dl>
        <div><dt>${said.written}</dt><dd>${claimed === "" || claimed === null ? "–" : claimed}</dd></div>
        ${actual === null ? nothing : right}
      </dl>
      <p>${worded(message)}</p>
      ${arithmetic ? html`<p class="working">${arithmetic}</p>` : nothing}
    </div>`;
}

/** Each slip once, as a referee would read it out.
 * @param {Schemas["CheckedSheet"]} sheet @param {(cell: string) => void} choose */
export function summary({ label, names, games, figures, findings, notes }, choose) {
  const said = words();
  const slips = findings.filter(({ carried }) => !carried);
  const carried = findings.length - slips.length;
  /** @param {Finding} slip */
  const item = ({ cell, message, arithmetic }) => html`
    <li>
      <button class="slip" @click=${() => choose(cell)}>${mark(false)}${cell}</button>
      <span>${worded(message)} <span class="working">${arithmetic}</span></span>
    </li>`;
  return html`
    <section class="sheet">
      <h3>${[label, names.join(", ")].filter(Boolean).join(": ")}</h3>
      ${games && figures && !findings.length ? html`<p class="agrees">✓ ${said.allRight}</p>` : nothing}
      <ul class="slips">${slips.slice(0, MOST_LISTED).map(item)}</ul>
      ${slips.length > MOST_LISTED ? html`<p>${said.moreSlips(slips.length - MOST_LISTED)}</p>` : nothing}
      ${carried ? html`<p class="hint">${said.carriedInto(carried)}</p>` : nothing}
      ${notes
        .slice(0, MOST_LISTED)
        .map(
          ({ cell, message }) =>
            html`<p class="hint">${cell ? `${cell}: ` : ""}${worded(message)}</p>`,
        )}
    </section>`;
}
