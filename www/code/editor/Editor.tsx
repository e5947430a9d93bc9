import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { EditorView, placeholder } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodeLanguage } from "#checker";
import type { CodeDocument } from "./document";

const GRAMMARS = { python, c: cpp, cpp, java, "java-script": javascript };

interface Props {
  document: CodeDocument;
  language: CodeLanguage;
  label: string;
  hint?: string;
}

export function Editor({ document, language, label, hint = "" }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(document.view.dom), [document]);
  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    document.configure([GRAMMARS[language](), attributes, placeholder(hint)]);
  }, [document, language, label, hint]);
  return <div ref={box} class="editor" />;
}
