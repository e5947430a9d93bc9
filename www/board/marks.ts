// The two signs of the rule: a padlock on a tile that has merged, and a barrier between a blocked pair.
import type { Blocked, Cell } from "#engine";
import type { FrameMark, FrameTile } from "./frame";
import type { Geometry } from "./geometry";
import { font, SMALLEST_DIGITS } from "./labels";
import { BLOCKED } from "./palette";

type Pen = CanvasRenderingContext2D;

/** Below this side, outlines and padlocks would be noise, and the barrier brackets the merged tile instead. */
export const DETAILED_SIDE = 34;
/** From this side up, the badge has room to spell out the merge. */
export const CAPTIONED_SIDE = 68;

/** The tiles of a blocked pair that had already merged. */
export function culprits({ kind, front, back }: Blocked): Cell[] {
  return { front: [front], back: [back], both: [front, back] }[kind];
}

function padlock(pen: Pen, x: number, y: number, size: number): void {
  pen.beginPath();
  pen.roundRect(x - size * 0.42, y - size * 0.1, size * 0.84, size * 0.6, size * 0.12);
  pen.fill();
  pen.beginPath();
  pen.lineWidth = size * 0.15;
  pen.moveTo(x - size * 0.24, y);
  pen.arc(x, y - size * 0.22, size * 0.24, Math.PI, 0);
  pen.lineTo(x + size * 0.24, y);
  pen.stroke();
}

export function paintBadge(
  pen: Pen,
  { cell, centre, radius }: Geometry,
  tile: FrameTile,
  blocks: boolean,
): void {
  const [x, y] = centre(tile);
  const side = cell * tile.scale;
  if (blocks) {
    pen.lineWidth = Math.max(2, cell * 0.045);
    pen.strokeStyle = BLOCKED;
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, radius);
    pen.stroke();
  }
  const size = Math.max(SMALLEST_DIGITS, cell * 0.14);
  const caption = cell >= CAPTIONED_SIDE && tile.value < 2000 ? `${tile.value / 2}+${tile.value / 2}` : "";
  pen.font = font(size);
  const height = caption ? size * 1.55 : Math.max(12, cell * 0.27);
  const width = caption ? pen.measureText(caption).width + size * 2.1 : height;
  const [left, top] = caption
    ? [x - width / 2, y + side * 0.39 - height]
    : [x + side / 2 - height * 0.9, y - side / 2 - height * 0.1];
  pen.fillStyle = blocks ? BLOCKED : "#4a3d31";
  pen.beginPath();
  pen.roundRect(left, top, width, height, height / 2);
  pen.fill();
  pen.fillStyle = pen.strokeStyle = "#fff";
  padlock(pen, left + (caption ? size * 0.9 : height / 2), top + height * 0.48, height * 0.58);
  if (caption) pen.fillText(caption, left + width / 2 + size * 0.5, top + height / 2 + size * 0.35);
}

/** Drawn at the seam, with the x axis pointing at the back tile. */
function barrier(pen: Pen, cell: number, { kind, hidden }: Blocked): void {
  const thickness = Math.max(1.5, cell * (cell < DETAILED_SIDE ? 0.16 : 0.085));
  pen.beginPath();
  pen.roundRect(-thickness / 2, -cell * 0.5, thickness, cell, thickness / 2);
  if (cell >= DETAILED_SIDE) {
    pen.moveTo(cell * 0.15, 0);
    pen.arc(0, 0, cell * 0.15, 0, 2 * Math.PI);
  } else {
    for (const toward of { front: [-1], back: [1], both: [-1, 1] }[kind]) {
      for (const end of [-cell / 2, cell / 2 - thickness * 0.8]) {
        pen.rect(Math.min(0, toward * cell * 0.42), end, cell * 0.42, thickness * 0.8);
      }
    }
  }
  if (cell >= 12) {
    pen.strokeStyle = "#fff";
    pen.lineWidth = Math.max(1.5, cell * 0.045);
    pen.stroke();
  }
  pen.fillStyle = BLOCKED;
  pen.fill();
  if (cell < DETAILED_SIDE) return;
  // A hidden block is hollow: the equal pair that it parted is gone.
  if (hidden) {
    pen.beginPath();
    pen.arc(0, 0, cell * 0.12, 0, 2 * Math.PI);
    pen.fillStyle = "#fff";
    pen.fill();
  }
  const arm = cell * 0.055;
  pen.beginPath();
  for (const lean of [-arm, arm]) {
    pen.moveTo(-arm, -lean);
    pen.lineTo(arm, lean);
  }
  pen.strokeStyle = hidden ? BLOCKED : "#fff";
  pen.lineWidth = Math.max(1.6, cell * 0.042);
  pen.stroke();
}

export function paintMark(pen: Pen, { cell, centre }: Geometry, { block, age }: FrameMark): void {
  const [[frontX, frontY], [backX, backY]] = [centre(block.front), centre(block.back)];
  pen.save();
  pen.translate((frontX + backX) / 2, (frontY + backY) / 2);
  pen.rotate(Math.atan2(backY - frontY, backX - frontX));
  if (age < 0.7 && cell >= DETAILED_SIDE) {
    pen.globalAlpha = 1 - age / 0.7;
    pen.strokeStyle = BLOCKED;
    pen.lineWidth = cell * 0.05;
    pen.beginPath();
    pen.arc(0, 0, cell * (0.2 + age * 0.7), 0, 2 * Math.PI);
    pen.stroke();
    pen.globalAlpha = 1;
  }
  const swell = 1 + 0.4 * Math.max(0, 1 - age * 2.5);
  pen.scale(swell, swell);
  barrier(pen, cell, block);
  pen.restore();
}
