import { ArrowRight, Check, Play, Square, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SlideVerdict } from "#checker";
import { Button, MistakeWords, Prose, say, t, ViewLink, visit, WrongSlideView } from "../../shell/host";
import type { WriteSlideProps } from "../../state/my-code";
import { packsFor } from "../check/check";
import { Editor } from "../editor/Editor";
import { LanguageChoice } from "../editor/LanguageChoice";
import { LANGUAGES } from "../languages";
import { packs } from "../runtimes/packs";
import type { CodeState } from "../state";
import { words } from "../text";
import { SetbackWords } from "../verdict/CheckView";
import { LESSON_LANGUAGES, wholeProblem } from "./starters";
import type { SlideState } from "./state";

interface Props extends WriteSlideProps {
  state: SlideState;
  myCode: CodeState;
}

const listed = (tiles: number[] = []) => `[${tiles.join(", ")}]`;

function Banner({ isRight = false, children }: { isRight?: boolean; children: string }) {
  return (
    <p class={`verdict ${isRight ? "right" : "wrong"}`} role="status">
      <strong>{isRight ? <Check /> : <X />}</strong> <Prose>{children}</Prose>
    </p>
  );
}

function Wrong({ slide, mistake, step }: Extract<SlideVerdict, { kind: "wrong" }>) {
  const [text, { right, got }] = [words.value.lesson, slide];
  const steps: Record<string, { title: string }> = t.value.learn.steps;
  return (
    <>
      <Banner>{text.wrong(listed(right.before[0]), listed(right.after[0]), listed(got[0]))}</Banner>
      <div style={{ "--line-width": `${4.2 * got.length}em` }}>
        <WrongSlideView slide={slide} asLines />
      </div>
      <ViewLink class="button" to={{ view: "learn", step: { kind: "lesson", name: step } }}>
        {text.seeStep(steps[step]?.title ?? "")}
      </ViewLink>
      {mistake && <MistakeWords mistake={mistake} />}
    </>
  );
}

function Passed({ lines, state, myCode }: { lines: number } & Omit<Props, "onPassed">) {
  const text = words.value.lesson;
  const goOn = () => {
    // A solution that is already there stays.
    if (!myCode.document.text.value.trim())
      void myCode.take(wholeProblem(state.language.value, state.tried, text.comments), state.language.value);
    visit({ view: "bug", step: { kind: "code" } });
  };
  return (
    <>
      <Banner isRight>{text.passed(t.value.number(lines))}</Banner>
      <p>{t.value.learn.steps.write.takeaway}</p>
      <Button class="primary" onClick={goOn}>
        {text.wholeProblem} <ArrowRight />
      </Button>
    </>
  );
}

function Result({ state, myCode }: Omit<Props, "onPassed">): ComponentChildren {
  const [text, result, { name }] = [words.value, state.result.value, LANGUAGES[state.language.value]];
  const [loaded, size] = packs.progress(packsFor(state.language.value));
  if (!result)
    return (
      <p class="muted">
        {text.lesson.whatIsTried} {loaded < size && text.willLoad(name, size - loaded)}
      </p>
    );
  if (result === "running") {
    return (
      <label class="muted">
        <progress key={loaded < size} class="full" {...(loaded < size && { value: loaded, max: size })} />
        {loaded < size ? text.loading(name, loaded, size) : text.lesson.trying}
      </label>
    );
  }
  if (result.kind === "passed") return <Passed lines={result.lines} state={state} myCode={myCode} />;
  if (result.kind === "wrong") return <Wrong {...result} />;
  if (result.kind === "no-function") return <Banner>{text.lesson.noFunction}</Banner>;
  if (result.kind === "no-line")
    return (
      <Banner>
        {text.lesson.noLine(listed(result.line), result.returned.replaceAll("`", "'"), result.line.length)}
      </Banner>
    );
  if (!("stop" in result)) return <SetbackWords setback={result} />;
  const { how, line, stop } = result;
  const place = stop.line && say({ key: "line", values: [String(stop.line)] });
  return (
    <>
      <Banner>{`${how === "outsideSlide" ? text.lesson.outsideSlide : say(how)}. ${[place, line && text.lesson.given(listed(line))].filter(Boolean).join(", ")}`}</Banner>
      {stop.message && <pre class="message">{stop.message}</pre>}
    </>
  );
}

export function WriteSlideView({ state, myCode, onPassed }: Props) {
  const [text, result, { document }] = [words.value, state.result.value, state];
  const [kind, isRunning] = [typeof result === "object" ? result.kind : undefined, result === "running"];
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (kind === "passed") onPassed();
    const isTried = document.text.peek() === state.tried;
    document.light({
      line: isTried && typeof result === "object" && "stop" in result ? result.stop.line : undefined,
    });
    if (result) panel.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return (
    <div class="write-slide">
      <div class="slide-editor">
        <div class="actions code-tools">
          <LanguageChoice
            languages={[...LESSON_LANGUAGES]}
            chosen={state.language.value}
            onChoose={(code) => state.choose(code)}
          />
          <Button
            class="primary"
            icon={isRunning ? Square : Play}
            onClick={() => (isRunning ? state.stop() : state.check())}
          >
            {isRunning ? text.stop : text.check}
          </Button>
        </div>
        <Editor document={document} language={state.language.value} label={text.lesson.mySlide} />
      </div>
      <section ref={panel} data-testid={kind && "verdict"} data-kind={kind} aria-label={text.result}>
        <Result state={state} myCode={myCode} />
      </section>
    </div>
  );
}
