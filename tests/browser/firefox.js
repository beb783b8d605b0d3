// The three main uses and the lab in Firefox, which Playwright cannot drive unpatched. Run it with node after scripts/build.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { onPath } from "./support/chromium.js";
import { serve } from "./support/server.js";

const server = await serve();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.HITLENS_FIREFOX ?? onPath(["firefox", "firefox-esr"]),
});
const errors = [];

async function open(address) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(address);
  await page.waitForSelector("[data-camera]");
  return page;
}

async function drag(page, from, to) {
  const locate = (canvas, [x, y]) => {
    const [[scale, left, top], frame] = [canvas.dataset.camera.split(" ").map(Number), canvas.getBoundingClientRect()];
    return [frame.x + left + x * scale, frame.y + top + y * scale].map(Math.round);
  };
  await page.mouse.move(...(await page.$eval("canvas", locate, from)));
  await page.mouse.down();
  await page.mouse.move(...(await page.$eval("canvas", locate, to)), { steps: 5 });
  await page.mouse.up();
}

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const verdicts = (page) => page.$$eval("[data-monster]", (rows) => rows.map((row) => row.dataset.verdict).join(" "));

try {
  const skill = await open(`${server.url}skills/rush/`);
  await drag(skill, [240, -25], [270, -25]);
  assert.match(await text(skill, ".readout"), /outside.*px short/);
  assert.match(await text(await open(`${server.url}weapons/spear/`), ".findings"), /22 px to 150 px/);

  const mine = await open(`${server.url}sandbox/`);
  await drag(mine, [298, -45], [75, -45]);
  assert.equal(await verdicts(mine), "blocked blocked blocked blocked blocked hit cut");

  await mine.click(".actions .primary");
  const link = await (await mine.waitForSelector("dialog input")).evaluate((input) => input.value);
  assert.equal(await verdicts(await open(link)), await verdicts(mine));

  const lab = await open(`${server.url}lab/`);
  assert.match(await text(lab, ".headline"), /^1 hit, 200 damage/);
  await drag(lab, [1000, -900], [2500, -900]);
  assert.match(await text(lab, ".headline"), /^No hit/);
  assert.deepEqual(errors, []);
  console.log(`The three main uses and the lab pass in ${await browser.version()}.`);
} finally {
  await browser.close();
  server.close();
}
