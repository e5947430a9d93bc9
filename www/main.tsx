import "./styles/index.css";
import { render } from "preact";
import { keepBugHunt } from "./bug/session";
import { loadEngine } from "./engine/load";
import { App } from "./shell/App";
import { followAddress } from "./state/address";
import { applySettings } from "./state/settings";
import { t } from "./text";

async function start(root: HTMLElement): Promise<void> {
  applySettings();
  try {
    if (!("roundRect" in CanvasRenderingContext2D.prototype) || !CSS.supports("width", "1cqw")) {
      throw new Error("no rounded rectangles or container units");
    }
    // A canvas does not redraw when its font arrives.
    await Promise.all([loadEngine(), document.fonts.load("700 16px Figtree").catch(() => [])]);
  } catch {
    render(<p class="unsupported">{t.value.shell.oldBrowser}</p>, root);
    return;
  }
  followAddress();
  keepBugHunt();
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
