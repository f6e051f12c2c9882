/** An empty sheet to download. */

/** @import { Game } from "../rules/games.js" */
import { Kept } from "../kept.js";
import { menu } from "../parts/controls.js";
import { download } from "../service/errand.js";
import { html } from "../vendor/lit-html.js";
import { offered } from "./reading.js";
import { words } from "./words.js";

const kept = new Kept("template", { layout: "" });

/** @param {(format: string) => void} save */
export const formatButtons = (save) =>
  Object.entries(words().formats).map(
    ([format, label]) => html`<button @click=${() => save(format)}>${label}</button>`,
  );

/** @param {Game} game */
export function templates(game) {
  const said = words();
  const all = offered("layouts");
  const [layout, title = said.emptySheet] =
    all.find(([name]) => name === kept.now.layout) ?? all[0] ?? [];
  /** @param {string} format */
  const save = (format) =>
    download(
      () => ({ path: `${game.name}/template`, body: { layout, format } }),
      `${game.title} - ${title.replace(/[:/].*/, "")}.${format}`,
    );
  return html`
    <details class="template">
      <summary>${said.template}</summary>
      ${menu(said.templateLayout, all, layout ?? "", (layout) => kept.set({ layout }))}
      <div class="row">${formatButtons(save)}</div>
    </details>`;
}
