// A teacher's table in the page.
import { randomBytes } from "node:crypto";
import { gzipSync, strToU8, zipSync } from "fflate";
import { programsIn } from "../../www/check/java-output";
import { needs } from "../support/programs.mjs";
import { RIGHT, WRONG } from "../support/sources.mjs";
import {
  CODE,
  checkClass,
  choose,
  drop,
  editor,
  expectKind,
  row,
  runJava,
  SLOW,
  saved,
  verdict,
} from "./code-fixtures.mjs";
import { button, expect, expectAccessible, paste, test } from "./fixtures.mjs";

test.describe.configure({ timeout: 600_000 });
const java = needs("javac", ["javac"], "-version");

const CONSTANT = 'require("fs").readFileSync(0);\nconsole.log(4);\n';
const rows = (page) => page.getByTestId("class-table").locator("tr:has(td)");
const named = (page, file) => rows(page).filter({ has: page.getByRole("cell", { name: file, exact: true }) });
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === "string" ? strToU8(text) : text]),
    ),
  );
const asFile = (name, bytes) => ({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
const settled = (page) => expect(page.getByTestId("class")).toHaveAttribute("aria-busy", "false", SLOW);

test("a ZIP gives every submission a row, a mark and a note, and the CSV holds them as text", async ({
  page,
  open,
}) => {
  const zip = Buffer.from(
    zipOf({
      "kim/a.js": CONSTANT,
      "lee.zip": zipOf({ "a.js": CONSTANT }),
      "XXXX.kt": "fun main() {}",
      "essay.hwp": "\0\0",
      "sj\u202e.js": 'console.log("\\x1b[2J")',
      "__MACOSX/kim/._a.js": "",
      "kim/Main.class": "",
    }),
  );
  // Korean Windows writes this name in CP949.
  for (let at = zip.indexOf("XXXX"); at >= 0; at = zip.indexOf("XXXX")) zip.set([0xc7, 0xd1, 0xb1, 0xdb], at);
  await open(CODE);
  await choose(page, "Open", asFile("w.zip", zip));
  await settled(page);
  await expect(rows(page)).toHaveCount(5);
  await expect(named(page, "w.zip/한글.kt")).toContainText("Kotlin");
  for (const file of ["w.zip/kim/a.js", "w.zip/lee.zip/a.js"])
    await expect(named(page, file)).toContainText("5 of 47");
  await expectAccessible(page);
  const csv = await saved(page, "Save as CSV");
  expect(csv).toMatch(/^\ufefffile,.*,link,cases passed,cases,summary,note\r\n/);
  expect(csv).toContain("A judge would accept 5 of the 47 common test cases.");
  expect(["\u001b", "\u202e"].filter((letter) => csv.includes(letter))).toEqual([]);
});

test("a ZIP past a limit is refused, and a damaged one gets a row", async ({ page, open }) => {
  await open(CODE);
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, number) => [`${number}.py`, ""]));
  await choose(page, "Open", asFile("many.zip", zipOf(many)));
  await expect(page.getByTestId("notice")).toContainText("limit of 1000 files");
  await choose(
    page,
    "Open",
    asFile("large.zip", zipSync({ "a.py": new Uint8Array(101 << 20) }, { level: 1 })),
  );
  await expect(page.getByTestId("notice")).toContainText("limit of 100 MB");
  await choose(page, "Open", asFile("cut.zip", zipOf({ "a.py": "" }).slice(0, 40)));
  await expect(named(page, "cut.zip")).toContainText("damaged");
});

test("the table outlasts a reload and a second batch, resumes after Stop, and Back returns to it @both", async ({
  page,
  open,
}, info) => {
  await open(CODE);
  await checkClass(page, info.outputPath("class"), { "a.js": CONSTANT, "b.js": "console.log(1 +)" });
  await drop(page, { "c.js": 'require("fs").readFileSync(0);\nfor (;;) {}', "d.kt": "" });
  await button(page, "Stop").dblclick();
  await expect(named(page, "c.js")).toHaveAttribute("data-kind", "stopped");
  await page.reload();
  await expect(rows(page)).toHaveCount(4);
  await expect(row(page, "b.js")).toHaveAttribute("data-kind", "compile");
  await button(page, "class/b.js").click();
  await expectKind(page, "compile");
  await page.goBack();
  await button(page, "Resume").click();
  await expect(named(page, "c.js")).toHaveAttribute("data-kind", "crash", SLOW);
  await button(page, "Clear").click();
  await button(page, "Delete for good").click();
  await expect(rows(page)).toHaveCount(0);
});

test("a large output of Java is unpacked one whole program at a time", () => {
  const records = (bytes) => `program\x1f${bytes}\x1erun\x1f한${randomBytes(bytes).toString("hex")}`;
  const programs = [1, 3 << 20, 2, 1 << 20].map(records);
  const packed = Buffer.from(gzipSync(strToU8(programs.join("\x1e"))));
  const output = (bytes) => `MERGE-ONCE-BEGIN\n${bytes.toString("base64")}\nMERGE-ONCE-END`;
  expect([...programsIn(output(packed))].map((found, index) => found === programs[index])).toEqual(
    Array(4).fill(true),
  );
  expect(() => [...programsIn(output(packed.subarray(0, 2 << 20)))]).toThrow();
});

test("each Java file has its own name, and its output goes to its own programs and moves", async ({
  page,
  open,
}, info) => {
  test.skip(Boolean(java.skip), java.skip);
  await open(CODE);
  const broken = WRONG.java[0].replace("class Main", "clas Main");
  await checkClass(page, info.outputPath("class"), { "Main.java": broken, "b.kt": "" });
  const output = await runJava(info.outputPath("java"), await saved(page, "Save the Java file"));
  const command = await page.locator(".command").textContent();
  await page.getByRole("main").getByRole("link", { name: "My code" }).click();
  await editor(page).fill(RIGHT.java);
  await saved(page, "Check");
  await expect(page.locator(".command")).not.toHaveText(command);
  // The output of five programs is past the limit on other texts.
  await drop(page, { "Check.txt": output.replace("\n", "\n".repeat(5 << 20)) });
  await expect(row(page, "Main.java")).toHaveAttribute("data-kind", "compile");

  await button(page, "class/Main.java").click();
  await button(page, "Edit a copy").click();
  await button(page, "10 moves").click();
  await paste(page, output);
  await expect(page.getByTestId("class")).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toHaveCount(0);
});

test("a program in another language is not blamed for it", async ({ page, open }) => {
  await open(CODE);
  await editor(page).fill("fun main() {\n  print(readln())\n}");
  await button(page, "Check").click();
  await expectKind(page, "limit");
  await expect(verdict(page)).toContainText("The page can’t check Kotlin");
});
