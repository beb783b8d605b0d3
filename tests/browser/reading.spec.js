// What a link opens on, stories, and exported pictures.
import { CROWD, PHONE, Sandbox, expect, hitlens, test, visit } from "./support/sandbox.js";

test("a link opens for reading, with the sender's panel and step, and Edit is one tap away", async ({
  context,
  sandbox,
  site,
}) => {
  await sandbox.open();
  await sandbox.page.getByRole("button", { name: /^3 Cut/ }).click();
  const reader = new Sandbox(await context.newPage(), site);
  await visit(reader.page, await sandbox.link());
  await expect(reader.page.getByRole("button", { name: /^3 Cut/ })).toHaveAttribute("aria-pressed", "true");
  await expect(reader.page.locator(".tools, .inspector")).toHaveCount(0);
  await reader.drag([0, -30], [-250, -30]);
  await expect(reader.row(0)).toHaveAttribute("data-verdict", "outside");
  await reader.button("Put back").click();
  await reader.expectVerdicts(CROWD);
  expect(await reader.page.evaluate(() => localStorage.length)).toBe(0);
  await reader.button("Edit").click();
  await reader.page.reload();
  await expect(reader.page.locator(".tools")).toBeVisible();
});

test("a link keeps Why open in a scene that compares attacks", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { weapon: "spear" }, compare: [{ weapon: "dagger" }] });
  await expect(sandbox.button("Compare")).toHaveAttribute("aria-pressed", "true");
  await sandbox.button("Why").click();
  const link = await sandbox.link();
  await page.goto("about:blank");
  await visit(page, link);
  await expect(sandbox.button("Why")).toHaveAttribute("aria-pressed", "true");
});

test("a link whose # became %23 after its query still opens", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { weapon: "spear" }, title: "Recovered" }, "?panel=odds");
  const link = await sandbox.link();
  await page.goto("about:blank");
  await visit(page, link.replace("#", "%23"));
  await expect(page.locator(".eyebrow")).toHaveText("Recovered");
  await expect(sandbox.button("Odds")).toHaveAttribute("aria-pressed", "true");
});

test("a fix makes a story, which a reader steps through and the command draws the same", async ({
  context,
  page,
  sandbox,
  site,
}) => {
  await sandbox.open();
  await sandbox.row(6).getByRole("button").click();
  await page.getByLabel("Show the fix on a new slide").check();
  await page.locator(".fixes button").first().click();
  await expect(page.getByLabel("Caption")).toHaveValue(/^Step \d+ px left\.$/);
  const reader = new Sandbox(await context.newPage(), site);
  const link = await sandbox.link();
  await visit(reader.page, link);
  await reader.expectVerdicts(CROWD);
  await reader.button("Next").click();
  await expect(reader.row(6)).toHaveAttribute("data-verdict", "hit");
  await reader.button("Side by side").click();
  await expect(reader.dialog.locator(".headline")).toContainText(["0 of 7 hit", "1 of 7 hit"]);
  await reader.button("Close").click();
  await reader.button("Share").click();
  await reader.button("Light").click();
  await expect(reader.dialog.locator(".preview")).toContainText("2 of 2");
  expect(String(await reader.save("Save SVG"))).toBe(hitlens(["picture", link, "--light", "--base", site]).trim());
});

test("the steps play, and wait for a press if less motion is asked for", async ({ page, site }) => {
  await visit(page, site);
  const [headline, outcome] = [page.locator(".headline"), "0 of 7 hit."];
  await page.getByRole("button", { name: "Play the steps" }).click();
  await expect(headline).not.toContainText(outcome);
  await expect(headline).toContainText(outcome, { timeout: 15_000 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `${site}sandbox/`);
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(page.getByRole("button", { name: /^1 Search/ })).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the picture and the headline stay in sight while a field or the picker changes the scene", async ({ page, sandbox }) => {
    await sandbox.open();
    await sandbox.row(6).getByRole("button").tap();
    await sandbox.type("x", 400);
    await sandbox.button("Change monster").tap();
    await expect(page.locator(".picker")).toBeVisible();
    const [picture, headline, sheet] = await Promise.all(
      [sandbox.canvas, sandbox.headline, sandbox.dialog].map((one) => one.boundingBox()),
    );
    expect([picture.y >= 0, headline.y >= picture.y + picture.height, headline.y + headline.height <= sheet.y]).toEqual([
      true,
      true,
      true,
    ]);
  });
});
