import { CROWD, Sandbox, expect, fixture, pointOn, test, visit } from "./support/sandbox.js";

const MAP = "900000001.img.xml";

test("a map dropped, pasted or picked on any page opens in the sandbox", async ({ page, sandbox, site }) => {
  const ways = [
    ["skills/rush/", () => sandbox.bring("drop", { name: "renamed", text: String(fixture("900000001.r2.xml").buffer) })],
    ["rules/", () => sandbox.bring("paste", { text: String(fixture("flat-map.json").buffer) })],
    ["", () => sandbox.pick(fixture("900000001.img.json"))],
  ];
  for (const [path, bring] of ways) {
    await visit(page, site + path);
    await bring();
    await expect(sandbox.dialog).toContainText("with 5 footholds and 4 spawns");
    await expect(sandbox.dialog).toContainText("Skipped 1 foothold of no length");
    await sandbox.expectVerdicts(["hit", "hit", "outside", "outside"]);
  }
});

test("spawns are marked, completed by later files, reassigned and thinned, and a friend sees the same", async ({
  browser,
  sandbox,
  site,
}) => {
  await sandbox.open();
  await sandbox.pick(fixture(MAP));
  const spawn = (id) => sandbox.dialog.getByRole("row", { name: new RegExp(`^${id} `) });
  await expect(spawn(39)).toContainText("Ghost Stump assumed from its id");
  await expect(spawn(500)).toContainText("stand-in box");
  await sandbox.pick(["0000500.img.json", "Mob.img.xml"].map(fixture));
  await expect(spawn(39)).toContainText("Snail");
  await expect(spawn(500)).toContainText("Pebble & <Co> from its export");
  await sandbox.button("Reassign id 6").click();
  await sandbox.dialog.getByRole("button", { name: /^Slime/ }).click();
  await sandbox.button("Reassign id 500").click();
  await sandbox.dialog.getByRole("button", { name: /^Pig/ }).click();
  await sandbox.pick(fixture("110.img.xml"));
  await sandbox.button("Try Skill 1101005").waitFor();
  await expect(spawn(500)).toContainText("Pig");
  await sandbox.button("Reassign id 500").click();
  await sandbox.dialog.getByRole("button", { name: /^Pebble/ }).click();
  for (const [percent, left] of [
    ["25", 1],
    ["0", 0],
    ["100", 4],
  ]) {
    await sandbox.dialog.getByLabel("Percent of spawns").fill(percent);
    await expect(sandbox.page.locator("[data-monster]")).toHaveCount(left);
  }
  await sandbox.button("Done").click();
  const friend = new Sandbox(await (await browser.newContext()).newPage(), site);
  await visit(friend.page, await sandbox.link());
  await expect(friend.page.locator("[data-monster] b")).toHaveText([
    "#1 Slime",
    "#2 Pebble & <Co>",
    "#3 Snail",
    "#4 Pebble & <Co>",
  ]);
  await friend.page.context().close();
});

test("a map has an overview, odds, places to stand and a cropped link", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.pick(fixture(MAP));
  await sandbox.button("Done").click();
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y } = await pointOn(page.locator(".overview canvas"), [2400, 0]);
  await page.mouse.click(x, y);
  await sandbox.button("Bring the player here").click();
  expect(Math.abs((await sandbox.scenario()).player.x - 2400)).toBeLessThan(20);
  await sandbox.button("Undo").click();
  await sandbox.button("Odds").click();
  await expect(page.locator(".panel")).toContainText("2 hit on average.");
  await sandbox.button("Where to stand").click();
  await expect(page.locator(".spots")).toContainText("The best places hit 2.");
  await sandbox.button("Share").click();
  await expect(sandbox.dialog).toContainText("2 monsters and");
});

test("skill and weapon exports are held against the catalogue and can be tried", async ({ page, sandbox }) => {
  await sandbox.open({
    attack: { weapon: "bow" },
    monsters: [
      { monster: 6, x: 280, y: 0 },
      { monster: 6, x: 98, y: 0 },
    ],
  });
  await sandbox.pick(["110.img.xml", "barehands.img.json"].map(fixture));
  await expect(sandbox.dialog).toContainText("1 added, 2 changed, 0 the same");
  await expect(sandbox.dialog).toContainText("box, levels 19 to 20: [-220, -50, 0, 0] becomes [-260, -50, 0, 0]");
  await sandbox.button("Try Skill 1101005").click();
  await expect(sandbox.row(0).locator(".verdict")).toHaveText(["hit", "outside"]);
  await sandbox.button("Imports and spawns").click();
  await sandbox.button("Try barehands").click();
  // The two versions of Rush stay in the comparison, between the two of the bare hands.
  await expect(sandbox.row(1).locator(".verdict")).toHaveText(["hit", "hit", "hit", "outside"]);
  await sandbox.button("Imports and spawns").click();
  await expect(sandbox.button("Try Skill 1109999")).toBeDisabled();
  await sandbox.dialog.getByLabel("Shape").last().selectOption("Own box");
  await sandbox.button("Try Skill 1109999").click();
  const link = await sandbox.link();
  await page.goto("about:blank");
  await visit(page, link);
  await sandbox.expectVerdicts(["outside", "hit"]);
});

test("a file that cannot be used is explained, and the scene is untouched", async ({ page, sandbox }) => {
  await sandbox.open();
  const made = (name, contents) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents, "latin1") });
  const refusals = [
    [fixture("900000002.img.xml"), "its terrain is in map 900000001"],
    [fixture("0000502.img.xml"), "goes round in a cycle"],
    [made("cut.xml", String(fixture(MAP).buffer).slice(0, 900)), "cut off"],
    [made("Map.wz", "PKG1\0\0"), "packed game data"],
    [[made("art.png", "\x89PNG\r\n"), made("art.zip", "PK\x03\x04\0")], "a picture"],
    [made("bomb.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "entity definitions"],
  ];
  for (const [file, message] of refusals) {
    await sandbox.pick(file);
    await expect(sandbox.dialog.getByRole("alert").first()).toContainText(message);
    await expect(sandbox.dialog.getByRole("alert").first()).toBeInViewport();
  }
  await page.evaluate(() =>
    dispatchEvent(new CustomEvent("hitlens:files", { detail: [new File([new Uint8Array(33 << 20)], "vast.json")] })),
  );
  await expect(sandbox.dialog.getByRole("alert")).toContainText("past the limit of 32 MB");
  await sandbox.button("Done").click();
  await sandbox.expectVerdicts(CROWD);
  await expect(sandbox.button("Undo")).toBeDisabled();
});
