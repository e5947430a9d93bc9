// All that `code/` may use of the page. It is built apart, and finds these in the global `mergeOnceHost`, so that
// there is one Preact, one engine and one position. Its imports from Preact's packages come here too.
export { batch, computed, effect, signal, useSignal } from "@preact/signals";
export { createContext, Fragment, h, toChildArray } from "preact";
export { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
export { jsx, jsxs } from "preact/jsx-runtime";
export { codeLanguage } from "#engine";
export { BoardCanvas } from "../board/BoardCanvas";
export { stillFrame } from "../board/frame";
export { differences } from "../board/lines";
export { PathArrows } from "../board/signs";
export { behavesLike, MistakeWords } from "../bug/MistakeWords";
export { FailureView, SeenBoards, Sentences, WrongSlideView } from "../bug/VerdictView";
export { isFault } from "../engine/fault";
export { textOf } from "../explore/input/files";
export { pageAddress } from "../state/address";
export { announce, notify } from "../state/announce";
export { isJavaOutput, loadScript, offer } from "../state/my-code";
export { isStacked, language } from "../state/settings";
export { load, save } from "../state/storage";
export { say, t } from "../text";
export { MarkSign, showInTree } from "../tree/watched";
export { Button, CopyButton, IconButton } from "../widgets/buttons";
export { Coloured } from "../widgets/Coloured";
export { download } from "../widgets/download";
export { Prose } from "../widgets/Prose";
export { Tabs } from "../widgets/Tabs";
export { ViewLink, visit } from "../widgets/ViewLink";
