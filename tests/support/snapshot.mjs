// A git repository of the working tree, outside the checkout, for installs to start from.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { inProject } from "./programs.mjs";

export const scratch = mkdtempSync(join(tmpdir(), "merge-once-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

export const run = (cwd, program, args, options) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });

export const repository = join(scratch, "repository");
const files = run(inProject(""), "git", [
  "ls-files",
  "-z",
  "--cached",
  "--others",
  "--exclude-standard",
]).split("\0");
for (const file of files.filter((file) => file && existsSync(inProject(file))))
  cpSync(inProject(file), join(repository, file));
const author = [
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.invalid",
  "-c",
  "commit.gpgsign=false",
];
for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Snapshot"]])
  run(repository, "git", args);
export const gitAddress = pathToFileURL(repository).href;
