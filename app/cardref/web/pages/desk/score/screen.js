/** Score a hand, and keep the table's pad. */

/** @import { Game } from "../rules/games.js" */
/** @import { Screen } from "../types.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Ruling } from "./ruling.js" */
/** @import { Table } from "./types.js" */
import { arithmetic, gameOver } from "../parts/arithmetic.js";
import { chips, typed } from "../parts/controls.js";
import { playerNames, sideNames } from "../parts/names.js";
import { refusals, worded } from "../parts/trouble.js";
import { rulesInForce } from "../rules/in-force.js";
import { gamePicker, refusedRules, rulesPicker } from "../rules/picker.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { addButton, bar, scorers } from "./bar.js";
import { withParts } from "./fields.js";
import { formSection } from "./form.js";
import { ledgerOf } from "./ledger.js";
import { Pad } from "./pad.js";
import { padPanel } from "./pad-panel.js";
import { rulingOn } from "./ruling.js";
import { words } from "./words.js";

/** @type {Map<Game, Pad>} */
const pads = new Map();

/** @param {Game} game */
function padOf(game) {
  const pad = pads.get(game) ?? new Pad(game);
  pads.set(game, pad);
  return pad;
}

/** @type {Screen} */
export const score = {
  ask: (game) => padOf(game).ask(),

  draw(game) {
    const pad = padOf(game);
    const { table } = pad;
    const ruling = table && rulingOn(pad, table);
    const ledger = table && ledgerOf(pad, table);
    return html`
      <div class="score">
        <div>
          <section class="panel" tabindex="-1">
            ${gamePicker(game)} ${table ? players(pad, table) : nothing}
          </section>
          ${table && ruling ? hand(pad, table, ruling, ledger) : nothing}
        </div>
        <div>
          ${table && ruling ? [bar(pad, table, ruling, ledger), working(pad, table, ruling)] : nothing}
          ${padPanel(pad, table, ledger)}
          <section class="panel" tabindex="-1">
            <h2>${shared().rules.title}</h2>
            ${rulesPicker(game)}
          </section>
        </div>
      </div>`;
  },
};

/** @param {Pad} pad @param {Table} table */
function players(pad, { players }) {
  const said = words();
  const sizes = pad.own.tableSizes?.map(String) ?? [];
  const seat = (/** @type {string} */ size) => pad.seat(Number(size));
  const size = html`
    <fieldset class="field is-chips" role="none" ?disabled=${pad.now.hands.length > 0}>
      ${chips(
        said.tableSize,
        sizes.map((each) => [each, each]),
        String(players.length),
        seat,
      )}
    </fieldset>`;
  return html`
    <details class="players">
      <summary>${said.players}: <span translate="no">${players.join(", ")}</span></summary>
      <p class="hint">${said.aboutPlayers}</p>
      <div class="fields">
        ${sizes.length ? size : nothing}
        ${playerNames(players.length).map((usual, player) =>
          typed(
            shared().player(player + 1),
            pad.now.names[player] ?? "",
            (name) => pad.enter("names", player, name),
            "text",
            usual,
          ),
        )}
      </div>
    </details>`;
}

/** @param {Pad} pad @param {Table} table @param {Ruling} ruling @param {Ledger | undefined} ledger */
function hand(pad, table, ruling, ledger) {
  const said = words();
  const { heading, sections, opening } = pad.form(table);
  const { hands } = pad.now;
  /** @param {"entered" | "heading"} part */
  const filling = (part) => ({
    entered: pad.now[part],
    enter: (/** @type {string} */ pointer, /** @type {string} */ text) =>
      pad.enter(part, pointer, text),
    needed: ruling.needed.map(({ pointer }) => pointer),
    refused: ruling.refused.map(({ pointer }) => pointer),
  });
  const before = Number(opening.hands_played) || 0;
  const sides = sideNames(table.sides, table.players);
  const form = () => html`
    <div class="row between">
      <h2>${hands.length + before ? said.hand(hands.length + before + 1) : said.theHand}</h2>
      <button @click=${() => pad.clear()}>${said.clear}</button>
    </div>
    ${sections.map((section) => formSection(section, filling("entered")))}`;
  const sheet = ledger?.sheet;
  return html`
    <section class="panel facts" tabindex="-1">
      ${refusedRules(pad.game)}
      ${sheet?.outcome ? gameOver(sheet.outcome, table.described.endings, sides, sheet) : form()}
      ${formSection(heading, filling("heading"))}
    </section>`;
}

/** @param {Pad} pad @param {Table} table @param {Ruling} ruling */
function working(pad, table, ruling) {
  const said = words();
  const { score, hindrance, facts = {} } = ruling;
  const titles = withParts(table.described.facts);
  if (!score && !ruling.refusals.length) return nothing;
  const worked =
    score &&
    html`
    ${hindrance ? html`<p class="hindrance">${said.notForThePad} ${worded(hindrance, titles)}</p>` : nothing}
    ${(score.seat_points ?? score.points) === null ? nothing : arithmetic(score, scorers(pad, table))}
    ${score.violations.length ? addButton(pad, ruling, said.addAnyway) : nothing}
    ${pad.own.working?.(facts, score, table)} ${rulesInForce(pad.game)}`;
  return html`
    <section class="panel working" tabindex="-1">
      <h2>${score ? said.arithmetic : said.noScore}</h2>
      ${
        worked ??
        refusals(
          ruling.refusals.map((message) => ({ message })),
          titles,
        )
      }
    </section>`;
}
