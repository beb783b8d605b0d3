import { readFileSync } from "node:fs";
import { CROWD, FLOOR, Sandbox, expect, test } from "./support/sandbox.js";

const THEIRS = { title: "Theirs", attack: { skill: 1101005 }, monsters: [{ monster: 6, x: 100, y: 0 }], terrain: [FLOOR] };
const retitle = (sandbox, title) => sandbox.inspector.getByLabel("Title").fill(title);

test("the last edit survives an instant reload, and a later visit", async ({ context, page, sandbox, site }) => {
  await sandbox.open();
  await retitle(sandbox, "First");
  await retitle(sandbox, "Mine");
  await page.reload();
  await expect(page.locator(".eyebrow")).toHaveText("Mine");
  await retitle(sandbox, "Mine still");
  await page.goto("about:blank");
  const later = new Sandbox(await context.newPage(), site);
  await later.open();
  await expect(later.page.locator(".eyebrow")).toHaveText("Mine still");
  await retitle(later, "Mine to the end");
  expect(await later.savedTitles()).toEqual(["Mine to the end"]);
});

test("someone's link never overwrites saved work, even through Undo", async ({ page, sandbox }) => {
  await sandbox.open();
  await retitle(sandbox, "Mine");
  await sandbox.follow(THEIRS);
  await sandbox.expectVerdicts(["hit"]);
  expect(await sandbox.savedTitles()).toEqual(["Mine"]);
  await retitle(sandbox, "Theirs, edited");
  await sandbox.button("Undo").click();
  await expect(sandbox.button("Undo")).toBeDisabled();
  await sandbox.button("Open").click();
  await sandbox.dialog.getByRole("button", { name: /^Mine/ }).click();
  await sandbox.expectVerdicts(CROWD);
  await retitle(sandbox, "Mine again");
  expect(await sandbox.savedTitles()).toEqual(["Mine again", "Theirs"]);
  await sandbox.button("Open").click();
  await sandbox.button("Delete Mine again").click();
  await expect(sandbox.dialog.locator(".spare")).toContainText("Mine again");
  await sandbox.dialog
    .locator(".saved")
    .getByRole("button", { name: /^Theirs/ })
    .click();
  await expect(page.locator(".eyebrow")).toHaveText("Theirs");
  expect(await sandbox.savedTitles()).toEqual(["Theirs"]);
});

test("two tabs on one scene each keep their own work", async ({ context, sandbox, site }) => {
  await sandbox.open();
  await retitle(sandbox, "Left");
  const other = new Sandbox(await context.newPage(), site);
  await other.open();
  await retitle(other, "Right");
  expect(await other.savedTitles()).toEqual(["Left", "Right"]);
  await other.button("Open").click();
  await other.dialog.getByRole("button", { name: /^Left/ }).click();
  await retitle(other, "Taken over");
  await expect.poll(() => sandbox.savedTitles()).toEqual(["Left", "Right", "Taken over"]);
  await expect(sandbox.page.locator(".eyebrow")).toHaveText("Left");
});

test("the frozen version 1 entry opens whole", async ({ page, sandbox }) => {
  const scenario = JSON.parse(readFileSync("tests/fixtures/v1/everything.json", "utf8"));
  await page.addInitScript(
    (scenario) => localStorage.setItem("hitlens.scene.1-1", JSON.stringify({ saved: 1798168000000, scenario })),
    scenario,
  );
  await sandbox.open();
  expect(await sandbox.scenario()).toEqual(scenario);
});

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocks: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  corrupt: () => localStorage.setItem("hitlens.scene.1-1", '{"saved": 1, "scen'),
};

for (const [word, fault] of Object.entries(FAULTS)) {
  test(`the site says so and still works when storage fails: ${word}`, async ({ page, sandbox }) => {
    await page.addInitScript(fault);
    await sandbox.open();
    await sandbox.drag([298, -45], [75, -45]);
    await expect(page.getByRole("alert")).toContainText(word);
    await sandbox.follow(THEIRS);
    await sandbox.expectVerdicts(["hit"]);
    await sandbox.button("Open").click();
    await sandbox.dialog.locator(".entry").first().click();
    await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  });
}

test("a scene that storage refused once is saved in its old place when it fits again", async ({ page, sandbox }) => {
  await page.addInitScript(() => {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (value.includes("Too long")) throw new DOMException("", "QuotaExceededError");
      store.call(this, key, value);
    };
  });
  await sandbox.open();
  for (const title of ["First", "Too long", "Short"]) await retitle(sandbox, title);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await sandbox.savedTitles()).toEqual(["Short"]);
});

test("a throwing replaceState costs nothing but the address, which is written less often than Safari allows", async ({
  page,
  sandbox,
}) => {
  await page.addInitScript(() => {
    window.writes = [];
    history.replaceState = () => {
      window.writes.push(performance.now());
      throw new DOMException("", "SecurityError");
    };
  });
  await sandbox.open();
  await sandbox.click([110, -45]);
  for (let press = 0; press < 20; press++) await page.keyboard.press("ArrowRight");
  await expect.poll(() => page.evaluate(() => window.writes.length)).toBeGreaterThan(1);
  const writes = await page.evaluate(() => window.writes);
  writes.slice(1).forEach((time, index) => expect(time - writes[index]).toBeGreaterThan(390));
  expect((await sandbox.scenario()).monsters[6].x).toBe(130);
  await page.reload();
  expect((await sandbox.scenario()).monsters[6].x).toBe(130);
});
