import { redraw } from "./redraw.js";

/**
 * What was entered. It outlasts a reload, and stays in its tab.
 * @template {object} T
 */
export class Kept {
  #name;
  #storage;

  /** @param {string} name @param {T} initial */
  constructor(name, initial, storage = sessionStorage) {
    // Two services may share a host, under different prefixes.
    this.#name = `${location.pathname}:${name}`;
    this.#storage = storage;
    /** @type {Readonly<T>} */
    this.now = { ...initial, ...JSON.parse(storage.getItem(this.#name) ?? "{}") };
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    this.now = { ...this.now, ...changes };
    redraw();
    try {
      this.#storage.setItem(this.#name, JSON.stringify(this.now));
    } catch {
      // The storage is full. A reload must then not bring an older state back.
      this.#storage.removeItem(this.#name);
    }
  }
}
