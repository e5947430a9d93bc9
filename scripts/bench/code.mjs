// How long My code takes: to explain a wrong program, to pass a right one, to run one, to step through a
// run, and for a class.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, ensureBrowser } from "../lib/chromium.mjs";
import { fail, root } from "../lib/shell.mjs";
import { freshBoard, inputOf } from "./boards.mjs";
import { CLASS_SIZE, PROGRAMS, writeClass } from "./programs.mjs";
import { beside, median, ms, seconds, untargeted } from "./report.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const LANGUAGES = ["Python", "C++"];
/** A student looks over what they have pasted for this long, before they press Check. */
const LOOKING_MS = 3000;
/** They read a verdict and edit for this long. */
const READING_MS = 8000;
const TARGETS_MS = { failingInput: 1000, finding: 2000, task: 100, step: 50 };
const STEPS = 40;
/** The first run also builds the program. */
const RUN_SIZES = [4, 4, 20];

/** @param {Page} page @param {string} source */
async function paste(page, source) {
  const editor = page.getByRole("textbox", { name: "My code" });
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, source);
}

/** Presses Check, and gives the time until it has compiled, until it shows a failing input, and until its verdict.
 * @param {Page} page @param {string} kind */
function check(page, kind) {
  return page.getByRole("button", { name: "Check", exact: true }).evaluate(async (button, wanted) => {
    const start = performance.now();
    /** @param {string} selector @returns {Promise<number>} */
    const until = (selector) =>
      new Promise((done) => {
        const look = () => document.querySelector(selector) && done(performance.now() - start);
        new MutationObserver(look).observe(document.body, {
          childList: true,
          subtree: true,
          attributes: true,
        });
      });
    /** @type {HTMLElement} */ (button).click();
    await until("[data-testid=progress]");
    const verdict = `[data-testid=verdict][data-kind=${wanted}]`;
    const [compiled, failingInput, ended] = await Promise.all(
      ["[data-testid=progress] li:nth-child(n+3)[aria-current]", "[data-testid=failing-input]", verdict].map(
        (selector) => until(`${selector}, ${verdict}`),
      ),
    );
    return { compiled: compiled ?? 0, failingInput: failingInput ?? 0, ended: ended ?? 0 };
  }, kind);
}

/** The time from each press of Step to the frame that shows it. @param {Page} page */
async function stepping(page) {
  await page.getByRole("button", { name: "Watch", exact: true }).click();
  return page.locator(".stepper .primary").evaluate(async (button, steps) => {
    const times = [];
    while (times.length < steps) {
      const start = performance.now();
      const shown = new Promise((done) =>
        new MutationObserver(done).observe(document.querySelector(".watch") ?? document, {
          subtree: true,
          attributes: true,
          characterData: true,
          childList: true,
        }),
      );
      /** @type {HTMLElement} */ (button).click();
      await shown;
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  }, STEPS);
}

/** The time from pressing Run to its verdict, on a fresh board. @param {Page} page @param {number} size */
async function running(page, size) {
  await page.getByRole("textbox", { name: "Input", exact: true }).fill(inputOf(freshBoard(size)));
  return page.getByRole("button", { name: "Run", exact: true }).evaluate(async (button) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (button).click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("[data-testid=run-verdict][data-kind=correct]"));
    return performance.now() - start;
  });
}

/** My code in a new browser. @param {string} checkout */
async function open(checkout) {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  page.setDefaultTimeout(600_000);
  await page.goto(`${pathToFileURL(join(checkout, "dist", "index.html"))}#view=bug&step=code&lang=en`);
  await page.getByRole("textbox", { name: "My code" }).waitFor();
  return { browser, page };
}

/** The time from choosing a folder to the last row. Java is left out, since the page does not run it. */
async function marking() {
  const folder = mkdtempSync(join(tmpdir(), "merge-once-"));
  writeClass(
    folder,
    PROGRAMS.filter(({ language }) => language !== "Java"),
  );
  const { browser, page } = await open(root);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a folder" }).click();
  const start = performance.now();
  await (await chooser).setFiles(folder);
  await page.waitForSelector("[data-testid=class][aria-busy=false]");
  const time = performance.now() - start;
  const passed = await page.locator("tr[data-kind=passed]").count();
  await browser.close();
  rmSync(folder, { recursive: true });
  return passed === CLASS_SIZE / 2 ? time : fail(`${passed} of the class passed in the page.`);
}

/** One student's sitting. @param {string} checkout @param {(typeof PROGRAMS)[number]} program */
async function sitting(checkout, { right, wrong }) {
  const { browser, page } = await open(checkout);
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    const note = (/** @type {PerformanceObserverEntryList} */ list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return durations;
  });
  /** @param {string} source @param {number} pause @param {string} kind */
  const attempt = async (source, pause, kind) => {
    await paste(page, source);
    await page.waitForTimeout(pause);
    return check(page, kind);
  };
  const first = await attempt(wrong, LOOKING_MS, "slide");
  const edited = await attempt(wrong.replaceAll("best", "largest"), READING_MS, "slide");
  const pass = await attempt(right, READING_MS, "passed");
  const longestTask = Math.max(...(await tasks.jsonValue()));
  const steps = checkout === root ? await stepping(page) : [];
  const runs = [];
  for (const size of checkout === root ? RUN_SIZES : []) runs.push(await running(page, size));
  await browser.close();
  return { first, edited, pass, longestTask, steps, runs };
}

/** @param {string} name @param {number} time @param {number} target */
const within = (name, time, target) => ({
  name,
  target: seconds(target),
  measured: seconds(time),
  isMet: time <= target,
});

/** @param {string | undefined} earlier a built checkout of an earlier release
 * @returns {Promise<import("./report.mjs").Target[]>} */
export async function measure(earlier) {
  const targets = [];
  for (const program of PROGRAMS.filter(({ language }) => LANGUAGES.includes(language))) {
    const { first, edited, pass, longestTask, steps, runs } = await sitting(root, program);
    const before = earlier ? await sitting(earlier, program) : undefined;
    const name = `Page, ${program.language}`;
    const compile = program.language === "Python" ? 0 : edited.compiled;
    const beyond = compile ? `, beyond a compile of ${seconds(compile)}` : "";
    targets.push(
      beside(`${name}, the first check`, first.ended, before?.first.ended),
      within(
        `${name}, the failing input after an edit${beyond}`,
        edited.failingInput - compile,
        TARGETS_MS.failingInput,
      ),
      within(`${name}, the finding after an edit${beyond}`, edited.ended - compile, TARGETS_MS.finding),
      beside(`${name}, a pass`, pass.ended, before?.pass.ended),
      {
        name: `${name}, the longest main-thread task in those checks`,
        target: ms(TARGETS_MS.task),
        measured: longestTask ? ms(longestTask) : "under 50 ms",
        isMet: longestTask < TARGETS_MS.task,
      },
      {
        name: `${name}, a step in Watch of a whole 4×4 run`,
        target: ms(TARGETS_MS.step),
        measured: `${ms(median(steps))} (the slowest ${ms(Math.max(...steps))})`,
        isMet: Math.max(...steps) < TARGETS_MS.step,
      },
      untargeted(`${name}, Run on a 4×4, on another, and on a 20×20`, runs.map(ms).join("; ")),
    );
  }
  return [...targets, untargeted(`Page, a class of ${CLASS_SIZE}`, seconds(await marking()))];
}
