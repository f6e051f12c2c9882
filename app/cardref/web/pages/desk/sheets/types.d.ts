import type { OfAnyGame } from "../types.js";

export type Checked = OfAnyGame<"CheckSheetsReply">;
