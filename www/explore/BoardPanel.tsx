import { useSignal } from "@preact/signals";
import { ExternalLink, ImageDown, Maximize2, Minimize2, Undo2 } from "lucide-preact";
import { directionsOf } from "../board/directions";
import { Scrubber } from "../board/Scrubber";
import { ARROWS, Arrow } from "../board/signs";
import { fragmentOf, link } from "../state/address";
import { embedded, moves, path } from "../state/position";
import { t } from "../text";
import { IconButton, Switch } from "../widgets/buttons";
import * as act from "./actions";
import { Explanation } from "./Explanation";
import { SavePicture } from "./SavePicture";
import { Stage } from "./Stage";

function Trail() {
  const directions = directionsOf(path.value);
  const crumb = (depth: number) => ({
    onClick: () => act.goTo(path.value.slice(0, depth)),
    "aria-current": depth === directions.length ? ("step" as const) : undefined,
  });
  return (
    <nav class="trail" aria-label={t.value.explore.trail}>
      <button type="button" {...crumb(0)}>
        {t.value.board.start}
      </button>
      {directions.map((direction, index) => (
        <button
          key={index}
          type="button"
          aria-label={t.value.explore.move(index + 1, direction)}
          {...crumb(index + 1)}
        >
          <Arrow direction={direction} />
        </button>
      ))}
      {Array.from({ length: moves.value - directions.length }, (_, index) => (
        <span key={index} class="unplayed" />
      ))}
    </nav>
  );
}

/** Stands in for the four slides where the board is alone. */
function ArrowButtons() {
  return (
    <div class="arrow-buttons">
      {(["left", "up", "down", "right"] as const).map((direction) => (
        <IconButton
          key={direction}
          icon={ARROWS[direction]}
          label={t.value.board.slide(direction)}
          onClick={() => act.slideToward(direction)}
        />
      ))}
    </div>
  );
}

function FullPageLink() {
  const label = t.value.explore.openFullPage;
  return (
    <a
      class="button icon quiet"
      href={`#${fragmentOf({ ...link.value, embed: false })}`}
      target="_blank"
      rel="noopener"
      aria-label={label}
      title={label}
    >
      <ExternalLink />
    </a>
  );
}

function Tools() {
  const text = t.value.explore;
  const saving = useSignal(false);
  const isEnlarged = act.enlarged.value;
  return (
    <>
      <IconButton icon={ImageDown} label={t.value.pictures.title} onClick={() => (saving.value = true)} />
      <IconButton
        icon={isEnlarged ? Minimize2 : Maximize2}
        label={isEnlarged ? text.shrink : text.enlarge}
        onClick={() => {
          act.enlarged.value = !isEnlarged;
        }}
      />
      {saving.value && <SavePicture onClose={() => (saving.value = false)} />}
    </>
  );
}

export function BoardPanel() {
  const text = t.value.explore;
  return (
    <section class="panel board-panel" aria-label={text.board}>
      <div class="panel-head">
        <Trail />
        <IconButton icon={Undo2} label={text.undo} disabled={!path.value} onClick={act.undo} />
        {embedded.value ? <FullPageLink /> : <Tools />}
      </div>
      <Stage />
      <div class="slide-controls">
        <ArrowButtons />
        <Scrubber player={act.player} milliseconds={act.slideDuration.value} onUse={act.interrupt} />
        <Switch on={act.comparing.value} onToggle={act.toggleCompare}>
          {text.compare}
        </Switch>
      </div>
      <Explanation />
    </section>
  );
}
