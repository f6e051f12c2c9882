/** The service's sentences. */

/** @import { Defect } from "../types.js" */
import { chosenGame } from "../rules/games.js";
import { html } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

/** @typedef {Record<string, { title: string } | undefined>} Titles by name on the wire */

/**
 * Backticks mark a name on the wire, which becomes the label that the page has for it.
 * @param {string} text @param {Titles} [nearest] to look in before the chosen game's
 */
export const worded = (text, nearest = {}) =>
  text.split(/`(\w+)`/).map((part, index) => {
    if (index % 2 === 0) return part;
    const titles = [nearest, ...(chosenGame()?.titles ?? [])];
    const title = titles.find((each) => Object.hasOwn(each, part))?.[part]?.title;
    return title ? shared().controls.quoted(title) : html`<code>${part}</code>`;
  });

/** @param {Pick<Defect, "message">[]} defects @param {Titles} [nearest] */
export const refusals = (defects, nearest) =>
  [...new Set(defects.map(({ message }) => message))].map(
    (message) => html`<p class="refusal" role="alert">${worded(message, nearest)}</p>`,
  );

/** Whether a pointer is that of a field, or lies inside it.
 * @param {string} pointer @param {string} field */
export const isWithin = (pointer, field) => `${pointer}/`.startsWith(`${field}/`);
