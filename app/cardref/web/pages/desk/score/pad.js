/** A game's score pad: what was entered, and the questions that it raises. */

/** @import { Game } from "../rules/games.js" */
/** @import { Description, Fields, Problem, Rules, Score } from "../types.js" */
/** @import { Entered, OwnForm, Sheet, Table } from "./types.js" */
import { OWN } from "../games/own.js";
import { Kept } from "../kept.js";
import { playerNames } from "../parts/names.js";
import { isSame } from "../rules/games.js";
import { Question } from "../service/question.js";
import { factSections, tallySection, valuesOf } from "./fields.js";

const BLANK = {
  /** The hand in the form. */
  entered: /** @type {Entered} */ ({}),
  heading: /** @type {Entered} */ ({}),
  hands: /** @type {{ entered: Entered, facts: Fields }[]} */ ([]),
  /** Those under which the hands were written down. */
  rules: /** @type {Rules} */ ({}),
};

export class Pad {
  #kept;
  /** Its table, once other rules are chosen. @type {Question<Description>} */
  #described = new Question();
  /** It stays while rules are refused, so that the form does. @type {Description | undefined} */
  #lastDescribed;
  /** The hands that are written down. @type {Question<Sheet>} */
  written = new Question();
  /** The same with the hand in the form, or under the newly chosen rules. @type {Question<Sheet>} */
  tried = new Question();
  /** On a blank pad, the hand in the form need not be a game's first. In a batch, what it lacks is
   * an answer and no error. @type {Question<{ score_hand: { result?: Score, problem?: Problem }[] }>} */
  alone = new Question();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {OwnForm} */
    this.own = OWN[game.name]?.form ?? {};
    const names = /** @type {Record<number, string>} */ ({});
    this.#kept = new Kept(`pad:${game.name}`, { ...BLANK, names, size: 0 });
  }

  get now() {
    return this.#kept.now;
  }

  get hasOtherRules() {
    const { hands, rules } = this.now;
    return hands.length > 0 && !isSame(this.#optionsOf(rules), this.#optionsOf(this.game.chosen));
  }

  get rules() {
    return this.hasOtherRules ? this.now.rules : this.game.chosen;
  }

  /** @returns {Table | undefined} */
  get table() {
    const described = this.#lastDescribed;
    if (!described || !this.game.rulebook.last) return undefined;
    const usual = playerNames(this.now.size || described.seats);
    const players = usual.map((name, player) => this.now.names[player]?.trim() || name);
    const sides = this.now.size ? players.map((_, player) => [player]) : described.sides;
    const options = this.#optionsOf(this.rules);
    return { described, options, players, sides, sheet: this.written.last?.reply };
  }

  /** @param {Table} table */
  form(table) {
    const { own, now } = this;
    const heading = (own.heading ?? tallySection)(table);
    const sections = (own.sections ?? factSections)(table, now.entered);
    const fields = sections.flatMap((section) => section.fields);
    const { values, gaps } = valuesOf(fields, now.entered);
    const opening = valuesOf(heading.fields, now.heading).values;
    const facts = gaps.length ? undefined : (own.row?.(values, table) ?? values);
    return { heading, sections, fields, gaps, opening, facts };
  }

  ask() {
    const { game, rules, hasOtherRules, now } = this;
    this.#described.ask(
      hasOtherRules ? { path: `${game.name}/describe`, body: { rules } } : undefined,
    );
    const { answer } = hasOtherRules ? this.#described : game.described;
    this.#lastDescribed = answer ?? this.#lastDescribed;
    const { table } = this;
    if (!table || !answer) {
      for (const question of [this.written, this.tried, this.alone]) question.ask(undefined);
      return;
    }
    const { opening, facts } = this.form(table);
    const [names, hands] = [table.players, now.hands.map((hand) => hand.facts)];
    /** @param {Rules} rules @param {Fields[]} sheet */
    const scoring = (rules, sheet) => ({
      path: `${game.name}/score-game`,
      body: { rules, names, ...opening, sheet },
    });
    this.written.ask(scoring(rules, hands));
    const next = this.written.answer?.outcome === null && facts;
    if (hasOtherRules) this.tried.ask(game.accepted && scoring(game.chosen, hands));
    else this.tried.ask(next ? scoring(rules, [...hands, next]) : undefined);
    const isAlone =
      next &&
      !hands.length &&
      !Object.keys(opening).length &&
      names.length === table.described.seats &&
      Object.keys(next).every((name) => name in table.described.facts);
    const body = { score_hand: [{ rules, names, ...facts }] };
    this.alone.ask(isAlone ? { path: `${game.name}/batch`, body } : undefined);
  }

  /** @param {"entered" | "heading" | "names"} part @param {string | number} key @param {string} text */
  enter(part, key, text) {
    this.#kept.set({ [part]: { ...this.now[part], [key]: text } });
  }

  /** @param {number} size */
  seat(size) {
    this.#kept.set({ size });
  }

  clear() {
    this.#kept.set({ entered: {} });
  }

  /** @param {Fields} facts those of the hand in the form */
  add(facts) {
    const { entered, hands } = this.now;
    this.#kept.set({ hands: [...hands, { entered, facts }], entered: {}, rules: this.game.chosen });
  }

  /** It returns to the form, to be corrected. */
  takeBack() {
    const { hands } = this.now;
    this.#kept.set({ hands: hands.slice(0, -1), entered: hands.at(-1)?.entered ?? {} });
  }

  /** The players stay. */
  beginAnew() {
    this.#kept.set(BLANK);
  }

  adoptChosenRules() {
    this.#kept.set({ rules: this.game.chosen });
  }

  chooseOwnRules() {
    const { preset = this.game.rulebook.last?.reply.default_preset ?? "", ...changed } =
      this.now.rules;
    this.game.dropHouseRules();
    this.game.usePreset(preset);
    for (const [option, value] of Object.entries(changed)) this.game.change(option, value);
  }

  /** @param {Rules} rules @returns {Fields} */
  #optionsOf({ preset, ...changed }) {
    const rulebook = this.game.rulebook.last?.reply;
    return { ...rulebook?.presets[preset ?? rulebook.default_preset], ...changed };
  }
}
