// `npm run bench`: measures everything in docs/performance.md, and checks every answer on the way.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, type } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "../lib/pipeline.mjs";
import { fail, root, stage } from "../lib/shell.mjs";

const USAGE = "Usage: npm run bench -- [--against COMMAND] [--earlier CHECKOUT] [--write]";

function options() {
  try {
    return parseArgs({
      options: { against: { type: "string" }, earlier: { type: "string" }, write: { type: "boolean" } },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { against, earlier, write } = options();
await build();
// These import what the build has just made.
const [engine, api, page, views, check, code, terminal, { table }] = await Promise.all([
  import("./engine.mjs"),
  import("./api.mjs"),
  import("./page.mjs"),
  import("./views.mjs"),
  import("./check.mjs"),
  import("./code.mjs"),
  import("./terminal.mjs"),
  import("./report.mjs"),
]);

stage("Measuring the limits and reading");
const limits = await engine.atTheLimits();
const reading = engine.reading();
stage("Measuring the solver");
const speed = engine.speed(against);
const calls = api.measure();
stage("Measuring the page");
const shown = await page.measure();
const features = await views.measure();
stage("Measuring the check");
const findings = [...check.measure(earlier), ...(await code.measure(earlier))];
const answering = terminal.measure();

const targets = [...speed.targets, ...limits.targets, ...shown.targets, ...findings];
const rows = targets.map(({ name, target, measured, isMet }) => [
  name,
  target,
  measured,
  isMet === undefined ? "–" : isMet ? "met" : "**missed**",
]);
const report = [
  speed.headline,
  `Measured on ${cpus()[0]?.model.trim()} (${cpus().length} cores), ${type()}, Node ${process.versions.node}, Chromium ${shown.browser}.`,
  table(["What", "Target", "Measured", "Result"], rows),
  speed.families,
  limits.limits,
  reading,
  calls,
  features,
  answering,
].join("\n\n");
console.log(`\n${report}`);

if (write) {
  const file = join(root, "docs", "performance.md");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(
      /(<!-- figures -->\n).*(<!-- end -->)/s,
      (_, start, end) => `${start}${report}\n${end}`,
    ),
  );
}
