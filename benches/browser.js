// Speed in Chromium, against dist/. `scripts/bench` runs it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { QUIET_FLAGS, chromiumPath } from "../tests/browser/support/chromium.js";
import { drawScreenshot, findColour, followFlow } from "../tests/browser/support/screenshots.js";
import { DIST, serve } from "../tests/browser/support/server.js";
import { characterDump, mapExport, mapScene, walkingMap } from "./scenes.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const [server, folder] = [await serve(), mkdtempSync(join(tmpdir(), "hitlens-"))];
const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });

/** @type {(values: number[], share?: number) => number} */
const quantile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/**
 * The most WASM memory that any of a page's workers has.
 * @param {Page} page
 */
async function workerMegabytes(page) {
  const memory = `import("./hitlens-worker.js").then((code) => code.default()).then((wasm) => wasm.memory.buffer.byteLength)`;
  return Math.max(...(await Promise.all(page.workers().map((worker) => worker.evaluate(memory)))).map(Number)) / 1e6;
}

/**
 * A fresh sandbox.
 * @param {object} [scenario]
 * @returns {Promise<Page>}
 */
async function sandbox(scenario) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(`${server.url}sandbox/`);
  await page.locator("[data-camera]").waitFor();
  if (scenario) {
    await page.evaluate(
      (text) => dispatchEvent(new CustomEvent("hitlens:files", { detail: [new File([text], "a")] })),
      JSON.stringify(scenario),
    );
    await page.locator('[data-monster="100"]').waitFor({ state: "attached" });
    await page.waitForTimeout(1500);
  }
  return page;
}

/**
 * Drags what is at a point to the right. A frame is timed from the pointer's move to the end of its rendering.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
async function timeDrag(page, x, y) {
  const canvas = page.locator(".stage > canvas, .map-stage canvas");
  const [scale, left, top] = String(await canvas.getAttribute("data-camera"))
    .split(" ")
    .map(Number);
  const frame = (await canvas.boundingBox()) ?? { x: 0, y: 0 };
  const start = { clientX: frame.x + left + x * scale, clientY: frame.y + top + y * scale };
  await page.mouse.move(start.clientX, start.clientY);
  await page.mouse.down();
  const { times, tables } = await canvas.evaluate(async (canvas, { clientX, clientY }) => {
    const [times, tables] = [/** @type {number[]} */ ([]), new Set()];
    for (let step = 0; step < 150; step++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { pointerId: 1, bubbles: true, clientX: clientX + 4 + 2 * step, clientY }),
      );
      // A timer runs only after the frame's style, layout and paint.
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - began);
      tables.add(document.querySelector(".rows li, .readout, .question .headline")?.textContent);
    }
    return { times: times.slice(10), tables: tables.size };
  }, start);
  await page.mouse.up();
  return { "median ms": quantile(times).toFixed(1), "95% ms": quantile(times, 0.95).toFixed(1), "first row's texts": tables };
}

/**
 * Moves a skill's level slider a step at a time, which finds and draws its reach zone again.
 * @param {string} skill
 */
async function zone(skill) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(`${server.url}skills/${skill}/`);
  await page.locator("[data-camera]").waitFor();
  const times = await page
    .getByRole("slider", { name: "Skill level" })
    .evaluate(async (/** @type {HTMLInputElement} */ slider) => {
      const times = [];
      for (let step = 0; step < 70; step++) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        slider.valueAsNumber = 1 + (step % Number(slider.max));
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        times.push(performance.now() - began);
      }
      return times.slice(10);
    });
  await page.close();
  return { skill, "median ms": quantile(times).toFixed(1), "95% ms": quantile(times, 0.95).toFixed(1) };
}

/**
 * What a first view of a page fetches, with gzip.
 * @param {string} path
 */
