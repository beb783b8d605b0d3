// Level, ledges, jumps, monsters and what a guide writer takes away.
import { FLOOR, PHONE, expect, test, visit } from "./support/sandbox.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Spearman learns about the ledge above in one tap, and is offered the jump", async ({ page, site }) => {
    await visit(page, site);
    await page.getByLabel("What is your class?").selectOption("Spearman");
    await page.getByRole("link", { name: "Power Strike" }).first().tap();
    await expect(page.locator(".ledges")).toContainText("60 px up with some swings, and with all of them if you jump");
    await expect(page.locator(".ledges")).toBeInViewport();
    await page.getByLabel("Height").fill("142");
    await page.keyboard.press("Enter");
    await expect(page.locator(".readout")).toContainText("17 px too high");
    await page.getByRole("button", { name: "Jump, and attack when 18 to 77 px up" }).tap();
    await expect(page.locator(".readout .verdict")).toHaveText("hit");
    await expect(page).toHaveURL(/jump=47/);
  });
});

test("a level is remembered, sets the skills, reaches a friend, and is refused if it makes no sense", async ({
  page,
  site,
  browser,
}) => {
  await visit(page, site);
  await page.getByLabel("What is your class?").selectOption("Hunter");
  const level = page.getByLabel("Level", { exact: true });
  await level.fill("900");
  await level.press("Enter");
  expect(await level.evaluate((input) => input.validationMessage)).toBe("Level: type a whole number from 1 to 200.");
  await level.fill("3");
  await level.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Level 3 is too low for a Hunter, who starts at 30.");
  await level.fill("33");
  await level.press("Enter");
  await level.pressSequentially("e");
  await level.press("Enter");
  expect(await level.evaluate((input) => input.validationMessage)).not.toBe("");
  await expect(page.locator(".my-class li a")).toHaveText([
    "Arrow Bomb",
    "Arrow Blow",
    "Double Shot",
    "Power Knockback",
    "Basic attack",
  ]);
  await visit(page, `${site}classes/hunter/`);
  await expect(page.locator(".next-point li")).toHaveText(["At level 35Arrow Bomb 16 splashes 20 px farther."]);
  await expect(page).toHaveURL(/lv33/);

  const friend = await browser.newPage();
  await visit(friend, page.url());
  await friend.getByRole("link", { name: /^Arrow Bomb/ }).click();
  await expect(friend.locator(".lead")).toContainText("at skill level 10");
  await expect(friend.locator(".no-jump")).toHaveText("Arrow Bomb cannot be used in a jump.");
  await friend.close();
});

test("a jump or a monster that makes no sense in an address is named", async ({ page, site }) => {
  await visit(page, `${site}weapons/spear/?jump=500&monster=Stomp`);
  await expect(page.getByRole("alert")).toContainText(/"jump=500".*0 to 110.*"monster=Stomp".*no monster/);
});

test("a monster is found, and its page calls out the attacks that miss it", async ({ page, site }) => {
  await visit(page, `${site}monsters/?as=310-bow.swordTS-15`);
  await page.getByLabel("Flying").check();
  await page.getByLabel("Find a monster").fill("stirge");
  await expect(page.locator(".monster-list strong")).toHaveText(["Stirge", "Golden Stirge"]);
  await visit(page, `${site}monsters/snail/?as=310-bow.swordTS-15`);
  await page.getByRole("button", { name: /^Bow.*Only as a swing at arm's length/ }).click();
  await page.getByRole("link", { name: "Try other places" }).click();
  await expect(page).toHaveURL(/weapons\/bow\/.*monster=2/);
});

test("a page's picture states the reach, under a headline that can be rewritten", async ({ page, site }) => {
  await visit(page, `${site}skills/rush/`);
  await page.getByRole("button", { name: "Picture…" }).click();
  await expect(page.getByLabel("Headline")).toHaveValue(/^Rush hits a Stump up to 250 px away/);
  await page.getByLabel("Headline").fill("Mine <b>&</b>");
  await page.getByRole("button", { name: "Copy SVG" }).click();
  await expect.poll(() => clipboard(page)).toContain("Mine &lt;b&gt;&amp;&lt;/b&gt;");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Compare" }).click();
  await page.locator("body[data-live]").waitFor();
  await page.getByLabel("Attack B").selectOption("Spear");
  await expect(page.locator(".ledges")).toContainText("Rush reaches 87 px farther than spear");
});

test("the reach table is copied as BBCode, with the columns that are ticked", async ({ page, site }) => {
  await visit(page, `${site}reach/?class=Warrior&hide=near-far-passive-top-bottom-targets-terrain-shape-class`);
  await page.getByText("Columns").click();
  await page.getByLabel("Measured with").uncheck();
  await page.getByRole("button", { name: "Copy as BBCode" }).click();
  await expect.poll(() => clipboard(page)).toContain("[tr][td]Power Strike[/td][td]61[/td][td]67[/td][td]138[/td][/tr]");
});

test("the sandbox jumps, draws the zone, and opens both accounts behind one chip", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { weapon: "claw" }, monsters: [{ monster: "Snail", x: 150, y: 0 }], terrain: [FLOOR] });
  await expect(sandbox.headline).toHaveText("0 of 1 hit. Out of reach: 1 px too low.");
  await page.getByText("Unconfirmed", { exact: true }).click();
  await expect(page.locator(".unconfirmed li")).toHaveText([/OSMS.*not reached/, /MeowDB.*is hit/]);
  await expect(page.locator(".unconfirmed a")).toHaveAttribute("href", /settle\/.*#shot$/);
  const picture = () => sandbox.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await sandbox.button("Zone").click();
  await expect.poll(picture).not.toBe(before);
  await page.getByRole("slider", { name: "Jump" }).press("End");
  await expect(sandbox.headline).toContainText("94 px too low");
});
