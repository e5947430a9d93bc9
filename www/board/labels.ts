// What is written on a tile. Digits are never under 11 px: a board too small for that has none.

export const SMALLEST_DIGITS = 11;
/** A digit's width in the page's typeface, over the font size. */
const DIGIT_WIDTH = 0.59;

export const font = (size: number, weight = 700) => `${weight} ${size}px Figtree, system-ui, sans-serif`;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

function shortened(value: number): string {
  const exponent = Math.round(Math.log2(Math.abs(value)));
  return 2 ** exponent === Math.abs(value) ? `${value < 0 ? "-" : ""}2^${exponent}` : compact.format(value);
}

/** The label that fits a tile of this side, if any does. */
export function label(value: number, side: number): { text: string; size: number } | undefined {
  if (side < SMALLEST_DIGITS + 3) return undefined;
  for (const text of Math.abs(value) < 10_000 ? [String(value)] : [String(value), shortened(value)]) {
    const sizeAt = (share: number) => (side * share) / (text.length * DIGIT_WIDTH);
    if (sizeAt(1.02) < SMALLEST_DIGITS) continue;
    return {
      text: text.replace("-", "−"),
      size: Math.max(SMALLEST_DIGITS, Math.min(side * 0.44, sizeAt(0.78))),
    };
  }
  return undefined;
}

/** The least width at which a board of so many columns shows the digits of this tile. */
export function readableWidth(columns: number, tile: number): number {
  const letters = Math.abs(tile) < 10_000 ? String(tile).length : shortened(tile).length;
  // A tenth of each column is the gap.
  return Math.ceil(
    ((columns + 0.1) * Math.max(SMALLEST_DIGITS + 3, letters * DIGIT_WIDTH * SMALLEST_DIGITS)) / 0.9,
  );
}
