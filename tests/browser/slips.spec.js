// Clumsy use: second clicks, stray taps, small screens and a slow or missing bundle.
import { CROWD, FLOOR, PHONE, expect, pointOn, test, visit } from "./support/sandbox.js";

const stumps = (places) => places.map((x) => ({ monster: 6, x, y: 0 }));
const isInSight = (element) => element.getBoundingClientRect().top >= -1 && element.getBoundingClientRect().bottom <= innerHeight;

test("a double click deletes one saved scene, which can be had back", async ({ page, sandbox }) => {
  for (const title of ["One", "Two"]) {
    await sandbox.open({ attack: { weapon: "spear" }, note: title });
    await expect(page.locator(".summary .note")).toHaveText(title);
    await sandbox.inspector.getByLabel("Title").fill(title);
  }
  await sandbox.button("Open").click();
  await sandbox.button("Delete Two").dblclick();
  await expect(sandbox.dialog.locator(".saved .entry b")).toHaveText(["One"]);
  await sandbox.dialog.getByText("Deleted scenes and earlier versions").click();
  await sandbox.dialog.getByRole("button", { name: /^Two .*deleted/ }).click();
  expect(await sandbox.savedTitles()).toEqual(["One", "Two"]);
});

test("a double click places no monster under the picker, and leaves a new label ready for its text", async ({
  page,
  sandbox,
}) => {
  await sandbox.open({ attack: { weapon: "spear" }, terrain: [FLOOR] });
  await sandbox.button("Monster").click();
  await sandbox.dialog.locator(".card").nth(1).dblclick({ delay: 60 });
  await sandbox.button("Label").click();
  const { x, y } = await pointOn(sandbox.canvas, [60, -60]);
  await page.mouse.dblclick(x, y, { delay: 60 });
  await expect(sandbox.inspector.getByLabel("Text")).toBeFocused();
  await page.keyboard.type("wall");
  expect(await sandbox.scenario()).toMatchObject({ monsters: [], labels: [{ text: "wall" }] });
});

test("Ctrl+Z in the site's search leaves the scene alone", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.inspector.getByLabel("Title").fill("Mine");
  await page.locator("header input").pressSequentially("rush");
  await page.keyboard.press("Control+z");
  await expect(page.locator("header input")).not.toHaveValue("rush");
  await expect(page.locator(".eyebrow")).toHaveText("Mine");
});

test("saved scenes ask to be kept, and leave as one file that brings them back", async ({ page, sandbox }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await sandbox.open();
  await sandbox.inspector.getByLabel("Title").fill("Mine");
  await sandbox.button("Open").click();
  await expect(sandbox.dialog).toContainText("This browser has agreed to keep these");
  const buffer = await sandbox.save("Save all as one file");
  await page.evaluate(() => localStorage.clear());
  await sandbox.pick([{ name: "all.json", mimeType: "application/json", buffer }]);
  await expect(sandbox.dialog.locator(".saved .entry b")).toHaveText(["Mine"]);
});

test("a scene that hung is not restored without asking", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.inspector.getByLabel("Title").fill("Slow");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toMatch(/^hitlens\.scene\.[\w-]+$/);
  await page.evaluate(() => localStorage.setItem(`hitlens.busy.${history.state}`, ""));
  page.once("dialog", (question) => question.dismiss());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("it stopped the page last time");
  page.once("dialog", (question) => question.accept());
  await page.reload();
  await sandbox.expectVerdicts(CROWD);
});

test("removing something by keyboard leaves the focus nearby", async ({ page, sandbox }) => {
  await sandbox.open({ attack: { weapon: "spear" }, compare: [{ weapon: "bow" }] });
  await sandbox.button("Remove attack B").press("Enter");
  await expect(page.locator(".comparison :focus")).toHaveText("Add an attack");
});

