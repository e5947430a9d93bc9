import { Wrench } from "lucide-preact";
import type { Mistake } from "#engine";
import { say, t } from "../text";

/** A sentence in which the parts between backticks are code. */
export function Prose({ children }: { children: string }) {
  return (
    <>{children.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
  );
}

/** What a mistake does, the true rule, and the usual fix. */
export function MistakeWords({ mistake }: { mistake: Mistake }) {
  const { what, rule, fix } = t.value.mistakes[mistake];
  return (
    <>
      <p>
        <Prose>{what}</Prose>
      </p>
      <p>
        <strong>{say("theRule")}</strong> {rule}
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
