// `npm run picture`: takes the README's picture of the real page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BROWSER_FLAGS, ensureBrowser } from "./lib/browser.mjs";
import { build } from "./lib/build.mjs";
import { root, stage } from "./lib/shell.mjs";

build();
const executablePath = ensureBrowser();
stage("Taking docs/explore.png");
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath, args: BROWSER_FLAGS });
const page = await browser.newPage({ viewport: { width: 1366, height: 680 }, deviceScaleFactor: 1.5 });
await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#path=L&lang=en`);
await page.getByTestId("count-decisive").filter({ hasText: /\d/ }).waitFor();
await page.locator(".map-layers[aria-busy=false]").waitFor();
await page.screenshot({ path: join(root, "docs", "explore.png") });
await browser.close();
