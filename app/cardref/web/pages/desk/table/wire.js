/** The last request, as a command that can be run, and its reply. */

/** @import { Call } from "../types.js" */
import { laidOut } from "../parts/laid-out.js";
import { redraw } from "../redraw.js";
import { key } from "../service/key.js";
import { urlOf } from "../service/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language } from "../words/language.js";
import { words } from "./words.js";

const WIDTH = 56;
const KEY_VARIABLE = "CARDREF_KEY";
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
    ...(key() ? [`-H "Authorization: Bearer $${KEY_VARIABLE}"`] : []),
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
  const said = words();
  const command = curl(call);
  // A page that came over plain HTTP has no clipboard. There, one click selects the command.
  const button = html`<button @click=${() => copy(command)}>${copied === command ? said.copied : said.copy}</button>`;
  return html`
    <details class="panel wire">
      <summary>${said.wire}</summary>
      <div class="row between"><h3>${said.request}</h3>${isSecureContext ? button : nothing}</div>
      ${key() ? html`<p class="hint">${said.setKey} <code translate="no">${KEY_VARIABLE}</code>.</p>` : nothing}
      <pre class="command" translate="no" role="region" tabindex="0" aria-label=${said.request}>${command}</pre>
      <h3>${said.reply}</h3>
      <pre class="reply" translate="no" role="region" tabindex="0" aria-label=${said.reply}>${laidOut(reply, WIDTH)}</pre>
    </details>`;
}
