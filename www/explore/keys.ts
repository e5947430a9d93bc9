import type { KeyMap } from "../widgets/keys";
import * as act from "./actions";
import { playAllFour } from "./FourSlides";
import { editedCell } from "./TileEditor";

export const EXPLORE_KEYS: KeyMap = {
  ArrowUp: () => act.slideToward("up"),
  ArrowRight: () => act.slideToward("right"),
  ArrowDown: () => act.slideToward("down"),
  ArrowLeft: () => act.slideToward("left"),
  KeyW: () => act.slideToward("up"),
  KeyD: () => act.slideToward("right"),
  KeyS: () => act.slideToward("down"),
  KeyA: () => act.slideToward("left"),
  Backspace: act.undo,
  KeyZ: act.undo,
  "Ctrl+KeyZ": act.undo,
  Home: () => act.goTo(""),
  Period: act.stepForward,
  Comma: act.stepBack,
  KeyO: act.stepOver,
  KeyP: act.toggleSlide,
  KeyC: act.toggleCompare,
  KeyG: act.playAnswer,
  KeyT: act.playTree,
  Digit4: playAllFour,
  BracketRight: () => act.explainNext(1),
  BracketLeft: () => act.explainNext(-1),
  KeyB: () => act.seek("blocked", "forward"),
  "Shift+KeyB": () => act.seek("blocked", "backward"),
  KeyX: () => act.seek("decisive", "forward"),
  "Shift+KeyX": () => act.seek("decisive", "backward"),
  KeyN: () => act.seek("new-best", "forward"),
  "Shift+KeyN": () => act.seek("new-best", "backward"),
  KeyE: () => {
    editedCell.value = { row: 0, column: 0 };
  },
  KeyF: () => {
    act.enlarged.value = !act.enlarged.value;
  },
  Escape: () => {
    act.interrupt();
    act.enlarged.value = false;
  },
};
