/** The files to check, and the ways to add one. */

/** @import { Typing } from "../parts/controls.js" */
/** @import { Defect, Game, SheetFile } from "../types.js" */
import { Kept } from "../kept.js";
import { failure, isWithin, refusals } from "../parts/trouble.js";
import { redraw } from "../redraw.js";
import { Trouble } from "../service/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";

// What the service takes in one request. A far larger file would hang the tab before it is sent.
const MOST_BYTES = 2 * 1024 * 1024;
const SAMPLES = { skat: ["skat-table-1.csv", "skat-table-2.csv"], spades: ["spades-final.csv"] };

const pile = new Kept("files", { files: /** @type {SheetFile[]} */ ([]) });
const pasted = new Kept("pasted", { text: "" });
/** @type {{ trouble?: Trouble, askAgain(): void }} */
const sampling = { askAgain() {} };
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
  /** @type {SheetFile[]} */
  const read = [];
  for (const file of added) {
    const { name } = file;
    const bytes = file.size > MOST_BYTES ? null : await inBase64(file).catch(() => undefined);
    if (typeof bytes === "string") read.push({ name, bytes, isSample });
    else turnedAway.push(() => words().sheets[bytes === null ? "tooLarge" : "unopened"](name));
  }
  const stays = (/** @type {SheetFile} */ { name, isSample }) =>
    !isSample && !read.some((each) => each.name === name);
  pile.set({ files: read.length ? [...files().filter(stays), ...read] : files() });
}

/** @param {Game} game */
async function addSamples(game) {
  sampling.askAgain = () => addSamples(game);
  /** @param {string} name */
  async function fetched(name) {
    const response = await fetch(`desk/samples/${name}`);
    if (!response.ok) throw new Trouble();
    return new File([await response.blob()], name);
  }
  const samples = await Promise.all(SAMPLES[game].map(fetched)).catch(() => undefined);
  sampling.trouble = samples ? undefined : new Trouble();
  if (samples) await add(samples, true);
  redraw();
}

function addPasted() {
  let number = 1;
  const name = () => `${words().sheets.pasted} ${number}`;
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

/** @param {Game} game */
export function waysToAdd(game) {
  const said = words().sheets;
  const type = (/** @type {Typing} */ event) => pasted.set({ text: event.target.value });
  return html`
    <div class="drop">
      <p>${said.dropHere}</p>
      <div class="row">
        <label class="button primary">${said.choose}
          <input class="unseen" type="file" multiple accept=".csv,.tsv,.txt,.xlsx,.xlsm"
            @change=${addChosen}></label>
        <button @click=${() => addSamples(game)}>${said.sample}</button>
      </div>
    </div>
    ${failure(sampling)} ${refusals(turnedAway.map((why) => ({ message: why() })))}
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
  const said = words().sheets;
  /** @param {SheetFile} file @param {number} index */
  const item = (file, index) => html`
    <li>
      <span class="name">${file.name}</span>
      <button class="link" aria-label=${said.removeFile(file.name)}
        @click=${() => pile.set({ files: files().toSpliced(index, 1) })}>${words().controls.remove}</button>
      ${refusals(defects.filter(({ pointer }) => isWithin(pointer, `/files/${index}`)))}
    </li>`;
  return html`
    <ul class="files">${files().map(item)}</ul>
    ${files().length > 1 ? html`<button class="link" @click=${() => pile.set({ files: [] })}>${said.removeAll}</button>` : nothing}`;
}
