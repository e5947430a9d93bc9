import { useLayoutEffect } from "preact/hooks";
import { embedded } from "../state/position";
import { t } from "../text";
import { useKeys } from "../widgets/keys";
import { AnswerPanel } from "./AnswerPanel";
import { enlarged, followPosition } from "./actions";
import { BoardPanel } from "./BoardPanel";
import { FourSlides } from "./FourSlides";
import { InputPanel } from "./InputPanel";
import { EXPLORE_KEYS } from "./keys";
import { supplyFacts } from "./nodes";
import { TreePanel } from "./TreePanel";

export function Explore() {
  useLayoutEffect(followPosition, []);
  useLayoutEffect(supplyFacts, []);
  useKeys(EXPLORE_KEYS);
  if (enlarged.value || embedded.value) {
    return (
      <main class="explore alone" aria-label={t.value.shell.views.explore}>
        <BoardPanel />
      </main>
    );
  }
  return (
    <main class="explore" aria-label={t.value.shell.views.explore}>
      <BoardPanel />
      <AnswerPanel />
      <FourSlides />
      <InputPanel />
      <TreePanel />
    </main>
  );
}
