// Java's way round: a file goes out, and its output comes back.
import { download } from "../../shell/host";
import type { Check } from "./check";
import { loadChecker } from "./checker";

export async function saveJavaFile(checks: Check[]): Promise<void> {
  const [first] = checks;
  const { checker } = await loadChecker();
  const sources = checks.map(({ source }) => source.text);
  if (first)
    download(
      "Check.java",
      new Blob([await checker.javaFile(sources, first.source.moves, first.lastFailure)]),
    );
}

/** Gives each of these checks its verdict from the output, or says why none got one. */
export async function readJavaOutput(
  checks: Check[],
  output: string,
): Promise<"damaged" | "other" | undefined> {
  const { checker } = await loadChecker();
  const ids = await checker.readJava(
    checks.map(({ id }) => id),
    output,
  );
  await Promise.all(checks.filter(({ id }) => ids?.includes(id)).map((check) => check.collect()));
  return ids ? (ids.length > 0 ? undefined : "other") : "damaged";
}
