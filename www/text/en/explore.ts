import type { Direction } from "#engine";
import { count, number } from "./grammar";

export const explore = {
  yourBoard: "Your board",
  input: "Judge input",
  pasteHint: (isTouch: boolean) =>
    `Paste any text with a board in it, or ${isTouch ? "tap" : "click"} a tile to change it.`,
  keptLastBoard: "The last good board is still shown.",
  openFile: "Open a file",
  unreadableFile: "The file could not be read.",
  unreadableBytes: (line: number) => `Line ${line} has bytes that could not be read. They show as “�”.`,
  marks: { board: "board", claim: "claim", error: "error" },
  textReplaced: "Your text was replaced.",
  undoText: "Undo",
  undoEdit: "Undo the last change to the input",
  redoEdit: "Redo the change to the input",
  earlierLines: "Earlier lines",
  laterLines: "Later lines",
  editTheStart: "Change the starting board",
  tileNotInText: "This change can’t be made in your text from here. Type it in the box.",
  reading: "Reading…",
  excerpt: (first: number, last: number, lines: number) =>
    `Lines ${number(first)}–${number(last)} of ${number(lines)}`,
  cases: "Cases",
  caseCount: (cases: number, broken: number) =>
    `${count(cases, "case")}${broken > 0 ? `, ${broken} broken` : ""}`,
  wrongClaims: (wrong: number): string =>
    wrong > 0 ? `${count(wrong, "wrong claim")}` : "all claims correct",
  solving: "Solving every case",
  brokenCase: (line: number) => `Broken: line ${line}`,
  claim: (isRight: boolean): string =>
    isRight ? "The text claims this, correctly" : "The text claims this, wrongly",
  copyResult: "Copy the slide’s result",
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

  moves: "Moves",
  question: (moves: number) => `The largest tile within ${count(moves, "move")}.`,
  reachedIn: (length: number): string => (length === 0 ? "Already on the board" : `Reached in ${length}:`),
  earlierAnswer: "For the last board that could be read.",
  playAnswer: "Play the answer",
  moreMoves: "With more moves",
  ladder: "The answer for each number of moves. Choose one to explore it.",
  rung: (moves: number, answer: number | undefined) =>
    `${count(moves, "move")}: ${answer ?? "not known yet"}`,
  nodesLeft: (moves: number) => `Nodes left to search at ${count(moves, "move")}`,
  prunings: {
    bruteForce: ["Brute force", "Every sequence: four times as many with each move."],
    skipping: ["+ Skipping", "Drop a slide that changes nothing."],
    remembering: ["+ Remembering", "Drop a board already met at the same depth."],
    bounding: ["+ Bounding", "Drop a board whose large tiles can’t add up to a new best in the moves left."],
  },

  board: "Board",
  undo: "Undo",
  enlarge: "Enlarge the board",
  shrink: "Back to the full view",
  compare: "Compare without the rule",
  withRule: "With the rule",
  withoutRule: "Without the rule",
  tilesAround: "The tiles around it",
  changeTo: "Change it to:",
  editTile: "Change a tile",
  editStartsAnew: "A change makes this board the new start.",
  other: "type…",
  otherTile: "Another value",

  invitation: (isTouch: boolean, hasBlock: boolean) =>
    `${isTouch ? "Swipe the board" : "Press an arrow key"} to ${hasBlock ? "watch it happen" : "slide"}.`,
  pasteYours: "Or paste your own board.",

  fourSlides: "The four slides from here",
  playAllFour: "Play all four",
  leaf: "No moves left. This sequence ends with",

  tree: "Search tree",
  openTree: "Open the tree",
  compactTree: (path: Direction[], onward: Direction[]) =>
    `The way here: ${path.join(", ") || "the start"}.${onward.length > 0 ? ` The best way on: ${onward.join(", ")}.` : ""}`,

  keys: [
    ["← ↑ ↓ →", "Slide (also W A S D)"],
    ["Z", "Undo, out to the parent"],
    ["Ctrl+Z", "Undo a change to the input (Shift: redo)"],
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
