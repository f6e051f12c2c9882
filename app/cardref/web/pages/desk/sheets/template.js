/** An empty sheet to download. */

/** @import { Schemas } from "../types.js" */
import { Kept } from "../kept.js";
import { menu } from "../parts/controls.js";
import { download } from "../service/errand.js";
import { Question } from "../service/question.js";
import { html } from "../vendor/lit-html.js";
import { words } from "./words.js";

const kept = new Kept("template", { layout: "" });
/** @type {Question<Schemas["LayoutList"]>} */
export const layouts = new Question();

/** @param {(format: string) => void} save */
export const formatButtons = (save) =>
  Object.entries(words().formats).map(
    ([format, label]) => html`<button @click=${() => save(format)}>${label}</button>`,
  );

/** @param {string} game */
export function templates(game) {
  const said = words();
  const offered = layouts.answer?.layouts ?? [];
  const layout = (offered.find(({ name }) => name === kept.now.layout) ?? offered[0])?.name;
  /** @param {string} format */
  const save = (format) =>
    download(
      () => ({ path: `${game}/template`, body: { layout, format } }),
      `${game}-${layout}.${format}`,
    );
  return html`
    <details class="template">
      <summary>${said.template}</summary>
      ${menu(
        said.layout,
        offered.map(({ name, title }) => [name, title]),
        layout ?? "",
        (layout) => kept.set({ layout }),
      )}
      <div class="row">${formatButtons(save)}</div>
    </details>`;
}
