import { CROWD, FLOOR, expect, test, visit } from "./support/sandbox.js";

const stumpAt = (x, attack) => ({ attack, monsters: [{ monster: 6, x, y: 0 }], terrain: [FLOOR] });

test("the odds show their working", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.button("Odds").click();
  await expect(sandbox.row(6)).toContainText("86%, 6 in 7");
  await expect(page.locator(".panel")).toContainText("0.86 hit on average.");
  await sandbox.open(stumpAt(148, { weapon: "spear" }), "?panel=odds");
  await expect(sandbox.row(0)).toContainText("3 of 5 animations reach it");
});

test("where to stand lists the best places, follows the scene, and moves there on a click", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.button("Where to stand").click();
  await page.getByRole("button", { name: /^6 hits.*Face left. Safe/ }).click();
  await expect(sandbox.headline).toContainText("6 of 7 hit");
  expect((await sandbox.scenario()).player).toEqual({ x: 430, y: 0, facing: "left" });
  await page.getByLabel("Attack", { exact: true }).selectOption("Double Shot");
  await expect(page.locator(".spots")).toContainText("The best places hit 2.");
});

test("a long search shows progress, and is dropped when the scene changes", async ({ page, sandbox }) => {
  const terrain = Array.from({ length: 300 }, (_, row) => ({ kind: "platform", from: [-1000, -row], to: [1000, -row] }));
  const monsters = Array.from({ length: 300 }, (_, index) => ({ monster: 6, x: index * 6 - 900, y: -100 }));
  await sandbox.open({ attack: { skill: 3201004 }, monsters, terrain }, "?panel=spots");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await sandbox.button("Examples").click();
  await sandbox.dialog.getByRole("button", { name: /^Touching/ }).click();
  await expect(page.locator(".spots")).toContainText("The best places hit 1.");
});

test("a fix applies on a click, and the lack of one is said", async ({ sandbox }) => {
  await sandbox.open(stumpAt(234, { skill: 1101005, level: 10 }));
  await sandbox.row(0).click();
  for (const fix of ["Step 4 px right", "Use skill level 11"]) {
    await sandbox.button(fix).click();
    await sandbox.expectVerdicts(["hit"]);
    await sandbox.button("Undo").click();
    await sandbox.expectVerdicts(["outside"]);
  }
  await sandbox.type("y", -500);
  await expect(sandbox.row(0)).toContainText("No single change does");
  await sandbox.button("Examples").click();
  await sandbox.dialog.getByRole("button", { name: /^Crowd behind/ }).click();
  await sandbox.row(6).click();
  await sandbox.button("Remove #6 Stump").click();
  await sandbox.expectVerdicts([...CROWD.slice(0, 5), "hit"]);
});

test("a verdict on which the sources disagree is marked, explained and overlaid", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { weapon: "bow" }, monsters: [{ monster: 2, x: 200, y: 0 }] });
  await expect(sandbox.row(0)).toContainText("unconfirmed");
  await page.getByText("Unconfirmed", { exact: true }).click();
  await expect(page.locator(".unconfirmed")).toContainText("Then the Snail is hit.");
  await sandbox.button("How sure").click();
  await page.getByLabel("Overlay the other source's shape").check();
  await sandbox.button("Share").click();
  expect(String(await sandbox.save("Save SVG"))).toContain(">MeowDB's rules<");
  await sandbox.button("Close").click();
  await page.getByText("Using OSMS's rules").click();
  await page.getByLabel("A basic shot is a cone").check();
  await sandbox.expectVerdicts(["hit"]);
  await page.getByLabel("Attack", { exact: true }).selectOption("Iron Arrow");
  await expect(page.locator(".panel")).toContainText("Doubt: The strip's top and bottom come from an older client.");
});

test("up to four attacks are compared side by side, in a link", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.button("Compare").click();
  for (const [letter, skill] of [
    ["B", "Rush"],
    ["C", "Magic Claw"],
    ["D", "Savage Blow"],
  ]) {
    await sandbox.button("Add an attack").click();
    await page.getByLabel(`Attack ${letter}`, { exact: true }).selectOption(skill);
  }
  await expect(sandbox.button("Add an attack")).toBeHidden();
  await sandbox.button("Remove attack C").click();
  await sandbox.button("Share").click();
  expect(String(await sandbox.save("Save SVG"))).toContain("B: Rush, skill level 20 hits 5.");
  await sandbox.button("Close").click();
  const link = await sandbox.link();
  await page.goto("about:blank");
  await visit(page, link);
  await expect(sandbox.row(0).locator(".verdict")).toHaveText(["blocked", "hit", "outside"]);
});
