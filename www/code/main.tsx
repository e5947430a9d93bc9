// My code's script, which the page loads on first use. What it exports is the page's `CodeViews`.
import type { WriteSlideProps } from "../state/my-code";
import { SlideState } from "./lesson/state";
import { WriteSlideView } from "./lesson/WriteSlideView";
import { MyCodeView } from "./MyCodeView";
import { CodeState } from "./state";
import styles from "./styles.css?inline";

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));

const [state, slide] = [new CodeState(), new SlideState()];

export const MyCode = () => <MyCodeView state={state} />;
export const WriteSlide = (props: WriteSlideProps) => (
  <WriteSlideView state={slide} myCode={state} {...props} />
);
