/** The page's language. Each part has its own words; rulings and labels come from the service. */

import { Kept } from "../kept.js";
import { html } from "../vendor/lit-html.js";

const NAMES = { en: "English", de: "Deutsch" };
const CODES = /** @type {(keyof NAMES)[]} */ (Object.keys(NAMES));
const kept = new Kept("language", { chosen: "" }, localStorage);

/** The one that was chosen, or else the browser's first that the page has. */
export function language() {
  const wanted = [kept.now.chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.map((tag) => CODES.find((code) => code === tag)).find(Boolean) ?? "en";
}

/**
 * @template Words
 * @param {{ en: Words } & Record<Exclude<keyof NAMES, "en">, NoInfer<Words>>} byLanguage
 * @returns {() => Words} those of the language that the page is in now
 */
export const wording = (byLanguage) => () => byLanguage[language()] ?? byLanguage.en;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(language()).format(names);

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @param {string} label */
export function languageSwitch(label) {
  return html`
    <div class="languages" role="group" aria-label=${label}>
      ${CODES.map(
        (code) =>
          html`<button lang=${code} aria-pressed=${code === language()}
            @click=${() => kept.set({ chosen: code })}>${NAMES[code]}</button>`,
      )}
    </div>`;
}
