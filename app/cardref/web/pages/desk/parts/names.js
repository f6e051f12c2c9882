import { listed, words } from "../words/language.js";

/** Where each player sits on the screen, clockwise from the bottom. @param {number} players */
export const placesFor = (players) =>
  /** @type {("south" | "west" | "north" | "east")[]} */ (
    players === 3 ? ["south", "west", "east"] : ["south", "west", "north", "east"]
  );

/** @param {number} players */
export const playerNames = (players) => placesFor(players).map((place) => words().places[place]);

/** @param {{ seats: number[] }[]} sides @param {string[]} names by seat */
export const sideNames = (sides, names) =>
  sides.map(({ seats }) => listed(seats.map((seat) => names[seat] ?? "")));
