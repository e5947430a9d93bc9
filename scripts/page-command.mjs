#!/usr/bin/env node
// `npx merge-once-page`: serves the page that the package carries.
import { DEFAULT_PORT, serveAndAnnounce } from "./lib/serve.mjs";

const [argument] = process.argv.slice(2);
if (argument === undefined) {
  await serveAndAnnounce();
} else {
  console.log(
    `Usage: merge-once-page\nServes the page on this computer, on port ${DEFAULT_PORT} or the one in PORT.`,
  );
  process.exitCode = ["-h", "--help"].includes(argument) ? 0 : 2;
}
