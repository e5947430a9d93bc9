// Where the map's nodes lie. It has one band a move, and each node sits under its parent.
import { computed, signal } from "@preact/signals";
import { board, moves, path } from "../state/position";

const LETTERS = "URDL";
/** The most moves that one map covers, as the engine makes it. */
export const MAP_DEPTH = 5;

/** One choice for each board. */
const zoom = computed(() => ({ board: board.value, top: signal("") }));

/** The node at the top of the map: the chosen one, moved as little as keeps the current node in sight. */
export const mapTop = computed(() => {
  let top = zoom.value.top.value.slice(0, Math.max(0, moves.value - 1));
  while (!path.value.startsWith(top)) top = top.slice(0, -1);
  return path.value.slice(0, Math.max(top.length, path.value.length - MAP_DEPTH));
});

export function zoomTo(top: string): void {
  zoom.value.top.value = top;
}

export const firstOfLevel = (level: number) => (4 ** level - 1) / 3;

export interface Spot {
  level: number;
  /** Among the nodes of its level, from the left. */
  order: number;
}

export function spotOf(top: string, node: string): Spot | undefined {
  const level = node.length - top.length;
  if (!node.startsWith(top) || level > MAP_DEPTH) return undefined;
  return {
    level,
    order: [...node.slice(top.length)].reduce((order, letter) => order * 4 + LETTERS.indexOf(letter), 0),
  };
}

/** A node's place in the engine's map arrays. */
export function indexInMap(top: string, node: string): number | undefined {
  const spot = spotOf(top, node);
  return spot && firstOfLevel(spot.level) + spot.order;
}

export function nodeAt(top: string, { level, order }: Spot): string {
  const digits = level === 0 ? "" : order.toString(4).padStart(level, "0");
  return top + digits.replace(/\d/g, (digit) => LETTERS.charAt(Number(digit)));
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MapLayout {
  levels: number;
  box(spot: Spot): Box;
  spotAt(x: number, y: number): Spot;
}

const BAND_GAP = 2;

export function mapLayout(levels: number, width: number, height: number): MapLayout {
  // The 1,024 nodes of a fifth move would be under a pixel wide, so siblings there stack in their parent's column.
  const rowsOf = (level: number) => (level === MAP_DEPTH ? 4 : 1);
  const weights = Array.from({ length: levels }, (_, level) =>
    level === 0 ? 0.6 : rowsOf(level) === 1 ? 1 : 2.6,
  );
  const unit = (height + BAND_GAP) / weights.reduce((sum, weight) => sum + weight, 0);
  const topOf = (level: number) => unit * weights.slice(0, level).reduce((sum, weight) => sum + weight, 0);
  const bands = weights.map((weight, level) => {
    const rows = rowsOf(level);
    return {
      top: topOf(level),
      rows,
      nodeWidth: (width * rows) / 4 ** level,
      nodeHeight: (weight * unit - BAND_GAP) / rows,
    };
  });
  const band = (level: number) => bands[level] ?? { top: 0, rows: 1, nodeWidth: width, nodeHeight: height };
  const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return {
    levels,
    box({ level, order }) {
      const { top, rows, nodeWidth, nodeHeight } = band(level);
      return {
        x: Math.floor(order / rows) * nodeWidth,
        y: top + (order % rows) * nodeHeight,
        width: nodeWidth,
        height: nodeHeight,
      };
    },
    spotAt(x, y) {
      const level = Math.max(
        0,
        bands.findLastIndex(({ top }) => top <= y),
      );
      const { top, rows, nodeWidth, nodeHeight } = band(level);
      return {
        level,
        order: within(x / nodeWidth, 4 ** level / rows) * rows + within((y - top) / nodeHeight, rows),
      };
    },
  };
}
