/** Gin Rummy at the desk's table: a hand is held, and laid down, in its melds. */

/** @import { Schemas } from "../../types.js" */
import { faces } from "../../parts/cards.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { wording } from "../../words/language.js";

const words = wording({ en: { laidOff: "Laid off" }, de: { laidOff: "Angelegt" } });

/** @type {import("../../table/types.js").OwnTable} */
export const table = {
  hand({ details }) {
    const { melds, unmelded } = /** @type {Schemas["GinRummyDetails"]} */ (details);
    return [...melds, unmelded].filter((cards) => cards.length);
  },

  afterHand({ about, reply, names }) {
    if (!reply.score || reply.state.knocker === null) return nothing;
    const { melds, laid_off, deadwood } = /** @type {Schemas["GinRummyScore"]} */ (reply.score);
    return names.map((name, seat) => {
      const held = reply.state.hands[seat] ?? [];
      const laidOff = held.filter((card) => laid_off.includes(card));
      const left = held.filter(
        (card) => !melds[seat]?.flat().includes(card) && !laidOff.includes(card),
      );
      return html`
        <p class="laid-down">
          <b>${name}</b> ${melds[seat]?.map(faces)}
          ${laidOff.length ? html`<span>${words().laidOff} ${faces(laidOff)}</span>` : nothing}
          <span>${about.table.deadwood?.title}: ${deadwood[seat]} ${faces(left)}</span>
        </p>`;
    });
  },
};
