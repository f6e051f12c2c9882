/** The next round's tables. They are asked for apart, since a refusal must not cost the standings. */

/** @import { Game } from "../rules/games.js" */
/** @import { Checked } from "./types.js" */
import { Kept } from "../kept.js";
import { asNumber, menu, typed } from "../parts/controls.js";
import { refusals } from "../parts/trouble.js";
import { Question } from "../service/question.js";
import { html, nothing } from "../vendor/lit-html.js";
import { check, upload } from "./check.js";
import { own } from "./own-text.js";
import { allFiles } from "./pile.js";
import { printButton } from "./printing.js";
import { words } from "./words.js";

const UNASKED = { isWanted: false, system: "", seed: "", top: "" };
// Without a seed of the page's own, every reload would be another draw.
const wish = new Kept("next-round", { ...UNASKED, drawn: "" });
/** @type {Question<Checked>} */
const pairing = new Question();

function drawLots() {
  const drawn = String(crypto.getRandomValues(new Uint32Array(1))[0]).slice(-6);
  wish.set({ isWanted: true, drawn, seed: drawn });
}

/** @param {Game} game */
export function askNextRound(game) {
  if (wish.now.isWanted && !allFiles().length) wish.set(UNASKED);
  const { isWanted, system, seed, drawn, top } = wish.now;
  const parts = {
    ...(system ? { system } : { pair: true }),
    ...(top.trim() ? { top: asNumber(top) } : {}),
    seed: seed.trim() || drawn,
  };
  pairing.ask(isWanted && check.answer?.complete ? upload(game, "check-sheets", parts) : undefined);
}

/** @param {Game} game @param {Checked} checked */
export function nextRound(game, { complete }) {
  const said = words();
  const start = html`<div class="row"><button class="primary" @click=${drawLots}>${said.seat}</button></div>`;
  const body = () => (wish.now.isWanted ? seating(game) : start);
  return html`
    <section class="panel next-round ${pairing.shown ? "" : "unprinted"}" tabindex="-1">
      <h2 class="unprinted">${said.nextRound}</h2>
      ${complete ? body() : html`<p>${said.mendFirst}</p>`}
    </section>`;
}

/** @param {Game} game */
function seating(game) {
  const said = words();
  const { system, seed, top } = wish.now;
  const seated = pairing.shown?.pairings;
  const labels = {
    system: { title: said.system },
    seed: { title: said.seed },
    top: { title: said.top },
  };
  const defects = (pairing.trouble?.defects ?? []).map(({ pointer, message }) => {
    const field = pointer.slice(1);
    return { message: field in labels ? `\`${field}\`: ${message}` : message };
  });
  return html`
    <div class="menus unprinted">
      ${menu(said.system, [["", said.automatic], ...Object.entries(said.systems)], system, (system) => wish.set({ system }))}
      ${typed(said.top, top, (top) => wish.set({ top }), "numeric")}
      ${typed(said.seed, seed, (seed) => wish.set({ seed }))}
    </div>
    ${refusals(defects, labels)}
    ${seated ? tables(game, seated) : nothing}`;
}

/** @param {Game} game @param {NonNullable<Checked["pairings"]>} seated */
function tables(game, { round, system, seed, tables, byes }) {
  const said = words();
  return html`
    <h3 class="round">${game.title} · ${round}</h3>
    <div class="next-tables" aria-busy=${pairing.isWaiting}>
      ${tables.map(
        (names, index) => html`
          <div><h4>${said.table(index + 1)}</h4>
            <ol translate="no">${names.map((name) => html`<li>${name}</li>`)}</ol></div>`,
      )}
    </div>
    ${byes.length ? html`<p class="byes"><b>${said.byes}:</b> ${own(byes.join(", "))}</p>` : nothing}
    <p class="hint">${said.systems[system]}. ${said.inSeatOrder} ${said.seed}: ${own(seed)}</p>
    <div class="row actions">
      ${printButton("tables", said.printTables)}
      ${system === "draw" ? html`<button @click=${drawLots}>${said.drawAgain}</button>` : nothing}
    </div>`;
}
