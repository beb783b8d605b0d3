// The list of maps, a map's answer, and terrain that this browser keeps.
import { readdirSync } from "node:fs";
import { OTHER_VERSION, REPLY, replyFor } from "./support/map-service.js";
import { PHONE, dragOn, expect, fixture, hitlens, pointOn, test, visit } from "./support/sandbox.js";

const figure = async (locator) => /[\d.]+(?= hits?)/.exec(await locator.textContent())[0];

async function bringFolder(page) {
  await page.getByText("Where the maps' terrain comes from").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a folder" }).click();
  await (await chooser).setFiles("tests/fixtures/exports");
  await expect(page.locator(".keeping")).toContainText(/Read .* and 6 other exports/);
}

test("the ranking is the command's, and a card leads to the same estimate", async ({ page, site }) => {
  await visit(page, `${site}maps/`);
  await page.getByLabel("Level").fill("33");
  await page.getByLabel("Level").press("Enter");
  await page.getByLabel("Your class").selectOption("Hunter");
  await expect(page.locator("h1")).toHaveText("Best maps for your level 33 Hunter");
  const leaders = (...more) => {
    const printed = JSON.parse(hitlens(["train", "--level", "33", "--attack", "Arrow Bomb", "--json", ...more]));
    return printed.slice(0, 5).map(({ name }, index) => `${index + 1} ${name}`);
  };
  await expect(page.locator(".leaders strong")).toHaveText(leaders());
  await page.getByLabel("Damage of one hit").fill("200");
  await expect(page.locator(".leaders strong")).toHaveText(leaders("--damage", "200"));
  const hits = await figure(page.locator(".leaders a").first());
  await page.locator(".leaders a").first().click();
  await expect(page.locator(".estimate .readout")).toContainText(`About ${hits} hits per attack with Arrow Bomb 10`);
  await page.getByLabel("Level", { exact: true }).fill("40");
  await page.getByLabel("Level", { exact: true }).press("Enter");
  await expect(page.getByLabel("Skill level", { exact: true })).toHaveValue("30");
});

test("a map is found by monster and level, and in the site's search", async ({ page, site }) => {
  await visit(page, `${site}maps/?level=24`);
  await expect(page.locator(".maps")).not.toContainText("Snail Garden");
  await page.getByLabel("Map or monster").fill("zombie mush");
  await page.getByRole("link", { name: /^Ant Tunnel I Level/ }).click();
  await page.locator("body[data-live] .estimate canvas").waitFor();
  await page.getByLabel("Your class").selectOption("Cleric");
  await expect(page.locator(".monsters > li").first()).toContainText("Heal: hits only the undead.");
  await expect(page.locator(".monsters > li").last()).toContainText(/Reached by .*Heal/);
  await visit(page, `${site}search/?q=pig+beach`);
  await expect(page.locator(".results li").first()).toContainText("The Pig Beach Map");
});

