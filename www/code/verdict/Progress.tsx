import { Check as Tick } from "lucide-preact";
import type { Check } from "../check/check";
import { LANGUAGES } from "../languages";
import { words } from "../text";

const STEPS = ["loading", "building", "testing", "watching"] as const;

export function StageWords({ check }: { check: Check }) {
  const [text, stage] = [words.value, check.stage.value];
  if (stage === "waiting" || stage === "loading")
    return <>{text.loading(LANGUAGES[check.source.language].name, ...check.download)}</>;
  return <>{text.stages[stage](check.runs.value)}</>;
}

export function Progress({ check }: { check: Check }) {
  const [text, stage, [loaded, size]] = [words.value, check.stage.value, check.download];
  const at = { waiting: 0, loading: 0, building: 1, testing: 2, naming: 2, shrinking: 2, watching: 3 }[stage];
  return (
    <div class="check-progress" data-testid="progress">
      <ol>
        {STEPS.map((step, index) => (
          <li key={step} aria-current={index === at ? "step" : undefined}>
            <span class="bullet">{index < at ? <Tick /> : index + 1}</span> {text.steps[step]}
          </li>
        ))}
      </ol>
      <progress
        key={at > 0}
        class="full"
        aria-label={text.progress}
        {...(at === 0 && { value: loaded, max: size })}
      />
      <p class="muted">
        <StageWords check={check} />
      </p>
    </div>
  );
}
