import type { Mistake } from "#engine";

/** Text between backticks is code. */
export const mistakes: Record<Mistake, { name: string; what: string; fix: string }> = {
  "shared-board": {
    name: "one board for every branch",
    what: "The board is never copied or restored, so each direction starts from where the last one ended. A shallow copy does the same: `clone()` on a 2D array in Java, or `board[:]` in Python.",
    fix: "Before each direction, copy every row: `[row[:] for row in board]`.",
  },
  "shared-backup": {
    name: "one backup for every depth",
    what: "The board is saved in a single global backup. Deeper calls overwrite it, so the wrong board is restored.",
    fix: "Make the backup a local variable of the recursive function.",
  },
  absorb: {
    name: "a merged tile takes another",
    what: "A tile that has just merged also takes the next equal tile. Leaving out the “merged” mark or minus sign does this.",
    fix: "Mark a merged tile, or move the write index past it.",
  },
  "roll-on": {
    name: "a merged tile rolls on",
    what: "A tile that has just merged keeps sliding, and merges with an equal tile ahead.",
    fix: "End a tile’s walk as soon as it merges: `break`.",
  },
  chain: {
    name: "merging again and again",
    what: "Equal tiles that meet always merge, as if there were no rule.",
    fix: "Let each tile merge once: mark the result, and stop there.",
  },
  "max-on-merge-only": {
    name: "the best is updated only at a merge",
    what: "A tile that was there from the start is never counted, so a board with nothing to merge prints 0.",
    fix: "Start the best from the input’s largest tile.",
  },
  "stuck-board-lost": {
    name: "a stuck board is lost",
    what: "Slides that change nothing are skipped, and the best is read only after the last move. A board that gets stuck never reaches it.",
    fix: "Read the best at every node, not only at full depth.",
  },
  "last-result": {
    name: "the last result wins",
    what: "Each sequence overwrites the answer, so only the last one counts.",
    fix: "Keep the larger: `best = max(best, value)`.",
  },
  "no-gap-merge": {
    name: "no merging across a gap",
    what: "Neighbours are merged before the line is packed, so equal tiles with a gap between them stay apart.",
    fix: "Drop the zeros first, then merge.",
  },
  "no-repack": {
    name: "no packing after a merge",
    what: "The hole that a merge leaves is not closed.",
    fix: "Pack again after merging, or write into a fresh line.",
  },
  greedy: {
    name: "taking the best-looking slide",
    what: "At each move only the slide that looks best now is followed.",
    fix: "Try all four directions at every move.",
  },
  "jump-over": {
    name: "jumping over a tile",
    what: "The search for a partner looks past a different tile.",
    fix: "Stop looking at the first tile that is not 0.",
  },
  "mark-never-cleared": {
    name: "the mark is never cleared",
    what: "A tile merges once a game, not once a slide.",
    fix: "Clear the marks before every slide.",
  },
  "one-move-short": {
    name: "one move too few",
    what: "The search stops a move early. Reading the largest tile while merged ones are still negative has the same effect.",
    fix: "Check the depth at which the recursion ends, and take absolute values before reading the best.",
  },
  "one-move-extra": {
    name: "one move too many",
    what: "The search goes a move too deep, often through `>` in place of `==`.",
    fix: "Stop when the number of slides made equals the limit.",
  },
  combinations: {
    name: "combinations, not sequences",
    what: "The loop starts from the current direction, so an earlier direction never follows a later one, and most orders are missed.",
    fix: "Loop over all four directions at every depth.",
  },
  "merging-moves-only": {
    name: "only slides that merge",
    what: "Slides that merge nothing are skipped, though they can line tiles up for a later merge.",
    fix: "Skip a slide only if the board is unchanged.",
  },
  "far-end-first": {
    name: "pairing from the far end",
    what: "Tiles are paired from the end away from the wall, so of three equal tiles the wrong two merge.",
    fix: "Scan each line from the wall outward. Check right and down.",
  },
  "one-merge-per-line": {
    name: "one merge a line",
    what: "A line stops merging after its first merge.",
    fix: "Keep the “merged” mark for each tile, not for each line.",
  },
};
