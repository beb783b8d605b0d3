import { readFileSync } from "node:fs";
import { CROWD, FLOOR, Sandbox, expect, payloadOf, test, visit } from "./support/sandbox.js";

const RUSH = { title: "Footholds", attack: { skill: 1101005 }, monsters: [{ monster: 6, x: 100, y: 0 }], terrain: [FLOOR] };

test("a copied link gives the same scene in a fresh browser", async ({ browser, sandbox, site }) => {
  await sandbox.open();
  await sandbox.drag([298, -45], [75, -45]);
  await sandbox.button("Share").click();
  await sandbox.button("Copy link").click();
  await expect(sandbox.dialog).toContainText("Link copied.");
  const link = await sandbox.clipboard();
  await sandbox.button("Close").click();
  const friend = new Sandbox(await (await browser.newContext()).newPage(), site);
  await visit(friend.page, link);
  await friend.expectVerdicts(CROWD.with(5, "hit"));
  expect(await friend.scenario()).toEqual(await sandbox.scenario());
  await expect(sandbox.page).toHaveURL(link);
  await friend.page.context().close();
});

test("the frozen version 1 link opens whole", async ({ page, sandbox, site }) => {
  await visit(page, `${site}sandbox/#${readFileSync("tests/fixtures/v1/everything.link", "utf8").trim().split("#")[1]}`);
  expect(await sandbox.scenario()).toEqual(JSON.parse(readFileSync("tests/fixtures/v1/everything.json", "utf8")));
});

test.describe("links that chat programs have changed", () => {
  test.use({ expectedErrors: /404/ });

  test("open the same scene", async ({ page, sandbox, site }) => {
    const payload = payloadOf(RUSH);
    const forms = [
      `/#${payload}).`,
      `/#${payload}?utm_source=chat`,
      `/?utm=1#${payload}%22`,
      `#${payload}`,
      `/#${payload.slice(0, 9)}%20${payload.slice(9)}`,
      `/%23${payload}`,
      `%23${payload}`,
    ];
    for (const form of forms) {
      await page.goto("about:blank");
      await visit(page, `${site}sandbox${form}`);
      await sandbox.expectVerdicts(["hit"]);
    }
  });
});

test("a damaged link shows no scene, and the Open box takes the whole one", async ({ page, sandbox, site }) => {
  for (const length of [0, -1]) {
    await visit(page, `${site}sandbox/#${payloadOf(RUSH).slice(0, length)}`);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await expect(sandbox.canvas).toBeHidden();
  }
  await page.getByRole("button", { name: "Open a link" }).click();
  await sandbox.dialog.getByLabel("Paste a link").fill(`${site}sandbox/%23${payloadOf(RUSH)}`);
  await sandbox.button("Open pasted text").click();
  await sandbox.expectVerdicts(["hit"]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a refused link or file leaves the open scene as it was", async ({ page, sandbox }) => {
  await sandbox.open(RUSH);
  const before = await sandbox.scenario();
  const refusals = [
    [() => page.evaluate(() => (location.hash = "S1broken")), "This link is damaged"],
    [
      () => sandbox.bring("paste", { text: `https://a.org/sandbox/#${readFileSync("tests/fixtures/newer.link", "utf8")}` }),
      "newer version",
    ],
    [
      () => sandbox.bring("drop", { name: "mine.json", text: '{"version": 1, "attack": {"skill": 3201004, "level": 31}}' }),
      "mine.json was not opened: attack.level",
    ],
  ];
  for (const [bring, message] of refusals) {
    await bring();
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await sandbox.scenario()).toEqual(before);
  }
});

test("a paste gets a response on every kind of page", async ({ page, sandbox, site }) => {
  for (const path of ["manual/", "maps/", "maps/example/", "lab/"]) {
    await visit(page, site + path);
    await sandbox.bring("paste", { text: "See you at nine" });
    await expect(page.getByText("it holds no link to a scene")).toBeInViewport();
  }
  await visit(page, `${site}maps/`);
  await sandbox.bring("paste", { text: `> <https://a.org/sandbox/#${payloadOf(RUSH)}|scene> see this` });
  await page.waitForURL(/sandbox/);
  await sandbox.expectVerdicts(["hit"]);
});

test("a link whose # became %23 after a query opens, with a full stop after it too", async ({ page, sandbox, site }) => {
  await visit(page, `${site}sandbox/?panel=why%23${payloadOf(RUSH)}.`);
  await sandbox.expectVerdicts(["hit"]);
});

