import { Wrench } from "lucide-preact";
import type { Mistake } from "#engine";
import { t } from "../text";

/** A sentence in which the parts between backticks are code. */
export function Prose({ children }: { children: string }) {
  return (
    <>{children.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
  );
}

/** What a mistake does, and the usual fix. */
export function MistakeWords({ mistake }: { mistake: Mistake }) {
  const { what, fix } = t.value.mistakes[mistake];
  return (
    <>
      <p>
        <Prose>{what}</Prose>
      </p>
      <p class="callout">
        <strong>
          <Wrench /> {t.value.bug.usualFix}
        </strong>{" "}
        <Prose>{fix}</Prose>
      </p>
    </>
  );
}
