/** The fields of `score-hand` for Spades. */

/** @import { Choices } from "../parts/controls.js" */
/** @import { Position } from "../types.js" */
/** @import { Field, Section } from "./form.js" */
import { playerNames, sideNames } from "../parts/names.js";
import { words } from "../words/language.js";

/** @param {Position} dealt any deal under these rules, which shows the seats, sides and tricks */
export function spadesForm({ views, state }) {
  const said = words().score;
  const names = playerNames(views.length);
  const sides = sideNames(views[0]?.details.sides ?? [], names);
  const numbers = Array.from({ length: (state.hands?.[0]?.length ?? 0) + 1 }, (_, bid) =>
    String(bid),
  );
  /** @type {Choices} */
  const bids = Object.entries(words().bids);
  for (const bid of numbers) bids.push([bid, bid]);

  /** @param {string[]} owners @param {string} list @param {(name: string) => string} label @param {Omit<Field, "pointer" | "label">} rest @returns {Field[]} */
  const each = (owners, list, label, rest) =>
    owners.map((name, index) => ({ pointer: `/${list}/${index}`, label: label(name), ...rest }));

  /** @type {Section[]} */
  const sections = [
    { title: said.bids, fields: each(names, "bids", said.bidOf, { kind: "menu", choices: bids }) },
    { title: said.tricks, fields: each(names, "tricks_won", said.tricksOf, { kind: "count" }) },
    {
      title: said.before,
      isFolded: true,
      fields: [
        ...each(sides, "scores", said.scoreOf, { kind: "points", blank: 0 }),
        ...each(sides, "bags", said.bagsOf, { kind: "count", blank: 0 }),
        { pointer: "/hands_played", label: said.handsPlayed, kind: "count" },
      ],
    },
    {
      title: said.more,
      isFolded: true,
      fields: [
        ...each(sides, "reneges", said.renegesOf, { kind: "count", blank: 0 }),
        ...each(sides, "blind", said.blindOf, { kind: "tick", blank: false }),
        {
          pointer: "/dealer",
          label: said.dealer,
          kind: "menu",
          choices: names.map((name, seat) => [String(seat), name]),
        },
      ],
    },
  ];
  return { sections, sent: sections.flatMap(({ fields }) => fields), sides, given: { names } };
}
