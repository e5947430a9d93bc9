// A finding that the terminal command made, opened from its link.
import { moves } from "../state/position";
import { t } from "../text";
import type { BugProps } from "./state";
import { VerdictView } from "./VerdictView";

export function LinkedFinding({ state: { linked } }: BugProps) {
  const text = t.value.bug;
  const verdict = linked.result.value?.[0];
  const isBroken = linked.result.value !== undefined || linked.hasFailed.value;
  return (
    <section
      class="panel bug-main"
      data-testid={verdict && "verdict"}
      data-kind={verdict?.kind}
      aria-label={text.findings}
    >
      {verdict ? (
        <VerdictView verdict={verdict} moves={moves.value} />
      ) : (
        <p class={isBroken ? "problem" : "muted"}>{isBroken ? text.brokenFinding : text.thinking}</p>
      )}
    </section>
  );
}
