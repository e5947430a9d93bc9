import type { Mistake } from "#engine";
import { say, t } from "../text";

/** A sentence in which the parts between backticks are code. */
export function Prose({ children }: { children: string }) {
  return (
    <>{children.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
  );
}

/** The true rule. It stands beside every description of a mistake, so that neither is taken for the other. */
export function TheRule({ mistake }: { mistake: Mistake }) {
  return (
    <span class="the-rule">
      <b>{say("theRule")}</b> {t.value.mistakes[mistake].rule}
    </span>
  );
}
