import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { exercise } from "#engine";
import { t } from "../text";
import { LineQuestion } from "./LineQuestion";
import { NextButton } from "./NextButton";
import type { LearnProps } from "./state";

export function Practice({ state }: LearnProps) {
  const text = t.value.learn;
  const round = useSignal(0);
  const score = useSignal({ right: 0, answered: 0 });
  const number = round.value;
  const { board, path, catches, isReturn } = useMemo(() => {
    const made = exercise(Math.random() * 2 ** 32, state.weakSpots());
    return { ...made, isReturn: state.weakSpots().includes(made.catches) };
  }, [number]);

  const onAnswered = (isRight: boolean) => {
    if (isRight) state.noteMistake(catches, false);
    score.value = { right: score.value.right + Number(isRight), answered: number + 1 };
  };
  return (
    <>
      <h2>
        {text.practice} {isReturn && <span class="tag">{text.returning}</span>}
      </h2>
      <LineQuestion
        state={state}
        key={number}
        board={board}
        path={path}
        catches={catches}
        onAnswered={onAnswered}
      />
      <p class="muted">
        {score.value.answered > 0 ? text.score(score.value.right, score.value.answered) : text.practiceHint}
      </p>
      {score.value.answered > number && <NextButton label={text.another} onClick={() => round.value++} />}
    </>
  );
}
