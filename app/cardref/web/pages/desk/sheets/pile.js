/** The files to check. None is counted twice, and none gives way to another unasked. */

/** @import { Piled } from "./types.js" */
import { Kept } from "../kept.js";
import { redraw } from "../redraw.js";
import { forgetAnswers } from "./answers.js";
import { words } from "./words.js";

// What the service takes in one request, less what the form needs around each file.
const [MOST_BYTES, WRAPPING] = [2 * 1024 * 1024 - 8192, 400];

const pile = new Kept("pile", {
  sheets: /** @type {Piled[]} */ ([]),
  entries: /** @type {Piled | null} */ (null),
  /** Each may be a correction of one on the pile, or another table's. */
  undecided: /** @type {Piled[]} */ ([]),
});
/** @type {{ name: string, why: "tooLarge" | "noRoom" | "unopened" | "isThere" }[]} */
export let turnedAway = [];

export const sheetFiles = () => pile.now.sheets;
export const entryList = () => pile.now.entries;
export const undecided = () => pile.now.undecided;
export const allFiles = () => [...sheetFiles(), entryList() ?? []].flat();

/** @param {Piled} file */
export const namesakes = ({ origin }) => sheetFiles().filter((each) => each.origin === origin);

/** @param {string} name @param {(typeof turnedAway)[number]["why"]} why */
function turnAway(name, why) {
  turnedAway.push({ name, why });
  redraw();
}

/** @param {File} file @returns {Promise<string>} */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([file]));
  });
}

/** @param {File[]} files @returns {Promise<Piled[]>} */
async function opened(files) {
  turnedAway = [];
  const read = [];
  for (const file of files) {
    const name = file.name || words().pasted;
    // A far larger one would hang the tab.
    const bytes = file.size > MOST_BYTES ? null : await inBase64(file).catch(() => undefined);
    if (typeof bytes === "string") read.push({ name, origin: file.name, bytes });
    else turnAway(name, bytes === null ? "tooLarge" : "unopened");
  }
  return read;
}

/** Samples make way for a referee's own files.
 * @param {Piled} file @param {Piled[]} sheets @param {Piled | null} entries */
function keepIfRoom({ name, sampleOf }, sheets, entries = entryList()) {
  const sizes = [...sheets, entries ?? []].flat().map(({ bytes }) => bytes.length * 0.75);
  if (sizes.reduce((sum, size) => sum + size + WRAPPING, 0) > MOST_BYTES) {
    turnAway(name, "noRoom");
  } else {
    pile.set({ sheets: sheets.filter((each) => each.sampleOf === sampleOf), entries });
  }
}

/** A bare number after the name could be taken for a round's. @param {Piled} file */
function underOwnName(file) {
  let { name } = file;
  for (let count = 1; allFiles().some((each) => each.name === name); count += 1) {
    name = file.name.replace(/(\.\w+)?$/, (ending) => ` (${words().other(count)})${ending}`);
  }
  return { ...file, name };
}

/** @param {File[]} files pasted cells have no name @param {string} [sampleOf] */
export async function addSheets(files, sampleOf) {
  const read = await opened(files);
  if (read.length) dropSamplesBut(sampleOf);
  for (const file of read) {
    const isCopy = (/** @type {Piled} */ { origin, bytes }) =>
      origin === file.origin && bytes === file.bytes;
    const copy = sheetFiles().find(isCopy);
    if (copy) turnAway(copy.name, "isThere");
    else if (!namesakes(file).length) keepBeside({ ...file, sampleOf });
    else pile.set({ undecided: [...undecided().filter((each) => !isCopy(each)), file] });
  }
}

/** @param {File[]} files */
export async function setEntryList(files) {
  for (const file of await opened(files)) {
    // It may have been added as a sheet, and refused.
    const sheets = sheetFiles().filter(({ bytes }) => bytes !== file.bytes);
    pile.set({ sheets });
    keepIfRoom(file, sheets, file.name === entryList()?.name ? file : underOwnName(file));
  }
}

/** @param {Piled} file */
export function keepBeside(file) {
  remove(file);
  keepIfRoom(file, [...sheetFiles(), underOwnName(file)]);
}

/** @param {Piled} earlier @param {Piled} file */
export function replace(earlier, file) {
  remove(file);
  const corrected = { ...file, name: earlier.name };
  keepIfRoom(file, sheetFiles().with(sheetFiles().indexOf(earlier), corrected));
}

/** @param {Piled[]} files */
function remove(...files) {
  const stays = (/** @type {Piled} */ file) => !files.includes(file);
  const hadSheets = sheetFiles().length > 0;
  pile.set({
    sheets: sheetFiles().filter(stays),
    undecided: undecided().filter(stays),
    entries: files.some((file) => file === entryList()) ? null : entryList(),
  });
  if (hadSheets && !sheetFiles().length) forgetAnswers();
}

/** @param {Piled[]} files */
export function putAway(...files) {
  turnedAway = [];
  remove(...files);
}

/** @param {string | undefined} game */
export function dropSamplesBut(game) {
  const others = sheetFiles().filter(({ sampleOf }) => sampleOf && sampleOf !== game);
  if (others.length) putAway(...others);
}
