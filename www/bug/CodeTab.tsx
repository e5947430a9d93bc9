import { loadCodeViews } from "../state/my-code";
import { t } from "../text";
import { Button } from "../widgets/buttons";
import { NeedsEditor } from "../widgets/NeedsEditor";
import { Prose } from "../widgets/Prose";
import { ViewLink } from "../widgets/ViewLink";

export function CodeTab() {
  const text = t.value.bug;
  return (
    <NeedsEditor view={({ MyCode }) => <MyCode />}>
      <section class="panel bug-main" data-testid="no-editor">
        <h2>{text.noEditor}</h2>
        <p>
          <Prose>{text.howToGetEditor}</Prose> {text.byHandInstead}
        </p>
        <div class="actions">
          <ViewLink class="button primary" to={{ view: "bug", step: { kind: "answers" } }}>
            {text.tools.answers}
          </ViewLink>
          <Button onClick={loadCodeViews}>{t.value.shell.tryAgain}</Button>
        </div>
      </section>
    </NeedsEditor>
  );
}
