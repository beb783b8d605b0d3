import { test } from "./support/lab.js";
import { PHONE, expect, visit } from "./support/sandbox.js";

async function addMove(lab, choices) {
  await lab.button("New move…").click();
  for (const [label, choice] of Object.entries(choices)) await lab.dialog.getByLabel(label, { exact: true }).selectOption(choice);
  await lab.button("Add the move").click();
}

test("a move is built from nothing, retimed and resized", async ({ page, lab }) => {
  await lab.open();
  await lab.example("New scene");
  await addMove(lab, { Template: "Slash", Weapon: "Halberd" });
  await expect(lab.headline).toContainText("1 hit");
  await expect(page.locator(".advantage")).toContainText(/Halberd slash: .\d+ on hit, .\d+ on block/);
  await lab.type("Startup", 24);
  await expect(page.locator(".leads .bar").first()).toHaveText("24 startup");
  await lab.type("Length", 0.5);
  expect((await lab.scenario()).moves[0].boxes[0].shape.capsule[1]).toEqual([580, 0]);
});

test("a box and a bone are dragged on the canvas", async ({ page, lab }) => {
  await lab.open();
  await lab.example("New scene");
  await addMove(lab, { Template: "Jab" });
  await expect(lab.field("Ahead")).toHaveValue("0.0");
  await lab.drag([640, 1280], [640, 1580]);
  await expect(lab.field("Up")).toHaveValue(/^0\.2[3-5]$/);
  await page.keyboard.press("Control+z");
  await lab.drag([370, 1340], [100, 1610]);
  await expect(lab.field("Angle, °")).toHaveValue(/^14\d$/);
});

test("a dodge and a key frame are moved on the timeline", async ({ page, lab }) => {
  await lab.open();
  await lab.example("Dodge frames");
  const frame = await lab.button("dodge, 2 to 12").boundingBox();
  await page.mouse.move(frame.x + frame.width / 2, frame.y + 5);
  await page.mouse.down();
  await page.mouse.move(frame.x + frame.width, frame.y + 5, { steps: 4 });
  await page.mouse.up();
  await lab.expectReason("dodge");
  await lab.button("dodge, 7 to 17").press("Shift+ArrowLeft");
  await expect(lab.button("dodge, 7 to 16")).toBeFocused();
  await lab.panel("Move");
  await lab.button("Key frame at 8").press("ArrowLeft");
  await expect(lab.button("Key frame at 7")).toBeFocused();
  await lab.button("Key frame at 7").click();
  await lab.expectTick(7);
  await lab.button("blade, 10 to 15").click();
  await lab.expectTick(12);
});

test("a box's handle stays on its bar when hit stop has delayed it", async ({ page, lab }) => {
  const boxes = [4, 8].map((start, id) => ({ name: `box ${id}`, id, start, end: start + 2, x: 800, half_width: 200 }));
  await lab.open({
    version: 1,
    attacks: [{ row: 0, damage: 10, hit_stop: 6 }],
    fighters: [
      { name: "A", acts: [{ move: "Two jabs" }] },
      { name: "D", x: 900, facing: "left" },
    ],
    moves: [{ name: "Two jabs", frames: 16, boxes }],
  });
  await lab.panel("Move");
  const handle = await page.getByRole("button", { name: /^box 1, / }).boundingBox();
  const bar = await page.locator(".lanes .lane").nth(3).locator(".bar.live").first().boundingBox();
  expect(Math.abs(handle.x - bar.x)).toBeLessThan(2);
});

test("the chart is in sight beside the canvas on a small laptop", async ({ page, lab }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await lab.open();
  await lab.example("Dodge frames");
  await lab.panel("Window");
  await expect(page.locator(".chart .cells").first()).toBeInViewport({ ratio: 0.9 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger moves a hurt box, whose region then gets a multiplier", async ({ page, lab }) => {
    await lab.open();
    await lab.button("Edit body").tap();
    await page.evaluate(() => scrollTo(0, 0));
    // prettier-ignore
    await lab.touch([[[940, 1570], [940, 1770]]]);
    await expect(lab.field("Up")).toHaveValue(/^0\.(1[89]|2[012]?)$/);
    await lab.type("Damage, %", 300);
    await expect(page.locator(".outcome")).toHaveText("1 hit, 300 damage.");
    await expect(page.locator(".outcome")).toBeInViewport();
  });

  test("a finger drags a box on the canvas, and a dodge on the timeline", async ({ page, lab }) => {
    await lab.open();
    await lab.example("Dodge frames");
    const handle = lab.button("dodge, 2 to 12");
    await handle.evaluate((handle) => handle.scrollIntoView({ block: "end" }));
    const { x, y, width, height } = await handle.boundingBox();
    await lab.swipe([[0.5, 1].map((share) => ({ x: x + share * width, y: y + height / 2 }))]);
    await expect(lab.button("dodge, 7 to 17")).toBeVisible();

    await lab.example("New scene");
    await addMove(lab, { Template: "Jab" });
    await page.evaluate(() => scrollTo(0, 0));
    // prettier-ignore
    await lab.touch([[[640, 1280], [640, 1580]]]);
    await expect(lab.field("Up")).toHaveValue(/^0\.2[2-6]$/);
  });
});

