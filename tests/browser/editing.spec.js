import { CROWD, FLOOR, PHONE, expect, pointOn, test } from "./support/sandbox.js";

const RUSH = { attack: { skill: 1101005 }, terrain: [FLOOR], view: [-100, -200, 400, 100] };
const stumps = (...places) => places.map((x) => ({ monster: 6, x, y: 0 }));
const near = (value, within = 2) => ({
  asymmetricMatch: (found) => Math.abs(found - value) <= within,
  toString: () => `about ${value}`,
});

test("dragging a monster out from behind the wall changes the verdicts, in one undo step", async ({ page, sandbox }) => {
  await sandbox.open();
  await expect(sandbox.headline).toHaveText("0 of 7 hit. The wall took all 6 slots.");
  await sandbox.expectVerdicts(CROWD);
  const entries = await page.evaluate(() => history.length);
  await sandbox.drag([298, -45], [75, -49], { release: false });
  await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  await page.mouse.up();
  expect((await sandbox.scenario()).monsters[5]).toMatchObject({ x: near(52), y: 0 });
  await sandbox.button("Undo").click();
  await sandbox.expectVerdicts(CROWD);
  await expect(sandbox.button("Undo")).toBeDisabled();
  await sandbox.button("Redo").click();
  await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the four steps can be stepped through, and a row opens on its sums", async ({ page, sandbox }) => {
  await sandbox.open();
  for (const [step, first, last] of [
    ["1 Search", "candidate", "candidate"],
    ["3 Cut", "kept", "cut"],
    ["4 Terrain", "blocked", "cut"],
  ]) {
    await page.getByRole("button", { name: step }).click();
    await expect(sandbox.row(0).locator(".verdict")).toHaveText(first);
    await expect(sandbox.row(6).locator(".verdict")).toHaveText(last);
  }
  await sandbox.row(6).click();
  await expect(sandbox.row(6)).toContainText("min(300, 141) − max(65, 79) = 62");
  const { x, y } = await pointOn(sandbox.canvas, [300, -45]);
  await page.mouse.move(x, y);
  await expect(sandbox.row(5)).toHaveClass(/lit/);
});

test("each attack shows just its own controls", async ({ page, sandbox }) => {
  await sandbox.open();
  const shown = page.locator(".attack .more :is(select, input)");
  const names = () => shown.evaluateAll((fields) => fields.map((field) => field.ariaLabel ?? field.labels[0].textContent));
  expect(await names()).toEqual(["Skill level", "The Eye of Amazon"]);
  await page.getByLabel("Attack", { exact: true }).selectOption("Rush");
  await expect.poll(names).toEqual(["Skill level"]);
  await expect(sandbox.headline).toContainText("5 of 7 hit");
  await page.getByLabel("Attack", { exact: true }).selectOption("Basic attack");
  await page.getByLabel("Weapon", { exact: true }).selectOption("Claw");
  await expect
    .poll(names)
    .toEqual(["Weapon", "Animation", "Keen Eyes", "Ammunition", "Lying down", "Longer swing of level 100", "Jump"]);
});

test("the picker tells namesakes apart, and hides test dummies until asked", async ({ sandbox }) => {
  await sandbox.open(RUSH);
  await sandbox.button("Monster").click();
  await expect(sandbox.dialog.locator(".portrait")).toHaveCount(87);
  await sandbox.dialog.getByLabel("Search").fill("test(");
  await expect(sandbox.dialog.getByRole("button", { name: /^Test/ })).toHaveCount(6);
  await sandbox.dialog.getByLabel("Search").fill("king slime");
  await sandbox.dialog.getByRole("button", { name: /event copy 810001/ }).click();
  await sandbox.click([150, -3]);
  await sandbox.inspector.getByLabel("Pose").selectOption("move");
  await sandbox.inspector.getByLabel("Frame").selectOption("2");
  await sandbox.button("Turn round").click();
  await sandbox.expectVerdicts(["outside"]);
  expect((await sandbox.scenario()).monsters).toEqual([
    { monster: 810001, pose: "move", frame: 2, x: near(150), y: 0, facing: "right" },
  ]);
});

test("a custom monster takes several boxes, and a wrong one is refused", async ({ page, sandbox }) => {
  await sandbox.open({ ...RUSH, monsters: stumps(300) });
  await sandbox.click([300, -25]);
  await sandbox.button("Edit boxes").click();
  await sandbox.type("Name", "Long arm");
  await sandbox.button("Add a box").click();
  await sandbox.expectVerdicts(["outside"]);
  for (const [edge, value] of [
    ["Left", "-90"],
    ["Bottom", "-10"],
    ["Top", "5"],
  ]) {
    await page.getByRole("group", { name: "Box 2" }).getByLabel(edge).fill(value);
    await page.keyboard.press("Enter");
  }
  expect(await page.locator("input:invalid").evaluate((input) => input.validationMessage)).toContain(
    "the box [-90, 5, 31, -10] is empty",
  );
  await sandbox.expectVerdicts(["hit"]);
  expect((await sandbox.scenario()).monsters[0]).toMatchObject({
    name: "Long arm",
    boxes: [
      [-31, -51, 31, 0],
      [-90, -102, 31, -10],
    ],
  });
});

