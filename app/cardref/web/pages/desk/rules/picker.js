/** A game, its preset, and the options that differ from that. */

/** @import { Game } from "./games.js" */
/** @import { Option, Rulebook } from "../types.js" */
import { chips, menu } from "../parts/controls.js";
import { askFirst } from "../parts/second-thoughts.js";
import { isWithin, refusals, worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { chooseGame, games, isSame } from "./games.js";
import { hasGap, optionControl } from "./option.js";

/** @param {Game} chosen @param {(name: string) => void} [choose] */
export const gamePicker = (chosen, choose = chooseGame) =>
  chips(
    shared().controls.game,
    games().map(({ name, title }) => [name, title]),
    chosen.name,
    choose,
  );

/** Why the chosen rules cannot be played, by the option at fault. @param {Game} game */
function defectsOf({ chosen, described }) {
  return (described.trouble?.defects ?? []).map(({ pointer, message }) => {
    const option = pointer.split("/")[2] ?? "";
    return { pointer, option, message: hasGap(chosen[option]) ? shared().rules.fillIn : message };
  });
}

/** The same, for a place away from the options. @param {Game} game */
export function refusedRules(game) {
  const options = game.rulebook.last?.reply.options ?? {};
  const found = defectsOf(game);
  // A conflict names its options, and comes once for each.
  return refusals(
    found.map(({ option, message }) => ({
      message: option in options && !message.includes("`") ? `\`${option}\`: ${message}` : message,
    })),
  );
}

/** @param {Game} game */
export function rulesPicker(game) {
  const rulebook = game.rulebook.last?.reply;
  if (!rulebook) return nothing;
  const said = shared().rules;
  const { preset = rulebook.default_preset, ...changed } = game.chosen;
  const { title = "", description = "" } = rulebook.about_presets[preset] ?? {};
  const count = Object.keys(changed).length;
  const groups = Map.groupBy(Object.entries(rulebook.options), ([, facts]) => facts.group_title);
  const reset = () => askFirst(said.resetQuestion, said.discard, () => game.dropHouseRules());
  return html`
    <div class="rules">
      ${menu(
        said.preset,
        Object.entries(rulebook.about_presets).map(([name, { title }]) => [name, title]),
        preset,
        (name) => game.usePreset(name),
      )}
      <p class="hint">${worded(description, rulebook.about_presets)}</p>
      ${aboutPresets(game, rulebook)}
      <details class="house-rules">
        <summary>${said.houseRules}${count ? html` <b class="badge">${said.changed(count)}</b>` : nothing}</summary>
        ${[...groups].map(
          ([title, options]) => html`
            <fieldset class="options"><legend>${title}</legend>
              <div>${options.map(([name, facts]) => option(game, name, facts, rulebook.presets[preset]?.[name]))}</div>
            </fieldset>`,
        )}
        <button ?disabled=${!count} @click=${reset}>${said.reset(title)}</button>
      </details>
      <div class="while-closed">${refusedRules(game)}</div>
    </div>`;
}

/** @param {Game} game @param {Rulebook} rulebook */
function aboutPresets(game, { about_presets }) {
  const presets = Object.entries(about_presets);
  if (presets.length < 2) return nothing;
  const said = shared().rules;
  return html`
    <details class="presets">
      <summary>${said.aboutPresets}</summary>
      <dl>
        ${presets.map(
          ([name, { title, description }]) => html`
            <dt><button class="link" aria-label=${said.use(title)} @click=${() => game.usePreset(name)}>${title}</button></dt>
            <dd>${worded(description, about_presets)}</dd>`,
        )}
      </dl>
    </details>`;
}

/** @param {Game} game @param {string} name @param {Option} facts @param {unknown} usual */
function option(game, name, facts, usual) {
  /** @param {unknown} value @param {string} [text] */
  const change = (value, text) => game.change(name, isSame(value, usual) ? undefined : value, text);
  const own = facts.about_values ?? facts.fields;
  const defects = defectsOf(game).filter(({ pointer }) => isWithin(pointer, `/rules/${name}`));
  return html`
    <div class="option ${name in game.chosen ? "changed" : ""}">
      ${optionControl(facts, game.chosen[name] ?? usual, game.typed[name], change)}
      <p class="hint">${worded(facts.description, own)}</p>
      ${refusals(defects, own)}
    </div>`;
}
