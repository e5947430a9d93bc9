import { FileUp, FolderOpen, Play, Square, Undo2, Users } from "lucide-preact";
import { Button, IconButton, Prose, Tabs } from "../shell/host";
import { packsFor } from "./check/check";
import { ClassView } from "./class/ClassView";
import { Editor } from "./editor/Editor";
import { LanguageChoice } from "./editor/LanguageChoice";
import { LANGUAGE_CODES, LANGUAGES } from "./languages";
import { Picker } from "./Picker";
import { packs } from "./runtimes/packs";
import type { CodeProps } from "./state";
import { words } from "./text";
import { CheckView } from "./verdict/CheckView";
import { JavaSteps } from "./verdict/JavaSteps";

function Welcome({ state }: CodeProps) {
  const [text, language] = [words.value, state.language.value];
  const hasCode = state.document.text.value.trim() !== "";
  const [loaded, size] = packs.progress(packsFor(language));
  return (
    <section class="panel bug-main welcome" aria-label={text.result}>
      <h2>{hasCode ? text.pressCheck : text.welcome}</h2>
      <p>{language === "java" && hasCode ? text.java.why : text.whatCheckDoes}</p>
      {hasCode && loaded < size && language !== "java" && (
        <p class="muted">{text.willLoad(LANGUAGES[language].name, size - loaded)}</p>
      )}
      <h3>{text.tryExample}</h3>
      <div class="actions">
        {LANGUAGE_CODES.map((code) => (
          <Button
            key={code}
            aria-label={text.exampleIn(LANGUAGES[code].name)}
            onClick={() => state.tryExample(code)}
          >
            {LANGUAGES[code].name}
          </Button>
        ))}
      </div>
      <h3>{text.forTeachers}</h3>
      <p>
        <Prose>{text.dropClass}</Prose>
      </p>
      <div class="actions">
        <Picker state={state} icon={FileUp} label={text.openFiles} />
        <Picker state={state} icon={FolderOpen} label={text.openFolder} isFolder />
      </div>
    </section>
  );
}

function Toolbar({ state }: CodeProps) {
  const [text, check] = [words.value, state.check.value];
  const isBusy = check && !check.ending.value;
  return (
    <div class="actions code-tools">
      <LanguageChoice
        languages={LANGUAGE_CODES}
        chosen={state.language.value}
        onChoose={(code) => state.choose(code)}
      />
      <Tabs
        label={text.moves}
        names={{ five: text.moveCount(5), ten: text.moveCount(10) }}
        chosen={state.moves.value === 10 ? "ten" : "five"}
        onChoose={(name) => (state.moves.value = name === "ten" ? 10 : 5)}
      />
      <Picker state={state} icon={FileUp} label={text.openFile} isCompact />
      {state.classroom.value && (
        <IconButton icon={Users} label={text.backToClass} onClick={() => (state.isClassShown.value = true)} />
      )}
      <Button
        class="primary"
        icon={isBusy ? Square : Play}
        onClick={(event) => (isBusy ? event.detail > 1 || check.stop() : state.start())}
      >
        {isBusy ? text.stop : text.check}
      </Button>
    </div>
  );
}

function Result({ state }: CodeProps) {
  const check = state.check.value;
  if (!check || (state.isStale.value && check.ending.value?.kind === "java"))
    return <Welcome state={state} />;
  return (
    <CheckView
      key={check.id}
      check={check}
      document={state.document}
      isStale={state.isStale.value}
      onAgain={() => state.start()}
    >
      {check.ending.value?.kind === "java" && <JavaSteps state={state} checks={[check]} isSaved />}
    </CheckView>
  );
}

export function MyCodeView({ state }: CodeProps) {
  const [text, classroom] = [words.value, state.classroom.value];
  if (classroom && state.isClassShown.value) return <ClassView state={state} classroom={classroom} />;
  return (
    <>
      <section class="panel code-panel" aria-label={text.editor}>
        <Toolbar state={state} />
        <Editor
          document={state.document}
          language={state.language.value}
          label={text.myCode}
          hint={text.pasteHere}
        />
        {state.earlier.value && (
          <Button class="quiet link" icon={Undo2} onClick={() => state.bringBack()}>
            {text.bringBack}
          </Button>
        )}
      </section>
      <Result state={state} />
    </>
  );
}
