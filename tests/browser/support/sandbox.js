// The sandbox as a user sees it, and the fixtures that every browser test uses.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { pointOn } from "./canvas.js";
import { serve } from "./server.js";

export { expect, pointOn };

export const CROWD = ["blocked", "blocked", "blocked", "blocked", "blocked", "blocked", "cut"];
export const FLOOR = { kind: "platform", from: [-400, 0], to: [600, 0] };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function hitlens(words, input) {
  return execFileSync("target/debug/hitlens", words, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

export function payloadOf(scenario) {
  return hitlens(["link", "-"], JSON.stringify({ version: 1, ...scenario }))
    .trim()
    .split("#")[1];
}

export function fixture(name) {
  return { name, mimeType: "application/octet-stream", buffer: readFileSync(`tests/fixtures/exports/${name}`) };
}

export async function visit(page, address) {
  await page.goto(address);
  await page.locator("body[data-live]").waitFor();
}

export async function dragOn(canvas, from, to, { release = true } = {}) {
  const [start, end] = [await pointOn(canvas, from), await pointOn(canvas, to)];
  const { mouse } = canvas.page();
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 6 });
  if (release) await mouse.up();
}

export class Sandbox {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.canvas = page.locator(".stage > canvas");
    this.headline = page.locator(".headline");
    this.inspector = page.locator(".inspector");
    this.dialog = page.getByRole("dialog");
  }

  async open(scenario, query = "") {
    await visit(this.page, `${this.site}sandbox/${query}${scenario ? `${query ? "&" : "?"}edit#${payloadOf(scenario)}` : ""}`);
  }

  /** Goes to a link without leaving the page, and edits it. */
  async follow(scenario) {
    await this.page.goto(`${this.site}sandbox/#${payloadOf(scenario)}`);
    await this.button("Edit").click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  row(monster) {
    return this.page.locator(`[data-monster="${monster}"]`);
  }

  async expectVerdicts(verdicts) {
    await expect
      .poll(() => this.page.locator("[data-monster]").evaluateAll((rows) => rows.map((row) => row.dataset.verdict)))
      .toEqual(verdicts);
  }

  drag(from, to, options) {
    return dragOn(this.canvas, from, to, options);
  }

  async click(at) {
    const { x, y } = await pointOn(this.canvas, at);
    await this.page.mouse.click(x, y);
  }

  /** Real touches, one path of map points for each finger. */
  async touch(paths, ending) {
    await this.swipe(await Promise.all(paths.map((path) => Promise.all(path.map((at) => pointOn(this.canvas, at))))), ending);
  }

  /** The same between points of the screen. */
  async swipe(fingers, ending = "touchEnd") {
    const session = await this.page.context().newCDPSession(this.page);
    const along = (share) => fingers.map(([a, b], id) => ({ id, x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    for (let step = 0; step <= 8; step++) {
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: along(step / 8) });
    }
    await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  }

  async type(label, value) {
    const field = this.inspector.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  }

  async scale() {
    return Number((await this.canvas.getAttribute("data-camera")).split(" ")[0]);
  }

  async link() {
    await this.button("Share").click();
    const link = await this.dialog.getByLabel("Link", { exact: true }).inputValue();
    await this.button("Close").click();
    return link;
  }

  /** The scene, by way of its share link. */
  async scenario() {
    return JSON.parse(hitlens(["scenario", "-"], await this.link()));
  }

  save(button) {
    return this.download(this.button(button));
  }

  async download(control) {
    const download = this.page.waitForEvent("download");
    await control.click();
    return readFileSync(await (await download).path());
  }

  async pick(files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.locator((await this.dialog.isVisible()) ? "dialog [data-pick]" : "footer [data-pick]").click();
    await (await chooser).setFiles(files);
  }

  async bring(how, { name, text }) {
    await this.page.evaluate(
      ([how, name, text]) => {
        const data = new DataTransfer();
        if (name) data.items.add(new File([text], name));
        else data.setData("text/plain", text);
        const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
      },
      [how, name, text],
    );
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async savedTitles() {
    await this.button("Open").click();
    await this.dialog.getByText("Saved in this browser").waitFor();
    const titles = await this.dialog.locator(".saved .entry b").allTextContents();
    await this.button("Close").click();
    return titles.sort();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.close();
  },
  site: ({ server }, use) => use(server.url),
  sandbox: ({ page, site }, use) => use(new Sandbox(page, site)),
  /** Console errors that a test brings about on purpose. */
  expectedErrors: [null, { option: true }],
  watchdog: [
    async ({ context, site, expectedErrors }, use) => {
      const problems = [];
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on(
        "request",
        (request) =>
          request.url().includes(new URL(site).origin) ||
          request.url().startsWith("data:") ||
          problems.push(`left the site: ${request.url()}`),
      );
      await use();
      expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    },
    { auto: true },
  ],
});