test("the example gives the command's figures, at its pins and wherever the player is put", async ({ page, sandbox, site }) => {
  await visit(page, `${site}maps/example/`);
  const [readout, canvas, places] = [page.locator(".readout"), page.locator("canvas"), page.locator(".places button")];
  const printed = JSON.parse(hitlens(["patrol", "data/example-map.json", "--spots", "--json"]));
  const listed = [...printed.best, ...printed.sniping];
  const pins = new Set(listed.map((place) => place.directions)).size;
  await expect(places).toHaveCount(listed.length);
  for (const [index, place] of listed.entries()) {
    await places.nth(index).click();
    await expect(places.nth(index)).toContainText(place.directions);
    expect([await figure(places.nth(index)), await figure(readout)].map(Number)).toEqual(
      Array(2).fill(Math.round(place.expected_hits * 100) / 100),
    );
  }
  await sandbox.button("Whole map").click();
  await dragOn(canvas, listed.at(-1).at, [500, 0]);
  await expect(readout).toContainText("can touch you here");
  await expect(page).toHaveURL(/at=(49\d|50\d)\./);
  const before = await readout.textContent();
  await page.reload();
  await expect(readout).toHaveText(before);

  await sandbox.button("Share").click();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sandbox.button("Copy for Discord").click();
  const link = await page.getByLabel("Link").inputValue();
  expect((await sandbox.clipboard()).split("\n").slice(1)).toEqual([
    ...Array(pins).fill(expect.stringContaining("per attack")),
    link,
  ]);
  await sandbox.button("Picture…").click();
  expect(String(await sandbox.save("Save SVG"))).toContain(`>${pins}. `);
  await sandbox.button("Close").click();
  await sandbox.button("Copy link with the terrain").click();
  const whole = await sandbox.clipboard();
  await page.evaluate(() => localStorage.setItem("hitlens.character", "230"));
  for (const sent of [link, whole, whole.replace(/\?.*#/, "#")]) {
    await visit(page, sent);
    await expect(readout).toHaveText(before);
    await expect(page.locator(".ranking")).toHaveCount(0);
  }
});

test("Show mine leaves nothing of the sender's", async ({ page, sandbox, site }) => {
  await page.addInitScript(() => localStorage.setItem("hitlens.character", "310"));
  await visit(page, `${site}maps/example/?as=310-bow.swordTS-15-lv33&attack=3101004&skill_level=3&at=500.0.left`);
  await expect(page.getByLabel("Skill level", { exact: true })).toHaveValue("3");
  await sandbox.button("Show mine").click();
  await expect(page.locator(".places button").first()).toHaveAttribute("aria-pressed", "true");
  await expect(page).not.toHaveURL(/skill_level=|at=500/);
});

test("a class's attacks are ranked by the figure of each one's first pin", async ({ page, site }) => {
  await visit(page, `${site}maps/example/`);
  await page.getByLabel("Your class").selectOption("Cleric");
  const ranking = page.locator(".ranking button");
  await expect(page.locator(".ranking")).not.toContainText("…");
  const figures = (await ranking.locator("span").allTextContents()).map(parseFloat);
  expect(figures.length).toBeGreaterThan(3);
  await expect(page.locator(".ranking [aria-pressed=true] span")).toContainText(String(figures[0]));
  expect(figures).toEqual(figures.toSorted((a, b) => b - a));
  await ranking.last().click();
  expect(Number(await figure(page.locator(".places button").first()))).toBe(figures.at(-1));
  await expect(page.getByText("Damage, speed and MP are not counted.")).toBeVisible();
});

test("a moment has the usual verdicts, and opens in the sandbox", async ({ page, sandbox, site }) => {
  await visit(page, `${site}maps/example/`);
  await page.locator(".places button").first().click();
  await sandbox.button("Show a moment").click();
  await expect(page.locator("[data-monster]").first()).toBeVisible();
  const headline = await sandbox.headline.textContent();
  await sandbox.button("Open in sandbox").click();
  await expect(page).toHaveURL(/sandbox/);
  await expect(sandbox.headline).toHaveText(headline);
  await sandbox.button("Where to stand").click();
  await expect(page.locator(".spots")).toContainText(/The best places hit \d.*Stand here.*(Safe|can touch you here)/);
});

test("in the sandbox, a scene with patrols gets the walking answer", async ({ page, sandbox }) => {
  await sandbox.open(JSON.parse(hitlens(["scenario", "data/example-map.json"])), "?panel=spots");
  await expect(page.locator(".spots")).toContainText("hits per attack");
  const best = page.locator(".spots li").first();
  const rate = await best.locator("b").textContent();
  await best.click();
  await expect(sandbox.headline).toContainText("hit at this moment.");
  await expect(page.locator(".summary")).toContainText(`As they walk, this place gives ${rate},`);
  await sandbox.type("Alive at once", 0);
  await expect(page.locator(".spots")).toContainText("No place was found that hits anyone.");
  await page.getByRole("link", { name: "See the whole map" }).click();
  await expect(page.locator(".assumed")).toContainText("0 of the 18 that patrol");
});

test("a folder is kept, listed, deleted and brought back", async ({ page, sandbox, site }) => {
  await visit(page, `${site}maps/`);
  await bringFolder(page);
  await page.reload();
  await page.getByText(/exports kept in this browser/).click();
  const count = await page.locator(".kept li").count();
  await page.getByRole("button", { name: "Delete Monsters' names" }).dblclick();
  await expect(page.locator(".kept summary")).toContainText(`${count - 1} exports`);
  await sandbox.button("Undo deleting").click();
  await expect(page.locator(".kept summary")).toContainText(`${count} exports`);
  await page.locator(".kept a").first().click();
  await expect(page.locator(".origin")).toContainText("the copy that this browser keeps");
});

test("a map that is deleted and brought again is listed as it is", async ({ page, sandbox, site }) => {
  await visit(page, `${site}maps/`);
  await sandbox.bring("drop", { name: "40.json", text: REPLY });
  await page.getByText("1 export kept").click();
  await page.getByRole("button", { name: "Delete Snail Hunting Ground I" }).click();
  await expect(page.getByText("terrain here")).toHaveCount(0);
  await expect(page.locator(".kept li")).toContainText("Deleted");
  await sandbox.bring("drop", { name: "40.json", text: REPLY });
  await expect(page.getByRole("button", { name: "Delete Snail Hunting Ground I" })).toBeEnabled();
  await expect(sandbox.button("Undo deleting")).toBeDisabled();
});

test("a map with no id fills a page only if it is that map, and replaces none", async ({ page, sandbox, site }) => {
  const nameless = (id) => ({ name: "mine.json", text: JSON.stringify({ ...JSON.parse(replyFor(id)), id: null, name: null }) });
  await visit(page, `${site}maps/40/`);
  await expect(page.getByText("See the real map")).toBeVisible();
  await sandbox.bring("drop", nameless(10005060));
  await expect(page.getByText("it is not Snail Hunting Ground I, since it has the monsters of Ant Tunnel I")).toBeInViewport();
  await expect(page.locator(".map-stage")).toHaveCount(0);
  await sandbox.bring("drop", nameless(40));
  await expect(page.locator(".origin")).toContainText("from a file");
  await sandbox.bring("drop", { name: "40.json", text: OTHER_VERSION });
  await expect(page.getByRole("link", { name: "Open Other version" })).toHaveAttribute("href", /kept=x/);
  await sandbox.button("Drop this terrain").click();
  await expect(page.getByText("See the real map")).toBeVisible();
  await sandbox.button("Undo").click();
  await expect(page.locator(".residents")).toHaveText("Snail");
});

test("a kept map opens in the sandbox with the kept exports of its monsters", async ({ page, sandbox, site }) => {
  await visit(page, `${site}maps/`);
  await bringFolder(page);
  await sandbox.open();
  await sandbox.button("Open").click();
  await page.getByText(/exports kept/).click();
  await page.locator(".kept").getByRole("button", { name: "Map 900000001", exact: true }).click();
  await expect(sandbox.dialog).toContainText("from its export");
});

test("a map that was opened in the sandbox is there on its page, and under Open", async ({ page, sandbox, site }) => {
  await sandbox.open();
  await sandbox.pick([{ ...fixture("flat-map.json"), buffer: Buffer.from(REPLY) }]);
  await expect(page.locator(".reports")).toContainText("Snail Hunting Ground I");
  await visit(page, `${site}maps/40/`);
  await expect(page.locator(".places").first()).toContainText("hits per attack");
  await sandbox.open({ attack: { weapon: "bow" } });
  await sandbox.button("Open").click();
  await page.getByText("1 export kept").click();
  await page.locator(".kept").getByRole("button", { name: "Snail Hunting Ground I", exact: true }).click();
  await expect(page.locator(".eyebrow")).toHaveText("Snail Hunting Ground I");
});

test("with storage blocked, a pasted map still opens and the page says that it is not kept", async ({ page, sandbox, site }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = undefined));
  await visit(page, `${site}maps/40/`);
  await sandbox.bring("paste", { text: REPLY });
  await expect(page.locator(".places").first()).toContainText("hits per attack");
  await expect(page.getByText("will not keep these")).toBeVisible();
});

