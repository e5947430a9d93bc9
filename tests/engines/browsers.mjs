// Firefox and WebKit, each through its own WebDriver.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../scripts/lib/shell.mjs";

const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), args: ["-headless"] },
    },
  },
  // It has no headless mode.
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x900x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    // Its optimising compiler would keep a core busy with runtimes that these tests use only briefly.
    env: { JSC_useOMGJIT: "0" },
    capabilities: { browserName: "MiniBrowser" },
  },
};

export const NAMES = Object.keys(BROWSERS);

/** A browser, and the function that closes it. */
export async function launch(name) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...args] = BROWSERS[name].command(port);
  if (!onPath(program)) throw new Error(`${program} is not installed: .ci/run shows how to get it`);
  const env = { ...process.env, ...BROWSERS[name].env };
  const server = spawn(program, args, { env, stdio: "ignore", detached: true });
  const end = () => process.kill(-server.pid);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 120_000);
    const browser = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities(BROWSERS[name].capabilities)
      .build();
    await browser.manage().window().setRect({ width: 1366, height: 800 });
    return { browser, close: () => browser.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
