import { useSignal } from "@preact/signals";
import type { Board, Mistake } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { directionsOf } from "../board/directions";
import { stillFrame } from "../board/frame";
import { firstRow } from "../board/lines";
import { t } from "../text";
import { LineEntry } from "./LineEntry";
import { judge, type Prediction, Reveal } from "./Reveal";
import type { LearnProps } from "./state";

interface Props extends LearnProps {
  board: Board;
  path: string;
  /** The mistake that the line is there to catch. */
  catches: Mistake;
  clicks?: number;
  onAnswered?: (isRight: boolean) => void;
}

export function LineQuestion({ board, path, catches, clicks, onAnswered, state }: Props) {
  const prediction = useSignal<Prediction>();
  const [wall = "left"] = directionsOf(path);
  const predict = (predicted: Board) => {
    prediction.value = judge(board, path, predicted);
    const { isRight, mistake } = prediction.value;
    // A wrong line that fits no known mistake still shows a weakness in what the line tests.
    if (!isRight) state.noteMistake(mistake ?? catches, true);
    onAnswered?.(isRight);
  };
  return (
    <>
      <p class="prompt">{t.value.learn.linePrompt(board[0] ?? [], wall, path.length)}</p>
      {prediction.value || clicks ? (
        <Reveal board={board} path={path} prediction={prediction.value} asLines />
      ) : (
        <div class="line-question">
          <BoardCanvas
            data-testid="question"
            frame={{ ...firstRow(stillFrame(board)), wall }}
            label={t.value.board.describeLine(board)}
          />
          {clicks === undefined && (
            <LineEntry tiles={board[0] ?? []} wallIsLeft={wall === "left"} onPredict={predict} />
          )}
        </div>
      )}
    </>
  );
}
