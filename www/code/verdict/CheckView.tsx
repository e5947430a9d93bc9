// A check, from its progress to however it ends.
import { RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce, Button, isStacked, Prose, say, t, ViewLink } from "../../shell/host";
import type { Check, Setback, Source } from "../check/check";
import type { CodeDocument } from "../editor/document";
import { words } from "../text";
import { Progress } from "./Progress";
import { ReportView } from "./ReportView";
import { TerminalCommand } from "./TerminalCommand";

interface Props {
  check: Check;
  document: CodeDocument;
  isStale?: boolean;
  onAgain?: () => void;
  children?: ComponentChildren;
}

export function SetbackWords({ setback }: { setback: Setback }) {
  const [title = "", explanation = ""] = words.value.setbacks[setback.kind](
    "what" in setback ? setback.what : "",
  );
  return (
    <>
      <h2>
        <Prose>{title}</Prose>
      </h2>
      <p>
        <Prose>{explanation}</Prose>
      </p>
    </>
  );
}

function WayRound({ source }: { source: Source }) {
  return (
    <>
      <p>{words.value.wayRound}</p>
      <TerminalCommand source={source} />
      <ViewLink to={{ view: "bug", step: { kind: "answers" } }}>
        {words.value.byHand(t.value.bug.tools.answers)}
      </ViewLink>
    </>
  );
}

export function CheckView({ check, document, isStale, onAgain, children }: Props) {
  const [text, ending, report] = [words.value, check.ending.value, check.report.value];
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (report) announce(say(report.verdict.headline));
    const isAbove = (panel.current?.getBoundingClientRect().top ?? 0) < 0;
    if (isStacked.value || isAbove) panel.current?.scrollIntoView({ block: ending ? "start" : "nearest" });
  }, [ending, report]);
  const kind = report?.verdict.kind ?? (ending?.kind === "limit" ? "limit" : undefined);
  const setback = ending && ending.kind !== "report" && ending.kind !== "java" ? ending : undefined;
  return (
    <section
      ref={panel}
      class="panel bug-main code-verdict"
      data-testid={kind && "verdict"}
      data-kind={kind}
      aria-label={text.result}
    >
      {!ending && <Progress check={check} />}
      {!ending && isStacked.value && onAgain && (
        <Button onClick={() => check.stop()}>{text.stopChecking}</Button>
      )}
      {report && isStale && <p class="callout stale">{text.stale}</p>}
      {report && <ReportView report={report} check={check} document={document} />}
      {setback && <SetbackWords setback={setback} />}
      {setback && setback.kind !== "stopped" && <WayRound source={check.source} />}
      {children}
      {(report || setback) && onAgain && (
        <div class="actions again">
          <Button class="primary" icon={RotateCw} onClick={onAgain}>
            {text.checkAgain}
          </Button>
          {report?.verdict.failure && <span class="muted">{text.triesFailureFirst}</span>}
        </div>
      )}
    </section>
  );
}
