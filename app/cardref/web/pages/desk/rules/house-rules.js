/** @import { Either, Game, Rules } from "../types.js" */
import { Kept } from "../kept.js";
import { Question } from "../service/question.js";

/** One game's chosen rules, which all the screens share. */
export class HouseRules {
  #kept;
  /** @type {Question<Either<"Rulebook">>} */
  rulebook = new Question();
  /** @type {Question<Either<"ResolveRulesReply">>} */
  resolved = new Question();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    // `typed` has what stands in an option's box, which may not yet be a value.
    this.#kept = new Kept(`rules:${game}`, {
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
    return this.resolved.answer && this.chosen;
  }

  ask() {
    this.rulebook.ask({ path: `${this.game}/rules` });
    this.resolved.ask({ path: `${this.game}/resolve-rules`, body: { rules: this.chosen } });
  }

  /** @param {string} preset */
  startFrom(preset) {
    this.#kept.set({ rules: { preset }, typed: {} });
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

export const RULES = { skat: new HouseRules("skat"), spades: new HouseRules("spades") };
