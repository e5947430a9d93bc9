import { computed } from "@preact/signals";
import { Play } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "#engine";
import { BoardCanvas } from "../board/BoardCanvas";
import { DIRECTIONS, LETTER } from "../board/directions";
import { duration, frameAt } from "../board/frame";
import { Player } from "../board/player";
import { Arrow, BlockedSign, TileChip } from "../board/signs";
import { board, moves, path } from "../state/position";
import { t } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { LARGEST_PLAIN_BOARD } from "../widgets/Strip";
import { interrupt, slideToward, undo } from "./actions";
import { factsAt, storyAt, thumbnail } from "./nodes";

/** Slow enough to follow four boards at once. */
const SHORTEST_MS = 800;

/** With more digits than this between them, the best tile and the count leave no room for the sign. */
const ROOM_FOR_SIGN = 3;

const previews = DIRECTIONS.map((direction) => {
  const player = new Player();
  const story = computed(() => storyAt(path.value + LETTER[direction]));
  const atRest = computed(() => thumbnail(path.value + LETTER[direction]));
  const frame = () => {
    // A large board's storyboard is costly, and at rest adds only padlocks that would be too small to draw.
    const needsStory = player.time.value < 1 || board.value.length <= LARGEST_PLAIN_BOARD;
    return needsStory && story.value
      ? frameAt(story.value, player.time.value)
      : { ...atRest.value.frame, wall: direction };
  };
  return { direction, player, story, atRest, frame };
});

const hasMovesLeft = computed(() => path.value.length < moves.value);

function play(directions: readonly Direction[]): void {
  interrupt();
  const chosen = previews.filter(({ direction }) => directions.includes(direction));
  const longest = Math.max(
    SHORTEST_MS,
    ...chosen.map(({ story }) => (story.value ? duration(story.value) : 0)),
  );
  for (const { player } of chosen) player.play(longest);
}

export const playAllFour = () => play(DIRECTIONS);

function SlideCard({ direction, player, atRest, frame }: (typeof previews)[number]) {
  const text = t.value.explore;
  const slide = atRest.value;
  useLayoutEffect(() => player.seek(1), [slide]);
  const best = factsAt(path.value + LETTER[direction])?.best;
  const blocked = slide.blocked.length;
  return (
    <li class="slide-card" data-testid={`slide-${direction}`}>
      <button type="button" onClick={() => slideToward(direction)}>
        <span class="slide-name">
          <Arrow direction={direction} /> {t.value.board.direction[direction]}
        </span>
        <BoardCanvas frame={frame} canWait={!player.playing.value} />
        <span class="slide-facts">
          <span title={text.bestMeaning}>
            {text.best} <TileChip value={best} />
          </span>
          <span class={blocked > 0 ? "blocked-count" : "muted"}>
            {blocked > 0 && `${best ?? ""}${blocked}`.length <= ROOM_FOR_SIGN && <BlockedSign />}{" "}
            {slide.changed ? text.blockedCount(blocked) : text.noChange}
          </span>
        </span>
      </button>
      <IconButton icon={Play} label={text.preview(direction)} onClick={() => play([direction])} />
    </li>
  );
}

export function FourSlides() {
  const text = t.value.explore;
  const ref = useRef<HTMLElement>(null);
  // At the last move the cards give way to Undo, and back. The focus goes along.
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      ref.current?.querySelector<HTMLElement>("ul button, .leaf button")?.focus();
  });
  return (
    <section ref={ref} class="panel four-slides" aria-labelledby="four-slides-title">
      <div class="panel-head">
        <h2 id="four-slides-title">{text.fourSlides}</h2>
        <Button class="quiet" icon={Play} disabled={!hasMovesLeft.value} onClick={playAllFour}>
          {text.playAllFour}
        </Button>
      </div>
      {hasMovesLeft.value ? (
        <ul>
          {previews.map((preview) => (
            <SlideCard key={preview.direction} {...preview} />
          ))}
        </ul>
      ) : (
        <div class="leaf">
          <p>
            {text.leaf} <TileChip value={thumbnail(path.value).frame.largest} />
          </p>
          {path.value && <Button onClick={undo}>{text.undo}</Button>}
        </div>
      )}
    </section>
  );
}
