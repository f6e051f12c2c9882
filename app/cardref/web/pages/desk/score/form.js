/**
 * A hand's facts as a form. Each field is named by its JSON Pointer in the request, so a refusal
 * finds its place by itself. All start empty, and the service says which it needs.
 */

/** @import { Choices } from "../parts/controls.js" */
/** @import { Defect } from "../types.js" */
import { asNumber, chips, menu, stepper, tick, typed } from "../parts/controls.js";
import { isWithin, refusals } from "../parts/trouble.js";
import { html, noChange } from "../vendor/lit-html.js";
import { words } from "../words/language.js";

/**
 * @typedef {object} Field
 * @property {string} pointer
 * @property {string} label
 * @property {"chips" | "menu" | "tick" | "count" | "number" | "points" | "matadors"} kind
 * @property {Choices} [choices]
 * @property {unknown} [blank] what an empty field of a list stands for, once another is filled
 * @typedef {{ title: string, fields: Field[], isFolded?: boolean }} Section
 * @typedef {Record<string, string | undefined>} Entered
 */

/** @param {Field} field */
const listOf = ({ pointer }) => /^(.*)\/\d+$/.exec(pointer)?.[1];

/**
 * The request's body, and the empty fields of lists that are partly filled.
 * @param {Field[]} fields @param {Entered} entered
 */
export function factsFrom(fields, entered) {
  const begun = new Set(fields.filter(({ pointer }) => entered[pointer]).map(listOf));
  begun.delete(undefined);
  /** @type {Record<string, unknown>} */
  const facts = {};
  /** @type {Field[]} */
  const gaps = [];
  for (const field of fields) {
    const text = entered[field.pointer];
    if (text) put(facts, field.pointer, field.kind === "tick" ? true : asNumber(text));
    else if (!begun.has(listOf(field))) continue;
    else if ("blank" in field) put(facts, field.pointer, field.blank);
    else gaps.push(field);
  }
  return { facts, gaps };
}

/** @param {Record<string, unknown>} into @param {string} pointer @param {unknown} value */
function put(into, pointer, value) {
  const [, step = "", ...rest] = pointer.split("/");
  if (rest.length) {
    into[step] ??= /^\d+$/.test(rest[0] ?? "") ? [] : {};
    put(/** @type {Record<string, unknown>} */ (into[step]), `/${rest.join("/")}`, value);
  } else {
    into[step] = value;
  }
}

/** @param {Field} field @param {string} text @param {(text: string) => void} enter */
function control({ kind, label, choices = [] }, text, enter) {
  switch (kind) {
    case "chips":
      return chips(label, choices, text, enter);
    case "menu":
      return menu(label, [["", "–"], ...choices], text, enter);
    case "tick":
      return tick(label, Boolean(text), (isOn) => enter(isOn ? "on" : ""));
    case "count":
      return stepper(label, text, enter);
    case "matadors":
      return matadors(label, text, enter);
    default:
      return typed(label, text, enter, kind === "points" ? "text" : "numeric");
  }
}

/** The request has "without 2" as -2. @param {string} label @param {string} text @param {(text: string) => void} enter */
function matadors(label, text, enter) {
  const said = words().score;
  const [sign, count] = [text.startsWith("-") ? "-" : "+", text.replace(/^[-+]/, "")];
  /** @type {Choices} */
  const signs = [
    ["+", said.with],
    ["-", said.without],
  ];
  return html`
    <div class="row">
      ${chips(said.withOrWithout, signs, text && sign, (sign) => enter(sign + (count || 1)))}
      ${stepper(label, count, (count) => enter(count && count !== "0" ? sign + count : ""))}
    </div>`;
}

/**
 * @param {Section} section @param {Entered} entered @param {(changes: Entered) => void} enter
 * @param {Field[]} needed @param {Defect[]} defects
 */
export function formSection({ title, fields, isFolded }, entered, enter, needed, defects) {
  const own = defects.filter((defect) =>
    fields.some((field) => isWithin(field.pointer, defect.pointer)),
  );
  const ofSeveral = own.filter(
    (defect) => !fields.some((field) => field.pointer === defect.pointer),
  );
  /** @param {Field} field */
  const shown = (field) => html`
    <div class="field is-${field.kind} ${needed.includes(field) ? "needed" : ""}">
      ${control(field, entered[field.pointer] ?? "", (text) => enter({ [field.pointer]: text }))}
      ${refusals(own.filter(({ pointer }) => pointer === field.pointer))}
    </div>`;
  const body = html`<div class="fields">${fields.map(shown)}</div>${refusals(ofSeveral)}`;
  if (!isFolded) return html`<fieldset class="section"><legend>${title}</legend>${body}</fieldset>`;
  const matters =
    own.length > 0 || fields.some((field) => entered[field.pointer] || needed.includes(field));
  // It opens by itself, but only its reader closes it.
  const open = matters || noChange;
  return html`<details class="section" .open=${open}><summary>${title}</summary>${body}</details>`;
}
