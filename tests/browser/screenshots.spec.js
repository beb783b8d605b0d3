// "Why did I miss?", from a screenshot and from three questions.
import { writeFileSync } from "node:fs";
import { PHONE, expect, hitlens, test, visit } from "./support/sandbox.js";
import { MONSTER_AT, drawScreenshot, findColour, followFlow } from "./support/screenshots.js";

const LAPTOP = { width: 1366, height: 768, scale: 1 };
const CHAT = [220, 0, 220];
const MONSTER = [0, 220, 220];

async function choose(page, button, file) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles(file);
}

const storedPictures = (page) =>
  page.evaluate(async () => {
    const kept = await import(new URL("kept.js", new URL(document.body.dataset.program, location.href)).href);
    return (await kept.listPictures()).length;
  });

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const [name, screen] of Object.entries({
    "1366 by 768": LAPTOP,
    "1920 by 1080": { width: 1920, height: 1080, scale: 1.406, type: "image/jpeg" },
    "2732 by 1536 with a title bar": { width: 2732, height: 1592, scale: 2, titleBar: 56 },
    "a crop": { width: 820, height: 470, scale: 1.406, type: "image/webp" },
  })) {
    test(`the flow recovers the distance in ${name}, in eight taps`, async ({ page, site }) => {
      await visit(page, site);
      const shot = await drawScreenshot(page, screen);
      await choose(page, "Use a screenshot", shot.file);
      expect(await followFlow(page, shot, name === "a crop")).toBeLessThanOrEqual(8);
      await expect(page.locator(".headline")).toContainText("0 of 1 hit");
      await expect(page.locator(".headline")).toBeInViewport();
      await expect(page.locator(".tools, .inspector")).toHaveCount(0);
      const entry = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.startsWith("hitlens.scene."))[1]);
      const { player, monsters } = JSON.parse(entry).scenario;
      for (const [axis, known] of [
        ["x", MONSTER_AT[0]],
        ["y", MONSTER_AT[1]],
      ])
        expect(Math.abs(monsters[0][axis] - player[axis] - known)).toBeLessThanOrEqual(3 + 0.03 * Math.abs(known));
    });
  }
});

test("the picture is kept, shared cropped and freed, and no request carries it", async ({ page, sandbox, site }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  await sandbox.open();
  const shot = await drawScreenshot(page, LAPTOP);
  await sandbox.pick(shot.file);
  await followFlow(page, shot);
  await expect.poll(() => storedPictures(page)).toBe(1);
  await page.waitForURL(/screenshot=open/);
  await page.reload();
  await expect(page.locator(".question .headline")).toContainText("0 of 1 hit");
  await expect.poll(() => findColour(sandbox.canvas, MONSTER)).toBeDefined();

  await sandbox.button("3 Attack").click();
  await page.getByLabel("Your weapon").selectOption({ label: "Polearm" });
  await sandbox.button("5 Verdict").click();
  await expect(page.locator(".question .saved")).toContainText("Polearm");

  await sandbox.button("Share").click();
  await expect(sandbox.dialog).toContainText("A link holds the scene without your screenshot");
  const preview = sandbox.dialog.locator(".preview canvas");
  await expect.poll(() => findColour(preview, MONSTER)).toBeDefined();
  expect(await findColour(preview, CHAT)).toBeUndefined();
  await expect(page.getByText("other people's names and chat")).toBeInViewport();
  await expect(sandbox.button("Save PNG")).toBeInViewport();
  expect((await sandbox.save("Save PNG")).subarray(1, 4).toString()).toBe("PNG");
  const file = (await sandbox.save("Save scenario file")).toString();
  expect(JSON.parse(file).backdrop.picture).toMatch(/^data:image\/jpeg;base64,/);
  expect(hitlens(["explain", "-"], file)).toContain("0 of 1 hit");
  await sandbox.button("Close").click();

  await sandbox.button("Edit").click();
  await sandbox.button("Picture").click();
  await sandbox.button("Remove").click();
  await expect.poll(() => findColour(sandbox.canvas, MONSTER)).toBeUndefined();
  await sandbox.button("Undo").click();
  await expect.poll(() => findColour(sandbox.canvas, MONSTER)).toBeDefined();

  await sandbox.button("Open").click();
  expect(JSON.parse(await sandbox.save("Save all as one file")).pictures).toEqual([JSON.parse(file).backdrop.picture]);
  page.on("dialog", (question) => question.accept());
  await sandbox.button("Delete Untitled scene").click();
  await page.getByText("Deleted scenes and earlier versions").click();
  while (await sandbox.button("Delete for good").count()) await sandbox.button("Delete for good").first().click();
  await expect.poll(() => storedPictures(page)).toBe(0);

  for (const request of requests) {
    expect([request.method(), request.postData()]).toEqual(["GET", null]);
    expect(request.url().split("#")[0].replace(site, "")).toMatch(/^[\w./-]{0,90}(\?[\w=&]{0,40})?$/);
  }
});

