// The service writes `own.js` from the folders `desk` of its games, and serves their files beside it.
import type { OwnForm } from "../score/types.js";
import type { OwnTable } from "../table/types.js";

/** By game: its files, and what its `form.js` and `table.js` export under those names. */
export const OWN: Record<string, { files: string[]; form?: OwnForm; table?: OwnTable }>;
