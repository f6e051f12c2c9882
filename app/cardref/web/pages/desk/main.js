/** The frame around the three screens. */

import { drawWith, redraw } from "./redraw.js";
import { score } from "./score/screen.js";
import { forgetKeyButton, keyForm } from "./service/key.js";
import { sheets } from "./sheets/screen.js";
import { table } from "./table/screen.js";
import { html, render } from "./vendor/lit-html.js";
import { language, languageSwitch, words } from "./words/language.js";

const SCREENS = { sheets, score, table };
const NAMES = /** @type {(keyof SCREENS)[]} */ (Object.keys(SCREENS));

/** @param {keyof SCREENS} shown */
function page(shown) {
  const { screens, frame } = words();
  return html`
    <header class="masthead">
      <span class="brand"><img src="desk/icon.svg" alt="" width="30" height="30">Cardref</span>
      <nav aria-label=${frame.screens}>
        ${NAMES.map(
          (name) =>
            html`<a href="#${name}" aria-current=${name === shown ? "page" : "false"}
              >${screens[name].title}</a>`,
        )}
      </nav>
      ${languageSwitch()}
    </header>
    <main tabindex="-1">
      <h1>${screens[shown].title}</h1>
      <p class="lead">${screens[shown].lead}</p>
      ${keyForm()} ${SCREENS[shown].draw()}
    </main>
    <footer>
      <span>${frame.storesNothing}</span><a href="docs">${frame.api}</a>${forgetKeyButton()}
    </footer>`;
}

function draw() {
  const shown = NAMES.find((name) => `#${name}` === location.hash) ?? "sheets";
  document.documentElement.lang = language();
  document.title = `${words().screens[shown].title} · Cardref`;
  SCREENS[shown].ask();
  const focused = document.activeElement;
  const around = focused?.closest("[tabindex='-1']");
  render(page(shown), document.body);
  // When a button goes, as a played card does, the keyboard stays in that part of the page.
  if (!focused?.isConnected && around instanceof HTMLElement) around.focus({ preventScroll: true });
}

addEventListener("hashchange", redraw);
drawWith(draw);
