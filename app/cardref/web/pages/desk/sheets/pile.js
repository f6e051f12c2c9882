/** The files to check, and the ways to add one. */

import { OWN } from "../games/own.js";
/** @import { Typing } from "../parts/controls.js" */
/** @import { Defect, SheetFile } from "../types.js" */
import { Kept } from "../kept.js";
import { isWithin, refusals } from "../parts/trouble.js";
import { run } from "../service/errand.js";
import { Trouble } from "../service/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { shared } from "../words/shared.js";
import { words } from "./words.js";

// What the service takes in one request. A far larger file would hang the tab before it is sent.
const MOST_BYTES = 2 * 1024 * 1024;

const pile = new Kept("files", {
  files: /** @type {(SheetFile & { isSample: boolean })[]} */ ([]),
});
const pasted = new Kept("pasted", { text: "" });
/** Why files did not get onto the pile. @type {(() => string)[]} */
let turnedAway = [];

export const files = () => pile.now.files;

export function dropSamples() {
  pile.set({ files: files().filter((file) => !file.isSample) });
}

/** @param {Blob} blob @returns {Promise<string>} */
function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([blob]));
  });
}

/** A file takes the place of one with its name, which it has probably corrected.
 * @param {File[]} added */
async function add(added, isSample = false) {
  turnedAway = [];
  /** @type {(SheetFile & { isSample: boolean })[]} */
  const read = [];
  for (const file of added) {
    const { name } = file;
    const bytes = file.size > MOST_BYTES ? null : await inBase64(file).catch(() => undefined);
    if (typeof bytes === "string") read.push({ name, bytes, isSample });
    else turnedAway.push(() => words()[bytes === null ? "tooLarge" : "unopened"](name));
  }
  const stays = (/** @type {{ name: string, isSample: boolean }} */ { name, isSample }) =>
    !isSample && !read.some((each) => each.name === name);
  pile.set({ files: read.length ? [...files().filter(stays), ...read] : files() });
}

/** @param {string} game */
const samplesOf = (game) =>
  OWN[game]?.files.filter((path) => path.startsWith(`samples/${language()}/`)) ?? [];

/** @param {string} game */
async function addSamples(game) {
  /** @param {string} path */
  async function fetched(path) {
    const response = await fetch(`desk/games/${game}/${path}`).catch(() => undefined);
    if (!response?.ok) throw new Trouble();
    return new File([await response.blob()], path.split("/").at(-1) ?? "");
  }
  await add(await Promise.all(samplesOf(game).map(fetched)), true);
}

function addPasted() {
  let number = 1;
  const name = () => `${words().pasted} ${number}`;
  while (files().some((file) => file.name === name())) number += 1;
  add([new File([pasted.now.text], name())]);
}

/** @param {Typing} event */
async function addChosen({ target }) {
  await add([...(target.files ?? [])]);
  target.value = ""; // or the same file, corrected, could not be chosen again
}

/** Anywhere on the screen, since a file that misses would take the page's place.
 * @param {DragEvent} event */
export function addDropped(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") add([...event.dataTransfer.files]);
}

/** @param {string} game */
export function waysToAdd(game) {
  const said = words();
  const type = (/** @type {Typing} */ event) => pasted.set({ text: event.target.value });
  return html`
    <div class="drop">
      <p>${said.dropHere}</p>
      <div class="row">
        <label class="button primary">${said.choose}
          <input class="unseen" type="file" multiple accept=".csv,.tsv,.txt,.xlsx,.xlsm"
            @change=${addChosen}></label>
        ${samplesOf(game).length ? html`<button @click=${() => run(() => addSamples(game))}>${said.sample}</button>` : nothing}
      </div>
    </div>
    ${refusals(turnedAway.map((why) => ({ message: why() })))}
    <details>
      <summary>${said.paste}</summary>
      <label class="control"><span>${said.pasteHere}</span>
        <textarea rows="5" wrap="off" spellcheck="false" .value=${pasted.now.text}
          @input=${type}></textarea></label>
      <button ?disabled=${!pasted.now.text.trim()} @click=${addPasted}>${said.addPasted}</button>
    </details>`;
}

/** @param {Defect[]} defects */
export function fileList(defects) {
  if (!files().length) return nothing;
  const said = words();
  /** @param {SheetFile} file @param {number} index */
  const item = (file, index) => html`
    <li>
      <span class="name">${file.name}</span>
      <button class="link" aria-label=${said.removeFile(file.name)}
        @click=${() => pile.set({ files: files().toSpliced(index, 1) })}>${shared().controls.remove}</button>
      ${refusals(defects.filter(({ pointer }) => isWithin(pointer, `/files/${index}`)))}
    </li>`;
  return html`
    <ul class="files">${files().map(item)}</ul>
    ${files().length > 1 ? html`<button class="link" @click=${() => pile.set({ files: [] })}>${said.removeAll}</button>` : nothing}`;
}