async function size(path) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const first = server.requested.length;
  await page.goto(server.url + path, { waitUntil: "networkidle" });
  await page.close();
  const files = [...new Set(server.requested.slice(first))].map((file) => (/[.]/.test(file) ? file : `${file}index.html`));
  const kilobytes = (/** @type {string[]} */ names) =>
    Math.round(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0) / 1000);
  return { path, kB: kilobytes(files), "HTML and CSS": kilobytes(files.filter((file) => /[.](html|css)$/.test(file))) };
}

/**
 * Drags the player, which changes every row.
 * @param {number} monsters
 * @param {boolean} whole Whether the whole scene is in view.
 */
async function drag(monsters, whole) {
  const scene = mapScene(2000, monsters, 7000);
  const { x, y } = scene.player;
  const page = await sandbox({ ...scene, view: whole ? [0, -2700, 7100, 200] : [x - 500, y - 300, x + 900, y + 300] });
  const timings = await timeDrag(page, x, y - 29);
  if ((await page.locator(".inspector h2").textContent()) !== "Player") throw new Error("the drag missed the player");
  await page.close();
  return { monsters, view: whole ? "whole map" : "1,400 px", ...timings };
}

/** @type {{scene: {title: string, fighters: {x?: number, y?: number, path?: unknown}[]}}[]} */
const LESSONS = JSON.parse(readFileSync("data/lab/presets.json", "utf8"));

/**
 * The lab, on an example's second version.
 * @param {string} title
 */
async function lesson(title) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(`${server.url}lab/`);
  for (const name of ["Examples", title, "After:"]) await page.getByRole("button", { name }).click();
  return page;
}

/**
 * Drags each side of an example, which runs the whole scene again on every frame.
 * @param {(typeof LESSONS)[0]} preset
 */
async function labDrag({ scene: { title, fighters } }) {
  const times = [];
  for (const { x = 0, y = 0, path } of fighters.slice(0, 2)) {
    const page = await lesson(title);
    await page.getByRole("button", { name: "Set up", exact: true }).click();
    if (path) await page.getByRole("slider", { name: "Tick" }).press("Home");
    const distance = () => page.getByLabel("Distance", { exact: true }).inputValue();
    const [before, timings] = [await distance(), await timeDrag(page, x, -y - 900)];
    if ((await distance()) === before) throw new Error(`the drag missed, in ${title}`);
    times.push(`${timings["median ms"]}, ${timings["95% ms"]}`);
    await page.close();
  }
  return { example: title, "attacker: median, 95% ms": times[0], defender: times[1] };
}

/**
 * From the click on Test to both of an example's charts, with the worker's start.
 * @param {(typeof LESSONS)[0]} preset
 */
async function labWindow({ scene: { title } }) {
  /** @type {Record<string, number>} */
  const times = {};
  for (const defence of ["Dodge", "Parry", "Guard"]) {
    const page = await lesson(title);
    await page.getByRole("button", { name: "Set up", exact: true }).click();
    for (const name of ["Before:", "After:"]) {
      await page.getByRole("button", { name }).click();
      await page.getByLabel(defence, { exact: true }).check();
    }
    const began = performance.now();
    await page.getByRole("button", { name: "Test", exact: true }).click();
    await page.getByLabel("Defence", { exact: true }).selectOption(defence.toLowerCase());
    await page.waitForFunction(() => document.querySelectorAll(".charts[aria-busy=false] .chart:has(i)").length === 2);
    times[`${defence} ms`] = Math.round(performance.now() - began);
    await page.close();
  }
  return { example: title, ...times };
}

/**
 * Gives the lab a dump, and times it until its table is on screen and until its hits are counted.
 * @param {Page} page
 * @param {string} text
 * @param {number} rows How many the table will show.
 */
function timeDump(page, text, rows) {
  return page.evaluate(
    async ({ text, rows }) => {
      const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
      dispatchEvent(new CustomEvent("hitlens:files", { detail: [new File([text], `${rows}.json`)] }));
      for (const table of [".moves", ".moves[aria-busy=false]"]) {
        while (document.querySelectorAll(`${table} tbody tr`).length !== rows) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        times.push(performance.now() - began);
      }
      return times;
    },
    { text, rows },
  );
}

