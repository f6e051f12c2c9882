/** The games that the service has, and the one that is chosen, with its rules, on all screens. */

/** @import { Titles } from "../parts/trouble.js" */
/** @import { Description, Rulebook, Rules, Schemas } from "../types.js" */
import { Kept } from "../kept.js";
import { Question } from "../service/question.js";

/** @type {Question<Schemas["GameList"]>} */
const listing = new Question();
/** @type {Map<string, Game>} */
const known = new Map();
const choice = new Kept("game", { name: "" });

export class Game {
  #kept;
  /** @type {Question<Rulebook>} */
  rulebook = new Question();
  /** Its table under the chosen rules, or why they cannot be played. @type {Question<Description>} */
  described = new Question();

  /** @param {Schemas["Game"]} listed */
  constructor({ name, title, operations }) {
    this.name = name;
    this.title = title;
    this.operations = operations;
    // `typed` has what stands in an option's box, which may not yet be a value.
    this.#kept = new Kept(`rules:${name}`, {
      rules: /** @type {Rules} */ ({}),
      typed: /** @type {Record<string, string>} */ ({}),
    });
  }

  get chosen() {
    return this.#kept.now.rules;
  }

  get typed() {
    return this.#kept.now.typed;
  }

  /** The chosen rules, once the service has found that they can be played. */
  get accepted() {
    return this.described.answer && this.chosen;
  }

  /** What people call its names on the wire. @returns {Titles[]} */
  get titles() {
    const { options = {}, about_presets = {}, about_moves = {} } = this.rulebook.last?.reply ?? {};
    const { facts = {}, tallies = {} } = this.described.last?.reply ?? {};
    const within = Object.values(options).map((each) => each.about_values ?? each.fields ?? {});
    return [options, about_presets, about_moves, facts, tallies, ...within];
  }

  ask() {
    this.rulebook.ask({ path: `${this.name}/rules` });
    this.described.ask({ path: `${this.name}/describe`, body: { rules: this.chosen } });
  }

  /** The house rules stay, but for those that it has anyway. @param {string} preset */
  usePreset(preset) {
    const usual = this.rulebook.last?.reply.presets[preset] ?? {};
    const kept = Object.entries(this.chosen).filter(([name, own]) => !isSame(own, usual[name]));
    const typed = Object.entries(this.typed).filter(([name]) => name in this.chosen);
    this.#kept.set({
      rules: { ...Object.fromEntries(kept), preset },
      typed: Object.fromEntries(typed),
    });
  }

  dropHouseRules() {
    const { preset } = this.chosen;
    this.#kept.set({ rules: preset ? { preset } : {}, typed: {} });
  }

  /** @param {string} option @param {unknown} value none for the preset's @param {string} [text] */
  change(option, value, text) {
    const { [option]: _value, ...rules } = this.chosen;
    const { [option]: _text, ...typed } = this.typed;
    this.#kept.set({
      rules: value === undefined ? rules : { ...rules, [option]: value },
      typed: text === undefined ? typed : { ...typed, [option]: text },
    });
  }
}

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Those that are played in turns, which are the ones that can be described. */
export const games = () => [...known.values()];

/** @param {string} name */
export const gameNamed = (name) => known.get(name);

/** None until the service has listed its games. */
export const chosenGame = () => known.get(choice.now.name) ?? games()[0];

/** @param {string} name */
export const chooseGame = (name) => choice.set({ name });

export function askGames() {
  listing.ask({ path: "games" });
  for (const listed of listing.answer?.games ?? []) {
    const isNew = listed.operations.includes("describe") && !known.has(listed.name);
    if (isNew) known.set(listed.name, new Game(listed));
  }
  chosenGame()?.ask();
}
