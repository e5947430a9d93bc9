// The right rule and a wrong one, side by side from where they first part.
import { useMemo } from "preact/hooks";
import { type Board, judgeInput, type Parting, type Storyboard } from "#engine";
import { LETTER } from "../board/directions";
import { Screening } from "../board/Screening";
import { PathArrows, TileChip } from "../board/signs";
import { t } from "../text";
import { CopyButton } from "../widgets/buttons";
import { PlaceLink } from "../widgets/PlaceLink";

export const pathOf = (stories: Storyboard[]) => stories.map(({ direction }) => LETTER[direction]).join("");

export function BoardActions({ board, path }: { board: Board; path?: string }) {
  return (
    <div class="actions">
      <PlaceLink class="button" to={{ view: "explore", board, path }}>
        {t.value.bug.openInExplore}
      </PlaceLink>
      <CopyButton label={t.value.bug.copyInput} text={() => judgeInput(board)} />
    </div>
  );
}

export function PartingView({ parting }: { parting: Parting }) {
  const text = t.value.bug;
  const { board, right, theirs, shared, expected, printed } = parting;
  const films = useMemo(() => {
    const film = (name: string, stories: Storyboard[], answer: number) => ({
      caption: (
        <>
          {name} <TileChip value={answer} /> {stories.length > 0 && <PathArrows path={pathOf(stories)} />}
        </>
      ),
      start: stories[0]?.before ?? board,
      stories,
    });
    const isSameSlide = right.length === 1 && pathOf(right) === pathOf(theirs);
    return [
      film(text.rightPrints, right, expected),
      { ...film(text.wrongPrints, theirs, printed), isWrongRule: isSameSlide },
    ];
  }, [parting, text]);
  return (
    <>
      {shared && (
        <p class="muted">
          {text.partsAfter} <PathArrows path={shared} />
        </p>
      )}
      <Screening films={films} />
      <BoardActions board={board} path={shared + pathOf(right)} />
    </>
  );
}
