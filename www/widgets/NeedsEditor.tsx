import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type CodeViews, codeViews, EDITOR_BYTES, loadCodeViews } from "../state/my-code";
import { t } from "../text";

interface Props {
  /** What to show once the editor's files have loaded. */
  view: (views: CodeViews) => ComponentChildren;
  /** What to show if they are not there. */
  children: ComponentChildren;
}

export function NeedsEditor({ view, children }: Props) {
  const views = codeViews.value;
  useEffect(() => void loadCodeViews(), []);
  if (typeof views === "object") return <>{view(views)}</>;
  if (views === "absent") return <>{children}</>;
  return (
    <label class="actions muted">
      <progress /> {t.value.bug.loadingEditor(Math.round(EDITOR_BYTES / 1000))}
    </label>
  );
}
