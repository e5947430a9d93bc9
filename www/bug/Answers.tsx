// "My program prints __ for this board."
import { Check, Undo2, X } from "lucide-preact";
import type { Diagnosis, Verdict } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { stillFrame } from "../board/frame";
import { say, t } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Prose } from "../widgets/Prose";
import { ViewLink } from "../widgets/ViewLink";
import { behavesLike } from "./MistakeWords";
import { OwnBoardButton, Question } from "./Question";
import type { BugProps } from "./state";
import { FailureView } from "./VerdictView";

const replyText = (reply: string) =>
  reply === "crashed" || reply === "hung" ? t.value.bug.replies[reply] : reply;

/** A double click would take back a second answer, whose button has just moved under the pointer. */
const isRepeatedClick = (event: MouseEvent) => event.detail > 1;

function Ending({ verdict, state }: { verdict: Verdict } & BugProps) {
  const text = t.value.bug;
  const { failure, mistakes } = verdict;
  if (!failure) {
    return (
      <>
        <h2>{say(verdict.headline)}</h2>
        <p>
          <Prose>{text.noProof}</Prose>
        </p>
        <OwnBoardButton state={state} />
      </>
    );
  }
  const advice = { crashed: text.advice.crashed, "time-out": text.advice.hung }[failure.printed];
  return (
    <>
      <h2>{mistakes.length > 0 ? behavesLike(mistakes) : text.noKnownMistake}</h2>
      <FailureView verdict={verdict} />
      {mistakes.length === 0 && (
        <p class="callout">
          {advice ?? text.advice.wrong}{" "}
          <ViewLink to={{ view: "bug", step: { kind: "prints" } }}>{text.tools.prints}</ViewLink>
        </p>
      )}
    </>
  );
}

function History({ found, state: { observations } }: { found: Diagnosis | undefined } & BugProps) {
  const text = t.value.bug;
  const takeBack = (index: number) => {
    observations.value = observations.value.filter((_, other) => other !== index);
  };
  return (
    <>
      <div class="panel-head">
        <h2>{text.yourAnswers}</h2>
        <Button class="quiet" onClick={() => (observations.value = [])}>
          {text.startOver}
        </Button>
      </div>
      <ol class="history" aria-label={text.yourAnswers}>
        {observations.value.map(({ board, reply }, index) => {
          const isRight = found?.isRight[index];
          return (
            <li key={index}>
              <BoardCanvas frame={stillFrame(board)} />
              <p class={isRight === false ? "problem" : ""}>
                {found && (isRight ? <Check /> : <X />)} <b>{replyText(reply)}</b>{" "}
                <span class="muted">
                  {found && (isRight ? text.correct : text.shouldBe(found.expected[index] ?? 0))}
                </span>
              </p>
              <IconButton
                icon={Undo2}
                label={text.takeBack(index + 1)}
                onClick={(event) => isRepeatedClick(event) || takeBack(index)}
              />
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Suspects({ fitting, isRight, verdict, state: { observations } }: Diagnosis & BugProps) {
  const hasFailed = isRight.includes(false);
  const text = t.value.bug;
  return (
    <>
      <h2 aria-live="polite">
        {observations.value.length === 0 ? text.allSuspects(fitting.length) : text.stillFit(fitting.length)}
      </h2>
      <ul class="suspects" data-testid="suspects">
        {fitting.map((mistake) => (
          <li key={mistake}>
            <ViewLink class="tag" to={{ view: "bug", step: { kind: "gallery", mistake } }}>
              {t.value.mistakes[mistake].name}
            </ViewLink>
          </li>
        ))}
      </ul>
      {!hasFailed && !verdict && observations.value.length > 0 && <p class="muted">{text.correctSoFar}</p>}
      {hasFailed && fitting.length === 1 && !verdict && <p class="muted">{text.notYetSure}</p>}
    </>
  );
}

export function Answers({ state }: BugProps) {
  const { diagnosis, observations, ownText } = state;
  const found = diagnosis.result.value;
  const isAsking = found?.question || ownText.value !== undefined;
  return (
    <>
      <section
        class="panel bug-main"
        data-testid={found && (isAsking ? "question" : "verdict")}
        aria-label={t.value.bug.tools.answers}
        aria-busy={!found && !diagnosis.hasFailed.value}
      >
        {!found && (
          <p class="muted">{diagnosis.hasFailed.value ? t.value.shell.notComputed : t.value.bug.thinking}</p>
        )}
        {found &&
          (isAsking ? (
            <Question state={state} key={observations.value.length} diagnosis={found} />
          ) : (
            found.verdict && <Ending state={state} verdict={found.verdict} />
          ))}
      </section>
      <section class="panel bug-side" aria-label={t.value.bug.evidence}>
        {found && <Suspects state={state} {...found} />}
        {observations.value.length > 0 && <History state={state} found={found} />}
      </section>
    </>
  );
}
