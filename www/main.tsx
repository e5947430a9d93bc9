import "./styles/index.css";
import { render } from "preact";
import { loadEngine } from "./engine/load";
import { App } from "./shell/App";
import * as host from "./shell/host";
import { viewStates } from "./shell/views";
import { address } from "./state/address";
import { applySettings } from "./state/settings";
import { t } from "./text";
import { keepFocusNear } from "./widgets/focus";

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
  await address.follow();
  keepFocusNear(root);
  Object.assign(globalThis, { mergeOnceHost: host });
  render(<App states={viewStates()} />, root);
}

void start(document.getElementById("app") ?? document.body);