/**
 * Opens a character's dump, and then compares it with a patched one.
 * @param {number} moves
 */
async function dump(moves) {
  /** @type {number[][]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await page.goto(`${server.url}lab/`);
    await page.locator("[data-camera]").waitFor();
    const opening = await timeDump(page, characterDump(moves), moves);
    await page.getByRole("button", { name: "Compare…" }).click();
    await page.getByRole("dialog").waitFor();
    const [, comparing] = await timeDump(page, characterDump(moves, 2), moves / 10);
    runs.push([...opening, comparing]);
    await page.close();
  }
  const [table, hits, compared] = [0, 1, 2].map((column) => Math.round(quantile(runs.map((run) => run[column]))));
  return { moves, "table ms": table, "with hits ms": hits, "comparison ms": compared };
}

/**
 * From the click on "Check this move" to its findings, with the worker's start, for both of an example's versions.
 * @param {(typeof LESSONS)[0]} preset
 */
async function labCheck({ scene: { title } }) {
  /** @type {Record<string, number>} */
  const times = {};
  for (const side of ["Before", "After"]) {
    const page = await lesson(title);
    await page.getByRole("button", { name: `${side}:` }).click();
    const check = page.getByRole("button", { name: "Check this move" });
    times[`${side} ms`] = await check.evaluate(async (/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(".move-check[aria-busy=false]")) await new Promise(requestAnimationFrame);
      if (!document.querySelector(".move-check strong")) throw new Error("the check was refused");
      return Math.round(performance.now() - began);
    });
    await page.close();
  }
  return { example: title, ...times };
}

/** The search as a user meets it: from the click to the list, with the longest stall on the way, and then again. */
async function spotsInPage() {
  const page = await sandbox(mapScene(1538, 120, 7000));
  const search = () =>
    page.getByRole("button", { name: "Where to stand" }).evaluate(async (/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      let [last, stall, settling] = [began, 0, 3];
      button.click();
      while (!document.querySelector(".spots .rows") || settling-- > 0) {
        await new Promise(requestAnimationFrame);
        [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
      }
      return { total: last - began, stall };
    });
  const first = await search();
  await page.getByRole("button", { name: "Why", exact: true }).click();
  await page.waitForTimeout(500);
  const result = { ...first, again: (await search()).total };
  await page.close();
  return result;
}

/** The search beside the plain loop, both built as the site is and run in Chromium with no pauses. */
async function spotsAgainstPlainLoop() {
  execFileSync("cargo", [
    "build",
    "--quiet",
    "--example",
    "bench-spots",
    "--profile",
    "web",
    "--target",
    "wasm32-unknown-unknown",
    "--no-default-features",
    "--features",
    "browser",
  ]);
  execFileSync("wasm-bindgen", [
    "--target",
    "no-modules",
    "--out-dir",
    folder,
    "target/wasm32-unknown-unknown/web/examples/bench_spots.wasm",
  ]);
  execFileSync("wasm-opt", ["-Oz", join(folder, "bench_spots_bg.wasm"), "-o", join(folder, "small.wasm")]);
  const page = await browser.newPage();
  const result = await page.evaluate(`${readFileSync(join(folder, "bench_spots.js"), "utf8")}
    wasm_bindgen.initSync({ module: Uint8Array.from(atob("${readFileSync(join(folder, "small.wasm"), "base64")}"), (c) => c.charCodeAt(0)) });
    Array.from({ length: ${RUNS} }, () => [...wasm_bindgen.measure(${JSON.stringify(JSON.stringify(mapScene(1538, 120, 7000)))})]);`);
  await page.close();
  const [positions, search, plain] = [0, 1, 2].map((column) =>
    quantile(/** @type {number[][]} */ (result).map((run) => run[column])),
  );
  return { positions, "search ms": search, "plain loop ms": plain, ratio: (plain / search).toFixed(1) };
}

/**
 * From choosing the file to the report, with the map drawn behind it.
 * @param {number} megabytes
 * @param {"json" | "xml"} encoding
 */
async function importing(megabytes, encoding) {
  const file = join(folder, `900000000.img.${encoding}`);
  writeFileSync(file, mapExport(megabytes * 1e6, encoding));
  const [times, memories] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < RUNS; run++) {
    const page = await sandbox();
    const chooser = page.waitForEvent("filechooser");
    await page.locator("footer [data-pick]").click();
    const timed = page.evaluate(async () => {
      await new Promise((resolve) => addEventListener("hitlens:files", resolve));
      const began = performance.now();
      let sawProgress = false;
      while (!document.querySelector(".reports li")) {
        await new Promise(requestAnimationFrame);
        sawProgress ||= document.querySelector("progress") !== null;
      }
      await new Promise((resolve) => setTimeout(resolve));
      if (!sawProgress || !document.querySelector('[data-monster="119"]')) throw new Error("no progress, or no map");
      return performance.now() - began;
    });
    await (await chooser).setFiles(file);
    times.push(await timed);
    memories.push(await workerMegabytes(page));
    await page.close();
  }
  return { megabytes, encoding, ms: Math.round(quantile(times)), "WASM memory MB": Math.round(quantile(memories)) };
}

