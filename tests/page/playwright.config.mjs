import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS } from "../../scripts/lib/chromium.mjs";

/** These run many programs in the page's runtimes, which takes minutes. */
const PROGRAMS = /(verdicts|blame|compiled|scripts|run|watch)\.spec/;
const grepInvert = process.env.MERGE_ONCE_SLOW ? undefined : /@slow/;

export default defineConfig({
  outputDir: "../../target/page-tests",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  // Generous: these only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    viewport: { width: 1366, height: 650 },
    locale: "en",
    launchOptions: { executablePath: process.env.MERGE_ONCE_BROWSER || undefined, args: BROWSER_FLAGS },
  },
  projects: [
    { name: "disk", testIgnore: PROGRAMS, grepInvert },
    { name: "runtimes", testMatch: PROGRAMS, grepInvert },
    { name: "http", grep: /@both/ },
  ],
});
