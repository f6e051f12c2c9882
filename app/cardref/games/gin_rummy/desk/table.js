/** Gin Rummy at the desk's table: a hand is held, and laid down, in its melds. */

/** @import { Schemas } from "../../types.js" */
import { laidDown } from "./laid-down.js";

/** @type {import("../../table/types.js").OwnTable} */
export const table = {
  hand({ details }) {
    const { melds, unmelded } = /** @type {Schemas["GinRummyDetails"]} */ (details);
    return [...melds, unmelded].filter((cards) => cards.length);
  },

  afterHand: ({ reply: { state, score }, names }) =>
    score && state.knocker !== null
      ? laidDown(
          state.hands.map((hand) => hand ?? []),
          score,
          names,
        )
      : [],
};
