import { readFileSync, readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { openPanel } from "./support/lab.js";
import { expect, fixture, payloadOf, test, visit } from "./support/sandbox.js";
import { drawScreenshot, followFlow } from "./support/screenshots.js";
import { DIST } from "./support/server.js";

/** The pages in these folders differ only in their words and figures, so one stands for each kind. */
const ONE_OF = {
  skills: "skills/rush/",
  weapons: "weapons/bow/",
  monsters: "monsters/lupin/",
  classes: "classes/hunter/",
  guides: "guides/behind-a-wall/",
  manual: "manual/lab/",
  maps: "maps/10000021/",
};
const ALL = readdirSync(DIST, { recursive: true })
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.slice(0, -"index.html".length));
const PATHS = [...new Set(ALL.map((path) => ONE_OF[/^(\w+)\/(?!example).+/.exec(path)?.[1]] ?? path))];

/** In both themes, and with no sideways scroll at 320 px. */
async function expectAccessible(page, name) {
  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 320],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 900 });
    // Farther down, whatever is passing under the pinned picture counts as too small to press.
    await page.evaluate(() => scrollTo(0, 0));
    const { violations } = await new AxeBuilder({ page })
      .options({ preload: false, rules: { "target-size": { enabled: true } } })
      // Key frames sit on their own ticks, which may be closer together than any target.
      .exclude(".handles .key")
      .setLegacyMode()
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
      `${name}, ${colorScheme}`,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
  }
  await page.setViewportSize({ width: 1440, height: 900 });
}

for (const path of PATHS) {
  test(`/${path}`, async ({ page, site }) => {
    await visit(
      page,
      site +
        path +
        (path === "embed/" ? `#${payloadOf({ attack: { weapon: "bow" }, monsters: [{ monster: 2, x: 200, y: 0 }] })}` : ""),
    );
    await expectAccessible(page, path);
  });
}

test("/404.html", async ({ page, site }) => {
  await page.goto(`${site}404.html`);
  await expectAccessible(page, "404");
});

test("the sandbox's panels", async ({ page, sandbox }) => {
  await sandbox.open({
    attack: { weapon: "bow" },
    compare: [{ skill: 1001002 }],
    monsters: [{ monster: 2, x: 200, y: 0 }],
    terrain: [{ kind: "platform", from: [0, 0], to: [300, 0] }],
  });
  await sandbox.row(0).click();
  for (const panel of ["Why", "Odds", "Where to stand", "Compare", "How sure"]) {
    await sandbox.button(panel).click();
    await expectAccessible(page, panel);
  }
});

test("the sandbox's dialogs", async ({ page, sandbox }) => {
  await sandbox.open();
  await sandbox.pick(["900000001.img.xml", "110.img.xml", "0000500.img.xml", "0000502.img.xml"].map(fixture));
  await sandbox.button("Reassign id 6").waitFor();
  for (const next of ["Examples", "Open", "Share", "Keys", "Monster", null]) {
    await expectAccessible(page, await sandbox.dialog.getAttribute("aria-label"));
    await sandbox.button("Close").click();
    if (next) await sandbox.button(next).click();
  }
});

test("the flow for a screenshot", async ({ page, sandbox }) => {
  await sandbox.open();
  const shot = await drawScreenshot(page, { width: 1366, height: 768, scale: 1 });
  await sandbox.pick(shot.file);
  await followFlow(page, shot);
  await expectAccessible(page, "the verdict");
  await sandbox.button("1 Size").click();
  await expectAccessible(page, "the size");
});

test("the lab's panels", async ({ page, site }) => {
  await visit(page, `${site}lab/?edit#${readFileSync("tests/fixtures/lab/everything.link", "utf8").trim().split("#")[1]}`);
  for (const panel of ["Defender", "Move", "Hit boxes", "Attacks", "Layers", "Walls", "Latency"]) {
    await openPanel(page, panel);
    if (panel === "Defender") await page.getByText("Moves and more").click();
    await expectAccessible(page, panel);
    const opener = { Defender: "Edit body", Move: "All moves" }[panel];
    if (!opener) continue;
    await page.getByRole("button", { name: opener }).click();
    await expectAccessible(page, opener);
  }
});

test("the lab's dialogs", async ({ page, sandbox, site }) => {
  await visit(page, `${site}lab/?panel=boxes`);
  for (const opener of [
    "Examples",
    "Open",
    "Share",
    "Keys",
    "Scene file…",
    "What is assumed",
    "Export rows",
    "Paste rows",
    /^Flags of box 1/,
  ]) {
    await sandbox.button(opener).click();
    await expectAccessible(page, String(opener));
    await sandbox.button("Close").click();
  }
});

test("the headline is announced, and the focus shows", async ({ page, sandbox }) => {
  await sandbox.open();
  await expect(page.getByRole("status")).toHaveText("0 of 7 hit. The wall took all 6 slots.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await expect(page).not.toHaveURL(/#/);
  await sandbox.canvas.focus();
  await expect(sandbox.canvas).toHaveCSS("outline-style", "solid");
});
