// The scripts are checked against the contract, from which `make lint-desk` writes these types.
import type { components } from "cardref-contract";
import type { Game } from "./rules/games.js";

export type Schemas = components["schemas"];
export type Defect = Schemas["Defect"];
export type Problem = Schemas["Problem"];
export type Option = Schemas["Option"];
export type Label = Schemas["Label"];
export type Labels = Record<string, Label>;
export type Description = Schemas["Description"];
export type Violation = Schemas["Violation"];

/** The schemas of all games whose names end so. */
export type OfAnyGame<Name extends string> = Schemas[Extract<keyof Schemas, `${string}${Name}`>];
/** Fields that differ from game to game. `describe` says what they are. */
export type Fields = Record<string, unknown>;
export type Rules = { preset?: string } & Fields;
export type Rulebook = Omit<OfAnyGame<"Rulebook">, "presets"> & { presets: Record<string, Fields> };
export type Outcome = { winners: number[]; reason: string };
export type Score = Fields & {
  /** By side, or one seat's. */
  points: number[] | number | null;
  seat_points?: number[] | null;
  won?: boolean | null;
  recital?: string;
  lines: Schemas["Line"][];
  violations: Violation[];
  outcome?: Outcome | null;
  scores?: number[];
  final_scores?: number[] | null;
  final_lines?: Schemas["Line"][];
};

export type OfName = (name: string) => string;
export type OfCount = (count: number) => string;

/** A file, with its bytes in Base64 so that a tab can store it. */
export type SheetFile = { name: string; bytes: string };
/** A request. With `files`, by the name of their part, it is a form; without a `body`, a GET. */
export type Call = { path: string; body?: Fields; files?: Record<string, SheetFile[]> };

export type Screen = {
  /** Puts the questions that what was entered raises. It runs before each drawing. */
  ask(chosen: Game): void;
  draw(chosen: Game): unknown;
};
