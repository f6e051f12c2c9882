import type { Game } from "../rules/games.js";
import type { Description, Fields, Schemas, Score, Violation } from "../types.js";

export type Move = Fields & { type: string; seat: number; card?: string; cards?: string[] };
export type State = Fields & { hands: (string[] | null)[] };

/** One seat's. Only a game of tricks has the details that are named here. */
export type View = {
  state: State;
  legal_moves: Move[];
  optional_moves: Move[];
  details: Fields & {
    hand?: Schemas["HeldCard"][];
    trick?: Schemas["ShownTrick"] | null;
    last_trick?: Schemas["ShownTrick"] | null;
    trumps?: string[];
  };
};

/** The reply to a deal or to a move, both asked with `views` and `details`. */
export type Position = {
  state: State;
  legal_moves: Move[];
  views: View[];
  applied?: boolean;
  violation?: Violation;
  events?: Fields[];
  score?: Score | null;
  row?: Fields | null;
};

export type Analysis = { moves: { move: Move; value: number }[] };

/** All that the table is drawn from. `names` are by seat. */
export type Scene = {
  game: Game;
  own: OwnTable;
  about: Description;
  reply: Position;
  names: string[];
};

/** How one hand follows another, and how the game stands. */
export type Series = {
  /** Deals the first hand, and asks for what the others need. */
  ask(): void;
  dealNext(scene: Scene): void;
  scoreboard(scene: Scene): unknown;
  /** Who has won, once the game is over. */
  ending(scene: Scene): unknown;
};

/** What a game's own `desk/table.js` may add. */
export type OwnTable = {
  /** Controls for a game that is still to be dealt. */
  setUp?(): unknown;
  /** For a game whose states do not carry its score. */
  series?: Series;
  /** The seat whose score it is, if only one scores. */
  soloist?(reply: Position): number | undefined;
  /** Seats that should be asked for a move, although none is due from them. */
  asked?(reply: Position): number[];
  /** The seat's cards, in groups. */
  hand?(view: View): string[][];
  /** More about a finished hand. */
  afterHand?(scene: Scene): unknown;
};
