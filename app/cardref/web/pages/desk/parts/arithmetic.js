/** @import { Score } from "../types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words/language.js";
import { refusals } from "./trouble.js";

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/**
 * Who scores what: the declarer alone, or each of the sides.
 * @param {Score} score @param {string[]} sides
 * @returns {{ name: string, points: number, lines: Score["lines"] }[]}
 */
export function shares(score, sides) {
  const points = ("seat_points" in score && score.seat_points) || score.points;
  if (Array.isArray(points)) {
    const linesOf = (/** @type {number} */ side) =>
      score.lines.filter((line) => line.side === side);
    return points.map((own, side) => ({
      name: sides[side] ?? "",
      points: own,
      lines: linesOf(side),
    }));
  }
  const name = "won" in score && score.won ? words().score.won : words().score.lost;
  return [{ name, points: points ?? 0, lines: score.lines }];
}

/** A hand's score, line by line. @param {Score} score @param {string[]} sides */
export function arithmetic(score, sides, declarer = "") {
  return html`
    ${"recital" in score ? html`<p class="recital">${score.recital}</p>` : nothing}
    ${shares(score, sides).map(
      ({ name, points, lines }) => html`
        <table class="lines">
          <thead><tr><th scope="col">${declarer && `${declarer}: `}${name}</th><th scope="col">${signed(points)}</th></tr></thead>
          <tbody>
            ${lines.map((line) => html`<tr><td>${line.message}</td><td>${signed(line.points)}</td></tr>`)}
          </tbody>
        </table>`,
    )}
    ${refusals(score.violations)}`;
}
