/** @import { Call } from "../types.js" */
import { redraw } from "../redraw.js";
import { send, Trouble } from "./send.js";

/** Saves a reply that is a file. */
export class Download {
  /** @type {Trouble | undefined} */
  trouble;
  askAgain = () => {};

  /** @param {Call} call @param {string} name */
  async save(call, name) {
    this.askAgain = () => this.save(call, name);
    try {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(await send(call));
      link.download = name;
      link.click();
      // Safari needs the address until the download has begun.
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.trouble = error;
    }
    redraw();
  }
}
