// The parts of a verdict, whether it came from typed answers, from prints or from a link.
import { useMemo } from "preact/hooks";
import type { Phrase, Verdict, WrongSlide } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { FilmPlayer } from "../board/FilmPlayer";
import { stillFrame } from "../board/frame";
import { Arrow, TileChip } from "../board/signs";
import { say, t } from "../text";
import { ViewLink } from "../widgets/ViewLink";
import { BoardActions, DivergenceView } from "./DivergenceView";
import { behavesLike, MistakeWords, Prose } from "./MistakeWords";

interface Props {
  verdict: Verdict;
  moves?: number;
}

export function Sentences({ phrases }: { phrases: Phrase[] }) {
  return phrases.length === 0 ? null : (
    <p>
      <Prose>{phrases.map(say).join(" ")}</Prose>
    </p>
  );
}

/** A wrong slide beside the right one. It moves too, where a known rule shows how. */
export function WrongSlideView({ slide }: { slide: WrongSlide }) {
  const films = useMemo(() => {
    const { right, theirs, got } = slide;
    const caption = (key: string) => (
      <>
        {say(key)} <Arrow direction={right.direction} />
      </>
    );
    return [
      { caption: caption("right"), start: right.before, stories: [right] },
      {
        caption: caption("got"),
        start: theirs ? right.before : got,
        stories: theirs ? [theirs] : [],
        isWrongRule: true,
      },
    ];
  }, [slide, t.value]);
  return <FilmPlayer films={films} />;
}

/** The board that the program failed, and the mistakes that it behaves like. */
export function FailureView({ verdict: { failure, hints, mistakes, kind, missed }, moves }: Props) {
  if (!failure) return null;
  const { board, expected, printed, divergence } = failure;
  return (
    <>
      <div class="failure" data-testid="failure">
        <BoardCanvas frame={stillFrame(board)} label={t.value.board.describe(board)} />
        <div>
          <h3>{say("failingInput")}</h3>
          <p class="both-answers">
            <span>
              {say("expected")}: <TileChip value={expected} />
            </span>{" "}
            <span>
              {say("actual")}: <b class="problem">{say(printed)}</b>
            </span>
          </p>
          <Sentences phrases={hints} />
          <BoardActions board={board} moves={moves} />
          {missed && (
            <ViewLink to={{ view: "tree", board, moves, path: missed }}>{t.value.bug.openInTree}</ViewLink>
          )}
        </div>
      </div>
      {divergence && <DivergenceView divergence={divergence} />}
      {kind !== "unexplained" && mistakes.length > 0 && (
        <p>
          <strong>{behavesLike(mistakes)}</strong>
        </p>
      )}
      {mistakes.map((mistake) => (
        <MistakeWords key={mistake} mistake={mistake} />
      ))}
    </>
  );
}

/** What was seen inside a program, and then its failing board. */
export function VerdictView({ verdict, moves }: Props) {
  const { kind, headline, place, slide, details, boards, mistakes } = verdict;
  return (
    <>
      <h2>{kind === "unexplained" && mistakes.length > 0 ? behavesLike(mistakes) : say(headline)}</h2>
      {place && <span class="tag">{say(place)}</span>}
      {slide && <WrongSlideView slide={slide} />}
      <Sentences phrases={details} />
      {boards.length > 0 && (
        <div class="seen-boards">
          {boards.map(([caption, board]) => (
            <figure key={caption}>
              <figcaption>{say(caption)}</figcaption>
              <BoardCanvas frame={stillFrame(board)} label={t.value.board.describe(board)} />
            </figure>
          ))}
        </div>
      )}
      <FailureView verdict={verdict} moves={moves} />
    </>
  );
}
