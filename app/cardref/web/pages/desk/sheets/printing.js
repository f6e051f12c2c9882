/** Paper gets every row, of the whole report or of one part. */

import { redraw } from "../redraw.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {"report" | "standings" | "tables"} Part */

// Letters in a line. With more, the paper is turned.
const MOST_UPRIGHT = 110;

/** What is being printed, if anything is. @type {Part | undefined} */
export let printed;

/** @param {Part | undefined} part */
function layOut(part) {
  printed = part;
  redraw();
}

addEventListener("beforeprint", () => layOut(printed ?? "report"));
addEventListener("afterprint", () => layOut(undefined));

/** @param {Part} part @param {string} label */
export function printButton(part, label) {
  async function printPart() {
    layOut(part);
    await Promise.resolve(); // The page is drawn meanwhile, which it cannot be within `print`.
    print();
  }
  return html`<button @click=${printPart}>${label}</button>`;
}

/** A table's width in letters with no word broken, from which paper takes the size of its type.
 * @param {unknown[][]} columns their cells */
export function onPaper(columns) {
  const longest = (/** @type {unknown[]} */ cells) =>
    cells
      .flatMap((cell) => String(cell ?? "").split(/\s/))
      .reduce((most, word) => Math.max(most, word.length), 2);
  const letters = columns.reduce((sum, cells) => sum + longest(cells) + 1, 0);
  return { style: `--letters: ${letters}`, kind: letters > MOST_UPRIGHT ? "broad" : "" };
}
