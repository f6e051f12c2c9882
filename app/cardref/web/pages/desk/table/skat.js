/** What the table shows of Skat. `score-game` keeps its list, and seats each deal. */

/** @import { Position, Schemas } from "../types.js" */
import { playerNames } from "../parts/names.js";
import { Question } from "../service/question.js";
import { words } from "../words/language.js";
import { deal, match, namesAtTable, position, stepsTaken } from "./match.js";
import { moveLabel } from "./move-labels.js";

const PLAYERS = 3;
// A list says who sits where for a deal with this `dealer`.
const DEALER = 2;

/** @type {Question<Schemas["SkatScoreGameReply"]>} */
const list = new Question();

/** @param {Position} reply */
const viewOf = (reply) => /** @type {Required<Schemas["SkatView"]>} */ (reply.views[0]);

/** The earlier hands' rows, and this one's once it is over. */
function sheet() {
  const row = /** @type {Schemas["SkatSheetRow"] | null | undefined} */ (position.shown?.row);
  return row ? [...match.now.sheet, { ...row, seats: match.now.seats }] : match.now.sheet;
}

function dealNext() {
  const next = list.answer?.next;
  if (!next) return;
  match.set({ sheet: sheet(), seats: next.seats });
  deal({ rules: match.now.rules, dealer: DEALER, bock: next.bock });
}

/** @type {import("./games.js").TableGame} */
export const skat = {
  questions: [list],
  sides: () => namesAtTable(PLAYERS),
  declarer: (reply) => namesAtTable(PLAYERS)[viewOf(reply).state.declarer ?? -1],
  ending: () => undefined,
  dealNext,

  ask() {
    const body = { rules: match.now.rules, names: playerNames(PLAYERS), sheet: sheet() };
    list.ask({ path: "skat/score-game", body });
    if (!match.now.steps.length) dealNext();
  },

  about(reply, seat) {
    const { state, details } = viewOf(reply);
    const roles = /** @type {const} */ (["forehand", "middlehand", "rearhand"]);
    const role = roles.find((role) => details[role] === seat);
    const lastSaid = stepsTaken().findLast(
      ({ move }) => move?.seat === seat && move.type !== "play",
    )?.move;
    const { contract, declarer } = state;
    const said = contract && declarer === seat ? { type: "declare", contract } : lastSaid;
    const doubled = declarer === seat && [state.kontra && "Kontra", state.re && "Re"];
    return [
      role && words().score.skatSeats[role],
      contract && declarer === seat && words().table.bid(String(state.bid)),
      said && moveLabel(said),
      ...(doubled || []),
      seat === DEALER && Boolean(state.bock) && "Bock",
    ];
  },

  scoreboard(reply) {
    const { sides } = viewOf(reply).details;
    const said = words().table;
    const rows = playerNames(PLAYERS).map((name, player) => {
      const side = sides.find(({ seats }) =>
        seats.includes(match.now.seats?.indexOf(player) ?? -1),
      );
      return [
        name,
        side?.tricks_won ?? "–",
        side?.card_points ?? "–",
        list.shown?.standings[player]?.total,
      ];
    });
    return [[said.player, said.sidesTricks, said.sidesPoints, said.total], ...rows];
  },
};