test("terrain can be drawn, reshaped and deleted, and a crowd follows it", async ({ sandbox }) => {
  await sandbox.open(RUSH);
  await sandbox.button("Platform").click();
  await sandbox.drag([50, -80], [200, -80]);
  await sandbox.drag([200, -80], [350, -170]);
  await sandbox.button("Wall").click();
  await sandbox.drag([-50, -60], [-44, -2]);
  await sandbox.button("Crowd").click();
  await sandbox.type("How many", 3);
  await sandbox.drag([100, -100], [300, -100]);
  const { terrain, monsters } = await sandbox.scenario();
  expect(terrain.slice(1)).toEqual([
    { kind: "platform", from: [near(50), near(-80)], to: [near(350), near(-170)] },
    { kind: "wall", from: [near(-50), near(-60)], to: [near(-50), 0] },
  ]);
  expect(monsters.map(({ x, y }) => [x, y])).toEqual([
    [near(100), near(-95)],
    [near(200), near(-125)],
    [near(300), near(-155)],
  ]);
  await sandbox.drag([-50, -30], [-80, -33]);
  await sandbox.type("From y", -99);
  expect((await sandbox.scenario()).terrain[2]).toEqual({ kind: "wall", from: [near(-80), -99], to: [near(-80), 0] });
  await sandbox.button("Delete").click();
  expect((await sandbox.scenario()).terrain).toHaveLength(2);
});

test("mesos can be placed only when the attack uses them", async ({ page, sandbox }) => {
  await sandbox.open({ ...RUSH, monsters: stumps(150) });
  await expect(sandbox.button("Meso")).toBeHidden();
  await page.getByLabel("Attack", { exact: true }).selectOption("Meso Explosion (beta only)");
  await sandbox.expectVerdicts(["outside"]);
  await sandbox.button("Meso").click();
  await sandbox.click([110, -2]);
  await sandbox.expectVerdicts(["hit"]);
});

test("a number still being typed is kept when something else is clicked", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.click([110, -45]);
  await sandbox.inspector.getByLabel("x", { exact: true }).fill("123");
  await sandbox.click([298, -45]);
  expect((await sandbox.scenario()).monsters.slice(5).map(({ x }) => x)).toEqual([275, 123]);
});

test("arrival is reordered in the table", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.row(6).click();
  await sandbox.button("Arrive earlier").click();
  await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  await expect(sandbox.row(5).getByRole("button", { name: "Arrive earlier" })).toBeFocused();
});

test("several things are selected, moved, duplicated and placed freely", async ({ page, sandbox }) => {
  await sandbox.open({ ...RUSH, monsters: stumps(100, 180, 330) });
  await sandbox.button("Select many").click();
  await sandbox.drag([60, -90], [200, -20]);
  await expect(sandbox.inspector).toContainText("2 selected");
  await sandbox.drag([100, -25], [120, -28]);
  await sandbox.button("Duplicate").click();
  await sandbox.type("Move y by", -7);
  await sandbox.button("Select").click();
  await page.keyboard.down("Alt");
  await sandbox.drag([330, -25], [330, -29]);
  await page.keyboard.up("Alt");
  const places = (await sandbox.scenario()).monsters.map(({ x, y }) => [x, y]);
  expect(places).toEqual([
    [near(120), 0],
    [near(200), 0],
    [330, near(-4, 1)],
    [near(150), -7],
    [near(230), -7],
  ]);
  await sandbox.button("To the floor").click();
  await page.getByLabel("Snap").uncheck();
  await sandbox.drag([330, -25], [330, -21]);
  expect((await sandbox.scenario()).monsters[2].y).toEqual(near(4, 1));
});

test("the view pans, zooms and fits, and a plain wheel leaves it alone", async ({ page, sandbox }) => {
  await sandbox.open();
  const [fitted, before] = [await sandbox.scale(), await pointOn(sandbox.canvas, [0, 0])];
  await sandbox.drag([50, -100], [90, -100]);
  expect((await pointOn(sandbox.canvas, [0, 0])).x).toEqual(near(before.x + 40 * fitted));
  for (const notch of [{ deltaY: -120 }, { deltaY: -3, deltaMode: 1 }])
    await sandbox.canvas.dispatchEvent("wheel", { ...notch, ctrlKey: true });
  await expect.poll(() => sandbox.scale()).toBeCloseTo(fitted * Math.exp(0.5));
  await sandbox.button("Fit").click();
  await sandbox.canvas.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await sandbox.scale()).toBe(fitted);
});

