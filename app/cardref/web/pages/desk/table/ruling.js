/** The ruling on the visitor's last move. It stays while the others play on. */

/** @import { Violation } from "../types.js" */
import { worded } from "../parts/trouble.js";
import { redraw } from "../redraw.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { match, position } from "./match.js";
import { words } from "./words.js";

/** @type {{ violation: Violation, seat: number, language: string } | undefined} */
let standing;
/** The reply that was last looked at. @type {unknown} */
let seen;

export function forgetRuling() {
  standing = undefined;
  redraw();
}

export function noteRuling() {
  const [reply, step] = [position.answer, match.now.steps.at(-1)];
  if (standing?.language !== language()) standing = undefined;
  if (!reply || reply === seen) return;
  seen = reply;
  if (!reply.violation || !step?.move) return;
  standing = { violation: reply.violation, seat: step.move.seat, language: language() };
  requestAnimationFrame(() =>
    document.querySelector(".ruling")?.scrollIntoView({ block: "nearest" }),
  );
}

/** @param {number} [seat] whose; after the hand, none, and then only a foul still matters */
export function ruling(seat) {
  const isShown = seat === undefined ? standing?.violation.penalty : standing?.seat === seat;
  if (!standing || !isShown) return nothing;
  const [said, { message, penalty, rule }] = [words(), standing.violation];
  return html`
    <div class="refusal ruling" role="alert">
      <p><b>${penalty ? said.foul : said.illegal}</b> ${worded(message)} ${penalty?.message}</p>
      <p class="rule">${said.rule} ${worded(rule)}</p>
      <button class="link" @click=${forgetRuling}>${said.close}</button>
    </div>`;
}
