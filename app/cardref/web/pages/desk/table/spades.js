/** What the table shows of Spades, and how one hand follows another. */

/** @import { Position, Schemas } from "../types.js" */
import { sideNames } from "../parts/names.js";
import { listed, words } from "../words/language.js";
import { deal, match, namesAtTable } from "./match.js";
import { bidLabel, moveLabel } from "./move-labels.js";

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
    const { state, details } = viewOf(reply);
    const bid = state.bids?.[seat] ?? undefined;
    const hint = state.hints?.[seat]?.at(-1);
    const side = details.sides.findIndex(({ seats }) => seats.includes(seat));
    const said = words().table;
    return [
      state.blind?.[side] ? said.blind : "",
      bid === undefined ? "" : said.bid(bidLabel(bid)),
      bid === undefined && hint !== undefined ? moveLabel({ type: "hint", tricks: hint }) : "",
      said.tricks(state.tricks_won?.[seat] ?? 0),
    ];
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
