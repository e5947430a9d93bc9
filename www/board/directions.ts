import type { Direction } from "#engine";

/** In tree order. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const satisfies Direction[];

export const LETTER: Record<Direction, string> = { up: "U", right: "R", down: "D", left: "L" };

export function directionsOf(path: string): Direction[] {
  return [...path].flatMap((letter) => DIRECTIONS.filter((direction) => LETTER[direction] === letter));
}

export function isVertical(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

/** Whether a line read from this wall runs against the order of the cells. */
export function isReversed(direction: Direction): boolean {
  return direction === "right" || direction === "down";
}
