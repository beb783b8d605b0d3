// The costliest inputs that are known within the limits: what the command spends on each, and the longest that it stops a page.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { QUIET_FLAGS, chromiumPath } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { HEAVY } from "./heavy-inputs.js";

/**
 * Runs the command within 1 GB, and gives its CPU time.
 * @param {string} command
 * @param {string} file
 */
function inCommand(command, file) {
  const script = `ulimit -v 1048576; TIMEFORMAT='%U %S'; time target/release/hitlens ${command} "$0" >/dev/null 2>&1`;
  const { status, stderr } = spawnSync("bash", ["-c", script, file], { encoding: "utf8" });
  const seconds = stderr
    .trim()
    .split(" ")
    .reduce((sum, part) => sum + Number(part), 0);
  return `${command} ${status === 0 ? "" : status === 1 ? "refused in " : "FAILED after "}${seconds.toFixed(1)} s`;
}

/**
 * Opens a file and then each panel, and gives the longest task of each.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {string} file
 */
async function inPage(page, address, file) {
  page.on("dialog", (question) => question.accept());
  await page.goto(address);
  await page.locator("[data-camera]").waitFor();
  await page.evaluate(`self.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" })`);
  const longest = async () => {
    await page.waitForTimeout(700);
    await page.locator("dialog progress").waitFor({ state: "detached" });
    await page.waitForTimeout(300);
    return Math.round(await page.evaluate("Math.max(0, ...tasks.splice(0))"));
  };
  const chooser = page.waitForEvent("filechooser");
  await page.locator("footer [data-pick]").click();
  await (await chooser).setFiles(file);
  const opening = await longest();
  await page.keyboard.press("Escape");
  const targets = [
    ".rows li:not([data-verdict=hit]) > button",
    ".tabs button:nth-child(2)",
    ".tabs button:nth-child(5)",
    ".tabs button:nth-child(3)",
    ".tabs button:nth-child(7)",
    ".actions .primary",
  ];
  for (const selector of targets) {
    await page.evaluate(`document.querySelector("${selector}")?.click()`);
    await page.waitForTimeout(50);
  }
  return { "opening ms": opening, "panels ms": await longest() };
}

execFileSync("cargo", ["build", "--quiet", "--release"]);
const [server, folder] = [await serve(), mkdtempSync(join(tmpdir(), "hitlens-"))];
const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });
try {
  const rows = [];
  for (const { name, commands, text } of HEAVY) {
    const file = join(folder, "input");
    writeFileSync(file, text());
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    const stalls = await inPage(page, server.url + (commands[0].startsWith("lab") ? "lab/" : "sandbox/"), file);
    await page.close();
    rows.push({ name, command: commands.map((command) => inCommand(command, file)).join(", "), ...stalls });
  }
  console.table(rows);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