test("a bad picture is refused, and the open scene stays", async ({ page, sandbox }) => {
  await sandbox.open();
  const before = await sandbox.headline.textContent();
  const { buffer } = (await drawScreenshot(page, LAPTOP)).file;
  const vast = Buffer.from(buffer);
  vast.writeUInt32BE(60_000, 16);
  for (const [name, bytes, cause] of [
    ["cut.png", buffer.subarray(0, 40), "damaged or cut short"],
    ["vast.png", vast, "over 40 megapixels"],
    ["heavy.png", Buffer.concat([buffer, Buffer.alloc(25 << 20)]), "over 25 MB"],
    ["drawing.svg", Buffer.from("<svg xmlns='http://www.w3.org/2000/svg'/>"), "not a PNG, JPEG or WebP"],
  ]) {
    writeFileSync(test.info().outputPath(name), bytes);
    await sandbox.pick(test.info().outputPath(name));
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name} was not opened.*${cause}`));
    await expect(sandbox.headline).toHaveText(before);
  }
});

test("a photo is turned upright, made no larger than 4K, and loses its metadata", async ({ page, sandbox }) => {
  await sandbox.open();
  const { file } = await drawScreenshot(page, { width: 2400, height: 4000, scale: 3, type: "image/jpeg" });
  // An Exif block whose one tag says to turn the picture a quarter, with private words after it.
  const tags = Buffer.from("4578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([tags, Buffer.from("my street")]);
  const buffer = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2]), exif, file.buffer.subarray(2)]);
  await sandbox.pick({ ...file, buffer });
  await page.getByRole("heading", { name: "Check the size" }).waitFor();
  await sandbox.click([0, 0]);
  await sandbox.button("The size is right").click();
  await sandbox.button("Facing left").click();
  await expect.poll(() => storedPictures(page)).toBe(1);
  const { size, text } = await page.evaluate(async () => {
    const kept = await import(new URL("kept.js", new URL(document.body.dataset.program, location.href)).href);
    const stored = new Blob([await kept.getPicture((await kept.listPictures())[0])]);
    const { width, height } = await createImageBitmap(stored);
    return { size: [width, height], text: await stored.slice(0, 2000).text() };
  });
  expect(size).toEqual([3718, 2230]);
  expect(text).not.toMatch(/Exif|my street/);
});

test("with storage blocked, the flow works and says that nothing was saved", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  });
  await visit(page, site);
  const shot = await drawScreenshot(page, LAPTOP);
  await choose(page, "Use a screenshot", shot.file);
  await page.getByText("Choose it or paste it again").waitFor();
  await choose(page, "Choose a screenshot", shot.file);
  await followFlow(page, shot);
  await expect(page.locator(".question")).toContainText("Not saved in this browser");
});

test("three questions lead to a guide, with the player's own attack", async ({ page, site }) => {
  await visit(page, `${site}guides/`);
  await page.getByLabel("Your class").selectOption("Assassin");
  await page.getByLabel("Your attack").selectOption("Lucky Seven");
  for (const name of ["Below me", "Nothing", "No"]) await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("link", { name: "Most likely" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("I was shooting down at it");
  await expect(page.locator(".caption")).toContainText("Lucky Seven");
  await expect(page.locator(".headline")).toContainText("0 of 1 hit");
});
