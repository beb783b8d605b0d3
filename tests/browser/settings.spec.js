// One page has one character and one set of rules, and a link shows what its sender saw.
import { PHONE, expect, payloadOf, test, visit } from "./support/sandbox.js";

const CROSSBOWMAN = "320-crossbow.crossBow-5-3201004.12";
const ALL_SIX = "shot.cone-cone.banded-order.nearest-extend.any-check_from.chest-too_close.swings";
const UNDER_ALL_SIX = /under OSMS's rules, except that a basic shot is a cone, .* becomes a swing at arm's length/;

/** One page of each kind, and what it must say. The native tests have every skill's and weapon's figures. */
const PAGES = {
  "": [/Iron Arrow65 to 370 px/, /Crossbow[^]{0,120}370 px/, /level 12/, UNDER_ALL_SIX],
  "classes/crossbowman/": [/Iron Arrow65 to 370 px/, /Skill level 12/],
  "classes/hunter/": [/Arrow Bomb65 to 370 px/],
  "skills/": [/Iron Arrow65 to 370 px/, /Magic Claw50 to 300 px/],
  "skills/iron-arrow/": [/65 to 370 px ahead at skill level 12/, /–65 to 370 px/],
  "skills/magic-claw/": [/50 to 300 px ahead at/, /–50 to 300 px/],
  "monsters/stump/": [/Iron ArrowUp to 400 px/],
  "compare/?overlay=3201004-crossbow.crossBow": [/370 px/, /skill level 12/],
  "weapons/": [/Shot 370/],
  "weapons/crossbow/": [/It shoots from 65 to 370 px/, /The Eye of Amazon 5 · OSMS's rules, except/],
  "reach/": [/Magic Claw50300/, /Iron Arrow65300370/],
  "search/?q=iron": [/65 to 370 px/],
  "guides/too-close/": [UNDER_ALL_SIX],
  "rules/": [UNDER_ALL_SIX],
  "settle/": [UNDER_ALL_SIX],
  "maps/10005060/": [/Reached by .*Iron Arrow/, UNDER_ALL_SIX],
};

const store = (page, entries) => page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
const card = (page, name) => page.locator(".card", { hasText: name });

/** The text of everything that gives a figure. */
const figures = (page) =>
  page.locator("main :is(.lead, .card, .my-class li, .reach, .plate, .findings, table)").allTextContents();

test("every page uses my character and rules, and its address shows the same to a stranger", async ({ page, site }) => {
  test.slow();
  await page.goto(`${site}classes/`);
  await store(page, { "hitlens.character": CROSSBOWMAN, "hitlens.rules": ALL_SIX });
  const seen = new Map();
  for (const [path, expected] of Object.entries(PAGES)) {
    await visit(page, site + path);
    for (const text of expected) await expect(page.locator("main"), path).toContainText(text);
    await expect(page.locator(".loading, .page-notice"), path).toHaveCount(0);
    seen.set(page.url(), await figures(page));
  }
  await page.evaluate(() => localStorage.clear());
  for (const [address, sent] of seen) {
    await visit(page, address);
    await expect.poll(() => figures(page), address).toEqual(sent);
    await expect(page.getByRole("button", { name: "Show mine" })).toBeVisible();
  }
});

test("a link's settings go on to the next pages, until I ask for mine", async ({ page, sandbox, site }) => {
  await visit(page, `${site}classes/crossbowman/?as=${CROSSBOWMAN}&rules=release`);
  await card(page, "Iron Arrow").click();
  await expect(page.locator(".lead")).toContainText("65 to 370 px ahead at skill level 12");
  await page.getByLabel("Search the site").fill("double shot");
  await page.keyboard.press("Enter");
  await expect(card(page, "Double Shot")).toContainText("370 px");
  await page.keyboard.press("Enter");
  await expect(page.locator(".lead")).toContainText("65 to 370 px");
  await sandbox.button("Show mine").click();
  await expect(page.locator(".lead")).toContainText("65 to 300 px");
  await page.getByRole("link", { name: "Weapons", exact: true }).click();
  await expect(page).toHaveURL(`${site}weapons/`);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Back and a reload show the settings that I have now", async ({ page, site }) => {
  await visit(page, `${site}classes/`);
  await store(page, { "hitlens.character": CROSSBOWMAN, "hitlens.rules": "cone.banded" });
  await visit(page, `${site}skills/`);
  await expect(page).toHaveURL(/as=320.*rules=cone.banded/);
  await page.getByRole("link", { name: "Change your character" }).click();
  await page.locator("body[data-live]").waitFor();
  await page.getByLabel("The Eye of Amazon", { exact: true }).fill("15");
  await store(page, { "hitlens.rules": "" });
  for (const go of [() => page.goBack(), () => page.reload()]) {
    await go();
    await expect(card(page, "Iron Arrow")).toContainText("65 to 420 px");
    await expect(card(page, "Magic Claw")).toContainText("65 to 300 px");
  }
});

test("a value in an address that cannot be read is said", async ({ page, sandbox, site }) => {
  for (const [address, ...said] of [
    ["skills/rush/?level=1&at=230_0)&as=320x", "at=230_0)", "as=320x"],
    ["reach/?class=Bard&sort=wide&cot2=2", "class=Bard", "sort=wide", "cot2=2"],
    ["maps/example/?attack=7&at=here", "attack=7", "at=here"],
    ["sandbox/?panel=odd&step=9", "panel=odd", "step=9"],
    ["lab/?tick=9999&view=wide", "tick=9999", "view=wide"],
  ]) {
    await visit(page, site + address);
    for (const text of said) await expect(page.locator(".page-notice")).toContainText(text);
  }
  const payload = payloadOf({ attack: { weapon: "spear" }, monsters: [{ monster: 6, x: 900, y: 0 }] });
  await visit(page, `${site}sandbox/?panel=odds%23${payload}.`);
  await expect(sandbox.headline).toContainText("0 of 1 hit");
});

test("an embedded story opens in Hitlens at the slide that is shown", async ({ page, site }) => {
  const payload = payloadOf({ attack: { weapon: "spear" }, slides: [{ caption: "First" }, { caption: "Second" }] });
  await visit(page, `${site}embed/#${payload}`);
  await page.getByRole("button", { name: "2", exact: true }).click();
  await visit(page, await page.getByRole("link", { name: "Open in Hitlens" }).evaluate((link) => link.href));
  await expect(page.getByText("Second", { exact: true }).first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe across a slider changes nothing, and a drag or a tap sets it", async ({ page, sandbox, site }) => {
    await visit(page, `${site}classes/crossbowman/`);
    await sandbox.button("This is my class").tap();
    const slider = page.getByLabel("The Eye of Amazon", { exact: true });
    const saved = () => page.evaluate(() => localStorage["hitlens.character"]);
    const along = async (share, up = 0) => {
      const { x, y, width, height } = await slider.boundingBox();
      return { x: x + width * share, y: y + height / 2 - up };
    };
    await sandbox.swipe([[await along(0.98), await along(0.01)]]);
    await expect.poll(saved).toBe("320-crossbow.crossBow-0");
    await slider.tap({ position: { x: (await slider.boundingBox()).width - 4, y: 18 } });
    await expect.poll(saved).toBe("320-crossbow.crossBow-15");
    await sandbox.swipe([[await along(0.3), await along(0.33, 150)]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(slider).toHaveValue("15");
    expect(await saved()).toBe("320-crossbow.crossBow-15");
  });

  test("a skill's page says that its monster drags, and puts it back on the floor", async ({ page, sandbox, site }) => {
    await visit(page, `${site}skills/rush/?at=150_-120`);
    await sandbox.button("Back to the floor").tap();
    await expect(page).toHaveURL(/at=150_0/);
    await expect(page.getByText("Drag the monster")).toBeVisible();
  });

  test("with storage blocked, a tick is warned of in sight, and its scene follows it", async ({ page, site }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "SecurityError");
      };
    });
    await visit(page, `${site}settle/`);
    await page.locator("#shot").getByRole("checkbox").last().check();
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(page.locator("#shot .headline")).toContainText("1 of 1 hit");
  });
});
