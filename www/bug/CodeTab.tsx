// My code, once its files have loaded.
import { useEffect } from "preact/hooks";
import { codeViews, EDITOR_BYTES, loadCodeViews } from "../state/my-code";
import { t } from "../text";
import { Button } from "../widgets/buttons";
import { ViewLink } from "../widgets/ViewLink";
import { Prose } from "./MistakeWords";

export function CodeTab() {
  const [text, views] = [t.value.bug, codeViews.value];
  useEffect(() => void loadCodeViews(), []);
  if (typeof views === "object") return <views.MyCode />;
  return (
    <section class="panel bug-main" data-testid="no-editor">
      {views === "absent" ? (
        <>
          <h2>{text.noEditor}</h2>
          <p>
            <Prose>{text.howToGetEditor}</Prose>
          </p>
          <div class="actions">
            <ViewLink class="button primary" to={{ view: "bug", step: { kind: "answers" } }}>
              {text.tools.answers}
            </ViewLink>
            <Button onClick={loadCodeViews}>{t.value.shell.tryAgain}</Button>
          </div>
        </>
      ) : (
        <label class="actions muted">
          <progress /> {text.loadingEditor(Math.round(EDITOR_BYTES / 1000))}
        </label>
      )}
    </section>
  );
}
