// The site from a player's question: their class, a search, a miss, and the rules.
import { PHONE, expect, test, visit } from "./support/sandbox.js";

const card = (page, name) => page.locator(".card", { hasText: name });

test("my class sets every page, and what I copy shows the same to a stranger", async ({ browser, page, sandbox, site }) => {
  await visit(page, site);
  await page.getByLabel("What is your class?").selectOption("Crossbowman");
  await expect(page.locator(".my-class li", { hasText: "Iron Arrow" })).toContainText("65 to 420 px");
  await page.getByRole("link", { name: "See them drawn" }).click();
  await page.locator("body[data-live]").waitFor();
  await expect(card(page, "Double Shot")).toBeVisible();
  await page.getByLabel("The Eye of Amazon", { exact: true }).fill("1");
  await expect(card(page, "Iron Arrow")).toContainText("350 px with The Eye of Amazon 1, and 300 without");

  await visit(page, `${site}skills/`);
  await expect(page.locator(".skill-list section").first()).toContainText("Iron Arrow65 to 350 px");
  await card(page, "Iron Arrow").click();
  await expect(page.locator(".setting")).toContainText("The Eye of Amazon 1");
  await sandbox.button("Copy link").dblclick();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const stranger = await browser.newPage();
  await visit(stranger, await sandbox.clipboard());
  await expect(stranger.locator(".findings")).toHaveText(await page.locator(".findings").textContent());
  await stranger.close();
  await sandbox.button("Picture…").click();
  expect((await sandbox.save("Save PNG")).toString("latin1", 1, 4)).toBe("PNG");

  await sandbox.open();
  await page.getByLabel("Attack", { exact: true }).selectOption("Double Shot");
  expect((await sandbox.scenario()).attack).toEqual({ skill: 3001002, weapon: "crossbow", range_passive: 1 });
});

test("another tab follows my character, and a friend's address does not replace it", async ({ context, page, sandbox, site }) => {
  const other = await context.newPage();
  await visit(other, `${site}skills/`);
  await visit(page, `${site}classes/assassin/`);
  await sandbox.button("This is my class").click();
  await expect(other.locator(".whose")).toContainText("your Assassin");
  await visit(other, `${site}skills/?as=320`);
  await expect(other.locator(".whose")).toContainText("the Crossbowman in this address");
  await other.getByRole("button", { name: "Show mine" }).click();
  await expect(card(other, "Lucky Seven")).toContainText("65 to 400 px");
});

test("the search is on every page, and forgives", async ({ page, site }) => {
  for (const path of ["sandbox/", "weapons/spear/"]) {
    await visit(page, site + path);
    await page.getByLabel("Search the site").fill("lucky 7");
    await page.keyboard.press("Enter");
    await expect(page.locator(".results strong").first()).toContainText("Lucky Seven");
  }
  await page.getByLabel("Search for").fill("stmup");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/monsters\/stump/);
});

test("the reach table is filtered, sorted and copied", async ({ page, sandbox, site }) => {
  await visit(page, `${site}reach/`);
  await page.getByRole("combobox", { name: "Class" }).selectOption("Crossbowman");
  await sandbox.button("Targets").click();
  await expect(page.locator("tbody th").last()).not.toHaveText("Iron Arrow");
  await sandbox.button("Copy as Markdown").click();
  await expect
    .poll(() => sandbox.clipboard())
    .toMatch(/\| Iron Arrow \| 65 \| 300 \| 420 [^]*reach\/\?class=Crossbowman&sort=-targets&as=nobody/);
});

test("what I saw in the game sets my switches, and makes a report", async ({ page, sandbox, site }) => {
  await visit(page, `${site}settle/`);
  await page.getByLabel("The skill was fired").check();
  await page.getByLabel("The weapon was swung").check();
  await page.reload();
  await page.locator("body[data-live]").waitFor();
  await expect(page.getByLabel("The skill was fired")).not.toBeChecked();
  await sandbox.button("Copy the report").click();
  await expect.poll(() => sandbox.clipboard()).toContain("The weapon was swung (too_close: swings).");
  await visit(page, `${site}skills/iron-arrow/?at=60_0`);
  await page.getByRole("link", { name: "Open in sandbox" }).click();
  await expect(sandbox.headline).toContainText("the shot becomes a swing");
});

test("the manual is linked, and its links lead somewhere", async ({ page, site }) => {
  await visit(page, site);
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await page.getByRole("link", { name: "The move lab" }).click();
  await page.getByRole("link", { name: "stand-in's bones" }).click();
  await expect(page.locator(":target")).toHaveText("Bodies");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a skill leads to a guide, which shows the miss and its fix", async ({ page, sandbox, site }) => {
    await visit(page, `${site}skills/arrow-blow/`);
    await page.getByRole("link", { name: "It was on a slope" }).tap();
    await page.locator("body[data-live]").waitFor();
    await expect(sandbox.headline).toContainText("0 of 1 hit");
    await sandbox.button("Fix").tap();
    await expect(sandbox.headline).toContainText("1 of 1 hit");
    await page.getByRole("link", { name: "Search", exact: true }).tap();
    await expect(page.getByLabel("Search for")).toBeFocused();
  });
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a class's attacks can be read", async ({ page, site }) => {
    await page.goto(`${site}classes/`);
    await page.getByRole("link", { name: /^Crossbowman/ }).click();
    await expect(page.locator(".card .thumbnail")).toHaveCount(7);
    await expect(card(page, "Iron Arrow")).toContainText("420 px with The Eye of Amazon 15, and 300 without");
  });
});
