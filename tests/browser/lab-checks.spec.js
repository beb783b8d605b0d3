import { readFileSync } from "node:fs";
import { test } from "./support/lab.js";
import { PHONE, expect } from "./support/sandbox.js";

test("a check finds a fault, plays it and cures it, and the move leaves as frames", async ({ page, lab }) => {
  await lab.open();
  await lab.example("A fast projectile tunnels");
  await lab.button("Check this move").click();
  const fault = page.getByRole("group", { name: "It tunnels." });
  await fault.getByRole("definition").first().getByRole("button").first().click();
  await expect(page.locator(".headline")).toContainText("No hit. It passes through Defender");
  await fault.getByRole("button", { name: "Use a sweep" }).click();
  await expect(page.locator(".headline")).toContainText("1 hit");
  await expect(fault).toBeHidden();
  await lab.type("Reaction, ms", 100);
  await expect(page.locator(".speed")).toContainText("a reaction of 100 ms is in time");

  await lab.button("Share").click();
  const saved = page.waitForEvent("download");
  await lab.button("Save frames").click();
  const { moves } = JSON.parse(readFileSync(await (await saved).path(), "utf8"));
  expect([moves[0].name, moves[0].search, moves[0].frames.length]).toEqual(["Bolt", "swept", 20]);
});

test("a chain of moves is a true combo until one starts too late", async ({ page, lab }) => {
  await lab.open();
  await lab.example("New scene");
  await lab.button("New move…").click();
  await lab.button("Add the move").click();
  await lab.button("Add next hit").click();
  await expect(page.locator(".headline")).toContainText("It is a true combo.");
  await expect(page.locator(".bar.move")).toHaveText(["Jab", "Jab"]);
  await lab.type("Start of move 2", 19);
  await expect(page.locator(".headline")).toContainText("Defender is free on ticks 22 to 23, and could guard");
  await expect(page.locator(".outcome")).toContainText("Not a combo.");
  await expect(page.locator(".advantage")).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a check and a dump's table come into sight", async ({ page, lab }) => {
    await lab.open();
    await page.locator(".tabs").evaluate((tabs) => tabs.scrollIntoView({ block: "end" }));
    await lab.button("Check this move").tap();
    await expect(page.getByText("Slash has no faults.")).toBeInViewport();
    await page.evaluate(() => scrollTo(0, 0));
    await lab.paste(readFileSync("tests/fixtures/lab/rows.json", "utf8"));
    await expect(lab.button("TWO_KICKS")).toBeInViewport();
  });
});
