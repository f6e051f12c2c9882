import type { OfAnyGame, Schemas, SheetFile } from "../types.js";

export type Checked = OfAnyGame<"CheckSheetsReply">;
export type Finding = Schemas["Finding"];
export type Row = [number: number, cells: string[]];

/** A file on the pile. Its `name` there is its own, though others may have come with one `origin`. */
export type Piled = SheetFile & {
  /** The name that it came with; empty for pasted cells. */
  origin: string;
  /** The game whose sample it is. */
  sampleOf?: string;
};
