/** @typedef {{ name: string, target: string, measured: string, isMet: boolean | undefined }} Target */

/** A check is to be this many times as fast as in the release before it was made fast. */
const SPEED_UP = 3;

/** @param {string[]} head @param {string[][]} rows */
export function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** @param {number} value */
export const ms = (value) =>
  `${value < 10 ? value.toFixed(value < 1 ? 2 : 1) : Math.round(value).toLocaleString("en")} ms`;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {number} milliseconds */
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

/** A time beside an earlier release's, if one was measured.
 * @param {string} name @param {number} own @param {number | undefined} earlier @returns {Target} */
export function beside(name, own, earlier) {
  const ratio = earlier && ` (${(earlier / own).toFixed(1)}× as fast; it was ${seconds(earlier)})`;
  const isMet = earlier === undefined ? undefined : earlier >= SPEED_UP * own;
  return { name, target: `${SPEED_UP}× as fast`, measured: seconds(own) + (ratio ?? ""), isMet };
}

/** A figure that has no target. @param {string} name @param {string} measured @returns {Target} */
export const untargeted = (name, measured) => ({ name, target: "–", measured, isMet: undefined });
