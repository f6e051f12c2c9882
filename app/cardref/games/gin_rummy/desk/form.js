/** Gin Rummy's score comes with the melds that were found. */

/** @import { OwnForm } from "../../score/types.js" */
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

/** @type {OwnForm} */
export const form = {
  working(facts, score, { players }) {
    const said = words();
    const { hands = [], knocker } = /** @type {{ hands?: string[][], knocker: number | null }} */ (
      facts
    );
    const melds = /** @type {string[][][]} */ (score.melds);
    const laidOff = /** @type {string[]} */ (score.laid_off);
    if (knocker === null) return nothing;
    return hands.map((hand, seat) => {
      const own = melds[seat] ?? [];
      const loose = hand.filter((card) => !own.flat().includes(card));
      return html`
        <h3 translate="no">${players[seat]}</h3>
        <dl class="laid-out">
          ${shown(said.melds, own)}
          ${shown(said.laidOff, [loose.filter((card) => laidOff.includes(card))])}
          ${shown(said.deadwood, [loose.filter((card) => !laidOff.includes(card))])}
        </dl>`;
    });
  },
};
