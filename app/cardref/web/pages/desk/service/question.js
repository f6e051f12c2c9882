/** @import { Call } from "../types.js" */
import { redraw } from "../redraw.js";
import { language } from "../words/language.js";
import { key } from "./key.js";
import { send, Trouble } from "./send.js";

/**
 * One thing that the page wants to know. A screen says before each drawing what it would ask, and
 * a request goes out only if that has changed. Cardref stores nothing, so asking again is how the
 * page comes back from a reload, a lost connection, or a change of language.
 * @template Reply
 */
export class Question {
  #asked = "";
  #underWay = new AbortController();
  isWaiting = false;
  /** @type {Trouble | undefined} */
  trouble;
  /** The newest reply, with its request, to show until the next one comes.
   * @type {{ call: Call, reply: Reply } | undefined} */
  last;

  /** The reply to what is asked now. */
  get answer() {
    return this.isWaiting || this.trouble ? undefined : this.last?.reply;
  }

  /** The same, but during the wait the one before, so that nothing flickers. */
  get shown() {
    return this.trouble ? undefined : this.last?.reply;
  }

  /** @param {Call | undefined} call none, to forget the question */
  ask(call) {
    const asked = call ? JSON.stringify([call, language(), key()]) : "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#underWay.abort();
    this.#underWay = new AbortController();
    this.isWaiting = Boolean(call);
    this.trouble = undefined;
    if (call) this.#await(call, this.#underWay.signal);
    else this.last = undefined;
  }

  askAgain() {
    this.#asked = "again";
    redraw();
  }

  /** @param {Call} call @param {AbortSignal} signal */
  async #await(call, signal) {
    let outcome;
    try {
      outcome = { last: { call, reply: JSON.parse(await (await send(call, signal)).text()) } };
    } catch (error) {
      outcome = { trouble: error instanceof Trouble ? error : new Trouble() };
    }
    if (signal.aborted) return; // A newer request has gone out.
    Object.assign(this, outcome, { isWaiting: false });
    redraw();
  }
}
