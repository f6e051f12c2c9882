import { laidDown } from "./laid-down.js";

/** @type {import("../../score/types.js").OwnForm} */
export const form = {
  working: ({ knocker, hands = [] }, score, { players }) =>
    knocker === null ? [] : laidDown(/** @type {string[][]} */ (hands), score, players),
};