test("the chart gives the window, plays a cell, and travels in a link", async ({ page, lab }) => {
  await lab.open();
  await lab.example("Dodge frames");
  await lab.panel("Window");
  await expect(page.locator(".window [role=status]")).toHaveText(Array(2).fill(/works if it starts on ticks 5 to 13: 150 ms/));
  await page.getByTitle("From tick 6, at 1.5").last().click();
  await expect(lab.button("dodge, 6 to 16")).toBeVisible();
  await lab.button("Step forward").click();
  const tick = await lab.tick();
  await lab.button("Share").click();
  const link = await lab.dialog.getByLabel("Link", { exact: true }).inputValue();
  for (const address of [link.replace("/lab/", "/lab/embed/"), link]) {
    await visit(page, address);
    await lab.expectTick(tick);
    await expect(page.locator(".chart")).toHaveCount(2);
    await expect(lab.button("Build")).toBeHidden();
  }
});

test("a new scene replaces an open chart, and its roll goes to the defender", async ({ page, lab }) => {
  await lab.open();
  await lab.panel("Window");
  await lab.example("New scene");
  await addMove(lab, { Template: "Slash" });
  await addMove(lab, { Template: "Roll" });
  expect((await lab.scenario()).fighters.map(({ acts }) => acts[0].move)).toEqual(["Sword slash", "Roll"]);
  await lab.panel("Window");
  await expect(page.locator(".window [role=status]")).toContainText("12-tick dodge works if it starts on ticks");
});

test("a copy has its own attack row, and its original can take its place again", async ({ page, lab }) => {
  await lab.open();
  await lab.example("New scene");
  await addMove(lab, { Template: "Jab" });
  await lab.button("Copy move").click();
  await expect(lab.field("Attack row")).toHaveValue("1");
  await lab.button("Delete move").click();
  await lab.button("Perform it").click();
  await expect(lab.headline).toContainText("1 hit");
  await addMove(lab, { Template: "Roll" });
  await lab.button("Copy move").click();
  await page.getByRole("combobox", { name: "Move", exact: true }).selectOption("Roll");
  await lab.button("Perform it").click();
  expect((await lab.scenario()).fighters.map(({ acts }) => acts[0].move)).toEqual(["Jab", "Roll"]);
});

test("a key frame that is dragged across a hit stop ends under the pointer", async ({ page, lab }) => {
  await lab.open();
  await lab.example("New scene");
  await addMove(lab, { Template: "Slash" });
  const [from, ten, zero] = await Promise.all([20, 10, 0].map((tick) => lab.button(`Key frame at ${tick}`).boundingBox()));
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(from.x + from.width / 2 - 0.8 * (ten.x - zero.x), from.y, { steps: 4 });
  await page.mouse.up();
  expect((await lab.scenario()).moves[0].poses.right_shoulder[3].frame).toBe(12);
});

test("the front page leads into building a move, under the lab's own header", async ({ page, lab, site }) => {
  await page.goto(`${site}lab/lessons/`);
  await expect(page.locator("header nav a")).toHaveText(["Lab", "Lessons", "Manual"]);
  await page.getByRole("link", { name: "Build a move" }).click();
  await lab.button("Add the move").click();
  await expect(lab.headline).toContainText("1 hit, 30 damage");
  await expect(page).not.toHaveURL(/start=/);
});

test("the lessons read with no scripts", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}lab/lessons/`);
  await expect(page.getByRole("link", { name: "Dodge frames" })).toContainText("After: Dodge in time. No hit.");
  await page.close();
});
