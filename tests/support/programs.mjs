import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The first of these commands that runs, with the `skip` option for tests that need it. CI skips nothing. */
export function needs(name, commands, versionFlag = "--version") {
  const command = commands.find((candidate) => spawnSync(candidate, [versionFlag]).status === 0);
  if (!command && process.env.CI) throw new Error(`${name} is not installed`);
  return { command, skip: command ? false : `${name} is not installed` };
}

/** The options of a test that only `--slow` runs. */
export const slow = { skip: !process.env.MERGE_ONCE_SLOW && "it runs with --slow" };

/** How many cases to try: the second number with `--slow`. */
export const effort = (usual, thorough) => (process.env.MERGE_ONCE_SLOW ? thorough : usual);

export const python = needs("Python 3", ["python3", "python"]);
// A version manager's stand-in would add its own start-up to each of a thousand runs.
if (python.command)
  python.command = execFileSync(python.command, ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  }).trim();

/** Puts a list of [kind, board, ...] to the oracle. */
export function askOracle(questions) {
  const options = { input: JSON.stringify(questions), maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync(python.command, [inProject("tests/oracle/batch.py")], options));
}

/** A folder outside the project, removed when the test ends. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "merge-once-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the terminal command that `npm test` has built. */
export function mergeOnce(args, input = "", env = {}) {
  const options = { input, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.env.MERGE_ONCE_COMMAND, args, options);
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}
