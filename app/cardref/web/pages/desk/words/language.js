import { Kept } from "../kept.js";
import { html } from "../vendor/lit-html.js";
import { de } from "./de.js";
import { en } from "./en.js";

const WORDS = { en, de };
const CODES = /** @type {(keyof WORDS)[]} */ (Object.keys(WORDS));
const kept = new Kept("language", { chosen: "" }, localStorage);

/** The one that was chosen, or else the browser's first that the page has. */
export function language() {
  const wanted = [kept.now.chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.map((tag) => CODES.find((code) => code === tag)).find(Boolean) ?? "en";
}

export const words = () => WORDS[language()];

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(language()).format(names);

export function languageSwitch() {
  return html`
    <div class="languages" role="group" aria-label=${words().frame.language}>
      ${CODES.map(
        (code) =>
          html`<button lang=${code} aria-pressed=${code === language()}
            @click=${() => kept.set({ chosen: code })}>${WORDS[code].name}</button>`,
      )}
    </div>`;
}
