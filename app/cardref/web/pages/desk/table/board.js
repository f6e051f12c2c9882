/** A game that is being played. */

/** @import { Position, Schemas, View } from "../types.js" */
/** @import { TableGame } from "./games.js" */
import { arithmetic } from "../parts/arithmetic.js";
import { worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { felt } from "./felt.js";
import { canUndo, isHandOver, match, namesAtTable, playerIn, position, undo } from "./match.js";
import { fullLabel, moveLabel } from "./move-labels.js";
import { heldCards, otherMoves } from "./seat.js";
import { askForHint, hint, isVisitors, manner } from "./stand-ins.js";

/** The ruling on the visitor's last move. It stays in sight while the others play on.
 * @type {{ step: unknown, violation?: Schemas["Violation"] }} */
let ruled = { step: undefined };

function ruling() {
  const { steps } = match.now;
  const step = steps.findLast(({ isChosen }) => isChosen);
  if (position.answer && step === steps.at(-1))
    ruled = { step, violation: position.answer.violation };
  const violation = ruled.step === step ? ruled.violation : undefined;
  if (!violation) return nothing;
  const said = words().table;
  return html`
    <div class="refusal ruling" role="alert">
      <p><b>${violation.penalty ? said.foul : said.illegal}</b> ${worded(violation.message)}</p>
      ${violation.penalty ? html`<p>${violation.penalty.message}</p>` : nothing}
      <p class="rule">${said.rule} ${violation.rule} <code>${violation.code}</code></p>
    </div>`;
}

/** What has just happened, and whose turn it is. @param {Position} reply @param {string[]} names */
function commentary(reply, names) {
  const said = words().table;
  const last = /** @type {{ move?: import("../types.js").Move }} */ (position.last?.call.body)
    ?.move;
  const { trick, last_trick } = reply.views[0]?.details ?? {};
  const due = reply.legal_moves[0]?.seat;
  const advice = hint();
  return html`
    <p class="commentary" role="status">
      ${last && reply.applied ? `${names[last.seat]}: ${moveLabel(last)}.` : ""}
      ${last_trick && !trick ? said.takes(names[last_trick.winner] ?? "") : ""}
      <b>${due === undefined ? "" : said.turnOf(names[due] ?? "")}</b>
      ${advice ? html`<mark>${said.hintIs(fullLabel(advice))}</mark>` : nothing}
    </p>`;
}

/** @param {TableGame} game @param {Position} reply */
function handOver(game, reply) {
  const said = words().table;
  const ending = game.ending(reply);
  return html`
    <section class="hand-over">
      <div class="row between">
        <h2>${ending ?? (reply.score ? said.handOver : said.noScore)}</h2>
        ${ending ? nothing : html`<button class="primary" @click=${() => position.answer && game.dealNext(reply)}>${said.nextHand}</button>`}
      </div>
      ${reply.score ? arithmetic(reply.score, game.sides(reply), game.declarer?.(reply)) : nothing}
    </section>`;
}

/** @param {TableGame} game @param {Position} reply */
export function board(game, reply) {
  const said = words().table;
  const names = namesAtTable(reply.views.length);
  const own = [...reply.views.entries()]
    .filter(([seat]) => isVisitors(seat))
    .sort(([one], [other]) => playerIn(one) - playerIn(other));
  const isDue = reply.legal_moves.some(({ seat }) => isVisitors(seat));
  /** @param {[number, View]} seated */
  const seat = ([seat, view]) => html`
    <section class="seat ${view.legal_moves.length ? "due" : ""}" aria-label=${names[seat]}>
      ${manner.now.playsAll ? html`<h2>${names[seat]}</h2>` : nothing}
      ${heldCards(seat, view, hint())} ${otherMoves(view)}
    </section>`;
  return html`
    ${own[0] && felt(game, reply, own[0][1])} ${commentary(reply, names)}
    ${isHandOver(reply) ? handOver(game, reply) : own.map(seat)} ${ruling()}
    <div class="row actions">
      <button ?disabled=${!canUndo()} @click=${undo}>${said.undo}</button>
      <button ?disabled=${!isDue} @click=${askForHint}>${said.hint}</button>
    </div>`;
}

/** @param {TableGame} game @param {Position} reply */
export function scoreboard(game, reply) {
  const [headings = [], ...rows] = game.scoreboard(reply);
  return html`
    <section class="panel">
      <h2>${words().table.scoreIn(match.now.handsDealt)}</h2>
      <table class="scoreboard">
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table>
    </section>`;
}
