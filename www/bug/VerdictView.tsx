// The parts of a verdict, whether it came from typed answers, from prints or from a link.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Phrase, Verdict, WrongSlide } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { type Film, FilmPlayer } from "../board/FilmPlayer";
import { stillFrame } from "../board/frame";
import { Arrow, TileChip } from "../board/signs";
import { say, t } from "../text";
import { Prose } from "../widgets/Prose";
import { ViewLink } from "../widgets/ViewLink";
import { BoardActions, DivergenceView } from "./DivergenceView";
import { behavesLike, MistakeWords } from "./MistakeWords";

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

function filmsOf({ right, theirs, got }: WrongSlide, caption: (key: string) => ComponentChildren): Film[] {
  return [
    { caption: caption("right"), start: right.before, stories: [right] },
    {
      caption: caption("got"),
      start: theirs ? right.before : got,
      stories: theirs ? [theirs] : [],
      isWrongRule: true,
    },
  ];
}

interface SlideProps {
  slide: WrongSlide;
  asLines?: boolean;
  /** The line that differs, to be shown enlarged. */
  line?: { slide: WrongSlide; name: string };
}

/** A wrong slide beside the right one. It moves too, where a known rule shows how. */
export function WrongSlideView({ slide, asLines, line }: SlideProps) {
  const films = useMemo(
    () =>
      filmsOf(slide, (key) => (
        <>
          {say(key)} <Arrow direction={slide.right.direction} />
        </>
      )),
    [slide, t.value],
  );
  const lines =
    line &&
    filmsOf(line.slide, (key) => (
      <>
        {say(key)} <span class="muted">· {line.name}</span>
      </>
    ));
  return <FilmPlayer films={films} asLines={asLines} lines={lines} />;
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

export function SeenBoards({ verdict: { boards } }: Props) {
  return boards.length === 0 ? null : (
    <div class="seen-boards">
      {boards.map(([caption, board]) => (
        <figure key={caption}>
          <figcaption>{say(caption)}</figcaption>
          <BoardCanvas frame={stillFrame(board)} label={t.value.board.describe(board)} />
        </figure>
      ))}
    </div>
  );
}

/** What was seen inside a program, and then its failing board. */
export function VerdictView({ verdict, moves }: Props) {
  const { kind, headline, place, slide, details, mistakes } = verdict;
  return (
    <>
      <h2>{kind === "unexplained" && mistakes.length > 0 ? behavesLike(mistakes) : say(headline)}</h2>
      {place && <span class="tag">{say(place)}</span>}
      {slide && <WrongSlideView slide={slide} />}
      <Sentences phrases={details} />
      <SeenBoards verdict={verdict} />
      <FailureView verdict={verdict} moves={moves} />
    </>
  );
}
