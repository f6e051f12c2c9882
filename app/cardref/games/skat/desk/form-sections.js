/** Skat's facts in the order in which a list keeper hears them, and only those that can apply. */

/** @import { Entered, Field, Section, Table } from "../../score/types.js" */
/** @import { Label, Schemas } from "../../types.js" */
import { fieldsFor } from "../../score/fields.js";
import { asWritten } from "../../score/form.js";
import { words } from "./form-words.js";

/** @param {Table} table */
export function nextDeal({ sheet, players }) {
  const next = /** @type {Schemas["SkatScoreGameReply"]["next"] | undefined} */ (sheet?.next);
  const { dealer = 0, bock = 0, seats = [...players.keys()] } = next ?? {};
  return { dealer, bock, playing: seats.toSorted((one, other) => one - other) };
}

/** @param {Table} table @param {string} pointer @param {Partial<Field>} [own] */
function fact(table, pointer, own) {
  const [, name = "", part] = pointer.split("/");
  const whole = table.described.facts[name];
  /** @type {Label | undefined} */
  const label = part ? whole?.fields?.[part] : whole;
  return fieldsFor(pointer, label, table).map((field) => ({ ...field, ...own }));
}

/** @param {string} pointer @param {string} label @param {[value: unknown, title: string][]} titles @returns {Field} */
function choice(pointer, label, titles) {
  const choices = titles.map(([value, title]) => ({ value, title }));
  return { pointer, label, kind: "chips", choices, isNeeded: true };
}

/** @param {unknown} isImplied */
const tickedIf = (isImplied) => (isImplied ? { implied: "true" } : {});

/** @param {Table} table @param {Entered} entered @returns {Section[]} */
export function sections(table, entered) {
  const said = words();
  const { facts, table: onTheTable } = table.described;
  const { dealer, playing } = nextDeal(table);
  const names = playing.map((player) => table.players[player] ?? "");
  const nobody = facts.ramsch
    ? { value: "ramsch", title: facts.ramsch.title }
    : { value: "passed", title: said.passed };
  /** @type {Section} */
  const who = {
    hint: said.deals(asWritten(table.players[dealer] ?? "")),
    fields: [
      {
        pointer: "/declarer",
        label: onTheTable.declarer?.title ?? "",
        kind: "chips",
        choices: [
          ...playing.map((value, at) => ({ value, title: names[at] ?? "", isName: true })),
          nobody,
        ],
      },
    ],
  };
  if (entered["/declarer"] !== nobody.value) return [who, ...declared(table, entered)];
  if (!facts.ramsch) return [who];
  const takes = ["card_points", "tricks_won"].map((name) => ({
    title: facts.ramsch?.fields?.[name]?.title,
    fields: fact({ ...table, players: names }, `/ramsch/${name}`, {
      isNeeded: true,
      kind: name === "card_points" ? "number" : "count",
    }),
  }));
  return [who, ...takes, { fields: [...fact(table, "/ramsch/pushes"), ...bock(table)] }];
}

/** Under rules with Bock rounds, the list knows when one is due. @param {Table} table */
function bock(table) {
  const isKnown =
    table.sheet?.rows.length && /** @type {string[]} */ (table.options.bock_after).length;
  return fact(table, "/bock", isKnown ? { implied: String(nextDeal(table).bock) } : {});
}

/** @param {Table} table @param {Entered} entered @returns {Section[]} */
function declared(table, entered) {
  const said = words();
  const isNull = entered["/contract/game"] === "null";
  const isOuvert = !isNull && entered["/contract/ouvert"];
  const announced = isNull ? "" : isOuvert ? "schwarz" : entered["/contract/announced"];
  const matadors = [
    {
      ...choice("/sign", said.withOrWithout, [
        ["+", said.with],
        ["-", said.without],
      ]),
      isNarrow: true,
    },
    ...fact(table, "/matadors", { kind: "count", usual: "1", isNeeded: true }),
  ];
  const contract = [
    ...fact(table, "/contract/game", { isNeeded: true }),
    ...(isNull ? [] : matadors),
    ...fact(table, "/contract/hand", tickedIf(announced)),
    ...fact(table, "/contract/ouvert"),
    ...(isNull ? [] : fact(table, "/contract/announced", isOuvert ? { implied: announced } : {})),
  ];
  const stakes = [
    ...fact(table, "/kontra", tickedIf(entered["/re"])),
    ...fact(table, "/re"),
    ...fact(table, "/bid"),
    ...bock(table),
  ];
  return [
    { fields: contract },
    { fields: result(table, entered, isNull, announced) },
    { fields: stakes },
  ];
}

/** @param {Table} table @param {Entered} entered @param {boolean} isNull @param {string} [announced] */
function result(table, entered, isNull, announced) {
  const said = words();
  const how = choice("/result", said.result, [
    ["won", table.described.facts.won?.title ?? ""],
    ["lost", said.lost],
    ["counted", said.counted],
    ["early", said.early],
  ]);
  const chosen = entered["/result"];
  const tricks = fact(table, "/tricks_won");
  if (isNull) how.choices = how.choices?.filter(({ value }) => value !== "counted");
  if (chosen === "early") return [how, ...earlyEnd(table, entered, isNull)];
  if (isNull || !chosen) return [how];
  if (chosen === "counted")
    return [how, ...fact(table, "/card_points", { kind: "number", isNeeded: true }), ...tricks];
  const made = chosen === "won" && announced;
  return [
    how,
    ...fact(table, "/schneider", tickedIf(made || entered["/schwarz"])),
    ...fact(table, "/schwarz", tickedIf(made === "schwarz")),
  ];
}

/** @param {Table} table @param {Entered} entered @param {boolean} isNull */
function earlyEnd(table, entered, isNull) {
  const said = words();
  const [how] = fact(table, "/early_end/how", { usual: "conceded" });
  const points = (/** @type {string} */ pointer) => fact(table, pointer, { kind: "number" });
  const soFar = [
    ...(isNull ? [] : points("/card_points")),
    ...fact(table, "/tricks_won"),
    ...(isNull ? [] : points("/early_end/defender_card_points")),
    ...(isNull ? [] : fact(table, "/early_end/defender_tricks_won")),
    ...(table.options.early_end === "iss" && !isNull
      ? fact(table, "/early_end/declarer_cards_played")
      : []),
  ];
  return [
    ...fact(table, "/early_end/by", { isNeeded: true }),
    ...(how ? [{ ...how, choices: how.choices?.filter(({ value }) => value) }] : []),
    ...(entered["/early_end/how"] === "shown" && !isNull ? fact(table, "/early_end/claims") : []),
    choice("/when", said.when, [
      ["at_once", said.atOnce],
      ["later", said.later],
    ]),
    ...(entered["/when"] === "later" ? soFar : []),
  ];
}