test("a title, a note, a label and a ruler go into the link and the picture", async ({ page, sandbox }) => {
  await sandbox.open(RUSH);
  await sandbox.inspector.getByLabel("Title").pressSequentially("My spot");
  await sandbox.inspector.getByLabel("Note").fill("Stand back");
  await sandbox.button("Label").click();
  await sandbox.click([200, -120]);
  await expect(sandbox.inspector.getByLabel("Text")).toBeFocused();
  await page.keyboard.type("Here");
  await sandbox.button("Ruler").click();
  await sandbox.drag([0, -150], [140, -150]);
  await sandbox.type("From x", 0);
  await sandbox.type("To x", 137);
  expect(await sandbox.scenario()).toMatchObject({
    title: "My spot",
    note: "Stand back",
    labels: [{ text: "Here" }],
    rulers: [{ to: [137, near(-150)] }],
  });
  await sandbox.button("Share").click();
  const svg = String(await sandbox.save("Save SVG"));
  for (const text of ["My spot", "Stand back", ">Here<", "137 px", "No monsters yet."]) expect(svg).toContain(text);
  await sandbox.button("Close").click();
  while (await sandbox.button("Undo").isEnabled()) await sandbox.button("Undo").click();
  expect(Object.keys(await sandbox.scenario())).toEqual(["version", "rules", "player", "attack", "monsters", "terrain", "view"]);
});

test("a scene is built with the keyboard alone", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { skill: 2001002 }, terrain: [FLOOR], view: [-100, -200, 400, 100] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 20 });
  };
  while (!(await sandbox.canvas.evaluate((canvas) => canvas === document.activeElement))) await press("Tab");
  await press("m", "Enter");
  await sandbox.expectVerdicts(["hit"]);
  await press("Shift+ArrowRight", "ArrowRight", "f", "Control+d", "[", "w", "Enter", "Enter");
  await expect(sandbox.inspector.getByLabel("x", { exact: true })).toBeFocused();
  await press("Control+a", "9", "0", "Enter", "Escape");
  await sandbox.expectVerdicts(["cut", "blocked"]);
  await press("Escape", "n", "n", "Shift+N", "Delete");
  await sandbox.expectVerdicts([]);
  await press("Control+z", "?");
  await expect(sandbox.dialog).toContainText("Nudge the selection");
  await press("Escape");
  expect((await sandbox.scenario()).monsters.map(({ x, facing }) => [x, facing])).toEqual([
    [191, "right"],
    [161, "right"],
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the canvas and the headline are on the first screen, and a finger drags a monster", async ({ page, sandbox }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await sandbox.open();
    await expect(sandbox.canvas).toBeInViewport({ ratio: 1 });
    await expect(sandbox.headline).toBeInViewport({ ratio: 1 });
    await sandbox.touch(
      [
        [
          [298, -45],
          [75, -45],
        ],
      ],
      "touchCancel",
    );
    await sandbox.expectVerdicts(CROWD);
    await expect(sandbox.button("Undo")).toBeDisabled();
    await sandbox.touch([
      [
        [298, -45],
        [75, -45],
      ],
    ]);
    await sandbox.expectVerdicts(CROWD.with(5, "hit"));
    await sandbox.touch([
      [
        [110, -25],
        [110, -125],
      ],
    ]);
    await expect(sandbox.row(6)).toHaveAttribute("data-verdict", "outside");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("two fingers zoom, and a swipe over empty space scrolls the page", async ({ page, sandbox }) => {
    await sandbox.open();
    const fitted = await sandbox.scale();
    await sandbox.touch([
      [
        [60, 60],
        [10, 60],
      ],
      [
        [160, 60],
        [210, 60],
      ],
    ]);
    await expect.poll(() => sandbox.scale()).toBeCloseTo(2 * fitted, 1);
    await sandbox.button("Fit").tap();
    await sandbox.touch([
      [
        [60, 70],
        [60, -120],
      ],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await sandbox.scenario()).view).toBeUndefined();
  });

  test("a tapped row stays on the screen", async ({ page, sandbox }) => {
    await sandbox.open();
    await page.evaluate(() => scrollTo(0, 620));
    const before = await sandbox.row(2).boundingBox();
    await sandbox.row(2).tap();
    await expect(sandbox.row(2)).toContainText("Get past the wall");
    await expect.poll(async () => (await sandbox.row(2).boundingBox()).y).toEqual(near(before.y, 60));
  });

  test("a finger draws a wall", async ({ sandbox }) => {
    await sandbox.open({ ...RUSH, attack: { skill: 2001002 }, monsters: stumps(250) });
    await sandbox.button("Wall").tap();
    await sandbox.touch([
      [
        [120, -110],
        [120, -4],
      ],
    ]);
    await sandbox.expectVerdicts(["blocked"]);
  });

  test("the link goes to the share sheet", async ({ page, sandbox }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
    await sandbox.open();
    await sandbox.button("Share").tap();
    await sandbox.button("Send…").tap();
    expect(await page.evaluate(() => window.shared)).toContain("/sandbox/#S1");
  });
});

test("a double click on a button that goes away does nothing to what takes its place", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.row(6).click();
  await sandbox.button("Delete").dblclick();
  await sandbox.expectVerdicts(Array(6).fill("blocked"));
});

test("Ctrl+Z in a field takes back typing first, and then the last edit", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.row(6).click();
  const x = sandbox.inspector.getByLabel("x", { exact: true });
  await sandbox.type("x", 120);
  await x.press("End");
  await page.keyboard.type("5");
  await page.keyboard.press("Control+z");
  await expect(x).toHaveValue("120");
  await page.keyboard.press("Control+z");
  await expect(x).toHaveValue("110");
});
