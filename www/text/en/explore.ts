import type { Direction } from "#engine";
import { count, number } from "./grammar";

const decisiveMeaning = "Without the rule here, the game could end above the true answer.";

export const explore = {
  yourBoard: "Your board",
  input: "Judge input",
  pasteHint: "Paste your own input here, or click a tile to change it.",
  keptLastBoard: "The last good board is still shown.",
  copyBoard: "Copy the board as clean text",
  examples: "Examples and random",
  exampleNames: {
    opening: "All three kinds of block",
    smallest: "The smallest trap",
    hidden: "A hidden block",
    staircase: "One merge a slide",
    stuck: "Stuck",
    single: "One cell",
    medium: "8×8",
    dense: "Dense 20×20",
  },
  randomSize: "Size of the random board",
  random: (size: number) => `Random ${size}×${size}`,

  answer: "Answer",
  moves: "Moves",
  question: (moves: number) => `The largest tile within ${count(moves, "move")}.`,
  reachedIn: (length: number): string =>
    length === 0 ? "Already on the board" : `In ${count(length, "move")}`,
  searching: "Searching…",
  playAnswer: "Play the answer",
  stop: "Stop",

  board: "Board",
  trail: "Moves so far",
  move: (depth: number, direction: Direction) => `Move ${depth}: ${direction}`,
  undo: "Undo",
  enlarge: "Enlarge the board",
  shrink: "Back to the full view",
  compare: "Compare without the rule",
  withRule: "With the rule",
  withoutRule: "Without the rule",
  editTile: "Change a tile",
  editStartsAnew: "A change makes this board the new start.",
  other: "other",
  otherTile: "Another value",

  rule: "A tile that has just merged can’t merge again in the same slide.",
  invitation: "Press an arrow key or swipe to watch it happen.",
  plainInvitation: "Press an arrow key or swipe to slide.",
  blockedTitle: (which: number, all: number): string =>
    all > 1 ? `Blocked merge ${which} of ${all}` : "Blocked merge",
  previousBlock: "Explain the previous block",
  nextBlock: "Explain the next block",
  enlargedLine: "Its line, enlarged, with the wall at the left",
  nothingBlocked: "Nothing blocked",
  plainSlide: (merges: number): string =>
    merges === 0
      ? "The tiles pack against the wall, and no equal tiles meet."
      : `${count(merges, "merge")}. A merged tile is locked until the next slide, but here none meets its equal.`,
  noChange: "No change",
  noChangeMeaning: "Nothing can move this way. The slide still counts as a move.",
  noMovesLeft: (moves: number) => `No moves left: the limit is ${moves}. Undo with Z, or allow more moves.`,
  decisiveMeaning,
  tags: { decisive: "Decisive", newBest: "New best", repeat: "Same as" },

  fourSlides: "The four slides from here",
  playAllFour: "Play all four",
  preview: (direction: Direction) => `Preview ${direction}`,
  best: "best",
  bestMeaning: "The largest tile that can still be made after this slide",
  blockedCount: (blocked: number) => `${blocked} blocked`,
  leaf: "No moves left. This sequence ends with",

  tree: "Search tree",
  toStart: "Back to the start",
  stepBack: "Previous node",
  stepForward: "Next node",
  stepOver: "Step over this subtree",
  stepOut: "Out to the parent",
  playSearch: "Play the search",
  pauseSearch: "Pause the search",
  speed: "Speed, in nodes a second",
  perSecond: (speed: number) => `${speed}/s`,
  nodeOf: (node: number, nodes: number) => `node ${number(node)} of ${number(nodes)}`,
  bestSoFar: "best so far",
  nodeLabel: (path: Direction[], best: number | undefined, blocked: number, changed: boolean) =>
    `${path.join(", ") || "Start"}: best ${best ?? "not known yet"}, ${changed ? `${blocked} blocked` : "no change"}`,
  mapOf: (top: number, bottom: number, moves: number): string => {
    if (top > 0) return "Map below";
    return bottom < moves ? `Map of the first ${bottom} moves` : "Map of every node";
  },
  mapLabel: "A map of the search tree: one band a move, each node coloured by the best tile below it",
  legendBest: "best",
  legendPath: "answer’s path",
  zoomIn: "Zoom in toward the current node",
  zoomInHint: "Zoom in (choose a deeper node first)",
  zoomOut: "Zoom out",
  landmark: { blocked: "Blocked", decisive: "Decisive", "new-best": "New best" },
  landmarkMeaning: {
    blocked: "Nodes whose slide has a blocked merge",
    decisive: `Blocked nodes that settle the answer. ${decisiveMeaning}`,
    "new-best": "Nodes with a larger tile than any node before them",
  },
  jump: {
    blocked: { forward: "Next blocked merge", backward: "Previous blocked merge" },
    decisive: { forward: "Next decisive node", backward: "Previous decisive node" },
    "new-best": { forward: "Next new best", backward: "Previous new best" },
  },
  noneFound: {
    blocked: {
      forward: "No later node has a blocked merge.",
      backward: "No earlier node has a blocked merge.",
    },
    decisive: { forward: "No later node is decisive.", backward: "No earlier node is decisive." },
    "new-best": { forward: "No later node sets a new best.", backward: "No earlier node sets a new best." },
  },
  counting: "Counting the whole tree…",
  countAgain: "Count",
  cancel: "Cancel",

  keys: [
    ["← ↑ ↓ →", "Slide (also W A S D)"],
    ["Z", "Undo, out to the parent"],
    ["P", "Pause or replay the slide"],
    ["C", "Compare without the rule"],
    ["[ ]", "Explain another block"],
    ["4", "Play all four slides"],
    ["G", "Play the answer"],
    ["E", "Change a tile (arrows choose it)"],
    ["F", "Enlarge the board"],
    [", .", "Previous and next node"],
    ["O", "Step over the subtree"],
    ["Home", "Back to the start"],
    ["T", "Play the search"],
    ["B", "Next blocked (Shift: previous)"],
    ["X", "Next decisive (Shift: previous)"],
    ["N", "Next new best (Shift: previous)"],
  ],
};
