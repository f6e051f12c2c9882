/** The frame around the three screens. */

import { dialog, dropStrayTap } from "./parts/second-thoughts.js";
import { drawWith, redraw } from "./redraw.js";
import { askGames, chosenGame } from "./rules/games.js";
import { score } from "./score/screen.js";
import { forgetKeyButton } from "./service/key.js";
import { notices } from "./service/notices.js";
import { questionsOf } from "./service/question.js";
import { sheets } from "./sheets/screen.js";
import { table } from "./table/screen.js";
import { html, render } from "./vendor/lit-html.js";
import { language, languageSwitch } from "./words/language.js";
import { shared } from "./words/shared.js";

const SCREENS = { sheets, score, table };
const NAMES = /** @type {(keyof SCREENS)[]} */ (Object.keys(SCREENS));

/** @param {keyof SCREENS} shown @param {ReturnType<typeof questionsOf>} questions */
function page(shown, questions) {
  const game = chosenGame();
  const { screens, frame } = shared();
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
      ${languageSwitch(frame.language)}
    </header>
    <main tabindex="-1" ?data-waiting=${questions.some(({ isWaiting }) => isWaiting)}>
      <h1>${screens[shown].title}</h1>
      <p class="lead">${screens[shown].lead}</p>
      ${notices(questions)} ${game && SCREENS[shown].draw(game)} ${dialog()}
    </main>
    <footer>
      <span>${frame.storesNothing}</span><a href="docs">${frame.api}</a>${forgetKeyButton()}
    </footer>`;
}

function draw() {
  const shown = NAMES.find((name) => `#${name}` === location.hash) ?? "sheets";
  document.documentElement.lang = language();
  document.title = `${shared().screens[shown].title} · Cardref`;
  const questions = questionsOf(() => {
    askGames();
    const game = chosenGame();
    if (game) SCREENS[shown].ask(game);
  });
  const focused = document.activeElement;
  const around = focused?.closest("[tabindex='-1']");
  render(page(shown, questions), document.body);
  // When a button goes, as a played card does, the keyboard stays in that part of the page.
  if (!focused?.isConnected && around instanceof HTMLElement) around.focus({ preventScroll: true });
}

addEventListener("hashchange", redraw);
addEventListener("click", dropStrayTap, { capture: true });
drawWith(draw);
