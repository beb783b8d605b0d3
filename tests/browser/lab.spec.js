import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "./support/lab.js";
import { PHONE, expect } from "./support/sandbox.js";

test("every preset's log has the hash that the native tests pin", async ({ lab }) => {
  test.slow();
  const hash = createHash("sha256");
  await lab.open();
  for (const { scene } of JSON.parse(readFileSync("data/lab/presets.json", "utf8"))) {
    await lab.example(scene.title);
    for (const side of [/^Before/, /^After/]) {
      await lab.button(side).click();
      await expect(lab.button(side)).toHaveAttribute("aria-pressed", "true");
      await lab.button("Share").click();
      hash.update(await lab.save("Save log as JSON"));
      await lab.button("Close").click();
    }
  }
  expect(hash.digest("hex")).toBe(readFileSync("tests/fixtures/lab/presets.sha256", "utf8").trim());
});

test.describe("playing", () => {
  test("it opens paused on the hit, then plays, goes round and pauses", async ({ page, lab }) => {
    await page.clock.install();
    await lab.open();
    await lab.expectTick(13);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByLabel("Playback speed").selectOption("Full speed");
    await lab.button("Play").click();
    await page.clock.runFor(110);
    await lab.expectTick(19);
    await page.clock.runFor(400);
    await lab.expectTick(5);
    await lab.button("Pause").click();
    await page.clock.runFor(500);
    await lab.expectTick(5);
  });

  test("buttons and keys step", async ({ page, lab }) => {
    await lab.open();
    for (const [key, tick] of [
      [".", 14],
      ["ArrowLeft", 13],
      ["End", 37],
      [".", 37],
      ["Home", 0],
      [",", 0],
    ]) {
      await page.keyboard.press(key);
      await lab.expectTick(tick);
    }
    await page.keyboard.press("Space");
    await expect(lab.button("Pause")).toBeVisible();
    await lab.button("Step forward").click();
    const tick = await lab.tick();
    await lab.button("Step back").click();
    await lab.expectTick(tick - 1);
  });

  test("the timeline shows the phases and each box, and scrubs", async ({ page, lab }) => {
    await lab.open();
    await lab.example("Juggle 1, 1, 1");
    await expect(page.locator(".leads .bar")).toHaveText(["5 startup", "14 active", "11 recovery"]);
    await expect(page.locator(".bar.live")).toHaveCount(3);
    const [active, recovery] = [
      await page.locator(".bar.active").boundingBox(),
      await page.locator(".bar.recovery").boundingBox(),
    ];
    await page.mouse.move(active.x + 3, active.y + 5);
    await page.mouse.down();
    await lab.expectTick(5);
    await page.mouse.move(recovery.x + 3, recovery.y + 90);
    await page.mouse.up();
    await lab.expectTick(19);
  });

  test("a line of the log goes to its tick", async ({ page, lab }) => {
    await lab.open();
    await lab.example("Juggle 1, 1, 1");
    const line = page.locator("[data-reason=juggle_order] button").last();
    await expect(line).toBeHidden();
    await lab.button(/^Show \d+ skipped/).click();
    await line.click();
    await lab.expectTick(17);
  });

  test("each key hides its own boxes", async ({ page, lab }) => {
    await lab.open();
    await lab.field("Block box").check();
    await lab.canvas.focus();
    await page.keyboard.press(".");
    for (const [key, colour] of [
      ["4", [83, 44, 49]],
      ["1", [255, 107, 107]],
      ["2", [74, 222, 128]],
      ["3", [96, 165, 250]],
    ]) {
      const before = await lab.pixels(colour);
      await page.keyboard.press(key);
      await expect.poll(() => lab.pixels(colour), key).toBeLessThan(before * 0.6);
    }
  });
});

