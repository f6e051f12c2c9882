/** Skat at the desk's table. `score-game` keeps its list, and seats each deal. */

/** @import { Position, Scene } from "../../table/types.js" */
/** @import { Schemas } from "../../types.js" */
import { Kept } from "../../kept.js";
import { figure, gameOver } from "../../parts/arithmetic.js";
import { chips } from "../../parts/controls.js";
import { playerNames } from "../../parts/names.js";
import { Question } from "../../service/question.js";
import { deal, lastPosition, match } from "../../table/match.js";
import { scoreTable } from "../../table/series.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { wording } from "../../words/language.js";

const PLAYERS = 3;
// A list says who sits where for a deal with this `dealer`.
const DEALER = 2;
const LENGTHS = ["3", "6", "12", "36"];

const words = wording({
  en: {
    deals: "Deals in the game",
    sides: ["Declarer", "Defenders"],
    thisDeal: "This deal",
    withSkat: "Points with the skat",
    columns: {
      game_points: "Game points",
      declarer_bonus: "For own games",
      defender_bonus: "For others' losses",
      total: "Total",
    },
  },
  de: {
    deals: "Spiele der Partie",
    sides: ["Alleinspieler", "Gegenpartei"],
    thisDeal: "Dieses Spiel",
    withSkat: "Augen mit Skat",
    columns: {
      game_points: "Spielpunkte",
      declarer_bonus: "Für eigene Spiele",
      defender_bonus: "Für Gegenspiele",
      total: "Gesamt",
    },
  },
});

const wanted = new Kept("skat-deals", { deals: "6" });
/** @type {Question<Schemas["SkatScoreGameReply"]>} */
const list = new Question();

const kept = () => /** @type {{ sheet?: object[], games?: number }} */ (match.now.series);

/** @param {Position} reply */
const viewOf = (reply) =>
  /** @type {Required<Schemas["SkatView"]>} */ (/** @type {unknown} */ (reply.views[0]));

/** The earlier hands' rows, and this one's once it is over. */
function sheet() {
  const [{ sheet = [] }, row] = [kept(), lastPosition()?.row];
  return row ? [...sheet, { ...row, seats: match.now.seats }] : sheet;
}

function dealNext() {
  const next = list.answer?.next;
  if (!next) return;
  match.set({ series: { ...kept(), sheet: sheet() }, seats: next.seats });
  deal({ rules: match.now.rules, dealer: DEALER, bock: next.bock });
}

/** What each side has taken. Only the score counts the skat. @param {Scene} scene */
function thisDeal({ about, reply, names }) {
  const [said, { sides }] = [words(), viewOf(reply).details];
  const { tricks_won, card_points } = about.table.sides?.fields ?? {};
  const isRamsch = sides.length === PLAYERS;
  if (!sides.length || (isRamsch && reply.score)) return nothing;
  const final = reply.score?.card_points;
  const tricks = reply.score?.tricks_won;
  /** @type {[string, unknown[]][]} */
  const columns =
    typeof final === "number" && typeof tricks === "number"
      ? [
          [tricks_won?.title ?? "", [tricks]],
          [said.withSkat, [final]],
        ]
      : [
          [tricks_won?.title ?? "", sides.map((side) => side.tricks_won)],
          [card_points?.title ?? "", sides.map((side) => side.card_points)],
        ];
  const rows = isRamsch ? names : said.sides.slice(0, typeof final === "number" ? 1 : undefined);
  return html`<h3>${said.thisDeal}</h3>${scoreTable(rows, columns)}`;
}

/** @type {import("../../table/types.js").OwnTable} */
export const table = {
  soloist: (reply) => viewOf(reply).state.declarer ?? undefined,
  asked: (reply) => viewOf(reply).details.may_consent,

  setUp: () =>
    chips(
      words().deals,
      LENGTHS.map((each) => [each, each]),
      wanted.now.deals,
      (deals) => wanted.set({ deals }),
    ),

  series: {
    dealNext,

    ask() {
      const { games = Number(wanted.now.deals) } = kept();
      if (!kept().games) match.set({ series: { games } });
      const body = { rules: match.now.rules, names: playerNames(PLAYERS), games, sheet: sheet() };
      list.ask({ path: "skat/score-game", body });
      if (!match.now.steps.length) dealNext();
    },

    scoreboard(scene) {
      const standings = list.shown?.standings ?? [];
      const columns = Object.entries(words().columns).flatMap(([field, heading]) => {
        const figures = standings.map((each) => each[/** @type {"total"} */ (field)]);
        const isShown =
          field === "total" || standings.some((each) => each.total !== each.game_points);
        return isShown ? [/** @type {[string, string[]]} */ ([heading, figures.map(figure)])] : [];
      });
      return html`${scoreTable(playerNames(PLAYERS), columns)} ${thisDeal(scene)}`;
    },

    ending({ about }) {
      const outcome = list.answer?.outcome;
      return outcome && gameOver(outcome, about.endings, playerNames(PLAYERS));
    },
  },
};
