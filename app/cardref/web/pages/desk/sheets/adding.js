/** The ways to add a file: chosen, dropped, pasted, or a game's samples. */

/** @import { Typing } from "../parts/controls.js" */
/** @import { Game } from "../rules/games.js" */
import { OWN } from "../games/own.js";
import { Kept } from "../kept.js";
import { run } from "../service/errand.js";
import { Trouble } from "../service/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { addSheets, allFiles, entryList, setEntryList } from "./pile.js";
import { words } from "./words.js";

const pasted = new Kept("pasted", { text: "" });

/** @param {File[]} files */
async function add(files) {
  await addSheets(files);
  requestAnimationFrame(() =>
    document.querySelector(".pile")?.scrollIntoView({ block: "nearest" }),
  );
}

/** Anywhere in the window, since a file that misses would take the page's place.
 * @param {DragEvent} event */
function addDropped(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type !== "drop") return;
  location.hash = "sheets";
  add([...event.dataTransfer.files]);
}

addEventListener("dragover", addDropped);
addEventListener("drop", addDropped);

/** @param {Game} game */
const samplesOf = ({ name }) =>
  OWN[name]?.files.filter((path) => path.startsWith(`samples/${language()}/`)) ?? [];

/** @param {Game} game */
async function addSamples(game) {
  /** @param {string} path */
  async function fetched(path) {
    const response = await fetch(`desk/games/${game.name}/${path}`).catch(() => undefined);
    if (!response?.ok) throw new Trouble();
    return new File([await response.blob()], path.split("/").at(-1) ?? "");
  }
  const samples = await Promise.all(samplesOf(game).map(fetched));
  // They must never be ranked with a referee's own.
  if (!allFiles().length) await addSheets(samples, game.name);
}

/** @param {string} label @param {(files: File[]) => Promise<void>} take @param {boolean} isMain */
function fileButton(label, take, isMain) {
  /** @param {Typing} event */
  async function chosen({ target }) {
    await take([...(target.files ?? [])]);
    target.value = ""; // or the same file, corrected, could not be chosen again
  }
  return html`
    <label class="button ${isMain ? "primary" : ""}">${label}
      <input class="unseen" type="file" ?multiple=${isMain} accept=".csv,.tsv,.txt,.xlsx,.xlsm"
        @change=${chosen}></label>`;
}

/** @param {Game} game */
export function dropZone(game) {
  const said = words();
  const sample = html`<button @click=${() => run(() => addSamples(game))}>${said.sample}</button>`;
  return html`
    <div class="drop">
      <p>${said.dropHere}</p>
      <div class="row">
        ${fileButton(said.choose, add, true)} ${fileButton(entryList() ? said.replaceEntries : said.chooseEntries, setEntryList, false)}
        ${samplesOf(game).length && !allFiles().length ? sample : nothing}
      </div>
    </div>`;
}

export function pasteBox() {
  const said = words();
  const { text } = pasted.now;
  return html`
    <details>
      <summary>${said.paste}</summary>
      <label class="control"><span>${said.pasteHere}</span>
        <textarea rows="5" wrap="off" spellcheck="false" .value=${text}
          @input=${(/** @type {Typing} */ event) => pasted.set({ text: event.target.value })}></textarea></label>
      <button ?disabled=${!text.trim()} @click=${() => add([new File([text], "")])}>${said.addPasted}</button>
    </details>`;
}
