/** Score a hand. */

/** @import { Defect, Either, Game, Position, Score, Screen } from "../types.js" */
/** @import { Entered, Field } from "./form.js" */
import { Kept } from "../kept.js";
import { arithmetic, shares, signed } from "../parts/arithmetic.js";
import { gameChips } from "../parts/controls.js";
import { failure, isWithin, refusals, worded } from "../parts/trouble.js";
import { RULES } from "../rules/house-rules.js";
import { rulesPicker } from "../rules/picker.js";
import { Question } from "../service/question.js";
import { html, nothing } from "../vendor/lit-html.js";
import { listed, words } from "../words/language.js";
import { factsFrom, formSection } from "./form.js";
import { skatForm } from "./skat.js";
import { spadesForm } from "./spades.js";

const kept = new Kept("score", {
  game: /** @type {Game} */ ("skat"),
  skat: /** @type {Entered} */ ({}),
  spades: /** @type {Entered} */ ({}),
});
/** @type {Question<Position>} */
const seating = new Question();
/** A half-filled form is the usual case here. In a batch, what it lacks is an answer and no error.
 * @type {Question<{ score_hand: Either<"BatchScoreHandItem">[] }>} */
const scoring = new Question();

const entered = () => kept.now[kept.now.game];
const form = () =>
  kept.now.game === "skat" ? skatForm(entered()) : seating.last && spadesForm(seating.last.reply);

/** @param {Game} game */
function switchTo(game) {
  kept.set({ game });
  scoring.ask(undefined);
}

/** @type {Screen} */
export const score = {
  ask() {
    const { game } = kept.now;
    RULES[game].ask();
    const rules = RULES[game].accepted;
    if (game === "spades" && rules) {
      seating.ask({ path: "spades/deal", body: { rules, views: true, details: true } });
    }
    const { sent = [], given = {} } = form() ?? {};
    const { facts, gaps } = factsFrom(sent, entered());
    const isReady = rules && !gaps.length && (game === "skat" || seating.answer);
    const body = { score_hand: [{ rules, ...given, ...facts }] };
    scoring.ask(isReady ? { path: `${game}/batch`, body } : undefined);
  },

  draw() {
    const { game } = kept.now;
    const said = words().score;
    const { sections = [], sent = [], sides = [] } = form() ?? {};
    const { needed, defects } = objections(sent);
    const result = scoring.shown?.score_hand[0]?.result;
    const enter = (/** @type {Entered} */ changes) =>
      kept.set({ [game]: { ...entered(), ...changes } });
    const prompt = needed.length ? said.stillNeeded(listed(needed.map(({ label }) => label))) : "";
    const noScore = html`<p>${worded(defects[0]?.message ?? prompt)}</p>`;
    return html`
      <div class="score">
        <section class="panel facts" tabindex="-1" aria-label=${said.theHand}>
          <div class="row between">
            ${gameChips(game, switchTo)}
            <button @click=${() => kept.set({ [game]: {} })}>${said.clear}</button>
          </div>
          ${sections.map((section) => formSection(section, entered(), enter, needed, defects))}
        </section>
        <div class="headline" role="status">
          ${result ? headline(result, sides) : noScore} ${failure(seating, scoring)}
        </div>
        <section class="panel working" aria-busy=${scoring.isWaiting}>
          <h2>${said.arithmetic}</h2>
          ${result ? worked(result, sides) : html`<p class="hint">${said.noScoreYet}</p>`}
          ${refusals(defects.filter((each) => !sent.some(({ pointer }) => isWithin(pointer, each.pointer))))}
        </section>
        <section class="panel" tabindex="-1">
          <h2>${words().rules.title}</h2>
          ${rulesPicker(RULES[game])}
        </section>
      </div>`;
  },
};

/** The fields that a score waits for, and what is wrong with the others. @param {Field[]} fields */
function objections(fields) {
  /** @type {Defect[]} */
  const all = [
    ...(scoring.shown?.score_hand[0]?.problem?.errors ?? []),
    ...(scoring.trouble?.defects ?? []),
    ...(RULES[kept.now.game].resolved.trouble?.defects ?? []),
  ].map((each) => ({ ...each, pointer: each.pointer.replace("/score_hand/0", "") }));
  const empty = fields.filter(({ pointer }) => !entered()[pointer]);
  /** @param {Defect} defect */
  function askedFor({ code, pointer }) {
    const inside =
      code === "missing_field" ? empty.filter((each) => isWithin(each.pointer, pointer)) : [];
    // Of a list it needs every item. Of an object, the service names the rest after the first.
    return inside.filter((each, index) => index === 0 || /\d$/.test(each.pointer));
  }
  return {
    needed: [...factsFrom(fields, entered()).gaps, ...all.flatMap(askedFor)],
    defects: all.filter((defect) => !askedFor(defect).length),
  };
}

/** @param {Score} score @param {string[]} sides */
const headline = (score, sides) =>
  shares(score, sides).map(
    ({ name, points }) => html`<p><span>${name}</span> <b>${signed(points)}</b></p>`,
  );

/** @param {Score} score @param {string[]} sides */
function worked(score, sides) {
  if (!("scores" in score)) return arithmetic(score, sides);
  const said = words().score;
  const after = sides.map((name, side) =>
    said.stands(name, score.scores[side] ?? 0, score.bags[side] ?? 0),
  );
  const winners = score.outcome?.winners.map((side) => sides[side] ?? "");
  return html`
    ${arithmetic(score, sides)}
    <p>${after.join(" ")}</p>
    ${winners ? html`<p><b>${words().table.gameOver(listed(winners))}</b></p>` : nothing}`;
}
