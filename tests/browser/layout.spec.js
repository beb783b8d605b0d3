// What must be in sight on a laptop, and on a phone either way up.
import { FLOOR, PHONE, expect, test } from "./support/sandbox.js";

const SCENE = {
  title: "Why Iron Arrow missed",
  attack: { skill: 3201004 },
  monsters: [100, 140, 180, 220, 260].map((x) => ({ monster: 6, x, y: 0 })),
  terrain: [FLOOR, { kind: "wall", from: [60, -90], to: [60, 0] }],
};
const STORY = { ...SCENE, note: "Seen in Perion. ".repeat(40), slides: [{ caption: "The wall is in the way." }, {}] };
const COMPARED = { ...SCENE, compare: ["bow", "dagger", "claw"].map((weapon) => ({ weapon })) };

const expectWhole = (part) => expect(part).toBeInViewport({ ratio: 0.98 });

test("on a laptop, a story and three compared attacks leave two verdicts in sight", async ({ page, sandbox }) => {
  for (const scene of [STORY, COMPARED]) {
    await page.goto("about:blank");
    await sandbox.open(scene);
    for (const size of [
      { width: 1366, height: 650 },
      { width: 1280, height: 800 },
    ]) {
      await page.setViewportSize(size);
      for (const part of [sandbox.canvas, sandbox.headline, sandbox.row(0), sandbox.row(1)]) await expectWhole(part);
    }
  }
  expect(await page.locator(".comparison").evaluate((cards) => cards.scrollHeight - cards.clientHeight)).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu fits a finger, and a story can be begun upright and read sideways", async ({ page, sandbox }) => {
    await sandbox.open(SCENE);
    const heights = await page.locator("header nav a").evaluateAll((links) => links.map((link) => link.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    await expect(page.getByLabel("Title")).toBeVisible();
    await sandbox.button("Make it a story").tap();

    await page.setViewportSize({ width: 844, height: 390 });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [sandbox.canvas, sandbox.headline, sandbox.button("Side by side")]) await expectWhole(part);
    const { width, height } = await sandbox.canvas.boundingBox();
    expect([width > 440, height > 280]).toEqual([true, true]);
    await sandbox.row(4).scrollIntoViewIfNeeded();
    await expectWhole(sandbox.canvas);
  });
});
