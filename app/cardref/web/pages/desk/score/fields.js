/** The fields for what `describe` lists, and the values that stand in them. */

/** @import { Fields, Label, Labels } from "../types.js" */
/** @import { Choice, Entered, Field, Section, Table } from "./types.js" */
import { cardName } from "../parts/cards.js";
import { asNumber } from "../parts/controls.js";
import { sideNames } from "../parts/names.js";
import { words } from "./words.js";

const MOST_CHIPS = 8;
const LARGEST_COUNT = 99;
/** @type {Partial<Record<Field["kind"], unknown>>} */
const BLANKS = { tick: false, count: 0, number: 0, signed: 0, numbers: [], ticks: [], cards: [] };

/** @param {string} by @param {Table} table */
const namesOf = (by, { players, sides }) => (by === "seat" ? players : sideNames(sides, players));

/** @param {Label} label @param {Table} table @returns {Choice[] | undefined} */
function choicesOf({ type, choices }, table) {
  if (type === "card")
    return table.described.deck.map((value) => ({ value, title: cardName(value) }));
  if (type !== "seat" && type !== "side") return choices;
  return namesOf(type, table).map((title, value) => ({ value, title, isName: true }));
}

/** @param {Label} label @param {Choice[] | undefined} choices @returns {Field["kind"]} */
function kindOf({ type, by, is_list, minimum = -1, maximum = 0 }, choices) {
  if (is_list && type === "card") return "cards";
  if (is_list) return choices ? "ticks" : "numbers";
  if (type === "flag") return "tick";
  if (choices) return by || choices.length > MOST_CHIPS ? "menu" : "chips";
  if (minimum < 0) return "signed";
  return maximum > LARGEST_COUNT ? "number" : "count";
}

/**
 * One field; or one for each seat or side, or for each part of an object.
 * @param {string} pointer @param {Label | undefined} label none, under rules without it
 * @param {Table} table @returns {Field[]}
 */
export function fieldsFor(pointer, label, table) {
  if (!label) return [];
  const { title, type, by, fields, is_optional, nullable } = label;
  if (fields) {
    return Object.entries(fields).flatMap(([name, part]) =>
      fieldsFor(`${pointer}/${name}`, part, table),
    );
  }
  const choices = choicesOf(label, table);
  const kind = kindOf(label, choices);
  const none = type === "seat" || type === "side" ? words().nobody : words().none;
  /** @type {Field} */
  const field = { pointer, label: title, kind, choices };
  if (choices && kind === "chips" && is_optional)
    field.choices = [{ value: "", title: "–" }, ...choices];
  else if (choices && nullable && !label.is_list)
    field.choices = [...choices, { value: null, title: none }];
  if (kind === "tick" && !is_optional) field.usual = "false";
  if (!by) return [field];
  return namesOf(by, table).map((owner, index) => ({
    ...field,
    pointer: `${pointer}/${index}`,
    label: `${title}: ${owner}`,
    owner,
    ...(is_optional && kind in BLANKS && { blank: BLANKS[kind] }),
  }));
}

/** A section for each fact that is needed; those that seldom are lie folded. @param {Table} table @returns {Section[]} */
export function factSections(table) {
  const all = Object.entries(table.described.facts).map(([name, label]) => ({
    title: label.by || label.fields ? label.title : undefined,
    fields: fieldsFor(`/${name}`, label, table),
    isRare: label.is_optional && (label.type !== "flag" || Boolean(label.by)),
    name: label.title,
  }));
  const rare = all.filter(({ isRare }) => isRare);
  const folded = {
    title: rare.map(({ name }) => name).join(" · "),
    fields: rare.flatMap(({ fields }) => fields),
    isFolded: true,
  };
  return [...all.filter(({ isRare }) => !isRare), folded];
}

/** For a game that is already under way. @param {Table} table @returns {Section} */
export const tallySection = (table) => ({
  title: words().underWay,
  isFolded: true,
  fields: Object.entries(table.described.tallies).flatMap(([name, label]) =>
    fieldsFor(`/${name}`, { ...label, is_optional: true }, table),
  ),
});

/** The titles of an object's parts. @param {Labels} labels @returns {Labels} */
export const withParts = (labels) =>
  Object.assign({}, ...Object.values(labels).map(({ fields }) => fields), labels);

/** @param {Field} field @param {string} text */
const choiceOf = ({ choices }, text) => choices?.find(({ value }) => String(value) === text);

/** What a field shows. A choice that it no longer offers is none. @param {Field} field @param {Entered} entered */
export function textOf(field, entered) {
  const text = field.implied ?? entered[field.pointer] ?? field.usual ?? "";
  if (!field.choices) return text;
  return text
    .split(" ")
    .filter((each) => choiceOf(field, each))
    .join(" ");
}

/** @param {Field} field @param {string} text */
function valueIn(field, text) {
  if (field.kind === "tick") return text === "true";
  const one = (/** @type {string} */ each) =>
    field.choices ? choiceOf(field, each)?.value : asNumber(each);
  const isList = ["cards", "ticks", "numbers"].includes(field.kind);
  return isList
    ? text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(one)
    : one(text.replace("−", "-"));
}

/** @param {Field} field */
const listOf = ({ pointer }) => /^(.*)\/\d+$/.exec(pointer)?.[1];

/**
 * The values for a request, and the empty fields without which there can be none.
 * @param {Field[]} fields @param {Entered} entered
 */
export function valuesOf(fields, entered) {
  const begun = new Set(fields.filter((field) => textOf(field, entered)).map(listOf));
  begun.delete(undefined);
  /** @type {Fields} */
  const values = {};
  /** @type {Field[]} */
  const gaps = [];
  for (const field of fields.filter(({ implied }) => implied === undefined)) {
    const text = textOf(field, entered);
    const isDue = field.isNeeded || begun.has(listOf(field));
    if (text) put(values, field.pointer, valueIn(field, text));
    else if (isDue && "blank" in field) put(values, field.pointer, field.blank);
    else if (isDue) gaps.push(field);
  }
  return { values, gaps };
}

/** @param {Fields} into @param {string} pointer @param {unknown} value */
function put(into, pointer, value) {
  const [, step = "", ...rest] = pointer.split("/");
  if (rest.length) {
    into[step] ??= /^\d+$/.test(rest[0] ?? "") ? [] : {};
    put(/** @type {Fields} */ (into[step]), `/${rest.join("/")}`, value);
  } else {
    into[step] = value;
  }
}
