/** Both hands after a knock, in the melds that the score has found. */

/** @import { Score } from "../../types.js" */
import { faces } from "../../parts/cards.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { wording } from "../../words/language.js";

const words = wording({
  en: { melds: "Melds", laidOff: "Laid off", deadwood: "Deadwood" },
  de: { melds: "Kombinationen", laidOff: "Angelegt", deadwood: "Restkarten" },
});

/** @param {string} title @param {string[][]} groups */
const shown = (title, groups) =>
  groups.flat().length ? html`<dt>${title}</dt><dd>${groups.map(faces)}</dd>` : nothing;

/** @param {string[][]} hands @param {Score} score @param {string[]} names */
export function laidDown(hands, score, names) {
  const said = words();
  const melds = /** @type {string[][][]} */ (score.melds);
  const laidOff = /** @type {string[]} */ (score.laid_off);
  return hands.map((hand, seat) => {
    const own = melds[seat] ?? [];
    const loose = hand.filter((card) => !own.flat().includes(card));
    return html`
      <h3 translate="no">${names[seat]}</h3>
      <dl class="laid-out">
        ${shown(said.melds, own)}
        ${shown(said.laidOff, [loose.filter((card) => laidOff.includes(card))])}
        ${shown(said.deadwood, [loose.filter((card) => !laidOff.includes(card))])}
      </dl>`;
  });
}
