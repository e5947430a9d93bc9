// How long each view takes to show what it works out, from opening its link.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, ensureBrowser } from "../lib/chromium.mjs";
import { root } from "../lib/shell.mjs";
import { freshBoard } from "./boards.mjs";
import { median, ms, table } from "./report.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

const PAGE = pathToFileURL(join(root, "dist", "index.html"));
const ROUNDS = 3;
/** A 13×13 has ten times the cells of a 4×4. */
const POSITIONS = [
  { size: 4, moves: 5 },
  { size: 13, moves: 5 },
  { size: 20, moves: 5 },
  { size: 20, moves: 10 },
];

/** Each feature's part of a link, and what is on the page once it is done. */
const FEATURES = {
  "The answer without the rule": ["view=explore", "[data-testid=answer-without-rule][aria-busy=false]"],
  "Compare, with `absorb`": ["compare=absorb", "[data-testid=answer-compared][aria-busy=false]"],
  "The counts of three prunings": [
    "view=tree&prune=unchanged,repeat,doubling",
    "[data-testid=searched-in-10] output[aria-busy=false]",
  ],
  "The tour": ["view=tree&tour=1", "[data-testid=tour] h2"],
};

/** @param {Browser} browser @param {string} fragment */
async function open(browser, fragment) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${PAGE}#${fragment}&lang=en`, { waitUntil: "commit" });
  return page;
}

/** @param {Browser} browser @param {string[]} feature @param {(typeof POSITIONS)[number]} position */
async function timeToShow(browser, [link, shown = ""], { size, moves }) {
  const times = [];
  while (times.length < ROUNDS) {
    const page = await open(browser, `${link}&moves=${moves}&board=${freshBoard(size).join("/")}`);
    const time = await page.waitForFunction((it) => document.querySelector(it) && performance.now(), shown);
    times.push(Number(await time.jsonValue()));
    await page.close();
  }
  return median(times);
}

/** The time to make a board of one size for each property that a teacher can ask for.
 * @param {Browser} browser @param {number} size */
async function timesToOrder(browser, size) {
  const page = await open(browser, "view=learn&step=set");
  await page.getByRole("combobox", { name: "Size" }).selectOption({ label: `${size}×${size}` });
  const property = page.getByRole("combobox", { name: "What the board must have" });
  const times = [];
  for (let index = 0; index < (await property.getByRole("option").count()); index++) {
    await property.selectOption({ index });
    const time = page.locator(".order-board [type=submit]").evaluate(async (button) => {
      const start = performance.now();
      /** @type {HTMLElement} */ (button).click();
      do await new Promise(requestAnimationFrame);
      while (button.matches(":disabled"));
      return performance.now() - start;
    });
    times.push(await time);
  }
  await page.close();
  return times;
}

export async function measure() {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
  const links = [];
  for (const [name, feature] of Object.entries(FEATURES)) {
    const row = [name];
    for (const position of POSITIONS) row.push(ms(await timeToShow(browser, feature, position)));
    links.push(row);
  }
  const orders = [];
  for (const size of [3, 4, 5]) {
    const times = await timesToOrder(browser, size);
    orders.push([`${size}×${size}`, ms(median(times)), ms(Math.max(...times))]);
  }
  await browser.close();
  const positions = POSITIONS.map(({ size, moves }) => `${size}×${size}, ${moves} moves`);
  return [
    table(["From opening a link", ...positions], links),
    table(["A board made to order", "The median property", "The slowest"], orders),
  ].join("\n\n");
}
