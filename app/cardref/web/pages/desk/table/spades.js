/** What the table shows of Spades, and how one hand follows another. */

/** @import { Position, Schemas } from "../types.js" */
import { sideNames } from "../parts/names.js";
import { listed, words } from "../words/language.js";
import { deal, match, namesAtTable } from "./match.js";
import { bidLabel } from "./move-labels.js";

/** @param {Position} reply */
const viewOf = (reply) => /** @type {Required<Schemas["SpadesView"]>} */ (reply.views[0]);
/** @param {Position} reply */
const sides = (reply) => sideNames(viewOf(reply).details.sides, namesAtTable(reply.views.length));

/** @type {import("./games.js").TableGame} */
export const spades = {
  questions: [],
  sides,

  ask() {
    if (!match.now.steps.length) deal({ rules: match.now.rules });
  },

  about(reply, seat) {
    const { bids, blind, hints, tricks_won } = viewOf(reply).state;
    const bid = bids?.[seat] ?? undefined;
    const said = words().table;
    return [bid === undefined ? "" : said.bid(bidLabel(bid)), said.tricks(tricks_won?.[seat] ?? 0)];
  },

  scoreboard(reply) {
    const { state, details } = viewOf(reply);
    const said = words().table;
    const rows = details.sides.map(({ contract, tricks_won }, side) => [
      sides(reply)[side],
      contract ?? "–",
      tricks_won,
      state.bags?.[side],
      state.scores?.[side],
    ]);
    return [[said.side, said.contract, words().score.tricks, said.bags, said.total], ...rows];
  },

  ending(reply) {
    const winners = viewOf(reply).state.outcome?.winners.map((side) => sides(reply)[side] ?? "");
    return winners && words().table.gameOver(listed(winners));
  },

  dealNext: ({ state }) => deal({ state }),
};