/**
 * A map's page, from the moment that its terrain has been read, and then a drag of the player.
 * @param {string} map
 * @param {string} text Its export.
 */
async function patrol(map, text) {
  /** @type {number[][]} */
  const runs = [];
  let dragging = {};
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await page.goto(`${server.url}maps/view/`);
    await page.getByText("Use a file instead").waitFor();
    await page.waitForTimeout(500);
    const [colouring, figures] = await page.evaluate(
      async (text) => {
        const read = new Promise((resolve) => addEventListener("hitlens:kept", resolve));
        dispatchEvent(new CustomEvent("hitlens:files", { detail: [new File([text], "map")] }));
        await read;
        const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
        for (const selector of ["[data-coloured]", ".places li"]) {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
          times.push(performance.now() - began);
        }
        return times;
      },
      text.replace(/<imgdir name="\d+\.img"/, '<imgdir name="map.img"'),
    );
    runs.push([colouring, figures, await workerMegabytes(page)]);
    if (run === 0) {
      await page.locator(".places button").first().click();
      await page.waitForURL(/at=/);
      const [x, y] = String(new URL(page.url()).searchParams.get("at")).split(".").map(Number);
      dragging = await timeDrag(page, x, y);
    }
    await page.close();
  }
  const [colouring, figures, memory] = [0, 1, 2].map((column) => quantile(runs.map((run) => run[column])));
  return {
    map,
    "colouring ms": Math.round(colouring),
    "figures ms": Math.round(figures),
    "WASM MB": Math.round(memory),
    ...dragging,
  };
}

/** A 4K picture, from the moment that the page is given it until it is drawn, and then a drag of the monster over it. */
async function screenshot() {
  const times = [];
  let dragging = {};
  for (let run = 0; run < RUNS; run++) {
    const page = await sandbox();
    const shot = await drawScreenshot(page, { width: 3840, height: 2160, scale: 2160 / 768 });
    const chooser = page.waitForEvent("filechooser");
    await page.locator("footer [data-pick]").click();
    const timed = page.evaluate(async () => {
      await new Promise((resolve) => addEventListener("hitlens:files", resolve));
      const began = performance.now();
      while (!document.querySelector(".flow [data-camera]")) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    });
    await (await chooser).setFiles(shot.file);
    times.push(await timed);
    if (!(await findColour(page.locator(".stage > canvas"), [0, 220, 220]))) throw new Error("the picture is not drawn");
    if (run === 0) {
      await followFlow(page, shot);
      const entry = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.startsWith("hitlens.scene.")));
      const { x, y } = JSON.parse(entry?.[1]).scenario.monsters[0];
      await page.waitForTimeout(500);
      dragging = await timeDrag(page, x, y - 25);
    }
    await page.close();
  }
  return { picture: "3840 by 2160", "on screen ms": Math.round(quantile(times)), ...dragging };
}

