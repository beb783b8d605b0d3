import { readdirSync } from "node:fs";

import { CROWD, Sandbox, dragOn, expect, pointOn, test, visit } from "./support/sandbox.js";

test("a player finds Rush, and sees it grow at level 11", async ({ page, site, sandbox }) => {
  await visit(page, site);
  await expect(page.locator(".cards .thumbnail")).toHaveCount(7);
  await page.getByRole("link", { name: /^Rush/ }).click();
  await page.locator("body[data-live]").waitFor();
  await expect(page.getByRole("row", { name: /^11/ })).toContainText("+20 px reach");
  await expect(page.locator(".readout")).toContainText("hit");
  await page.getByLabel("Skill level", { exact: true }).fill("10");
  await page.getByLabel("Distance", { exact: true }).fill("234");
  await page.keyboard.press("Enter");
  await expect(page.locator(".readout")).toContainText("3 px short");
  await page.getByRole("button", { name: "left" }).click();
  await expect(page).toHaveURL(/level=10.*facing=left|facing=left.*level=10/);
  await page.reload();
  await expect(page.locator(".readout")).toContainText("3 px short");
  await dragOn(page.locator("canvas"), [-234, -25], [-150, -25]);
  await expect(page.locator(".readout")).toContainText("by 62 px across and 50 px in height");
  await page.getByRole("link", { name: "Open in sandbox" }).click();
  await page.waitForURL(/sandbox/);
  await sandbox.expectVerdicts(["hit"]);
  expect((await sandbox.scenario()).attack).toEqual({ skill: 1101005, level: 10 });
});

test("skills can be searched and filtered, and the third job is off by default", async ({ page, site }) => {
  await visit(page, `${site}skills/`);
  const cards = page.locator(".card:visible strong");
  await expect(cards).toHaveCount(33);
  await page.getByLabel("Find a skill").fill("arrow r");
  await expect(page.getByRole("link", { name: /Arrow Rain/ })).toBeHidden();
  await page.getByLabel("Show third-job").check();
  await expect(page.getByRole("link", { name: /Arrow Rain/ })).toContainText("Beta only");
  await page.getByLabel("Find a skill").fill("");
  await page.getByLabel("Class").selectOption("Spearman");
  await expect(cards).toHaveText([
    "Rush",
    "Power Strike",
    "Final Attack: Spear",
    "Final Attack: Polearm",
    "Slash Blast",
    "Three Snails",
  ]);
});

test("a player finds a weapon by its item", async ({ page, site }) => {
  await visit(page, `${site}weapons/`);
  await expect(page.locator(".boxes tbody tr")).toHaveCount(70);
  await page.getByRole("button", { name: "Top", exact: true }).click();
  await expect(page.locator(".boxes tbody tr").first()).toContainText("125");
  await page.getByLabel("Search by item").fill("Zard");
  await expect(page.locator(".reach li:visible", { hasText: "Two-handed sword" })).toContainText("98 px");
  await page.getByLabel("Search by item").fill("scimitar");
  await expect(page.locator(".reach li:visible strong")).toHaveText(["127 px"]);
  await page.getByRole("link", { name: "Two-handed sword" }).click();
  await expect(page.getByLabel("Weapon", { exact: true })).toHaveValue("Two-handed sword (Scimitar)");
  await page.getByRole("button", { name: /^Stab 2/ }).click();
  await expect(page.getByLabel("Animation", { exact: true })).toHaveValue("Stab 2");
});

test("each animation's picture is redrawn for another of a weapon's box sets", async ({ page, site }) => {
  await visit(page, `${site}weapons/two-handed-sword/`);
  const pictures = () => page.locator(".cards .thumbnail").evaluateAll((all) => all.map((one) => one.innerHTML));
  const before = await pictures();
  await page.getByLabel("Weapon", { exact: true }).selectOption("Two-handed sword (Scimitar)");
  await expect.poll(pictures).not.toEqual(before);
  await expect(page.locator(".cards .thumbnail svg")).toHaveCount(before.length);
});

