// Slides as a PNG or an animated GIF, drawn by the same frame function as the page.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Board, Storyboard } from "#engine";
import { filmDuration, filmMoment } from "../board/film";
import { type Frame, frameAt, stillFrame } from "../board/frame";
import { paint } from "../board/paint";
import { t } from "../text";
import { LINE_HEIGHT, MARGIN, png, type Sheet, sheet } from "./sheet";

const TITLE_HEIGHT = 32;
const NOTE_LINES = 4;
const MOST_COLUMNS = 3;
const FRAME_MS = 50;
const LAST_FRAME_MS = 2500;

/** Wide enough for digits at any size. */
const sideFor = (board: Board) => Math.max(380, board.length * 32);

function drawPanel(page: Sheet, side: number, frame: Frame, title: string): void {
  const note = frame.marks[0] && t.peek().board.block(frame.marks[0].block);
  page.write(title, 0, 0, { width: side, bold: true });
  page.at(0, TITLE_HEIGHT, () => paint(page.pen, frame, side, page.surface));
  if (note)
    page.write(note, 0, TITLE_HEIGHT + side + 10, {
      width: side,
      lines: NOTE_LINES,
      colour: page.surface.blocked,
    });
}

function panelHeight(side: number, stories: Storyboard[]): number {
  const blocks = stories.flatMap(({ blocked }) => blocked);
  const lines = blocks.some(({ hidden }) => hidden) ? NOTE_LINES : NOTE_LINES - 1;
  return TITLE_HEIGHT + side + (blocks.length > 0 ? 10 + lines * LINE_HEIGHT : 0);
}

function titleOf(stories: Storyboard[], index: number): string {
  const story = stories[index];
  return story ? t.peek().pictures.caption(stories.length > 1 ? index + 1 : undefined, story) : "";
}

/** The board before, then the board after each slide with its marks. */
export function slidesPng(start: Board, stories: Storyboard[]): Promise<Blob> {
  const side = sideFor(start);
  const panels = [
    { frame: stillFrame(start), title: t.peek().pictures.before },
    ...stories.map((story, index) => ({ frame: frameAt(story, 1), title: titleOf(stories, index) })),
  ];
  const columns = panels.length === 4 ? 2 : Math.min(MOST_COLUMNS, panels.length);
  const [across, down] = [side + MARGIN, panelHeight(side, stories) + MARGIN];
  const page = sheet(
    MARGIN + columns * across,
    MARGIN + Math.ceil(panels.length / columns) * down,
    start.length > 12 ? 1 : 2,
  );
  for (const [index, { frame, title }] of panels.entries()) {
    const [x, y] = [MARGIN + (index % columns) * across, MARGIN + Math.floor(index / columns) * down];
    page.at(x, y, () => drawPanel(page, side, frame, title));
  }
  return png(page);
}

export async function slidesGif(
  stories: Storyboard[],
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const count = Math.ceil(filmDuration(stories) / FRAME_MS);
  const shots: { index: number; time: number; delay: number }[] = [];
  for (let number = 0; number <= count; number++) {
    const moment = filmMoment(stories, number / count);
    const last = shots.at(-1);
    if (last?.index === moment.index && last.time === moment.time) last.delay += FRAME_MS;
    else shots.push({ ...moment, delay: number === count ? LAST_FRAME_MS : FRAME_MS });
  }

  const side = sideFor(stories[0]?.before ?? []);
  const [width, height] = [side + 2 * MARGIN, panelHeight(side, stories) + 2 * MARGIN];
  const page = sheet(width, height, 1);
  const gif = GIFEncoder();
  for (const [number, { index, time, delay }] of shots.entries()) {
    const story = stories[index];
    page.clear();
    if (story)
      page.at(MARGIN, MARGIN, () => drawPanel(page, side, frameAt(story, time), titleOf(stories, index)));
    const pixels = page.pen.getImageData(0, 0, width, height).data;
    const palette = quantize(pixels, 128);
    gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay });
    onProgress(number / shots.length);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
