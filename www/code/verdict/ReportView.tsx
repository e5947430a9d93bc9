// A verdict on a source: what went wrong and where, then how to see it, then the input to try.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Report } from "#checker";
import {
  behavesLike,
  FailureView,
  isStacked,
  Prose,
  SeenBoards,
  Sentences,
  say,
  WrongSlideView,
} from "../../shell/host";
import type { Check } from "../check/check";
import type { CodeDocument } from "../editor/document";
import { words } from "../text";
import { Excerpt } from "./Excerpt";
import { ReplayView } from "./ReplayView";
import { RouteView } from "./RouteView";
import { TerminalCommand } from "./TerminalCommand";

interface Props {
  report: Report;
  check: Check;
  document: CodeDocument;
}

/** What does not change the verdict, but the student should know. */
function Notes({ report, check: { source, lastFailure } }: Omit<Props, "document">) {
  const [text, { verdict, badIndex, renamed }] = [words.value, report];
  const isSlow =
    verdict.kind === "unexplained" && verdict.failure?.printed === "time-out" && source.language !== "java";
  const notes = [
    lastFailure && verdict.kind === "passed" && text.nowPasses,
    badIndex && text.badIndex(badIndex.line, badIndex.message),
    report.hasDebugLines && verdict.kind !== "setup" && verdict.kind !== "passed" && say("debugLines"),
    source.language === "java-script" &&
      verdict.failure?.printed === "no-output" &&
      source.text.includes("async") &&
      text.asyncErrors,
    renamed.length > 0 && verdict.kind !== "compile" && text.renamed(renamed.join(", ")),
    verdict.kind === "passed" && !report.wasWatched && text.notWatched,
    isSlow && text.slowerHere,
  ];
  return (
    <>
      {notes.map(
        (note) =>
          note && (
            <p key={note} class="callout">
              <Prose>{note}</Prose>
            </p>
          ),
      )}
      {isSlow && <TerminalCommand source={source} />}
    </>
  );
}

export function ReportView({ report, check, document }: Props) {
  const [text, { source }] = [words.value, check];
  const { verdict, lines, stop, wrongLine, replay, map, moves } = report;
  const { kind, headline, place, details, slide, mistakes } = verdict;
  const replayed = useSignal<number>();
  const lights = { lines, line: replayed.value ?? stop?.line ?? (lines ? undefined : report.badIndex?.line) };
  const isSameText = document.text.value === source.text.replace(/\r\n?/g, "\n");
  useLayoutEffect(() => {
    if (isSameText) document.light(lights);
  }, [document, report, lights.line]);
  useLayoutEffect(() => () => document.light({}), [document]);
  const message = report.lastLine === undefined ? stop?.message : JSON.stringify(report.lastLine);
  return (
    <>
      <header class={kind !== "passed" ? "failed" : report.hasDebugLines || slide ? "" : "passed"}>
        <h2>{kind === "unexplained" && mistakes.length > 0 ? behavesLike(mistakes) : say(headline)}</h2>
        {place && (
          <span class="tag">{say(stop?.line ? { key: "line", values: [String(stop.line)] } : place)}</span>
        )}
      </header>
      {kind === "passed" && report.hasDebugLines && <p class="verdict wrong">{say("debugLines")}</p>}
      {kind === "passed" && <p>{text.tried(report.largestSize, moves)}</p>}
      <Sentences phrases={details} />
      {message && <pre class="message">{message}</pre>}
      {slide && (
        <WrongSlideView
          slide={slide}
          line={
            wrongLine && { slide: wrongLine.slide, name: text.wrongLine(wrongLine.isRow, wrongLine.number) }
          }
        />
      )}
      <SeenBoards verdict={verdict} />
      {map && <RouteView map={map} moves={moves} />}
      {lines && isStacked.value && (
        <Excerpt source={source} first={lines[0]} last={lines[1]} lights={{ lines, line: stop?.line }} />
      )}
      {replay && <ReplayView replay={replay} source={source} onLine={(line) => (replayed.value = line)} />}
      <FailureView verdict={{ ...verdict, missed: undefined }} moves={moves} />
      {report.errors.trim() && !report.errors.includes("runtime error: ") && (
        <details>
          <summary>{text.errorText}</summary>
          <pre class="message">{report.errors}</pre>
        </details>
      )}
      <Notes report={report} check={check} />
    </>
  );
}