test("an address's settings are not passed over in silence while the bundle is on its way", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(`${site}skills/rush/?level=3`);
  await expect(page.locator(".pending")).toContainText("not applied yet");
  await expect(page.locator(".setting")).toContainText("level 20");
  release();
  await expect(page.locator(".setting")).toContainText("level 3");
  await expect(page.locator(".pending")).toHaveCount(0);
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a skill's page gives its distances, and says what it shows", async ({ page, site }) => {
    await page.goto(`${site}skills/slash-blast/?level=3`);
    await expect(page.locator(".findings b")).toBeVisible();
    await expect(page.locator(".findings b")).toContainText("to 180 px");
    await expect(page.locator(".setting")).toContainText(/level 20, One-handed sword.*Swing 1/i);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap outside a dialog presses nothing behind it", async ({ page, sandbox }) => {
    await sandbox.open();
    const link = await page.getByRole("link", { name: "Skills" }).boundingBox();
    await sandbox.button("Share").tap();
    await page.touchscreen.tap(link.x + 9, link.y + 9);
    await expect(sandbox.dialog).toBeHidden();
    await sandbox.expectVerdicts(CROWD);
  });

  test("an unsteady tap selects and moves nothing, and a swipe near a floor leaves it", async ({ sandbox }) => {
    await sandbox.open({ attack: { weapon: "spear" }, monsters: stumps([100]), terrain: [FLOOR] });
    const [before, pixel] = [await sandbox.scenario(), 1 / (await sandbox.scale())];
    await sandbox.touch([
      [
        [100, -25],
        [100 + 5 * pixel, -25],
      ],
    ]);
    await expect(sandbox.inspector.getByRole("heading")).toHaveText("#1 Stump");
    await sandbox.touch([
      [
        [40, 10 * pixel],
        [40, -60],
      ],
    ]);
    expect(await sandbox.scenario()).toMatchObject({ monsters: before.monsters, terrain: before.terrain });
  });

  test("two taps that each count as a first remove one thing", async ({ page, sandbox }) => {
    await sandbox.open({ attack: { weapon: "spear" }, compare: ["bow", "dagger"].map((weapon) => ({ weapon })) });
    await expect(page.locator(".compared")).toHaveCount(3);
    await page.evaluate(async () => {
      for (let tap = 0; tap < 2; tap++) {
        document.querySelector(".compared .bare").dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await expect(page.locator(".compared")).toHaveCount(2);
  });

  test("the picture is in sight from a fix, an animation's card and a lab field", async ({ page, sandbox, site }) => {
    await sandbox.open();
    await sandbox.row(6).getByRole("button").tap();
    await page.locator(".fixes button").first().tap();
    expect(await sandbox.canvas.evaluate(isInSight)).toBe(true);
    await visit(page, `${site}weapons/spear/`);
    await page.locator("button.card").last().tap();
    expect(await page.locator(".figure canvas").evaluate(isInSight)).toBe(true);
    await visit(page, `${site}lab/`);
    await page.getByLabel("Counter", { exact: true }).tap();
    expect(await sandbox.canvas.evaluate(isInSight)).toBe(true);
  });

  test("the largest monster can be dragged past its last hit, and comes back from afar", async ({ page, site }) => {
    await visit(page, `${site}skills/rush/`);
    await page.getByRole("combobox", { name: "Monster" }).selectOption("Stone Golem (Lv 56)");
    const canvas = page.locator(".figure canvas");
    await expect(page.locator(".findings")).toContainText("to 309 px");
    expect((await pointOn(canvas, [315, 0])).x).toBeLessThan(390 - 16);
    await page.getByLabel("Distance").fill("900");
    await page.getByLabel("Distance").press("Enter");
    await expect.poll(async () => (await pointOn(canvas, [900, 0])).x).toBeLessThan(390 - 16);
  });

  for (const [width, text] of [
    [320, "100%"],
    [390, "150%"],
  ]) {
    test(`nothing is clipped at ${width} px with text at ${text}`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 700 });
      for (const path of ["", "skills/rush/", "sandbox/", "lab/"]) {
        await visit(page, site + path);
        const clipped = await page.evaluate((text) => {
          document.documentElement.style.fontSize = text;
          const isOutside = (part) => {
            const [own, holder] = [part, part.closest("header, .strip, .legend, .actions")].map((one) =>
              one.getBoundingClientRect(),
            );
            return own.right > Math.min(document.body.clientWidth, holder.right) + 1 || own.bottom > holder.bottom + 1;
          };
          return [...document.querySelectorAll("header nav a, .legend li, .strip button, .actions button")]
            .filter(isOutside)
            .map((part) => part.textContent);
        }, text);
        expect(clipped, path).toEqual([]);
      }
    });
  }
});