test.describe("editing", () => {
  test("each of the defender's controls changes the answer", async ({ lab }) => {
    await lab.open();
    for (const [control, reason] of [
      ["Armor", "armor"],
      ["Counter", "countered"],
      ["Guard", "guarded"],
      ["Parry", "parried"],
      ["Dodge", "dodge"],
    ]) {
      await lab.field(control).check();
      await lab.expectReason(reason);
    }
    await lab.type("Dodge until tick", 5);
    await lab.expectReason("parried");
    await lab.type("Juggle count", 1);
    await lab.expectReason("juggle_potential");
    await lab.field("Stance").selectOption("crouching");
    await lab.type("Distance", 3);
    await expect(lab.headline).toContainText("No hit box reaches");
  });

  test("a drag is live, is one step to undo, and Escape calls it off", async ({ page, lab }) => {
    await lab.open();
    await lab.drag([1000, 900], [2500, 900], { release: false });
    await expect(lab.headline).toContainText("No hit.");
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(lab.headline).toContainText("1 hit");
    await lab.drag([1000, 900], [2500, 950]);
    await expect(lab.field("Distance")).toHaveValue(/^2\.(49|5|51)$/);
    await page.keyboard.press("Control+z");
    await expect(lab.field("Distance")).toHaveValue("1.0");
    await expect(lab.button("Undo")).toBeDisabled();
  });

  test("a wall and its end can be dragged", async ({ lab }) => {
    await lab.open();
    await lab.example("A hit through a wall");
    await lab.button(/^After/).click();
    await lab.drag([700, 2000], [700, 600]);
    await lab.expectReason("landed");
    await lab.button("Undo").click();
    await lab.expectReason("wall");
    await lab.drag([700, 500], [-700, 500]);
    await lab.expectReason("landed");
  });

  test("the keyboard selects, moves and turns", async ({ page, lab }) => {
    await lab.open();
    for (const key of ["n", "n", "Shift+ArrowRight", "ArrowRight", "f"]) await page.keyboard.press(key);
    await expect(lab.field("Distance")).toHaveValue("1.11");
    await expect(lab.headline).toContainText("300 damage");
  });

  test("the hit box table", async ({ lab }) => {
    await lab.open();
    await lab.example("Juggle 1, 1, 1");
    await lab.panel("Hit boxes");
    await lab.type("Juggle of box 3", 2);
    await expect(lab.headline).toContainText("2 hits");
    await expect(lab.field("Juggle of box 3")).toBeFocused();
    await lab.button("Add a hit box").click();
    await lab.type("ID of box 4", 9);
    await lab.type("Juggle of box 4", -1);
    await expect(lab.headline).toContainText("3 hits");
    await lab.field("Level of box 4").selectOption("air only");
    await lab.button(/^Flags of box 3/).click();
    await lab.dialog.getByLabel("DONT_HIT_STANDING").check();
    await lab.button("Close").click();
    await expect(lab.headline).toContainText("1 hit,");
    await lab.button("Remove box 1").click();
    await expect(lab.headline).toContainText("at tick 11");
  });

  test("a bad cell stays on screen with its reason, and changes nothing", async ({ lab }) => {
    await lab.open();
    await lab.panel("Hit boxes");
    await lab.type("S of box 1", "soon");
    await expect(lab.field("S of box 1")).toHaveValue("soon");
    await expect(lab.field("S of box 1")).toHaveJSProperty(
      "validationMessage",
      'S of box 1: expected a frame from 0 to 32,767, but found "soon".',
    );
    await expect(lab.button("Undo")).toBeDisabled();
  });

  test("the layer and attack tables", async ({ lab }) => {
    await lab.open();
    await lab.panel("Layers");
    await lab.type("Add a layer", "ghost");
    await lab.field("Layer of Defender").selectOption("ghost");
    await lab.expectReason("mask");
    await lab.field("attack tests against ghost").check();
    await lab.panel("Attacks");
    await lab.type("Damage of attack 1", 7);
    await expect(lab.headline).toContainText("1 hit, 14 damage");
  });

  test("the latency view gives all three answers", async ({ page, lab }) => {
    await lab.open();
    await lab.example("rewinding server");
    await expect(page.locator(".steps span")).toHaveText(["1 hit, 50 damage.", "No hit.", "1 hit, 50 damage."]);
    await lab.type("Rewind limit", 0);
    await lab.button(/^The server, rewound/).click();
    await expect(lab.headline).toContainText("No hit. It hits on the attacker's screen");
  });

  test("poses are edited in the scene file, and a mistake loses nothing", async ({ page, lab }) => {
    await lab.open();
    await lab.button("Scene file…").click();
    const text = lab.dialog.getByRole("textbox");
    const file = await text.inputValue();
    await text.fill(file.replace('"angle": 55', '"angel": 150'));
    await lab.button("Apply").click();
    await expect(lab.dialog.getByRole("alert")).toContainText("moves[0].poses.right_shoulder[3].angel: unknown key");
    await page.keyboard.press("Escape");
    await lab.field("Armor").check();
    await lab.button("Scene file…").click();
    await expect(lab.dialog).toContainText("This is your unapplied text");
    await text.fill((await text.inputValue()).replace("angel", "angle"));
    await lab.button("Apply").click();
    await expect(lab.headline).toContainText("No hit.");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger drags a fighter, and two zoom", async ({ lab }) => {
    await lab.open();
    // prettier-ignore
    await lab.touch([[[1000, 900], [2200, 900]]]);
    await expect(lab.headline).toContainText("No hit.");
    const scale = await lab.scale();
    // prettier-ignore
    await lab.touch([[[400, 2000], [0, 2000]], [[800, 2000], [1200, 2000]]]);
    expect(await lab.scale()).toBeGreaterThan(2 * scale);
  });
});
