/** What was found, in words. */

/** @import { Game } from "../rules/games.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Finding } from "./types.js" */
import { worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { kindOf, mark } from "./grid.js";
import { printed } from "./printing.js";
import { remedy } from "./reading.js";
import { words } from "./words.js";

const MOST_LISTED = 100;

/** A chosen cell: what was written, what is right, and why. @param {Finding} finding */
export function explanation({ cell, claimed, actual, carried, message, arithmetic }) {
  const said = words();
  const right = html`<div><dt>${said.right}</dt><dd translate="no">${actual}</dd></div>`;
  return html`
    <div class="explanation ${kindOf(carried)}">
      <p class="kind">${mark(carried)}${cell} · ${said[kindOf(carried)]}</p>
      <dl>
        <div><dt>${said.written}</dt><dd translate="no">${claimed === "" || claimed === null ? "–" : claimed}</dd></div>
        ${actual === null ? nothing : right}
      </dl>
      <p>${worded(message)}</p>
      ${arithmetic ? html`<p class="working">${arithmetic}</p>` : nothing}
    </div>`;
}

/** Each slip once, as a referee would read it out.
 * @param {Game} game @param {Schemas["CheckedSheet"]} sheet @param {(cell: string) => void} choose */
export function summary(game, { label, names, complete, games, figures, findings, notes }, choose) {
  const said = words();
  const slips = findings.filter(({ carried }) => !carried);
  const most = printed ? Infinity : MOST_LISTED;
  const carried = findings.length - slips.length;
  /** @param {Finding} slip */
  const item = ({ cell, code, params, message, arithmetic }) => html`
    <li>
      <button class="slip" @click=${() => choose(cell)}>${mark(false)}${cell}</button>
      <span>${worded(message)} <span class="working">${arithmetic}</span></span>
      ${remedy(game, { code, params })}
    </li>`;
  const title = [label, names.join(", ")].filter(Boolean).join(": ");
  return html`
    <section class="sheet">
      ${title ? html`<h3 translate="no">${title}</h3>` : nothing}
      ${complete && games && figures && !findings.length ? html`<p class="agrees">✓ ${said.allRight}</p>` : nothing}
      <ul class="slips">${slips.slice(0, most).map(item)}</ul>
      ${slips.length > most ? html`<p>${said.moreSlips(slips.length - most)}</p>` : nothing}
      ${carried ? html`<p class="hint">${said.carriedInto(carried)}</p>` : nothing}
      ${notes
        .slice(0, most)
        .map(
          ({ cell, message }) =>
            html`<p class="hint">${cell ? `${cell}: ` : ""}${worded(message)}</p>`,
        )}
    </section>`;
}
