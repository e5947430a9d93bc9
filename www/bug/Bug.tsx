import { step } from "../state/position";
import { t } from "../text";
import { Prose } from "../widgets/Prose";
import { Tabs } from "../widgets/Tabs";
import { visit } from "../widgets/ViewLink";
import { Answers } from "./Answers";
import { CodeTab } from "./CodeTab";
import { Gallery } from "./Gallery";
import { LinkedFinding } from "./LinkedFinding";
import { Prints } from "./Prints";
import type { BugProps } from "./state";

const TOOLS = { code: CodeTab, answers: Answers, prints: Prints, gallery: Gallery };

export function Bug({ state }: BugProps) {
  const text = t.value.bug;
  const linked = step.value?.kind;
  // A link with no step has always opened My answers.
  const name = linked === "code" || linked === "prints" || linked === "gallery" ? linked : "answers";
  const isFinding = linked === "finding";
  const Tool = isFinding ? LinkedFinding : TOOLS[name];
  return (
    <main class={`bug ${name === "code" ? "has-code" : ""}`} aria-label={t.value.shell.views.bug}>
      <div class="view-head">
        <Tabs
          label={text.tool}
          names={text.tools}
          chosen={isFinding ? undefined : name}
          onChoose={(kind) =>
            visit({ view: "bug", step: kind === "gallery" ? { kind, mistake: undefined } : { kind } })
          }
        />
        <p>
          <Prose>{isFinding ? text.seenByCheck : text.summaries[name]}</Prose>
        </p>
      </div>
      <Tool state={state} />
    </main>
  );
}
