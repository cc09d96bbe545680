// Starts the browsers that Playwright cannot drive, each behind the same few commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import connect from "chrome-remote-interface";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program on a display of its own, with `home` for its files. Returns how to end it. */
function onDisplay(home, command, env = {}) {
  const folders = {
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
    XDG_RUNTIME_DIR: home,
    TMPDIR: home,
  };
  const program = spawn(
    "xvfb-run",
    ["--auto-servernum", "-s", "-screen 0 1280x900x24", ...command],
    {
      env: { ...process.env, ...folders, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    },
  );
  const ended = once(program, "exit");
  let log = "";
  for (const output of [program.stdout, program.stderr]) output.on("data", (text) => (log += text));
  return async () => {
    if (program.exitCode !== null) throw new Error(`${command[0]} ended by itself: ${log}`);
    process.kill(-program.pid, "SIGTERM");
    await ended;
  };
}

async function whenItWorks(attempt) {
  let result = null;
  await expect(async () => (result = await attempt())).toPass({
    timeout: 20_000,
    intervals: [200],
  });
  return result;
}

async function chromium87(home, whenDone) {
  const port = await freePort();
  const window = join(import.meta.dirname, "chromium-87.qml");
  whenDone(
    onDisplay(home, ["qmlscene", "-qt=5", window], {
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: "--disable-gpu",
      QT_QUICK_BACKEND: "software",
      // Its sandbox refuses root, and the system calls of a newer C library.
      QTWEBENGINE_DISABLE_SANDBOX: "1",
    }),
  );
  const { Emulation, Input, Page, Runtime } = await whenItWorks(() =>
    connect({ host: "127.0.0.1", port, local: true }),
  );
  await Page.enable();
  return {
    open: (url) => Promise.all([Page.loadEventFired(), Page.navigate({ url })]),
    async run(expression) {
      const answer = await Runtime.evaluate({ expression, returnByValue: true });
      if (answer.exceptionDetails) throw new Error(answer.result.description);
      return answer.result.value;
    },
    async press(x, y) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await Input.dispatchMouseEvent({ type, x, y, button: "left", clickCount: 1 });
      }
    },
    resize: (width, height) =>
      Emulation.setDeviceMetricsOverride({ width, height, deviceScaleFactor: 1, mobile: false }),
    screenshot: async () => (await Page.captureScreenshot()).data,
  };
}

async function byWebDriver(home, whenDone, program, capabilities, env = {}) {
  const port = await freePort();
  whenDone(onDisplay(home, [program, `--port=${port}`], env));
  async function send(route, body) {
    const request = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const reply = await fetch(`http://127.0.0.1:${port}${route}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await whenItWorks(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  const command = (route, body) => send(`/session/${sessionId}/${route}`, body);
  const run = (code) => command("execute/sync", { script: `return ${code}`, args: [] });
  return {
    open: (url) => command("url", { url }),
    run,
    press(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async resize(width, height) {
      const toolbars = await run("outerHeight - innerHeight");
      await command("window/rect", { width, height: height + toolbars });
    },
    screenshot: () => command("screenshot"),
  };
}

/** Each browser by its project's name: how to start it, and what its user agent must say. */
export const BROWSERS = {
  "chromium-87": { start: chromium87, agent: /Chrome\/87\./ },
  webkit: {
    // With no GPU it would paint through Mesa's software driver, which now and then crashes it.
    start: (home, whenDone) =>
      byWebDriver(home, whenDone, "WebKitWebDriver", {}, { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" }),
    agent: /AppleWebKit\/605/,
  },
  "firefox-91": {
    start(home, whenDone) {
      const folder = process.env.GUTI_FIREFOX_91;
      const options = { "moz:firefoxOptions": { binary: join(folder, "bin/FirefoxApp/firefox") } };
      return byWebDriver(home, whenDone, join(folder, "bin/geckodriver"), options);
    },
    agent: /Firefox\/91\./,
  },
};
