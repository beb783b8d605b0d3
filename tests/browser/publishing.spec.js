import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CROWD, expect, payloadOf, test, visit } from "./support/sandbox.js";
import { DIST } from "./support/server.js";

const pages = () =>
  readdirSync(DIST, { recursive: true })
    .filter((file) => file.endsWith("index.html"))
    .sort();

test("every address ever published is still there", () => {
  const published = readFileSync("tests/fixtures/addresses.txt", "utf8").trim().split("\n");
  expect(readdirSync(DIST, { recursive: true })).toEqual(expect.arrayContaining(published));
});

test("every page has its own title, description and card, and is in the sitemap", () => {
  const [seen, sitemap] = [new Set(), readFileSync(join(DIST, "sitemap.xml"), "utf8")];
  for (const file of pages()) {
    const html = readFileSync(join(DIST, file), "utf8");
    const card = readFileSync(join(DIST, file.replace("index.html", "card.png")));
    expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 630]);
    expect(html).toContain("script-src 'self' 'wasm-unsafe-eval'");
    for (const tag of [/<title>(.+?)</, /name="description" content="(.+?)"/, /og:image" content="(.+?)"/])
      seen.add(tag.exec(html)[1]);
    expect(sitemap.includes(`<loc>${/rel="canonical" href="(.+?)"/.exec(html)[1]}</loc>`)).toBe(!file.startsWith("embed"));
  }
  expect(seen.size).toBe(3 * pages().length);
});

const gzipped = (address) => gzipSync(readFileSync(join(DIST, address.replace(/(^|\/)$/, "$1index.html")))).length;
const sizeOf = (addresses) => [...new Set(addresses)].reduce((sum, address) => sum + gzipped(address), 0);
const programsIn = (addresses) => addresses.flatMap((address) => /hitlens-(\w+)_bg\.wasm/.exec(address)?.[1] ?? []);

// These ceilings only catch accidents. If honest code passes one, raise it.
for (const [path, programs, kilobytes] of [
  ["", ["content"], 1150],
  ["manual/", [], 50],
  ["maps/example/", ["sandbox", "worker"], 2400],
  ["sandbox/", ["sandbox"], 1700],
  ["lab/", ["lab"], 1400],
]) {
  test(`a first view of /${path} fetches only its own programs, and at most ${kilobytes} kB`, async ({ page, server, site }) => {
    await visit(page, site + path);
    if (programs.includes("worker")) await page.locator(".places").first().waitFor();
    expect(programsIn(server.requested)).toEqual(programs);
    expect(sizeOf(server.requested)).toBeLessThanOrEqual(1000 * kilobytes);
  });
}

test("a visit to home, a class, a skill, a map and the sandbox is at most 3.6 MB", async ({ page, server, site }) => {
  for (const path of ["", "classes/page/", "skills/rush/", "maps/example/", "sandbox/"]) {
    await visit(page, site + path);
    if (path.startsWith("maps")) await page.locator(".places").first().waitFor();
  }
  expect(sizeOf(server.requested)).toBeLessThanOrEqual(3_600_000);
});

