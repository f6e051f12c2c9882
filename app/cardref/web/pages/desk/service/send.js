/** @import { Call, Problem } from "../types.js" */
import { language } from "../words/language.js";
import { key, keyWasRefused } from "./key.js";

const PATIENCE_MS = 60_000;

/** Why a request got no answer. Without a `problem`, it did not reach Cardref. */
export class Trouble extends Error {
  /** @param {Problem} [problem] */
  constructor(problem) {
    super(problem?.detail);
    this.problem = problem;
    /** What is wrong with the request itself, so that it is no use to send it again. */
    this.defects = problem && [400, 422].includes(problem.status) ? problem.errors : [];
  }
}

/** Relative to the page, so that it works under a path prefix. @param {Call} call */
export const urlOf = (call) => new URL(`v1/${call.path}`, location.href).href;

/**
 * @param {Call} call
 * @returns {Promise<Blob>} the whole reply; or else it throws `Trouble`
 */
export async function send(call, signal = new AbortController().signal) {
  const sentKey = key();
  const headers = new Headers({ "Accept-Language": language() });
  if (sentKey) headers.set("Authorization", `Bearer ${sentKey}`);
  if (call.body && !call.files) headers.set("Content-Type", "application/json");
  let problem;
  try {
    const response = await fetch(urlOf(call), {
      method: call.body ? "POST" : "GET",
      headers,
      body: call.files ? formOf(call) : JSON.stringify(call.body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.ok) return await response.blob();
    if (response.status === 401) keyWasRefused(sentKey);
    // Any other error is a proxy's.
    if (response.headers.get("Content-Type")?.includes("problem+json")) {
      problem = await response.json();
    }
  } catch {
    throw new Trouble();
  }
  throw new Trouble(problem);
}

/** @param {Call} call */
function formOf({ files = {}, body = {} }) {
  const form = new FormData();
  for (const [part, list] of Object.entries(files)) {
    for (const { name, bytes } of list) {
      const data = Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0));
      form.append(part, new Blob([data]), name);
    }
  }
  for (const [name, value] of Object.entries(body)) form.append(name, JSON.stringify(value));
  return form;
}
