/** @import { Call } from "../types.js" */
import { redraw } from "../redraw.js";
import { language } from "../words/language.js";
import { keyEntry } from "./key.js";
import { send, Trouble } from "./send.js";

// Up to this, the reply before may stand, so that nothing flickers.
const BRIEF_MS = 400;

/** @type {Set<Question<unknown>>} */
let put = new Set();

/** @param {() => void} ask @returns the questions that it has put */
export function questionsOf(ask) {
  put = new Set();
  ask();
  return [...put];
}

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
  /** It has waited so long that a person notices. */
  isOverdue = false;
  /** @type {Trouble | undefined} */
  trouble;
  /** The newest reply, with its request, however old it is.
   * @type {{ call: Call, reply: Reply } | undefined} */
  last;

  /** The reply to what is asked now. */
  get answer() {
    return this.isWaiting ? undefined : this.shown;
  }

  /** The same, but during a brief wait the one before. */
  get shown() {
    return this.trouble || this.isOverdue ? undefined : this.last?.reply;
  }

  /** @param {Call | undefined} call none, to forget the question */
  ask(call) {
    put.add(this);
    const asked = call ? JSON.stringify([call, language(), keyEntry()]) : "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#underWay.abort();
    this.#underWay = new AbortController();
    this.isOverdue &&= Boolean(call);
    // The reply before a refusal is not the one before this question.
    if (!call || this.trouble?.defects.length) this.last = undefined;
    this.isWaiting = Boolean(call);
    this.trouble = undefined;
    if (call) this.#await(call, this.#underWay.signal);
  }

  askAgain() {
    this.#asked = "again";
    this.isOverdue = true;
    redraw();
  }

  /** @param {Call} call @param {AbortSignal} signal */
  async #await(call, signal) {
    const timer = setTimeout(() => this.#update(signal, { isOverdue: true }), BRIEF_MS);
    let outcome;
    try {
      outcome = { last: { call, reply: JSON.parse(await (await send(call, signal)).text()) } };
    } catch (error) {
      outcome = { trouble: error instanceof Trouble ? error : new Trouble() };
    }
    clearTimeout(timer);
    this.#update(signal, { ...outcome, isWaiting: false, isOverdue: false });
  }

  /** @param {AbortSignal} signal @param {Partial<Question<Reply>>} changes */
  #update(signal, changes) {
    if (signal.aborted) return; // A newer request has gone out.
    Object.assign(this, changes);
    redraw();
  }
}
