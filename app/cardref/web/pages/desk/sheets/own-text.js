import { html } from "../vendor/lit-html.js";

/** A caller's own text, which a browser is not to translate. @param {unknown} text */
export const own = (text) => html`<span translate="no">${text}</span>`;
