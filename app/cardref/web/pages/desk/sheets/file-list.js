/** The pile, with each refusal and each question beside its file. */

/** @import { Game } from "../rules/games.js" */
/** @import { Piled } from "./types.js" */
import { askFirst } from "../parts/second-thoughts.js";
import { refusals } from "../parts/trouble.js";
import { chooseGame } from "../rules/games.js";
import { html, nothing } from "../vendor/lit-html.js";
import { shared } from "../words/shared.js";
import { defectsOf, gamesOf } from "./check.js";
import { own } from "./own-text.js";
import {
  allFiles,
  entryList,
  keepBeside,
  namesakes,
  putAway,
  replace,
  turnedAway,
  undecided,
} from "./pile.js";
import { remedy } from "./reading.js";
import { words } from "./words.js";

/** @param {Game} game */
export function fileList(game) {
  const said = words();
  const removeAll = () =>
    askFirst(said.removeAllQuestion, said.removeThem, () => putAway(...allFiles(), ...undecided()));
  return html`
    <div class="pile">
      <ul class="files">${allFiles().map((file) => item(game, file))}</ul>
      ${allFiles().length > 1 ? html`<button class="link" @click=${removeAll}>${said.removeAll}</button>` : nothing}
      ${turnedAway.map(
        ({ name, why }) =>
          html`<p class=${why === "isThere" ? "hint" : "refusal"} role="alert">${own(name)}: ${said[why]}</p>`,
      )}
      ${undecided().slice(0, 1).map(whichIsMeant)}
    </div>`;
}

/** @param {Game} game @param {Piled} file */
function item(game, file) {
  const said = words();
  const defects = defectsOf(file);
  return html`
    <li>
      <span><span class="name" translate="no">${file.name}</span>
        ${file === entryList() ? html`<b class="badge">${said.entryList}</b>` : nothing}</span>
      <button class="link" @click=${() => putAway(file)}
        >${shared().controls.remove}<span class="unseen" translate="no"> ${file.name}</span></button>
      ${refusals(defects)}
      ${defects.flatMap(gamesOf).length ? otherGames(defects.flatMap(gamesOf)) : nothing}
      ${defects.map((defect) => remedy(game, defect))}
    </li>`;
}

/** @param {Game[]} games */
const otherGames = (games) => html`
  <div class="row remedy">
    ${games.map(
      ({ name, title }) =>
        html`<button @click=${() => chooseGame(name)}>${words().checkAs(title)}</button>`,
    )}
  </div>`;

/** @param {Piled} file */
function whichIsMeant(file) {
  const said = words();
  return html`
    <div class="question" role="alert">
      <p><b>${own(file.name)}</b>: ${file.origin ? said.sameName : said.pastedBefore}</p>
      <div class="row">
        ${namesakes(file).map(
          (earlier) =>
            html`<button @click=${() => replace(earlier, file)}><span>${said.replaces} ${own(earlier.name)}</span></button>`,
        )}
        <button @click=${() => keepBeside(file)}>${said.keepBeside}</button>
        <button class="link" @click=${() => putAway(file)}>${shared().controls.cancel}</button>
      </div>
    </div>`;
}
