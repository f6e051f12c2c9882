/** What `analyse` makes of the visitor's moves: a hint before one, and a review after the hand. */

/** @import { Analysis, Move, Scene } from "./types.js" */
import { faces } from "../parts/cards.js";
import { redraw } from "../redraw.js";
import { Question } from "../service/question.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { cardsOf, moveLabel } from "./labels.js";
import { goBackTo, isHandOver, match, position, stepsTaken } from "./match.js";
import { choose, forgetPicks } from "./seat.js";
import { isVisitors } from "./stand-ins.js";
import { words } from "./words.js";

const MOST_SHOWN = { values: 5, slips: 3 };
// How many analyses a batch may hold, by their effort.
const IN_A_BATCH = { 1: 72, 2: 14 };

/** @type {Question<Analysis>} */
export const hint = new Question();
/** @type {Question<{ analyse: { result?: Analysis }[] }>} */
export const review = new Question();
/** The state for which a hint was asked. */
let hinted = "";

const stateNow = () => JSON.stringify(position.answer?.state);

export const visitorDue = () =>
  position.answer?.legal_moves.find(({ seat }) => isVisitors(seat))?.seat;

export function askForHint() {
  hinted = stateNow();
  redraw();
}

/** The visitor's moves of this hand, each with its place among the steps. */
const chosenSteps = () =>
  stepsTaken()
    .flatMap(({ body, move, isChosen }, at) =>
      isChosen && move ? { state: body.state, move, at } : [],
    )
    .map((step, index) => ({ ...step, number: index + 1 }))
    .slice(-IN_A_BATCH[1]);

export function askAdvice() {
  const [{ game }, reply, seat] = [match.now, position.answer, visitorDue()];
  const isHinted = seat !== undefined && hinted === stateNow();
  hint.ask(isHinted ? { path: `${game}/analyse`, body: { state: reply?.state, seat } } : undefined);
  const steps = reply && isHandOver(reply) ? chosenSteps() : [];
  const effort = steps.length > IN_A_BATCH[2] ? 1 : 2;
  const analyse = steps.map(({ state, move }) => ({ state, seat: move.seat, open: true, effort }));
  review.ask(analyse.length ? { path: `${game}/batch`, body: { analyse } } : undefined);
}

/** @param {number} value */
const worth = (value) =>
  value
    .toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits: 2 })
    .replace("-", "−");

/** @param {Scene} scene @param {Move} move */
const shown = (scene, move) => html`${moveLabel(scene, move)} ${faces(cardsOf(move))}`;

/** @param {Scene} scene */
export function values(scene) {
  const moves = hint.answer?.moves.slice(0, MOST_SHOWN.values);
  if (!moves) return nothing;
  return html`
    <div class="values" role="status">
      <p class="hint">${words().values}</p>
      <ol>
        ${moves.map(
          ({ move, value }) =>
            html`<li><button @click=${() => choose(move)}>${shown(scene, move)} <b>${worth(value)}</b></button></li>`,
        )}
      </ol>
    </div>`;
}

/** @param {Scene} scene */
export function slips(scene) {
  const analysed = review.answer?.analyse;
  if (!analysed) return nothing;
  const said = words();
  const spelt = (/** @type {Move} */ move) => moveLabel(scene, move, cardsOf(move).toSorted());
  const found = chosenSteps().flatMap((step, index) => {
    const moves = analysed[index]?.result?.moves ?? [];
    const [best, made] = [moves[0], moves.find(({ move }) => spelt(move) === spelt(step.move))];
    if (!best) return [];
    // A foul, a concession or a wild bid is not among the moves that are valued.
    const isPartOfIt = step.move.cards?.some((card) => best.move.cards?.includes(card));
    const loss = made ? best.value - made.value : isPartOfIt ? 0 : Number.MAX_VALUE;
    return loss > 0 ? { ...step, better: best.move, loss, isValued: Boolean(made) } : [];
  });
  const worst = found.toSorted((one, other) => other.loss - one.loss).slice(0, MOST_SHOWN.slips);
  /** @param {number} at */
  function goBack(at) {
    forgetPicks();
    goBackTo(at);
  }
  return html`
    <section class="review">
      <h3>${said.review}</h3>
      <p class="hint">${worst.length ? said.hindsight : said.noSlip}</p>
      ${found
        .filter((slip) => worst.includes(slip))
        .map(
          ({ number, move, better, loss, isValued, at }) => html`
            <p class="slip-of-hand">
              <span><b>${said.moveOf(number, scene.names[move.seat] ?? "")}</b> ${shown(scene, move)}</span>
              <span>${isValued ? said.better : said.instead} ${shown(scene, better)} <b>${isValued ? worth(loss) : ""}</b></span>
              <button class="link" @click=${() => goBack(at)}>${said.goBack}</button>
            </p>`,
        )}
    </section>`;
}
