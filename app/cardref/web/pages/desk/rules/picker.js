/** A preset, and the options that differ from it. */

/** @import { HouseRules } from "./house-rules.js" */
/** @import { Option } from "../types.js" */
import { menu } from "../parts/controls.js";
import { failure, isWithin, refusals, worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { optionControl } from "./option.js";

/** @param {HouseRules} rules */
export function rulesPicker(rules) {
  const rulebook = rules.rulebook.last?.reply;
  return html`
    <div class="rules">
      ${rulebook ? choices(rules, rulebook) : nothing} ${failure(rules.rulebook, rules.resolved)}
    </div>`;
}

/** @param {HouseRules} rules @param {NonNullable<HouseRules["rulebook"]["answer"]>} rulebook */
function choices(rules, rulebook) {
  const said = words().rules;
  const { preset = rulebook.default_preset, ...changed } = rules.chosen;
  /** @type {Record<string, unknown>} */
  const usual = { ...rulebook.presets[preset] };
  const defects = rules.resolved.trouble?.defects ?? [];

  /** @param {[string, Option]} named */
  function option([name, facts]) {
    /** @param {unknown} value @param {string} [text] */
    function change(value, text) {
      const isUsual = JSON.stringify(value) === JSON.stringify(usual[name]);
      rules.change(name, isUsual ? undefined : value, text);
    }
    return html`
      <div class="option ${name in changed ? "changed" : ""}">
        ${optionControl(facts, changed[name] ?? usual[name], rules.typed[name], change)}
        <p class="hint">${worded(facts.description)}</p>
        ${refusals(defects.filter(({ pointer }) => isWithin(pointer, `/rules/${name}`)))}
      </div>`;
  }

  const count = Object.keys(changed).length;
  const groups = Map.groupBy(Object.entries(rulebook.options), ([, facts]) => facts.group_title);
  const presets = Object.keys(rulebook.presets);
  const reset = () => rules.startFrom(preset);
  return html`
    ${menu(
      said.preset,
      presets.map((name) => [name, name]),
      preset,
      (name) => rules.startFrom(name),
    )}
    <p class="hint">${worded(rulebook.about_presets[preset]?.description ?? "")}</p>
    <details>
      <summary>${said.houseRules}${count ? html` <b class="badge">${said.changed(count)}</b>` : nothing}</summary>
      ${[...groups].map(
        ([title, options]) =>
          html`<fieldset class="options"><legend>${title}</legend><div>${options.map(option)}</div></fieldset>`,
      )}
      <button @click=${reset}>${said.reset(preset)}</button>
    </details>
    <div class="while-closed">${refusals(defects)}</div>`;
}
