import { count } from "./grammar";

export const bug = {
  tool: "Ways to find a bug",
  tools: { code: "My code", answers: "My answers", prints: "My debug prints", gallery: "Known mistakes" },
  summaries: {
    code: "Paste your solution, and see where it goes wrong. Nothing is uploaded.",
    answers: "Run your program on a few small boards, in any language, and type what it prints.",
    prints: "Paste the boards that your program printed, and see the first that goes wrong.",
    gallery: "Each with the smallest board found on which it prints a wrong answer.",
  },
  thinking: "Thinking…",

  loadingEditor: (kilobytes: number) => `Loading the editor (${kilobytes} KB)…`,
  noEditor: "My code needs the files that come with this page",
  howToGetEditor:
    "The folder `code` must lie beside this page. `merge-once.zip` in each release has both, and so does `npm start` in the project.",
  byHandInstead: "Without it, you can run a few boards by hand.",
  mistake: (name: string) => `Mistake: ${name}`,
  offered: (isFiles: boolean): string =>
    isFiles ? "Those look like programs." : "That looks like a program.",
  takeOffer: "Check in My code",

  firstBoard: "Run your program on this board",
  probeBoard: "Now try this one",
  splitBoard: "This board tells the suspects apart",
  confirmBoard: "To be sure, try this one",
  progress: (board: number, most: number) => `Board ${board} of about ${most}`,
  ownBoard: "Paste the input that your program gets wrong",
  boardToRun: "Input to run",
  copyInput: "Copy the input",
  haveOwnBoard: "I already have a failing board",
  useProposed: "Give me a board instead",
  outsideLimits: "This board is outside the judge’s limits, so even an accepted program may get it wrong.",
  myProgramPrints: "My program prints",
  submit: "Next",
  notAnInteger: "Type one whole number, or choose “crashed” or “hung”.",
  or: "Or it",
  replies: { crashed: "crashed", hung: "hung" },

  evidence: "The evidence so far",
  allSuspects: (mistakes: number) => count(mistakes, "known mistake"),
  stillFit: (mistakes: number): string =>
    mistakes === 0
      ? "No known mistake fits"
      : `${count(mistakes, "mistake still fits", "mistakes still fit")}`,
  correctSoFar: "Correct so far. A few correct answers prove little, so keep going.",
  notYetSure: "The last suspect standing is often innocent, so it is checked on fresh boards.",
  yourAnswers: "Your answers",
  correct: "correct",
  shouldBe: (expected: number) => `should be ${expected}`,
  takeBack: (number: number) => `Take back answer ${number}`,
  startOver: "Start over",

  behavesLike: (names: string[]) => `Your program behaves like this: ${names.join("; or ")}.`,
  correctPrints: "Correct",
  wrongPrints: "With the mistake",
  partsAfter: "They first part after",
  openInExplore: "Open in Explore",
  noProof:
    "That is no proof that your program is correct. Check how it reads input and how long it takes at 20×20, or let `merge-once check FILE` try many more boards in a terminal.",
  noKnownMistake: "None of the known mistakes fits.",
  seenByCheck: "What `merge-once check` saw in a program. The link holds none of its source.",
  brokenFinding: "This link to a finding is incomplete. Copy the whole of it.",
  openInTree: "Show the missed board in Tree",
  advice: {
    wrong: "Print the board after each slide of one sequence, and paste that here:",
    crashed:
      "Look for an index past the edge of the board, or a recursion that never ends. To check the slides:",
    hung: "Look for a loop that doesn’t advance, or a search that never reaches its last move. To check the slides:",
  },

  yourPrints: "Your program’s prints",
  tryExample: "Try an example",
  printsHint:
    "Print the input first, then the board after each slide: of one sequence, or of the whole search. Labels, minus signs on merged tiles, margins and rotated boards are all understood.",
  snippets: "Code that prints a board",
  copySnippet: "Copy the code",
  findings: "Findings",
  needTwo: "That is one board. Add the board after at least one slide.",
  badBoard: (number: number, line: number) => `No slide explains board ${number}, at line ${line}`,
  doubtfulBoard: (number: number, line: number) => `Board ${number}, at line ${line}, is worth a look`,
  ifEverySlide:
    "A correct program could print this, if it leaves out some boards or its labels mean something else. If this is one slide, it is wrong:",
  wouldFit: (names: string[]) => `It would then fit: ${names.join("; or ")}.`,
  tooDeep: (number: number, line: number, moves: number) =>
    `Board ${number}, at line ${line}, takes ${moves} slides`,
  tooDeepWhy:
    "Each slide is correct, but the five-move problem never gets that far. Unless you are solving the ten-move one, the search goes too deep, or does not restore the board.",
  unsure: (boards: number) => `Not sure about ${count(boards, "board")}`,
  unsureWhy:
    "The prints do not show where they came from. Print the input first, and then the board after every slide.",
  slips: {
    unchanged:
      "The board didn’t change. Check that the result is stored, and that you print the copy that was slid.",
    "other-direction":
      "This is a correct slide in another direction. Check which number stands for which direction.",
    reversed: "This is the correct result with each line reversed. Reverse the line back after sliding it.",
  },
  allExplained: (boards: number) => `All ${boards} boards follow by correct slides`,
  lookAtSearch: "The bug may be in a direction or a case that these slides didn’t reach, or in the search.",
  readAsRotated: "Your boards were read as rotations of the true ones.",

  printsNot: (printed: number, expected: number) => `Prints ${printed}, not ${expected}.`,
  watch: "Watch",
  suite: "The test suite",
  suiteHint:
    "Boards within the judge’s limits that catch every mistake here, and slips in one direction, at an edge, or only at 1×1 or 20×20.",
  downloadSuite: "Download .in and .out files",

  keys: [["Enter", "Give the answer"]],
};
