// Firefox and WebKit as a system installs them, which Playwright cannot drive. Both get the same few commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "./chromium.js";

/** Tries until `check` stops throwing. */
export async function eventually(check) {
  for (let tries = 0; tries < 150; tries++) {
    try {
      return await check();
    } catch {
      await sleep(100);
    }
  }
  return check();
}

async function firefox(executablePath, downloads) {
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  return {
    version: await browser.version(),
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    choose: async (file) => (await page.$("input[type=file]")).uploadFile(file),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      if (to !== from) await page.mouse.move(...to, { steps: 5 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** WebKitGTK's driver, which speaks WebDriver and needs a display. */
async function webkit(driverPath, downloads) {
  const port = await freePort();
  const env = { ...process.env, HOME: downloads, XDG_CONFIG_HOME: downloads, LIBGL_ALWAYS_SOFTWARE: "1" };
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1600x1100x24", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env,
  });
  const send = async (path, body, method = "POST") => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  const { sessionId, capabilities } = await eventually(() => send("", { capabilities: {} })).catch((error) => {
    stop();
    throw error;
  });
  const command = (path, body = {}) => send(`/${sessionId}/${path}`, body);
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  const move = ([x, y]) => ({ type: "pointerMove", x, y, duration: 50 });
  await command("window/rect", { width: 1440, height: 1000 });
  return {
    version: `WebKit ${capabilities.browserVersion}`,
    go: (url) => command("url", { url }),
    reload: () => command("refresh"),
    run: (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    async choose(text) {
      const input = await command("element", { using: "css selector", value: "input[type=file]" });
      await command(`element/${Object.values(input)[0]}/value`, { text });
    },
    drag: (from, to) =>
      act("pointer", [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }]),
    close: () => send(`/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}

/** Each browser's program, if it is installed, and how to start it. */
export const OTHER_BROWSERS = [
  { name: "Firefox", program: process.env.HITLENS_FIREFOX ?? onPath(["firefox", "firefox-esr"]), start: firefox },
  { name: "WebKit", program: onPath(["xvfb-run"]) && onPath(["WebKitWebDriver"]), start: webkit },
];
