/** The last request, as a command that can be run, and its reply. */

/** @import { Call } from "../types.js" */
import { laidOut } from "../parts/laid-out.js";
import { redraw } from "../redraw.js";
import { key } from "../service/key.js";
import { urlOf } from "../service/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, words } from "../words/language.js";

const WIDTH = 56;
let copied = "";

/** @param {string} text */
const forShell = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Call} call */
const curl = (call) =>
  [
    `curl ${forShell(urlOf(call))}`,
    "-H 'Content-Type: application/json'",
    `-H 'Accept-Language: ${language()}'`,
    // The key itself stays off the screen.
    ...(key() ? ['-H "Authorization: Bearer $CARDREF_KEY"'] : []),
    `-d ${forShell(laidOut(call.body, WIDTH))}`,
  ].join(" \\\n  ");

/** @param {string} command */
async function copy(command) {
  await navigator.clipboard.writeText(command);
  copied = command;
  redraw();
}

/** @param {{ call: Call, reply: unknown }} exchange */
export function wire({ call, reply }) {
  const said = words().table;
  const command = curl(call);
  // A page that came over plain HTTP has no clipboard. There, one click selects the command.
  const button = html`<button @click=${() => copy(command)}>${copied === command ? said.copied : said.copy}</button>`;
  return html`
    <section class="panel wire">
      <div class="row between"><h2>${said.request}</h2>${isSecureContext ? button : nothing}</div>
      <pre class="command" role="region" tabindex="0" aria-label=${said.request}>${command}</pre>
      <h2>${said.reply}</h2>
      <pre class="reply" role="region" tabindex="0" aria-label=${said.reply}>${laidOut(reply, WIDTH)}</pre>
    </section>`;
}
