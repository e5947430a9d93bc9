// My code lives in files beside the page. This is the page's side: loading them, and what it has to hand over.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { CodeLanguage } from "#engine";

/** The editor's script in the folder `code`, and its size. The build writes this. */
declare const EDITOR: { script: string; bytes: number };

export const EDITOR_BYTES = EDITOR.bytes;

/** What the editor's script leaves in `mergeOnceCode`. */
export interface CodeViews {
  MyCode: ComponentType;
  WriteSlide: ComponentType<WriteSlideProps>;
}

export interface WriteSlideProps {
  onPassed: () => void;
}

/** A source that has arrived, or the output of `Check.java`, or dropped files and folders. */
export interface Offer {
  text?: string;
  language?: CodeLanguage;
  entries?: (FileSystemEntry | File)[];
  /** Until it is, the page only asks. */
  isAccepted: boolean;
}

export const offer = signal<Offer>();
export const codeViews = signal<CodeViews | "loading" | "absent">();

export const isJavaOutput = (text: string) => /^\s*MERGE-ONCE-(BEGIN|END)/m.test(text);

/** A script is the only thing that a page on disk may load. */
export function loadScript(name: string): Promise<void> {
  const script = Object.assign(document.createElement("script"), { src: `code/${name}` });
  return new Promise<void>((done, fail) => {
    [script.onload, script.onerror] = [() => done(), fail];
    document.head.append(script);
  }).finally(() => script.remove());
}

export async function loadCodeViews(): Promise<void> {
  if (codeViews.peek() !== undefined && codeViews.peek() !== "absent") return;
  codeViews.value = "loading";
  await loadScript(EDITOR.script).catch(() => {});
  codeViews.value = (globalThis as { mergeOnceCode?: CodeViews }).mergeOnceCode ?? "absent";
}
