// The scripts are checked against the contract, from which `make check-desk` writes these types.
import type { components } from "cardref-contract";

export type Schemas = components["schemas"];
export type Defect = Schemas["Defect"];
export type Problem = Schemas["Problem"];
export type Option = Schemas["Option"];

export type Game = "skat" | "spades";
/** A schema of either game. */
export type Either<Name extends string> = Schemas[`${"Skat" | "Spades"}${Name}` & keyof Schemas];
export type Move = Either<"Move">;
export type View = Required<Either<"View">>;
export type Score = Either<"Score">;
export type Checked = Either<"CheckSheetsReply">;
export type Rules = { preset?: string; [option: string]: unknown };

/** The reply to a deal or to a move, both asked with `views` and `details`. */
export type Position = Pick<Either<"ApplyReply">, "state" | "legal_moves"> &
  Partial<Pick<Either<"ApplyReply">, "applied" | "violation" | "score" | "row">> & {
    views: View[];
  };

/** A file, with its bytes in Base64 so that a tab can store it. */
export type SheetFile = { name: string; bytes: string; isSample?: boolean };
/** A request. With `files` it is a form, and without a `body` a GET. */
export type Call = { path: string; body?: Record<string, unknown>; files?: SheetFile[] };

export type Screen = {
  /** Puts the questions that what was entered raises. It runs before each drawing. */
  ask(): void;
  draw(): unknown;
};
