import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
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

for (const [path, limit] of [
  ["", 240],
  ["skills/", 240],
  ["skills/dragon-roar/", 240],
  ["weapons/", 240],
  ["weapons/spear/", 240],
  ["weapons/one-handed-sword/", 240],
  ["rules/", 240],
  ["settle/", 240],
  ["reach/", 240],
  ["classes/page/", 240],
  ["maps/", 240],
  ["maps/example/", 420],
  ["sandbox/", 420],
  ["lab/", 420],
]) {
  test(`a first view of /${path} is at most ${limit} kB after Brotli`, async ({ page, site }) => {
    const addresses = new Set();
    page.context().on("request", (request) => addresses.add(request.url()));
    await visit(page, site + path);
    if (path === "maps/example/") await page.locator(".places").first().waitFor();
    const sizes = [...addresses].map(
      (address) =>
        brotliCompressSync(readFileSync(join(DIST, address.slice(site.length).replace(/(^|\/)$/, "$1index.html")))).length,
    );
    expect([...addresses].some((address) => address.endsWith(".wasm"))).toBe(true);
    expect([...addresses].some((address) => address.includes("hitlens-lab"))).toBe(path === "lab/");
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(limit * 1000);
  });
}

test("each skill page's HTML and CSS are at most 20 kB after Brotli", () => {
  const size = (file) => brotliCompressSync(readFileSync(join(DIST, file))).length;
  const styles = size(`assets/${readdirSync(join(DIST, "assets"))[0]}/pages.css`);
  for (const file of pages().filter((file) => /^skills\/.+\//.test(file)))
    expect(styles + size(file), file).toBeLessThanOrEqual(20_000);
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
    await expect(page.getByRole("img", { name: /Diagram of Spear/ })).toContainText("always hits");
    await expect(page.getByRole("row", { name: /swingP1/ }).first()).toContainText("163 px");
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

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /ERR_CONNECTION|ERR_FAILED/ });
  const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("one visit is enough for the whole site to work offline", async ({ page, sandbox, server, site }) => {
    await visit(page, site);
    await kept(page);
    server.close();
    await visit(page, `${site}skills/heal/?level=3`);
    await expect(page.getByLabel("Skill level", { exact: true })).toHaveValue("3");
    await visit(page, `${site}sandbox#${payloadOf({ attack: { weapon: "spear" }, monsters: [{ monster: 6, x: 90, y: 0 }] })}`);
    await sandbox.expectVerdicts(["hit"]);
    await visit(page, `${site}lab/`);
    await sandbox.button("Before: Tip only").click();
    await expect(sandbox.headline).toContainText("No hit.");
  });

  test("a new deployment replaces the old one, with the work kept", async ({ page, sandbox, server }, { outputDir }) => {
    await sandbox.open();
    await sandbox.drag([298, -45], [75, -45]);
    await kept(page);
    // What the generator makes of a change: a new assets folder, a new version, and no trace of the old.
    cpSync(DIST, outputDir, { recursive: true });
    const [old] = readdirSync(join(DIST, "assets"));
    renameSync(join(outputDir, "assets", old), join(outputDir, "assets/next"));
    for (const file of [...pages(), "sw.js"]) {
      writeFileSync(
        join(outputDir, file),
        readFileSync(join(DIST, file), "utf8").replaceAll(old, "next").replace('"version":"', '"version":"next'),
      );
    }
    server.options.folder = outputDir;
    await sandbox.row(6).click();
    await sandbox.button("Arrive first").click();

    const expectNewBuild = async () => {
      await page.reload();
      await expect(page.locator("script")).toHaveAttribute("src", /assets\/next/);
      await sandbox.expectVerdicts(["hit", ...CROWD.slice(1)]);
    };
    await expectNewBuild();
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await registration.update();
      if (registration.installing || registration.waiting) await changed;
    });
    server.close();
    await expectNewBuild();
  });
});

test("the downloads still have a sample of the first release's rows", () => {
  // Later columns follow the credit.
  const withoutCredit = (row) => row.replace(/,(credit|"?(From )?OSMS Data Explorer[^"]*Nexon\.).*$/, "");
  for (const name of ["monsters.csv", "skills.csv", "weapons.csv"]) {
    const [now, then] = [join(DIST, "data"), "tests/fixtures/released"].map((folder) =>
      readFileSync(join(folder, name), "utf8").trim().split(/\r?\n/).map(withoutCredit),
    );
    expect(then.filter((row) => !now.includes(row))).toEqual([]);
  }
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
