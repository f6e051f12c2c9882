/** The rules that a result was reached under, to stand beside it. */

/** @import { Game } from "./games.js" */
/** @import { Option, Rules } from "../types.js" */
import { cardName } from "../parts/cards.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";

/** @param {Option} option @param {unknown} value @returns {string} */
function inWords(option, value) {
  const said = shared().rules;
  if (typeof value === "boolean") return value ? said.on : said.off;
  if (Array.isArray(value))
    return value.map((each) => inWords(option, each)).join(", ") || said.none;
  if (typeof value === "object" && value) {
    const entry = /** @type {Rules} */ (value);
    const fields = Object.entries(option.fields ?? {});
    return `(${fields.map(([name, { title }]) => `${title} ${entry[name]}`).join(", ")})`;
  }
  if (option.items === "card") return cardName(String(value));
  return option.about_values?.[String(value)]?.title ?? String(value);
}

/** @param {Game} game @param {Rules} rules */
export function rulesInForce(game, rules = game.chosen) {
  const rulebook = game.rulebook.last?.reply;
  if (!rulebook) return nothing;
  const { preset = rulebook.default_preset, ...changed } = rules;
  const house = Object.entries(rulebook.options)
    .filter(([name]) => name in changed)
    .map(([name, option]) => `${option.title}: ${inWords(option, changed[name])}`);
  const parts = [`${game.title}, ${rulebook.about_presets[preset]?.title}`, ...house];
  return html`<p class="in-force"><b>${shared().rules.title}:</b> ${parts.join(" · ")}</p>`;
}
