/** The pad as it lies on the table: a row for each hand, and the totals. */

/** @import { Ledger } from "./ledger.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Table } from "./types.js" */
import { figure } from "../parts/arithmetic.js";
import { sideNames } from "../parts/names.js";
import { askFirst } from "../parts/second-thoughts.js";
import { worded } from "../parts/trouble.js";
import { rulesInForce } from "../rules/in-force.js";
import { html, nothing } from "../vendor/lit-html.js";
import { asWritten } from "./form.js";
import { saveSheet } from "./sheet-file.js";
import { words } from "./words.js";

/** @param {Table} table @param {Ledger} ledger */
function grid({ described, sides, players }, { sheet, opening, hands, bonuses, totals }) {
  const said = words();
  /** @param {unknown} label @param {number[] | undefined} figures */
  const row = (label, figures, kind = "") => html`
    <tr class=${kind}>
      <th scope="row">${label}</th>
      ${sides.map((_, side) => html`<td>${figures ? figure(figures[side] ?? 0) : "–"}</td>`)}
    </tr>`;
  const others = Object.entries(described.tallies).filter(
    ([name, { by }]) => by && name !== "scores",
  );
  return html`
    <div class="scroller" tabindex="0" role="group" aria-label=${said.handsAndTotals}>
      <table>
        <thead>
          <tr>
            <th scope="col">${said.number}</th>
            ${sideNames(sides, players).map((name) => html`<th scope="col">${asWritten(name)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${opening ? row(said.carriedOver, opening) : nothing}
          ${hands.map(({ points, note, faults }, index) =>
            row(html`${index + 1} <small>${note}</small>`, points, faults.length ? "faulty" : ""),
          )}
        </tbody>
        <tfoot>
          ${bonuses ? row(said.bonuses, bonuses) : nothing} ${row(said.total, totals, "total")}
          ${others.map(([name, { title }]) => row(title, /** @type {number[]} */ (sheet[name])))}
        </tfoot>
      </table>
    </div>
    ${hands.map(({ faults }, index) =>
      faults.map(
        ({ message }) => html`<p class="refusal">${said.hand(index + 1)}: ${worded(message)}</p>`,
      ),
    )}`;
}

/** @param {Pad} pad @param {Table | undefined} table @param {Ledger | undefined} ledger */
export function padPanel(pad, table, ledger) {
  const said = words();
  const { hands, entered } = pad.now;
  function takeBack() {
    if (!Object.values(entered).some(Boolean)) pad.takeBack();
    else askFirst(said.takeBackQuestion, said.takeItBack, () => pad.takeBack());
  }
  const beginAnew = () => askFirst(said.newPadQuestion, said.discard, () => pad.beginAnew());
  const save = () => table && ledger && saveSheet(pad, table, ledger);
  const filled = () => html`
    ${table && ledger ? grid(table, ledger) : nothing} ${rulesInForce(pad.game, pad.rules)}
    <div class="row">
      <button @click=${takeBack}>${said.takeBack}</button>
      <button ?disabled=${!pad.written.answer?.complete} @click=${save}>${said.save}</button>
      <button @click=${beginAnew}>${said.newPad}</button>
    </div>`;
  return html`
    <section class="panel pad" tabindex="-1">
      <h2>${said.thePad}</h2>
      ${hands.length ? filled() : html`<p class="hint">${said.aboutThePad}</p>`}
    </section>`;
}
