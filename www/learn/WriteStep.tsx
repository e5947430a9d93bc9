// The last step. Its editor lies beside the page, and the lesson is complete without it.
import { t } from "../text";
import { NeedsEditor } from "../widgets/NeedsEditor";
import { Prose } from "../widgets/Prose";
import { visit } from "../widgets/ViewLink";
import { NextButton } from "./NextButton";
import type { LearnProps } from "./state";

export function WriteStep({ state }: LearnProps) {
  const text = t.value.learn;
  return (
    <NeedsEditor
      view={({ WriteSlide }) => (
        <>
          <h2>{text.steps.write.title}</h2>
          <p class="prompt">{text.writePrompt}</p>
          <WriteSlide onPassed={() => state.finish("write", true)} />
        </>
      )}
    >
      <h2 class="prompt">{text.complete}</h2>
      <p class="muted">
        {text.noWriting} <Prose>{t.value.bug.howToGetEditor}</Prose>
      </p>
      <NextButton
        label={text.toPractice}
        onClick={() => visit({ view: "learn", step: { kind: "practice" } })}
      />
    </NeedsEditor>
  );
}
