// The client that the programs share. It writes down all that it sends and gets.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import createClient, { type Middleware } from "openapi-fetch";
import type { components, paths } from "./cardref.js";

export type Schemas = components["schemas"];

export const [baseUrl, key, ...flags] = process.argv.slice(2);
/** The client is of an earlier release, so it lacks the fields that were added since. */
const isOlder = flags.includes("--older");
export const seed = "example";
const headers = { Authorization: `Bearer ${key}` };
export const cardref = createClient<paths>({ baseUrl, headers });

/** Each body as a typed constant, in which tsc finds any value or field that the type lacks. */
const transcript = ['import type { paths } from "./cardref.js";'];
const bodies = new Map<string, string>();
const recorder: Middleware = {
  async onRequest({ id, request }) {
    bodies.set(id, await request.clone().text());
  },
  async onResponse({ id, request, response, schemaPath }) {
    const record = (steps: unknown[], json: string | undefined) => {
      const place = [schemaPath, request.method.toLowerCase(), ...steps];
      const type = `paths${place.map((step) => `[${JSON.stringify(step)}]`).join("")}`;
      // Passed through a function, a body may have more fields than its type.
      const value = isOlder ? `(<Body extends ${type},>(body: Body) => body)(${json})` : json;
      transcript.push(`const body${transcript.length}: ${type} = ${value};`);
    };
    if (request.headers.get("Content-Type") === "application/json") {
      record(["requestBody", "content", "application/json"], bodies.get(id));
    }
    const mediaType = response.headers.get("Content-Type");
    if (mediaType === "application/octet-stream") return;
    record(["responses", response.status, "content", mediaType], await response.clone().text());
  },
};
cardref.use(recorder);

export async function answer<Reply>(call: Promise<{ data?: Reply; error?: Schemas["Problem"] }>) {
  const { data, error } = await call;
  assert(data, JSON.stringify(error));
  return data;
}

/** A `bodySerializer` for a form, whose files the types give as text. */
export function asForm({ files, ...others }: { files: string[] }) {
  const form = new FormData();
  files.forEach((file, index) => form.append("files", new Blob([file]), `${index + 1}.csv`));
  for (const [name, value] of Object.entries(others)) form.append(name, JSON.stringify(value));
  return form;
}

export async function perform(program: string, scenes: (() => Promise<void>)[]) {
  for (const scene of scenes) {
    await scene();
    console.log(`  ${scene.name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`);
  }
  writeFileSync(`${program}-transcript.mts`, transcript.join("\n"));
}
