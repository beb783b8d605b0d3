// Lighthouse's mobile run, and what each first view downloads. `scripts/bench` runs it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { QUIET_FLAGS, chromiumPath } from "../tests/browser/support/chromium.js";
import { DIST, serve } from "../tests/browser/support/server.js";

// With gzip, as GitHub Pages serves it.
const server = await serve({ gzip: true, prefix: "/" });
const args = [...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const rows = [];
for (const path of ["", "skills/rush/", "weapons/spear/", "rules/", "sandbox/", "lab/"]) {
  const browser = await puppeteer.launch({ executablePath: chromiumPath(), args });
  const report = (await lighthouse(server.url + path, { port: Number(new URL(browser.wsEndpoint()).port) }))?.lhr;
  const page = await (await browser.createBrowserContext()).newPage();
  /** @type {Map<string, number>} */
  const sizes = new Map();
  page.on("request", (request) => {
    const file = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
    sizes.set(file, brotliCompressSync(readFileSync(join(DIST, file))).length / 1000);
  });
  await page.goto(server.url + path);
  await page.waitForSelector("body[data-live]");
  await browser.close();
  /** @type {(kind: RegExp) => string} */
  const total = (kind) => [...sizes].reduce((sum, [file, size]) => sum + (kind.test(file) ? size : 0), 0).toFixed(1);
  const scores = Object.values(report?.categories ?? {}).map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]);
  rows.push({
    page: `/${path}`,
    ...Object.fromEntries(scores),
    "Brotli kB": total(/./),
    "HTML and CSS kB": total(/(html|css)$/),
  });
}
console.table(rows);
server.close();