test("the page follows a pasted address, Back and Forward", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.drag([298, -45], [75, -45]);
  await sandbox.open(RUSH);
  await sandbox.expectVerdicts(["hit"]);
  await page.goBack();
  await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  await page.goForward();
  await sandbox.expectVerdicts(["hit"]);
});

test("a scenario file is saved, and opened by picking, dropping and pasting", async ({ sandbox }) => {
  await sandbox.open(RUSH);
  await sandbox.button("Share").click();
  const text = String(await sandbox.save("Save scenario file"));
  await sandbox.button("Close").click();
  const typed = Buffer.from(
    `\uFEFF${text.replace('"release"', '" Release "').replace(": 100,", ': "100",').replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  const ways = [
    () => sandbox.pick({ name: "a.txt", mimeType: "text/plain", buffer: typed }),
    () => sandbox.bring("drop", { name: "a.json", text }),
    () => sandbox.bring("paste", { text }),
  ];
  for (const bring of ways) {
    await sandbox.button("Examples").click();
    await sandbox.dialog.getByRole("button", { name: /^Crowd behind/ }).click();
    await sandbox.expectVerdicts(CROWD);
    await bring();
    await sandbox.expectVerdicts(["hit"]);
  }
});

test("the picture and the explanation are saved and copied", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.button("Share").click();
  const png = await sandbox.save("Save PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 880]);
  await sandbox.button("Copy PNG").click();
  await expect(sandbox.dialog).toContainText("Picture copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await sandbox.button("Copy SVG").click();
  await expect.poll(() => sandbox.clipboard()).toContain("0 of 7 hit. The wall took all 6 slots.</text>");
  await sandbox.button("Copy text for Discord").click();
  await expect.poll(() => sandbox.clipboard()).toMatch(/^```\n[^`]*7th of 7 candidates[^`]*```\nhttp.*#S1/);
});

test("the embed is read-only, and links back", async ({ context, page, sandbox, site }) => {
  await sandbox.open();
  await sandbox.button("Share").click();
  const code = await sandbox.dialog.getByLabel("Embed code").inputValue();
  await page.route(`${site}guide`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${code}` }),
  );
  await page.goto(`${site}guide`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".headline")).toHaveText("0 of 7 hit. The wall took all 6 slots.");
  await expect(frame.getByRole("img", { name: /Diagram of Iron Arrow/ })).toBeVisible();
  const opened = context.waitForEvent("page");
  await frame.getByRole("link", { name: "Open in Hitlens" }).click();
  await new Sandbox(await opened, site).expectVerdicts(CROWD);
});

test("a link too long for Discord comes with the offer of a file or a crop", async ({ page, sandbox }) => {
  const far = Array.from({ length: 400 }, (_, index) => ({ monster: 6, x: 2000 + 50 * index, y: 0 }));
  await sandbox.open({ ...RUSH, monsters: [...far, ...RUSH.monsters] });
  await sandbox.button("Share").click();
  await expect(sandbox.dialog).toContainText("Discord takes 2,000");
  await expect(sandbox.button("Save scenario file")).toBeVisible();
  await page.goto(await sandbox.dialog.getByLabel("Cropped link").inputValue());
  await sandbox.expectVerdicts(["hit"]);
});

test("markup in a title stays text in the page, the SVG and the embed code", async ({ page, sandbox }) => {
  const title = '<img src=x onerror="window.ran=1">';
  await sandbox.open({
    ...RUSH,
    title,
    note: title,
    labels: [{ x: 0, y: -90, text: title }],
    monsters: [{ name: title, monster: 6, x: 90, y: 0 }],
  });
  await expect(page.locator(".eyebrow")).toHaveText(title);
  await sandbox.button("Share").click();
  expect(await sandbox.dialog.getByLabel("Embed code").inputValue()).not.toContain("<img");
  const parsed = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return {
        strays: picture.querySelectorAll("img, parsererror").length,
        texts: [...picture.querySelectorAll("text")].map((text) => text.textContent),
      };
    },
    String(await sandbox.save("Save SVG")),
  );
  expect([parsed.strays, parsed.texts.filter((text) => text === title).length]).toEqual([0, 3]);
  await expect(page.locator("main img")).toHaveCount(0);
});