test("an address with a place has its pins, stands on a floor, and is left for another class", async ({ page, site }) => {
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await visit(page, `${site}maps/example/?as=310-lv33&at=500.-30.left`);
  await expect(page).toHaveURL(/at=500\.0\.left/);
  await expect(page.locator(".ranking [aria-pressed=true]")).toContainText(/\d/);
  await expect(page.locator(".places").first()).toContainText("hits per attack");
  const first = await picture();
  // Turning twice draws the same picture afresh.
  for (const facing of ["right", "left"]) {
    await page.getByRole("button", { name: "Turn" }).click();
    await expect(page.locator(".readout")).toContainText(`Facing ${facing}`);
  }
  expect((await picture()) === first).toBe(true);
  await page.getByLabel(/class/i).selectOption("Fighter");
  await expect(page).not.toHaveURL(/at=/);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load/ });

  test("a kept map is searched with no network", async ({ page, sandbox, server, site }) => {
    await visit(page, `${site}maps/`);
    await sandbox.bring("drop", { name: "40.json", text: REPLY });
    await expect(page.getByText("terrain here")).toBeAttached();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await visit(page, `${site}maps/40/`);
    await expect(page.locator(".places").first()).toContainText("hits per attack");
    server.close();
    await visit(page, `${site}maps/40/`);
    await expect(page.locator(".places").first()).toContainText("hits per attack");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long name does not squeeze its Delete button", async ({ page, site }) => {
    await visit(page, `${site}maps/?q=hhg1`);
    await page.getByText("Where the maps' terrain comes from").click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose files" }).click();
    await (await chooser).setFiles(readdirSync("tests/fixtures/exports").map(fixture));
    await page.getByText("8 exports kept in this browser").click();
    const widths = await page.locator(".kept li button").evaluateAll((buttons) => buttons.map((button) => button.offsetWidth));
    expect(widths).toEqual(Array(8).fill(widths[0]));
  });

  test("the map stays in sight while the places are read, and a tap reads a floor", async ({ page, site }) => {
    await visit(page, `${site}maps/example/`);
    await page.locator(".places button").last().tap();
    await page.getByText("Which attack is best here").scrollIntoViewIfNeeded();
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    await page.getByRole("button", { name: "Whole map" }).tap();
    const { x, y } = await pointOn(page.locator("canvas"), [1560, -340]);
    await page.touchscreen.tap(x, y);
    await expect(page).toHaveURL(/at=15\d\d\.-340/);
  });
});
