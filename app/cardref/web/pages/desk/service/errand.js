/** A request that a button sends once, such as for a file. The frame says how it is going. */

/** @import { Call } from "../types.js" */
import { redraw } from "../redraw.js";
import { send, Trouble } from "./send.js";

export const errand = {
  isOverdue: false,
  /** @type {Trouble | undefined} */
  trouble: undefined,
  askAgain() {},
};

/** @param {() => Promise<void>} task it throws `Trouble`, and is run anew to try again */
export async function run(task) {
  if (errand.isOverdue) return;
  Object.assign(errand, { isOverdue: true, trouble: undefined, askAgain: () => run(task) });
  redraw();
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    errand.trouble = error;
  } finally {
    errand.isOverdue = false;
    redraw();
  }
}

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari needs the address until the download has begun.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {() => Call} call as things stand when it is sent @param {string} name */
export const download = (call, name) => run(async () => saveFile(await send(call()), name));
