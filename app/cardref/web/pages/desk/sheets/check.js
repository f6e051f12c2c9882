/** What the screen asks of the service, and which game the files turn out to be of. */

/** @import { Game } from "../rules/games.js" */
/** @import { Call, Defect, Fields, Schemas } from "../types.js" */
/** @import { Checked, Piled } from "./types.js" */
import { Kept } from "../kept.js";
import { isWithin } from "../parts/trouble.js";
import { chooseGame, gameNamed } from "../rules/games.js";
import { Question } from "../service/question.js";
import { answersAsParts } from "./answers.js";
import { allFiles, entryList, sheetFiles, undecided } from "./pile.js";

/** @type {Question<Checked>} */
export const check = new Question();
/** @type {Question<Schemas["LayoutList"]>} */
export const layouts = new Question();
/** The game that a file has shown, and the file. */
const found = new Kept("found", { game: "", file: "" });
/** The files whose game has been looked for. It is done once, so that a referee's choice stands. */
const looked = new WeakSet(allFiles());
/** The files in which the last check found games, as the chosen game's. @type {Piled[]} */
let counted = [];
/** They stand through a brief wait, so that a menu beside one stays under the finger.
 * @type {{ file: Piled | undefined, defect: Defect }[]} */
let refused = [];

/** @param {Game} game @param {string} operation @param {Fields} more @returns {Call} */
export function upload(game, operation, more) {
  const [sheets, entries] = [sheetFiles(), entryList()];
  const body = { rules: game.chosen, ...answersAsParts(game.name), ...more };
  const path = `${game.name}/${operation}`;
  if (!sheets.length)
    return { path, body: { ...body, only_entries: true }, files: { files: allFiles() } };
  return { path, body, files: { files: sheets, entries: entries ? [entries] : [] } };
}

/** @param {Game} game */
export function askCheck(game) {
  layouts.ask({ path: `${game.name}/layouts` });
  const isReady = allFiles().length && !undecided().length && game.accepted;
  check.ask(isReady ? upload(game, "check-sheets", { cells: true, rankings: true }) : undefined);
  if (check.isWaiting && !check.isOverdue) return;
  refused = (check.trouble?.defects ?? []).map((defect) => ({ file: fileAt(defect), defect }));
  if (check.answer || refused.length) findGame();
}

/** @param {Defect} defect */
function fileAt({ pointer }) {
  if (isWithin(pointer, "/entries")) return entryList() ?? undefined;
  return allFiles().find((_, index) => isWithin(pointer, `/files/${index}`));
}

/** @param {Piled} [file] none, for those of the whole request */
export const defectsOf = (file) =>
  refused.filter((each) => each.file === file).map(({ defect }) => defect);

export const refusedFiles = () => allFiles().filter((file) => defectsOf(file).length);

/** The games whose sheet a refused file may be. @param {Defect} defect */
export const gamesOf = ({ code, params }) =>
  code === "another_game"
    ? /** @type {string[]} */ (params.games).flatMap((name) => gameNamed(name) ?? [])
    : [];

/** If most new files can only be one game's, that is chosen, unless the pile has games already. */
function findGame() {
  const played = check.answer?.sheets.filter(({ games }) => games).map(({ file }) => file);
  if (played) counted = allFiles().filter(({ name }) => played.includes(name));
  const added = sheetFiles().filter((file) => !looked.has(file));
  for (const file of added) looked.add(file);
  if (counted.some((file) => allFiles().includes(file))) return;
  const byGame = Map.groupBy(added, (file) => {
    const [game, ...others] = defectsOf(file).flatMap(gamesOf);
    return others.length ? undefined : game;
  });
  for (const [game, files] of byGame) {
    if (game && 2 * files.length > added.length) {
      found.set({ game: game.name, file: files[0]?.name });
      chooseGame(game.name);
    }
  }
}

/** The file that made it this game, if one did. @param {Game} game */
export const shownBy = (game) =>
  allFiles().find(({ name }) => game.name === found.now.game && name === found.now.file);
