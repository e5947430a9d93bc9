// The sentence under the board: what to do first, or what the rule did in this slide.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Storyboard } from "#engine";
import { LETTER } from "../board/directions";
import { ARROWS, BlockedSign, DecisiveSign, PathArrows } from "../board/signs";
import { moves, path } from "../state/position";
import { t } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { LARGEST_PLAIN_BOARD } from "../widgets/Strip";
import { explained, explainNext, goTo, notice, slideToward } from "./actions";
import { EnlargedLine } from "./EnlargedLine";
import { answer, bestSoFar, factsAt, lifted, repeat, story, thumbnail } from "./nodes";

function Invitation() {
  const text = t.value.explore;
  const blocking = (["left", "up", "right", "down"] as const).find(
    (direction) => thumbnail(LETTER[direction]).blocked.length > 0,
  );
  const direction = blocking ?? "left";
  return (
    <div class="explanation invitation">
      <p>
        <strong>{text.rule}</strong> {blocking ? text.invitation : text.plainInvitation}{" "}
        <button
          type="button"
          class="paste-link"
          onClick={() => document.getElementById("judge-input")?.focus()}
        >
          {text.pasteYours}
        </button>
      </p>
      {moves.value > 0 && (
        <Button class="primary" icon={ARROWS[direction]} onClick={() => slideToward(direction)}>
          {t.value.board.slide(direction)}
        </Button>
      )}
    </div>
  );
}

function Tags() {
  const text = t.value.explore;
  const original = repeat.result.value;
  return (
    <div class="tags">
      {factsAt(path.value)?.decisive && (
        <span class="tag blocked" title={text.decisiveMeaning}>
          <DecisiveSign /> {text.tags.decisive}
        </span>
      )}
      {bestSoFar.value?.path === path.value && <span class="tag">{text.tags.newBest}</span>}
      {original !== undefined && (
        <button type="button" class="tag" onClick={() => goTo(original)}>
          {text.tags.repeat} <PathArrows path={original} />
        </button>
      )}
    </div>
  );
}

function Blocks({ slide }: { slide: Storyboard }) {
  const text = t.value.explore;
  const count = slide.blocked.length;
  const block = slide.blocked[explained.value];
  const [wrong, right] = [lifted.result.value, answer.result.value?.tile];
  if (!block) return null;
  return (
    <div class="explanation blocked" data-testid="explanation">
      <div class="explanation-head">
        <strong>
          <BlockedSign /> {text.blockedTitle(explained.value + 1, count)}
        </strong>
        {count > 1 && (
          <IconButton icon={ChevronLeft} label={text.previousBlock} onClick={() => explainNext(-1)} />
        )}
        {count > 1 && (
          <IconButton icon={ChevronRight} label={text.nextBlock} onClick={() => explainNext(1)} />
        )}
        <Tags />
      </div>
      <p>
        {t.value.board.block(block)} {wrong && right && <b>{text.decides(wrong, right)}</b>}
      </p>
      {slide.before.length > LARGEST_PLAIN_BOARD && <EnlargedLine slide={slide} block={block} />}
    </div>
  );
}

export function Explanation() {
  const text = t.value.explore;
  const slide = story.value;
  if (notice.value) {
    return (
      <div class="explanation invitation" data-testid="explanation">
        <p>{notice.value(t.value)}</p>
      </div>
    );
  }
  if (!slide) return <Invitation />;
  if (slide.blocked.length > 0) return <Blocks slide={slide} />;
  return (
    <div class="explanation" data-testid="explanation">
      <div class="explanation-head">
        <strong>{slide.changed ? text.nothingBlocked : text.noChange}</strong>
        <Tags />
      </div>
      <p>{slide.changed ? text.plainSlide(slide.merged) : text.noChangeMeaning}</p>
    </div>
  );
}
