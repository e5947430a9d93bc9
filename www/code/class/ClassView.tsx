// A teacher's table, and any one program of it.
import { ArrowLeft, Download, Square } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, download } from "../../shell/host";
import type { Check } from "../check/check";
import { CodeDocument } from "../editor/document";
import { Editor } from "../editor/Editor";
import type { CodeProps } from "../state";
import { words } from "../text";
import { CheckView } from "../verdict/CheckView";
import { JavaSteps } from "../verdict/JavaSteps";
import { StageWords } from "../verdict/Progress";
import type { Classroom } from "./classroom";

interface Props extends CodeProps {
  classroom: Classroom;
}

function Pupil({ classroom, path, check, state }: Props & { path: string; check: Check }) {
  const [text, { source }] = [words.value, check];
  const document = useMemo(() => new CodeDocument(source.text), [source]);
  useEffect(() => {
    scrollTo(0, 0);
    return () => document.view.destroy();
  }, [document]);
  return (
    <>
      <section class="panel code-panel" aria-label={path}>
        <div class="actions">
          <Button icon={ArrowLeft} onClick={() => (classroom.chosen.value = undefined)}>
            {text.backToClass}
          </Button>
          <h2 class="file-name">{path}</h2>
          <Button class="quiet link" onClick={() => state.take(source.text, source.language)}>
            {text.editCopy}
          </Button>
        </div>
        <Editor document={document} language={source.language} label={path} />
      </section>
      <CheckView check={check} document={document} />
    </>
  );
}

function Groups({ classroom }: Pick<Props, "classroom">) {
  const { groups = [], members = [] } = classroom.table.value ?? {};
  return (
    <table data-testid="class-table">
      {groups.map(([cause, rows]) => (
        <tbody key={cause}>
          <tr>
            <th colSpan={3} scope="rowgroup">
              {cause} <span class="tag">{rows.length}</span>
            </th>
          </tr>
          {rows.map(({ index, place, summary }) => {
            const member = members[index];
            const kind = member?.check?.report.value?.verdict.kind ?? member?.check?.ending.value?.kind;
            const canOpen = kind && kind !== "java" && kind !== "stopped";
            return (
              <tr key={index} data-kind={kind}>
                <td>
                  {canOpen ? (
                    <button type="button" onClick={() => (classroom.chosen.value = member)}>
                      {member?.file.path}
                    </button>
                  ) : (
                    member?.file.path
                  )}
                </td>
                <td>{place}</td>
                <td>{summary}</td>
              </tr>
            );
          })}
        </tbody>
      ))}
    </table>
  );
}

function Working({ classroom }: Pick<Props, "classroom">) {
  const busy = classroom.members.filter(
    ({ check }) => check && !check.ending.value && check.stage.value !== "waiting",
  );
  return (
    <div class="class-progress">
      <progress
        class="full"
        aria-label={words.value.progress}
        value={classroom.settled.value.length}
        max={classroom.members.length}
      />
      {busy.map(({ file, check }, index) => (
        <p key={index} class="muted">
          {file.path}: {check && <StageWords check={check} />}
        </p>
      ))}
    </div>
  );
}

export function ClassView({ classroom, state }: Props) {
  const [text, chosen, table] = [words.value, classroom.chosen.value, classroom.table.value];
  if (chosen?.check)
    return <Pupil classroom={classroom} state={state} path={chosen.file.path} check={chosen.check} />;
  const [done, all] = [classroom.settled.value.length, classroom.members.length];
  const java = classroom.javaChecks.filter(({ ending }) => ending.value?.kind === "java");
  return (
    <section
      class="panel class-panel"
      aria-label={text.theClass}
      data-testid="class"
      aria-busy={table?.members.length !== all}
    >
      <div class="actions">
        <Button icon={ArrowLeft} onClick={() => (state.isClassShown.value = false)}>
          {text.myCode}
        </Button>
        <h2 aria-live="polite">
          {done < all ? text.checkedSoFar(done, all) : text.classOf(all, classroom.moves)}
        </h2>
        {done < all && (
          <Button icon={Square} onClick={() => classroom.stop()}>
            {text.stop}
          </Button>
        )}
        <Button
          icon={Download}
          disabled={!table}
          onClick={() => download("class.csv", new Blob([table?.csv ?? ""], { type: "text/csv" }))}
        >
          {text.saveCsv}
        </Button>
      </div>
      {done < all && <Working classroom={classroom} />}
      {java.length > 0 && <JavaSteps state={state} checks={java} />}
      <Groups classroom={classroom} />
    </section>
  );
}