/**
 * The first five cards of the ranking, from typing a level, with the longest frame on the way. It includes the worker's start.
 * @param {string} job The class, as storage holds it.
 * @param {number} level
 */
async function ranking(job, level) {
  /** @type {number[][]} */
  const runs = [];
  let ranked = "";
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await page.addInitScript((job) => localStorage.setItem("hitlens.character", job), job);
    await page.goto(`${server.url}maps/`);
    await page.locator("body[data-live]").waitFor();
    await page.waitForTimeout(500);
    const times = await page.getByLabel("Level").evaluate(async (/** @type {HTMLInputElement} */ input, level) => {
      const began = performance.now();
      let [last, stall, settling] = [began, 0, 1];
      input.value = String(level);
      input.dispatchEvent(new Event("change", { bubbles: true }));
      while (!document.querySelector(".leaders li") || settling-- > 0) {
        await new Promise(requestAnimationFrame);
        [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
      }
      return [last - began, stall];
    }, level);
    runs.push([...times, await workerMegabytes(page)]);
    ranked = String(await page.locator(".tally").textContent());
    await page.close();
  }
  const [cards, stall, memory] = [0, 1, 2].map((column) => Math.round(quantile(runs.map((run) => run[column]))));
  return { level, ranked, "five cards ms": cards, "longest frame ms": stall, "WASM MB": memory };
}

/** @type {(name: string) => boolean} */
const wanted = (name) => process.argv.length === 2 || process.argv.includes(name);
try {
  const rows = [];
  for (const whole of wanted("drag") ? [false, true] : [])
    for (const monsters of [200, 500, 2000]) rows.push(await drag(monsters, whole));
  if (rows.length > 0) console.table(rows.splice(0));
  for (const [name, measure] of Object.entries({ lab: labDrag, window: labWindow, check: labCheck })) {
    for (const preset of wanted(name) ? LESSONS : []) rows.push(await measure(preset));
    if (rows.length > 0) console.table(rows.splice(0));
  }
  if (wanted("dump")) console.table([await dump(300)]);
  if (wanted("size")) {
    for (const path of ["", "weapons/spear/", "monsters/", "rules/", "manual/", "maps/", "sandbox/", "lab/"])
      rows.push(await size(path));
    console.table(rows.splice(0));
  }
  if (wanted("zone")) {
    for (const skill of ["slash-blast", "lucky-seven", "arrow-bomb", "heal", "dragon-roar"]) rows.push(await zone(skill));
    console.table(rows.splice(0));
  }
  if (wanted("spots")) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await spotsInPage());
    const inPage = {
      "in page ms": Math.round(quantile(runs.map((run) => run.total))),
      "again ms": Math.round(quantile(runs.map((run) => run.again))),
      "longest stall ms": Math.round(Math.max(...runs.map((run) => run.stall))),
    };
    console.table([{ ...(await spotsAgainstPlainLoop()), ...inPage }]);
  }
  if (wanted("patrol")) {
    const real = join(process.env.HITLENS_SAMPLES ?? "", "v83-xml/map/105090000.img.xml");
    rows.push(await patrol("seeded", walkingMap()));
    if (existsSync(real)) rows.push(await patrol("largest real", readFileSync(real, "utf8")));
    console.table(rows.splice(0));
  }
  if (wanted("screenshot")) console.table([await screenshot()]);
  // Level 9 has the most maps that suit it.
  if (wanted("ranking")) console.table([await ranking("310", 33), await ranking("220", 45), await ranking("0", 9)]);
  for (const size of wanted("import") ? [3, 30] : []) rows.push(await importing(size, "json"), await importing(size, "xml"));
  if (rows.length > 0) console.table(rows);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
