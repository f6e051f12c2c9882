/** The players are named after where they sit on the screen. */

import { listed } from "../words/language.js";
import { shared } from "../words/shared.js";

/** @typedef {keyof ReturnType<typeof shared>["places"]} Place */

/** Clockwise from the bottom, by the number of players. @type {Record<number, Place[]>} */
const PLACES = {
  2: ["s", "n"],
  3: ["s", "w", "e"],
  4: ["s", "w", "n", "e"],
  5: ["s", "w", "nw", "ne", "e"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
  7: ["s", "sw", "w", "nw", "ne", "e", "se"],
  8: ["s", "sw", "w", "nw", "n", "ne", "e", "se"],
};

/** @param {number} players */
export const placesFor = (players) => PLACES[players] ?? [];

/** @param {number} players */
export const playerNames = (players) =>
  Array.from({ length: players }, (_, player) => {
    const place = placesFor(players)[player];
    return place ? shared().places[place] : shared().player(player + 1);
  });

/** @param {number[][]} sides their seats @param {string[]} names by seat */
export const sideNames = (sides, names) =>
  sides.map((seats) => listed(seats.map((seat) => names[seat] ?? "")));
