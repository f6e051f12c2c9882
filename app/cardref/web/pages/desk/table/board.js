/** A game that is being played. */

/** @import { Scene, Series, View } from "./types.js" */
import { arithmetic } from "../parts/arithmetic.js";
import { sideNames } from "../parts/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askForHint, hint, slips, values, visitorDue } from "./advice.js";
import { felt } from "./felt.js";
import { goBackTo, isHandOver, lastChosen, playerIn, position } from "./match.js";
import { ruling } from "./ruling.js";
import { forgetPicks, heldCards, otherMoves } from "./seat.js";
import { isVisitors, manner } from "./stand-ins.js";
import { words } from "./words.js";

/** Who has taken the trick, and whose turn it is. @param {Scene} scene */
function commentary({ reply, names }) {
  const { trick, last_trick } = reply.views[0]?.details ?? {};
  const due = [...new Set(reply.legal_moves.map(({ seat }) => seat))];
  const next = due.find(isVisitors) ?? due[0];
  return html`
    <p class="commentary" role="status">
      ${last_trick && !trick ? words().takes(names[last_trick.winner] ?? "") : ""}
      <b>${next === undefined ? "" : words().turnOf(names[next] ?? "")}</b>
    </p>`;
}

/** @param {Scene} scene @param {Series} series */
function handOver(scene, series) {
  const { about, own, reply, names } = scene;
  const said = words();
  const ending = series.ending(scene);
  const next = () => {
    forgetPicks();
    if (position.answer) series.dealNext(scene);
  };
  const heading = html`
    <div class="row between">
      <h2>${reply.score ? said.handOver : said.noScore}</h2>
      <button class="primary" @click=${next}>${said.nextHand}</button>
    </div>`;
  const soloist = names[own.soloist?.(reply) ?? -1];
  return html`
    <section class="hand-over">
      ${ending || heading} ${ruling()} ${own.afterHand?.(scene)}
      ${reply.score ? arithmetic(reply.score, sideNames(about.sides, names), soloist) : nothing}
      ${slips(scene)}
    </section>`;
}

function undo() {
  forgetPicks();
  goBackTo(lastChosen());
}

/** @param {Scene} scene @param {Series} series */
export function board(scene, series) {
  const { reply, names } = scene;
  const own = [...reply.views.entries()]
    .filter(([seat]) => isVisitors(seat))
    .sort(([one], [other]) => playerIn(one) - playerIn(other));
  const [, eyes] = own.find(([, view]) => view.legal_moves.length) ?? own[0] ?? [];
  /** @param {[number, View]} seated */
  const seat = ([seat, view]) => html`
    <section class="seat ${view.legal_moves.length ? "due" : ""}" aria-label=${names[seat]}>
      ${manner.now.playsAll ? html`<h2>${names[seat]}</h2>` : nothing}
      ${heldCards(scene, seat, view, hint.answer?.moves[0]?.move)} ${ruling(seat)}
      ${otherMoves(scene, view)} ${seat === visitorDue() ? values(scene) : nothing}
    </section>`;
  return html`
    ${eyes && felt(scene, eyes)} ${commentary(scene)}
    ${isHandOver(reply) ? handOver(scene, series) : own.map(seat)}
    <div class="row actions">
      <button ?disabled=${lastChosen() < 0} @click=${undo}>${words().undo}</button>
      <button ?disabled=${visitorDue() === undefined} @click=${askForHint}>${words().hint}</button>
    </div>`;
}
