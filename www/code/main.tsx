// My code's script, which the page loads on first use. What it exports is the page's `CodeViews`.
import { MyCodeView } from "./MyCodeView";
import { CodeState } from "./state";
import styles from "./styles.css?inline";

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));

const state = new CodeState();

export const MyCode = () => <MyCodeView state={state} />;
