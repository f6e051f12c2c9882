/** The fields of `score-hand` for Skat. */

/** @import { Choices } from "../parts/controls.js" */
/** @import { Entered, Field, Section } from "./form.js" */
import { words } from "../words/language.js";

const GAME = "/contract/game";
// It stands among the games here, but has facts of its own.
const RAMSCH = "ramsch";

/** @param {string} pointer @param {Field["kind"]} kind @param {string} label @param {Record<string, string>} [choices] @returns {Field} */
const field = (pointer, kind, label, choices = {}) => ({
  pointer,
  kind,
  label,
  choices: /** @type {Choices} */ (Object.entries(choices)),
});

/** @param {Entered} entered */
export function skatForm(entered) {
  const said = words().score;
  const sides = Object.values(said.skatSeats);
  const game = field(GAME, "chips", said.contract, { ...words().contracts, [RAMSCH]: "Ramsch" });
  const bock = field("/bock", "count", "Bock");
  if (entered[GAME] !== RAMSCH) {
    const sections = declared(game, bock, entered);
    return { sections, sent: sections.flatMap(({ fields }) => fields), sides, given: {} };
  }
  /** @param {string} list @param {Field["kind"]} kind @param {(name: string) => string} label */
  const bySeat = (list, kind, label) =>
    sides.map((name, seat) => field(`/ramsch/${list}/${seat}`, kind, label(name)));
  /** @type {Section[]} */
  const facts = [
    { title: said.cardPoints, fields: bySeat("card_points", "number", said.pointsOf) },
    { title: said.tricks, fields: bySeat("tricks_won", "count", said.tricksOf) },
    {
      title: said.doublings,
      fields: [field("/ramsch/pushes", "count", said.pushes), bock],
      isFolded: true,
    },
  ];
  const sections = [{ title: said.theGame, fields: [game] }, ...facts];
  return { sections, sent: facts.flatMap(({ fields }) => fields), sides, given: { ramsch: {} } };
}

/** @param {Field} game @param {Field} bock @param {Entered} entered @returns {Section[]} */
function declared(game, bock, entered) {
  const said = words().score;
  const levels = { "": said.none, schneider: "Schneider", schwarz: "Schwarz" };
  const earlyEnd = [
    field("/early_end/how", "chips", said.how, said.hows),
    field("/early_end/claims", "chips", said.claims, levels),
    field("/early_end/defender_card_points", "number", said.defendersPoints),
    field("/early_end/defender_tricks_won", "count", said.defendersTricks),
    field("/early_end/declarer_cards_played", "count", said.cardsPlayed),
  ];
  return [
    {
      title: said.theGame,
      fields: [
        game,
        field("/matadors", "matadors", said.matadors),
        field("/contract/hand", "tick", "Hand"),
        field("/contract/ouvert", "tick", "Ouvert"),
        field("/contract/announced", "chips", said.announced, levels),
      ],
    },
    {
      title: said.theResult,
      fields: [
        field("/card_points", "number", said.declarersPoints),
        field("/tricks_won", "count", said.declarersTricks),
        field("/bid", "number", said.bid),
      ],
    },
    {
      title: said.earlyEnd,
      isFolded: true,
      fields: [
        field("/early_end/by", "chips", said.endedBy, said.enders),
        ...(entered["/early_end/by"] ? earlyEnd : []),
      ],
    },
    {
      title: said.doublings,
      isFolded: true,
      fields: [field("/kontra", "tick", "Kontra"), field("/re", "tick", "Re"), bock],
    },
  ];
}
