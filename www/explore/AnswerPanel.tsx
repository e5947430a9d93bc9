import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import { PathArrows } from "../board/signs";
import { MAX_MOVES, moves } from "../state/position";
import { t } from "../text";
import { Button, Stepper } from "../widgets/buttons";
import { activity, playAnswer, setMoves } from "./actions";
import { fault } from "./input";
import { answer } from "./nodes";
import { Pruning } from "./Pruning";

export function AnswerPanel() {
  const text = t.value.explore;
  const isComparing = useSignal(false);
  const found = answer.result.value;
  const isPlaying = activity.value?.kind === "answer";
  return (
    <section class="panel answer-panel" aria-labelledby="answer-title">
      <div class="panel-head">
        <h2 id="answer-title">{text.answer}</h2>
        <Stepper label={text.moves} value={moves.value} min={0} max={MAX_MOVES} onChange={setMoves} />
      </div>
      <output
        class={`answer ${fault.value ? "earlier" : ""}`}
        data-testid="answer"
        aria-labelledby="answer-title"
        aria-busy={!found}
        style={{ "--digits": String(found?.tile ?? 0).length }}
      >
        {found?.tile}
      </output>
      <p class="muted">{fault.value ? text.earlierAnswer : text.question(moves.value)}</p>
      <p class="answer-path">
        {found ? text.reachedIn(found.path.length) : text.searching}{" "}
        {found?.path && <PathArrows path={found.path} />}
      </p>
      <Button icon={isPlaying ? Square : Play} disabled={!found?.path} onClick={playAnswer}>
        {isPlaying ? text.stop : text.playAnswer}
      </Button>
      <Button class="quiet link why-prune" onClick={() => (isComparing.value = true)}>
        {text.moreMoves}
      </Button>
      {isComparing.value && <Pruning onClose={() => (isComparing.value = false)} />}
    </section>
  );
}
