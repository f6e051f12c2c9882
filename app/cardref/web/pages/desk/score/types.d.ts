import type { Description, Fields, Labels, OfAnyGame, Outcome, Problem, Score } from "../types.js";

/** What stands in each field, by its pointer. */
export type Entered = Record<string, string | undefined>;

export type Choice = { value: unknown; title: string; isName?: boolean };

/** It is named by its JSON Pointer in the request, so a refusal finds it by itself. */
export type Field = {
  pointer: string;
  label: string;
  kind: "chips" | "menu" | "tick" | "ticks" | "cards" | "count" | "number" | "signed" | "numbers";
  choices?: Choice[];
  /** The player or side whose entry in a list it is. */
  owner?: string;
  /** What stands in it until it is changed. */
  usual?: string;
  /** What follows from the rest. It is shown, cannot be changed, and is not sent. */
  implied?: string;
  /** What it stands for when it is empty, once another of its list is filled. */
  blank?: unknown;
  /** Nothing is asked without it. Of other fields, the service says which it needs. */
  isNeeded?: boolean;
  /** Its chips leave room for another field beside them. */
  isNarrow?: boolean;
};

export type Section = { title?: string; hint?: unknown; isFolded?: boolean; fields: Field[] };

/** A row of `score-game`, which without a score has a `problem`. */
export type Row = Score & { problem?: Problem; discrepancies?: { pointer: string }[] };
export type Sheet = Fields &
  Pick<Score, "scores" | "final_scores" | "final_lines"> &
  Pick<OfAnyGame<"ScoreGameReply">, "complete"> & { rows: Row[]; outcome: Outcome | null };

export type Table = {
  described: Description;
  /** Every option, with its value. */
  options: Fields;
  players: string[];
  /** The players of each column on the pad. */
  sides: number[][];
  /** The pad so far. */
  sheet: Sheet | undefined;
};

/** What a game's `desk/form.js` may do in its own way. */
export type OwnForm = {
  /** How many may keep one pad, each for himself, where some sit a hand out. */
  tableSizes?: number[];
  /** What `score-game` takes before its rows. */
  heading?(table: Table): Section;
  sections?(table: Table, entered: Entered): Section[];
  /** The row of `score-game` that the fields' values stand for. */
  row?(values: Fields, table: Table): Fields;
  /** What a row gives each column, without bonuses. */
  points?(row: Row, before: Row | undefined): number[];
  totals?(sheet: Sheet): number[];
  /** The columns of those who play the next hand, in the order of its figures. */
  playing?(table: Table): number[];
  /** A further column, as the sheets' layout `pad` reads it. */
  column?: {
    heading(labels: Labels): string;
    cell(facts: Fields, row: Row, labels: Labels): string;
  };
  /** Shown with the arithmetic. */
  working?(facts: Fields, score: Score, table: Table): unknown;
};
