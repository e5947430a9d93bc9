export const shell = {
  views: { explore: "Explore", learn: "Learn", methods: "Methods", bug: "Find my bug" },
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  lightTheme: "Light theme",
  keys: "Keyboard shortcuts",
  commonKeys: [
    ["Esc", "Leave a text box, or stop"],
    ["?", "This list"],
  ],
  close: "Close",
  less: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
  copied: "Copied",
  notCopied: "The browser refused to copy",
  share: "Share",
  link: "Link to this position",
  copyLink: "Copy link",
  boardAsText: "The board as text",
  copyText: "Copy text",
  localLink:
    "This link is local: it opens only on this computer. To send the board to someone, copy it as text.",
  brokenLink: (causes: string) => `Part of this link could not be read, and was left out. ${causes}`,
  engineFailed: (message: string) => `The engine stopped (${message}). Reloading the page keeps your board.`,
  oldBrowser:
    "This browser is too old for Merge Once. It needs Chrome 111, Firefox 113, Safari 16.4 or later.",
};
