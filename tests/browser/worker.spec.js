// Reading exports and searching a map happen off the page's thread.
import { expect, fixture, test } from "./support/sandbox.js";

const SLOW_SEARCH = {
  attack: { skill: 3201004 },
  monsters: Array.from({ length: 300 }, (_, index) => ({ monster: 6, x: index * 6 - 900, y: -100 })),
  terrain: Array.from({ length: 300 }, (_, row) => ({ kind: "platform", from: [-1000, -row], to: [1000, -row] })),
};

test("the worker is fetched on first use, and then kept", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.button("Odds").click();
  expect(page.workers()).toHaveLength(0);
  await sandbox.button("Where to stand").click();
  await expect(page.locator(".spots")).toContainText("The best places hit 6.");
  await page.getByLabel("Attack", { exact: true }).selectOption("Double Shot");
  await expect(page.locator(".spots")).toContainText("The best places hit 2.");
  expect(page.workers()).toHaveLength(1);
});

test("Cancel stops a search", async ({ page, sandbox }) => {
  await sandbox.open(SLOW_SEARCH, "?panel=spots");
  await expect.poll(() => page.workers().length).toBe(1);
  await sandbox.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

test.describe("with no way to fetch the worker", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("a search and an import say so, and work once it can be fetched", async ({ context, page, sandbox }) => {
    await context.route("**/hitlens-worker_bg.wasm", (route) => route.abort());
    await sandbox.open();
    await sandbox.button("Where to stand").click();
    await expect(page.getByText("could not be loaded")).toBeVisible();
    await sandbox.pick([fixture("flat-map.json")]);
    await expect(page.locator("dialog")).toContainText("could not be loaded");
    await context.unrouteAll();
    await sandbox.button("Done").click();
    await sandbox.button("Why").click();
    await sandbox.button("Where to stand").click();
    await expect(page.locator(".spots")).toContainText("The best places hit 6.");
  });
});
