import { useComputed } from "@preact/signals";
import { Pause, Play, RotateCcw } from "lucide-preact";
import { t } from "../text";
import { IconButton } from "../widgets/buttons";
import type { Player } from "./player";

interface Props {
  player: Player;
  /** Undefined when there is no slide to play. */
  milliseconds: number | undefined;
  onUse?: () => void;
}

const STEPS = 100;

/** Pause, replay and scrub one slide. */
export function Scrubber({ player, milliseconds, onUse }: Props) {
  const text = t.value.board;
  const position = useComputed(() => Math.round(player.time.value * STEPS));
  const action = useComputed(() =>
    player.playing.value ? "pause" : player.time.value < 1 ? "resume" : "replay",
  ).value;
  const disabled = milliseconds === undefined;
  return (
    <div class="scrubber">
      <IconButton
        icon={{ pause: Pause, resume: Play, replay: RotateCcw }[action]}
        label={text[action]}
        disabled={disabled}
        onClick={() => {
          onUse?.();
          player.toggle(milliseconds ?? 0);
        }}
      />
      <input
        type="range"
        min={0}
        max={STEPS}
        value={disabled ? 0 : position}
        aria-label={text.scrub}
        disabled={disabled}
        onInput={(event) => {
          const time = event.currentTarget.valueAsNumber / STEPS;
          onUse?.();
          player.seek(time);
        }}
      />
    </div>
  );
}
