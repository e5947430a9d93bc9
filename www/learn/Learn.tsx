import { useSignal } from "@preact/signals";
import { Check, Dumbbell, Presentation, TextCursorInput } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { presenting, step } from "../state/position";
import { t } from "../text";
import { Button } from "../widgets/buttons";
import { PlaceLink, visit } from "../widgets/PlaceLink";
import { NextButton } from "./NextButton";
import { Practice } from "./Practice";
import { Present } from "./Present";
import { finish, finished, forgetProgress } from "./progress";
import { Sandbox } from "./Sandbox";
import { Step } from "./Step";
import { STEPS, type StepName } from "./steps";

const PLACES = [...STEPS, "practice", "sandbox"] as const;
type Place = (typeof PLACES)[number];

function Lesson({ name }: { name: StepName }) {
  const isSettled = useSignal(false);
  const next = STEPS[STEPS.indexOf(name) + 1];
  const onAnswered = () => {
    isSettled.value = true;
    finish(name);
  };
  return (
    <>
      <Step name={name} isSettled={isSettled.value} onAnswered={onAnswered} />
      {isSettled.value && (
        <NextButton
          label={next ? t.value.learn.next : t.value.learn.toPractice}
          onClick={() => visit({ view: "learn", step: next ?? "practice" })}
        />
      )}
    </>
  );
}

function Contents({ current }: { current: Place }) {
  const text = t.value.learn;
  const linkTo = (place: Place) => ({
    to: { view: "learn" as const, step: place },
    "aria-current": place === current ? ("step" as const) : undefined,
  });
  const startOver = () => {
    forgetProgress();
    visit({ view: "learn", step: STEPS[0] });
  };
  return (
    <nav class="panel contents" aria-label={text.contents}>
      <ol>
        {STEPS.map((name, index) => (
          <li key={name}>
            <PlaceLink {...linkTo(name)}>
              <span class="bullet">
                {finished.value.includes(name) ? <Check role="img" aria-label={text.done} /> : index + 1}
              </span>
              <span class="wide-only">{text.steps[name].title}</span>
            </PlaceLink>
          </li>
        ))}
      </ol>
      <PlaceLink {...linkTo("practice")}>
        <Dumbbell /> {text.practice}
      </PlaceLink>
      <PlaceLink {...linkTo("sandbox")}>
        <TextCursorInput /> {text.sandbox}
      </PlaceLink>
      <div class="actions">
        <PlaceLink class="button" to={{ view: "learn", present: true }}>
          <Presentation /> {text.present}
        </PlaceLink>
        {finished.value.length > 0 && (
          <Button class="quiet" onClick={startOver}>
            {text.startOver}
          </Button>
        )}
      </div>
    </nav>
  );
}

function SelfStudy() {
  const linked = PLACES.find((place) => place === step.value?.split(".")[0]);
  const place = linked ?? STEPS.find((name) => !finished.peek().includes(name)) ?? "practice";
  useLayoutEffect(() => {
    if (!linked) step.value = place;
  });
  return (
    <main class="learn" aria-label={t.value.shell.views.learn}>
      <section key={place} class="panel lesson-step">
        {place === "practice" ? <Practice /> : place === "sandbox" ? <Sandbox /> : <Lesson name={place} />}
      </section>
      <Contents current={place} />
    </main>
  );
}

export function Learn() {
  return presenting.value ? <Present /> : <SelfStudy />;
}