test("a weapon's page gives a monster's nearest and farthest distance, and who is too high", async ({ page, site }) => {
  await visit(page, `${site}weapons/spear/`);
  await expect(page.getByText("All of them cover 52 to 111 px ahead, 4 to 33 px above the feet")).toBeVisible();
  const distances = page.getByRole("region", { name: "Distances" });
  await page.getByLabel("Monster", { exact: true }).selectOption("Snail (Lv 1)");
  await expect(distances.getByRole("row", { name: /^Pole swing 1/ }).getByRole("cell")).toHaveText([
    "33 px to 150 px",
    "no monster",
    "no monster",
  ]);
  await page.getByLabel("Lying down").check();
  await page.getByLabel("Monster", { exact: true }).selectOption("Stirge (Lv 20)");
  await expect(page.locator(".findings")).toContainText("Stirge is too high");
  await expect(distances.getByRole("cell").last()).toContainText("Golden Stirge");
  await visit(page, `${site}skills/savage-blow/`);
  await expect(page.locator(".findings")).toContainText("Stump is hit from 12 px behind to 125 px");
});

test("the home page's scene is live", async ({ page, site }) => {
  await visit(page, site);
  await dragOn(page.locator("canvas"), [295, -25], [60, -25]);
  await expect(page.locator(".headline")).toContainText("of 7 hit");
  await expect(page.locator(".headline")).not.toContainText("0 of 7");
});

test("the rules give a scene for each disagreement", async ({ page, site }) => {
  await visit(page, `${site}rules/`);
  const disputes = page.locator("#readings .lesson");
  await expect(disputes.getByText("Test it in the game")).toHaveCount(readdirSync("data/trials").length);
  await expect(disputes.first().locator(".headline")).toContainText("0 of 1 hit");
  await disputes.first().getByRole("button", { name: "cone" }).click();
  await expect(disputes.first().locator(".headline")).toContainText("1 of 1 hit");
});

test("a skill's page links to its preset", async ({ page, site }) => {
  await visit(page, `${site}skills/iron-arrow/`);
  await page.getByRole("link", { name: "Crowd behind a wall" }).click();
  await new Sandbox(page, site).expectVerdicts(CROWD);
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at ${deviceScaleFactor} device pixels`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas draws Savage Blow's box on its figures, sharply and inside its edges", async ({ sandbox }) => {
      await sandbox.open({ attack: { skill: 4201003 }, view: [-40, -100, 160, 20] });
      const corner = await sandbox.canvas.boundingBox();
      expect(await sandbox.canvas.evaluate((canvas) => canvas.width)).toBe(Math.round(corner.width * deviceScaleFactor));
      // The game stores [-95, -62, -18, -6]. Each probe is a point on an edge and the way in.
      for (const [at, dx, dy] of [
        [[18, -53], 1, 0],
        [[95, -33], -1, 0],
        [[55, -62], 0, 1],
        [[55, -6], 0, -1],
      ]) {
        const { x, y } = await pointOn(sandbox.canvas, at);
        const [column, row] = [x - corner.x, y - corner.y].map((length) => Math.round(length * deviceScaleFactor));
        const pixel = (depth) =>
          sandbox.canvas.evaluate(
            (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data],
            [Math.floor(column + dx * depth), Math.floor(row + dy * depth)],
          );
        expect(await pixel(0.5)).toEqual([255, 107, 107, 255]);
        expect((await pixel(-0.5))[0]).toBeLessThan(90);
      }
    });
  });
}

test("the canvas follows a change of pixel ratio", async ({ page, sandbox }) => {
  await sandbox.open();
  const { width } = await sandbox.canvas.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 3]) {
    await session.send("Emulation.setDeviceMetricsOverride", { width: 1440, height: 900, deviceScaleFactor, mobile: false });
    // A real change of screen makes Chromium look at its media queries again. An emulated one needs this nudge.
    await page.emulateMedia({ colorScheme: deviceScaleFactor === 2 ? "dark" : "light" });
    await expect(sandbox.canvas).toHaveAttribute("width", String(width * deviceScaleFactor));
  }
});

test("what is typed before the page is live is kept, with the focus", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(`${site}skills/`, { waitUntil: "commit" });
  await page.getByLabel("Find a skill").fill("rush");
  release();
  await page.locator("body[data-live]").waitFor();
  await expect(page.getByLabel("Find a skill")).toBeFocused();
  await expect(page).toHaveURL(/q=rush/);
});
