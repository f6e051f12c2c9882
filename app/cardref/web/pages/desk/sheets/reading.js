/** The controls with which a referee says how his sheets are to be read. */

/** @import { Choices, Typing } from "../parts/controls.js" */
/** @import { Game } from "../rules/games.js" */
/** @import { Defect } from "../types.js" */
import { Kept } from "../kept.js";
import { menu, typed } from "../parts/controls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { answer, answers, explain, explained } from "./answers.js";
import { check, layouts } from "./check.js";
import { own } from "./own-text.js";
import { sheetFiles } from "./pile.js";
import { words } from "./words.js";

// How a ZIP file, and so a workbook, begins in Base64.
const WORKBOOK = "UEsD";

const named = new Kept("heading", { heading: "" });

/** @param {"layouts" | "columns"} kind @returns {[string, string][]} */
export const offered = (kind) =>
  layouts.shown?.[kind].map(({ name, title }) => [name, title]) ?? [];

/** @param {"layouts" | "columns"} kind @param {string} name */
const titleOf = (kind, name) => new Map(offered(kind)).get(name) ?? "";

/** @param {Game} game @param {string} heading @param {string | null} [taken] its meaning so far */
function meaningMenu(game, heading, taken) {
  const said = words();
  const chosen = explained(game.name).get(heading) ?? "";
  const meanings = offered("columns").sort(([, one], [, other]) =>
    one.localeCompare(other, language()),
  );
  const unsaid = taken && !chosen ? said.takenFor(titleOf("columns", taken)) : said.pickMeaning;
  return html`
    <label class="control ${taken || chosen ? "" : "unknown"}"><span>${said.column} <q translate="no">${heading}</q></span>
      <select @change=${(/** @type {Typing} */ event) => explain(game.name, heading, event.target.value)}>
        ${[["", unsaid], ...meanings].map(
          ([name, title]) =>
            html`<option value=${name} .selected=${name === chosen}>${title}</option>`,
        )}
      </select>
    </label>`;
}

/** The way to settle a refusal or a finding, where it asks something.
 * @param {Game} game @param {Pick<Defect, "code" | "params">} asking */
export function remedy(game, { code, params }) {
  const {
    found = [],
    taken = [],
    heading,
  } = /** @type {{ found?: string[], taken?: (string | null)[], heading?: string }} */ (params);
  if (code === "unknown_layout") {
    const meanings = new Map(found.map((each, index) => [each, taken[index]]));
    return html`<div class="remedy menus">${[...meanings].map((each) => meaningMenu(game, ...each))}</div>`;
  }
  if (code === "unread_column" && heading) {
    return html`<div class="remedy menus">${meaningMenu(game, heading)}</div>`;
  }
  if (code !== "which_figures" && code !== "may_be_running") return nothing;
  return html`
    <div class="remedy row">
      ${Object.entries(words().figures).map(
        ([figures, label]) =>
          html`<button @click=${() => answer(game.name, { figures })}>${label}</button>`,
      )}
    </div>`;
}

/** All that was said, always in sight, since it bears on the result. @param {Game} game */
export function saidSoFar(game) {
  const said = words();
  const given = answers(game.name);
  const inWords = {
    layout: titleOf("layouts", given.layout),
    worksheet: own(given.worksheet),
    figures: new Map(Object.entries(said.figures)).get(given.figures),
    players: own(given.players),
  };
  /** @param {unknown} what @param {unknown} value @param {() => void} undo */
  const item = (what, value, undo) => html`
    <li><span>${what}: <b>${value}</b></span>
      <button class="link" @click=${undo}>${said.undo}<span class="unseen">: ${what}</span></button>
    </li>`;
  const items = [
    ...[...explained(game.name)].map(([heading, meaning]) =>
      item(html`${said.column} <q translate="no">${heading}</q>`, titleOf("columns", meaning), () =>
        explain(game.name, heading, ""),
      ),
    ),
    .../** @type {(keyof inWords)[]} */ (Object.keys(inWords))
      .filter((name) => given[name])
      .map((name) =>
        item(said.asked[name], inWords[name], () => answer(game.name, { [name]: "" })),
      ),
  ];
  if (!items.length) return nothing;
  return html`<div class="said"><h3>${said.saidSoFar}</h3><ul class="files">${items}</ul></div>`;
}

/** A menu once the service has named the worksheets, and until then a box. @param {Game} game */
function worksheetControl(game) {
  const said = words();
  const { worksheet } = answers(game.name);
  if (!sheetFiles().some(({ bytes }) => bytes.startsWith(WORKBOOK))) return nothing;
  const choose = (/** @type {Typing} */ event) =>
    answer(game.name, { worksheet: event.target.value });
  const { sheets = [], skipped = [] } = check.last?.reply ?? {};
  const names = new Set([...sheets, ...skipped].flatMap((each) => each.worksheet ?? []));
  const list = html`
    <select @change=${choose}>
      <option value="" .selected=${!worksheet}>${said.allWorksheets}</option>
      ${[...names].map(
        (name) =>
          html`<option translate="no" value=${name} .selected=${name === worksheet}>${name}</option>`,
      )}
    </select>`;
  return html`
    <label class="control"><span>${said.asked.worksheet}</span>
      ${names.size ? list : html`<input .value=${worksheet} placeholder=${said.allWorksheets} @change=${choose}>`}
    </label>`;
}

/** @param {Game} game */
export function readingControls(game) {
  const said = words();
  const given = answers(game.name);
  const heading = named.now.heading.trim();
  /** @param {"layout" | "figures"} name @param {Choices} choices */
  const choice = (name, choices) =>
    menu(said.asked[name], [["", said.automatic], ...choices], given[name], (value) =>
      answer(game.name, { [name]: value }),
    );
  return html`
    <details>
      <summary>${said.reading}</summary>
      <div class="menus">
        ${choice("layout", offered("layouts"))} ${choice("figures", Object.entries(said.figures))}
        ${worksheetControl(game)}
        ${typed(said.anyHeading, named.now.heading, (heading) => named.set({ heading }))}
        ${heading ? meaningMenu(game, heading) : nothing}
      </div>
    </details>
    <details>
      <summary>${said.players}</summary>
      ${typed(said.playersHint, given.players, (players) => answer(game.name, { players }))}
    </details>`;
}
