/** @typedef {{ name: string, target: string, measured: string, isMet: boolean }} Target */

/** @param {string[]} head @param {string[][]} rows */
export function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** @param {number} value */
export const ms = (value) =>
  `${value < 10 ? value.toFixed(value < 1 ? 2 : 1) : Math.round(value).toLocaleString("en")} ms`;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
