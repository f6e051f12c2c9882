/** What the referee has said about how his sheets are to be read. */

import { Kept } from "../kept.js";

const NONE = { layout: "", worksheet: "", figures: "", players: "" };

// By game, since each has its own layouts and meanings.
const aboutSheets = new Kept("answers", {
  byGame: /** @type {Record<string, typeof NONE>} */ ({}),
});
const aboutColumns = new Kept("columns", /** @type {Record<string, [string, string][]>} */ ({}));

/** @param {string} game */
export const answers = (game) => aboutSheets.now.byGame[game] ?? NONE;

/** @param {string} game @param {Partial<typeof NONE>} changes */
export function answer(game, changes) {
  aboutSheets.set({
    byGame: { ...aboutSheets.now.byGame, [game]: { ...answers(game), ...changes } },
  });
}

/** They may be wrong for the next pile. A club's headings stay the same, and so are remembered. */
export const forgetAnswers = () => aboutSheets.set({ byGame: {} });

/** Each heading with its meaning. @param {string} game */
export const explained = (game) => new Map(aboutColumns.now[game]);

/** @param {string} game @param {string} heading @param {string} meaning empty, to take it back */
export function explain(game, heading, meaning) {
  const columns = explained(game);
  if (meaning) columns.set(heading, meaning);
  else columns.delete(heading);
  aboutColumns.set({ [game]: [...columns] });
}

/** @param {string} game */
export function answersAsParts(game) {
  const { players, ...others } = answers(game);
  return {
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => value)),
    players: players.split(",").flatMap((name) => name.trim() || []),
    columns: Object.fromEntries(explained(game)),
  };
}
