/** The bar that stays in sight: the score, or why there is none. */

/** @import { Ledger } from "./ledger.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Ruling } from "./ruling.js" */
/** @import { Table } from "./types.js" */
import { figure, shares, signed } from "../parts/arithmetic.js";
import { sideNames } from "../parts/names.js";
import { askFirst } from "../parts/second-thoughts.js";
import { worded } from "../parts/trouble.js";
import { html, nothing } from "../vendor/lit-html.js";
import { withParts } from "./fields.js";
import { totalsOf } from "./ledger.js";
import { words } from "./words.js";

/** @param {string} kind @param {unknown} content @param {unknown} [buttons] */
const framed = (kind, content, buttons = nothing) =>
  html`<div class="headline ${kind}"><div role="status">${content}</div>${buttons}</div>`;

/** @param {{ name: string, text: string }[]} all */
const figures = (all) => html`
  <div class="figures">
    ${all.map(({ name, text }) => html`<p><span translate="no">${name}</span> <b>${text}</b></p>`)}
  </div>`;

/** Those who have a part in a hand's score, by its sides. @param {Pad} pad @param {Table} table */
export function scorers({ own }, table) {
  const names = sideNames(table.sides, table.players);
  return own.playing?.(table).map((player) => names[player] ?? "") ?? names;
}

/** @param {Pad} pad @param {Ruling} ruling @param {string} label */
export function addButton(pad, { facts = {}, canBeAdded, breach }, label = words().add) {
  const said = words();
  function add() {
    pad.add(facts);
    // The next hand begins at the top of the form.
    const form = /** @type {HTMLElement} */ (document.querySelector(".facts"));
    form.focus({ preventScroll: true });
    if (form.getBoundingClientRect().top < 0) form.scrollIntoView();
  }
  const click = breach ? () => askFirst(`${breach} ${said.addIllegal}`, said.addAnyway, add) : add;
  return html`<button ?disabled=${!canBeAdded} @click=${click}>${label}</button>`;
}

/** @param {Pad} pad @param {Table} table */
function otherRules(pad, { sides, players }) {
  const said = words();
  const [sheet, names] = [pad.tried.answer, sideNames(sides, players)];
  const isRefused = sheet ? !sheet.complete : pad.tried.trouble?.defects.length;
  function rescore() {
    const totals = sheet
      ? totalsOf(pad, sheet).map((total, side) => `${names[side]} ${figure(total)}`)
      : [];
    askFirst(said.rescoreQuestion(totals.join("; ")), said.rescore, () => pad.adoptChosenRules());
  }
  return framed(
    "undecided",
    html`<p>${said.otherRules} ${isRefused ? said.cannotRescore : nothing}</p>`,
    html`
      <button @click=${() => pad.chooseOwnRules()}>${said.ownRules}</button>
      <button ?disabled=${!sheet?.complete} @click=${rescore}>${said.rescore}</button>`,
  );
}

/** @param {Pad} pad @param {Table} table @param {Ruling} ruling @param {Ledger | undefined} ledger */
export function bar(pad, table, ruling, ledger) {
  if (pad.hasOtherRules) return otherRules(pad, table);
  if (pad.game.described.trouble?.defects.length) return framed("refused", words().refusedRules);
  const { score, refusals, prompt } = ruling;
  const isUntouched = !Object.values(pad.now.entered).some(Boolean);
  if (ledger?.hands.length && (isUntouched || ledger.sheet.outcome)) {
    const names = sideNames(table.sides, table.players);
    const totals = ledger.totals.map((total, side) => ({
      name: names[side] ?? "",
      text: figure(total),
    }));
    return framed(
      "standing",
      html`<small>${words().after(ledger.hands.length)}</small>${figures(totals)}`,
    );
  }
  if (refusals[0]) {
    return framed(
      "refused",
      html`<p class="why">${worded(refusals[0], withParts(table.described.facts))}</p>`,
    );
  }
  if (!score) return framed("open", html`<p class="why">${prompt}</p>`);
  const own =
    (score.seat_points ?? score.points) === null ? [] : shares(score, scorers(pad, table));
  const points = own.map(({ name, points }) => ({ name, text: signed(points) }));
  return framed(
    "scored",
    own.length ? figures(points) : html`<p>${score.recital}</p>`,
    addButton(pad, ruling),
  );
}
