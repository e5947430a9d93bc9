import { Wrench } from "lucide-preact";
import type { Mistake } from "#engine";
import { say, t } from "../text";
import { Prose, TheRule } from "../widgets/Prose";

/** What a mistake does, the true rule, and the usual fix. */
export function MistakeWords({ mistake }: { mistake: Mistake }) {
  const { what, fix } = t.value.mistakes[mistake];
  return (
    <>
      <p>
        <Prose>{what}</Prose>
      </p>
      <p>
        <TheRule mistake={mistake} />
      </p>
      <p class="callout">
        <strong>
          <Wrench /> {say("usualFix")}
        </strong>{" "}
        <Prose>{fix}</Prose>
      </p>
    </>
  );
}

export const namesOf = (mistakes: Mistake[]) => mistakes.map((mistake) => t.value.mistakes[mistake].name);

export const behavesLike = (mistakes: Mistake[]) => t.value.bug.behavesLike(namesOf(mistakes));