test("each page's HTML and CSS are at most 40 kB", () => {
  for (const file of pages()) {
    const styles = readFileSync(join(DIST, file), "utf8").match(/assets\/[^"]+\.css/g);
    expect(sizeOf([file, ...styles]), file).toBeLessThanOrEqual(40_000);
  }
});

test("the catalogue downloads with its credits", async ({ request, site }) => {
  const catalog = await (await request.get(`${site}data/catalog.json`)).json();
  expect([catalog.skills.length, catalog.weapons.length, catalog.monsters.length, catalog.credits[0].name]).toEqual([
    68,
    15,
    128,
    "OSMS Data Explorer",
  ]);
  const rows = {
    skills: "1101005,Rush,Fighter,release,11,own_box,6,false,,-220,-50,0,0",
    weapons: "spear,Spear,spear,swingP1,true,-133,-120,-51,24",
    monsters: "2,Snail,1,false,release,stand,0,-18,-26,19,0",
  };
  for (const [name, row] of Object.entries(rows)) {
    expect(await (await request.get(`${site}data/${name}.csv`)).text()).toMatch(new RegExp(`^${row},.*OSMS Data Explorer`, "m"));
  }
});

test("the archive, unpacked elsewhere, serves from the top of a host", async ({ page, sandbox, server }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", "hitlens-site.tar.gz", "-C", outputDir]);
  Object.assign(server.options, { folder: outputDir, prefix: "/" });
  await visit(page, new URL("/", server.url).href);
  await page.getByRole("link", { name: "Open in sandbox" }).click();
  await sandbox.expectVerdicts(CROWD);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("skill and weapon pages have their diagram and their table", async ({ page, site }) => {
    await page.goto(`${site}skills/`);
    await expect(page.getByRole("link", { name: /^Shout/ })).toBeVisible();
    await page.getByRole("link", { name: /^Rush/ }).click();
    await expect(page.getByRole("img", { name: /Diagram of Rush/ })).toContainText("220 px");
    await expect(page.getByRole("row", { name: /^11/ })).toContainText("220 px ahead");
    await page.goto(`${site}weapons/spear/`);
    await expect(page.getByRole("img", { name: /Diagram of Spear/ })).toContainText("hit by some swings");
    await expect(page.getByRole("row", { name: /^Pole swing 1/ }).first()).toContainText("163 px");
  });
});

for (const width of [1440, 390]) {
  test(`the live page takes over without a jump at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 900 });
    const layout = () =>
      page
        .locator("main :is(h2, .figure, select), footer")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    for (const path of ["", "skills/", "skills/rush/", "weapons/", "weapons/spear/", "rules/"]) {
      const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
      await page.goto(site + path);
      const before = await layout();
      await (await held).continue();
      await page.locator("body[data-live]").waitFor();
      expect(await layout(), path).toEqual(before);
    }
  });
}

test("WASM with the wrong content type still starts", async ({ sandbox, server }) => {
  server.options.wasmType = "text/plain";
  await sandbox.open();
  await sandbox.expectVerdicts(CROWD);
});

test.describe("when things go wrong", () => {
  test.use({ expectedErrors: /404|unreachable|broken on purpose/ });

  test("a missing WASM file gives a message and a reload button, with the work kept", async ({ page, sandbox, server }) => {
    await sandbox.open();
    await sandbox.drag([298, -45], [75, -45]);
    server.options.missing = /\.wasm$/;
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    server.options.missing = undefined;
    await sandbox.button("Reload").click();
    await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  });

  test("so does a panic", async ({ page, sandbox }) => {
    await sandbox.open();
    await sandbox.drag([298, -45], [75, -45]);
    // Leptos unwraps this call, so the next new element panics.
    await page.evaluate(() => {
      Node.prototype.cloneNode = () => {
        throw new Error("broken on purpose");
      };
    });
    await sandbox.button("Share").click();
    await expect(page.getByRole("alert")).toContainText(/hit a fault.*panicked/s);
    await sandbox.button("Reload").click();
    await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  });

  test("the 404 page finds the site from any depth", async ({ page, site }) => {
    await page.goto(`${site}skills/no/such/thing`);
    await expect(page.getByRole("link", { name: "Weapons" })).toHaveAttribute("href", `${site}weapons/`);
  });
});

test("each download starts with its headings, and has the catalogue's rows", () => {
  const rows = (name) => readFileSync(join(DIST, "data", name), "utf8");
  expect(rows("monsters.csv")).toMatch(/^id,name,level,undead,[^]*\n6,Stump,/);
  expect(rows("skills.csv")).toMatch(/^id,name,class,era,level,[^]*\n3201004,Iron Arrow,/);
  expect(rows("weapons.csv")).toMatch(/^weapon,name,set,action,[^]*\nspear,Spear,spear,/);
});

test("the local server answers a missing address with the 404 page, which recovers a link", async ({ browser }) => {
  const server = spawn("target/debug/hitlens-serve", ["--port", "0", "--folder", DIST]);
  try {
    const site = /http:\S+/.exec(String(await once(server.stdout, "data")))[0];
    const page = await browser.newPage();
    expect((await page.goto(`${site}nowhere/`)).status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await visit(page, `${site}sandbox/%23${payloadOf({ attack: { weapon: "spear" }, title: "Recovered" })}`);
    await expect(page.locator(".eyebrow")).toHaveText("Recovered");
  } finally {
    server.kill();
  }
});
