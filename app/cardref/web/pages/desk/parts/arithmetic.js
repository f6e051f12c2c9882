/** A score, line by line, and the end of a game. */

/** @import { Description, Outcome, Score } from "../types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { listed } from "../words/language.js";
import { shared } from "../words/shared.js";
import { refusals } from "./trouble.js";

/** @param {number} points */
export const figure = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : figure(points));

/** @typedef {{ name: string, points: number, lines: Score["lines"] }} Share */

/** @param {number[]} points @param {Score["lines"]} lines @param {string[]} sides @returns {Share[]} */
const bySide = (points, lines, sides) =>
  points.map((own, side) => ({
    name: sides[side] ?? "",
    points: own,
    lines: lines.filter((line) => line.side === side),
  }));

/**
 * Who scores what: each of the sides, or one player alone.
 * @param {Score} score @param {string[]} sides @returns {Share[]}
 */
export function shares({ seat_points, points, won, lines }, sides) {
  const all = seat_points ?? points;
  if (Array.isArray(all)) return bySide(all, lines, sides);
  return [{ name: won ? shared().score.won : shared().score.lost, points: all ?? 0, lines }];
}

/** @param {string} heading @param {string} sum @param {Score["lines"]} lines */
const sumOf = (heading, sum, lines) => html`
  <table class="lines">
    <thead><tr><th scope="col">${heading}</th><th scope="col">${sum}</th></tr></thead>
    <tbody>
      ${lines.map((line) => html`<tr><td>${line.message}</td><td>${signed(line.points)}</td></tr>`)}
    </tbody>
  </table>`;

/** @param {Score} score @param {string[]} sides @param {string} [alone] whose it is, if one player's */
export function arithmetic(score, sides, alone) {
  return html`
    ${score.recital ? html`<p class="recital">${score.recital}</p>` : nothing}
    ${shares(score, sides).map(({ name, points, lines }) =>
      sumOf(alone ? `${alone}: ${name}` : name, signed(points), lines),
    )}
    ${refusals(score.violations)}`;
}

/**
 * Who has won the game and why, with any bonuses that its end brings.
 * @param {Outcome} outcome @param {Description["endings"]} endings @param {string[]} sides
 * @param {Pick<Score, "final_scores" | "final_lines"> | null} [score]
 */
export function gameOver({ winners, reason }, endings, sides, score) {
  const said = shared().ending;
  const names = winners.map((side) => sides[side] ?? "");
  return html`
    <div class="game-over">
      <h2>${names.length ? said.wonBy(listed(names)) : said.draw}</h2>
      <p>${said.because(endings[reason]?.title ?? "")}</p>
      ${bySide(score?.final_scores ?? [], score?.final_lines ?? [], sides).map(
        ({ name, points, lines }) => sumOf(name, figure(points), lines),
      )}
    </div>`;
}
