import { readFileSync } from "node:fs";
import { test } from "./support/lab.js";
import { CROWD, expect, hitlens, visit } from "./support/sandbox.js";

const DUMP = readFileSync("tests/fixtures/lab/rows.json", "utf8");
const GRID = hitlens(["lab", "-", "--script", "TWO_KICKS", "--export", "tsv"], DUMP);
const payloadIn = (path) => readFileSync(path, "utf8").trim().split("#")[1];

test.describe("rows", () => {
  test("pasted grid text runs on the stand-in body, and comes back with an edit", async ({ page, lab }) => {
    await lab.open();
    await lab.paste(GRID);
    await expect(page.locator(".notice")).toContainText("Opened 3 rows in 1 move.");
    await expect(page.locator(".summary")).toContainText("Rows carry no skeleton or animation");
    await expect(lab.headline).toContainText("2 hits.");
    await expect(page.locator(".caveats .badge")).toHaveText(["stand-in body", "damage unknown", "unknown flag"]);
    await lab.type("ID of box 3", 1);
    await expect(lab.headline).toContainText("1 hit.");
    await lab.button("Export rows").click();
    expect(String(await lab.save("Save as tab-separated text"))).toBe(GRID.replace("\t0\t2\t-1", "\t0\t1\t-1"));
  });

  test("a dump opens as a table of its moves, and comes back unchanged", async ({ page, lab }) => {
    await lab.open();
    await lab.pick([{ name: "KICKS.json", mimeType: "application/json", buffer: Buffer.from(DUMP) }]);
    const names = page.locator(".moves tbody th");
    await expect(page.locator(".moves td.hits")).toHaveText(["2", "0"]);
    await lab.button("Hits on the dummy").click();
    await lab.button("Hits on the dummy").click();
    await expect(names).toHaveText(["WITH_A_STICK", "TWO_KICKS"]);
    await page.getByLabel("Find a move").fill("kicks");
    await names.click();
    await expect(page.getByRole("cell", { name: /Later: kept/ })).toBeAttached();
    await page.getByLabel("Move", { exact: true }).selectOption("WITH_A_STICK");
    await lab.expectReason("dont_hit_if_no_weapon");
    await lab.button("Export rows").click();
    expect(String(await lab.save("Save every move as JSON"))).toBe(DUMP);
  });

  test("a second dump is compared with the first, and the table is copied", async ({ page, context, lab }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await lab.open();
    await lab.paste(DUMP);
    await lab.button("Compare…").click();
    await lab.dialog.getByRole("textbox").fill(DUMP.replace('"StartFrame": 4', '"StartFrame": 5'));
    await lab.button("Compare pasted text").click();
    await expect(page.locator(".moves td.change")).toHaveText(["Box 2: S 4 → 5"]);
    await lab.button("Copy as CSV").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('"TWO_KICKS","Box 2: S 4 → 5","4 → 5"');
  });

  test("Paste rows changes one move, and leaves the others", async ({ page, lab }) => {
    await lab.open();
    await lab.paste(DUMP);
    await lab.button("TWO_KICKS").click();
    for (const [button, rows] of [
      ["Add to this move", 6],
      ["Replace this move's rows", 3],
    ]) {
      await lab.button("Paste rows").click();
      await lab.dialog.getByRole("textbox").fill(GRID);
      await lab.button(button).click();
      await expect(page.getByLabel(/^S of box/)).toHaveCount(rows);
    }
    expect((await lab.scenario()).moves.map(({ name }) => name)).toEqual(["TWO_KICKS", "WITH_A_STICK"]);
  });

  test("a dummy is reached by every box", async ({ lab }) => {
    await lab.open();
    await lab.paste(GRID);
    await lab.type("X of box 2", -5);
    await expect(lab.headline).toContainText("1 hit.");
    await lab.field("Dummy defender").check();
    await expect(lab.headline).toContainText("2 hits.");
  });

  test("a RawString is warned of, and a bad row is refused with the scene kept", async ({ page, lab }) => {
    await lab.open();
    await lab.paste(GRID.replace("NORMAL", "KICK"));
    await expect(page.getByRole("alert")).toContainText("line 2, column 11 (Type): expected PROXIMITY");
    await expect(lab.headline).toContainText("200 damage");
    await lab.paste(GRID.replace("\t11\t\t", "\t11\t<b>x</b>\t"));
    await expect(page.locator(".notice")).toContainText('line 2: RawString holds "<b>x</b>"');
  });

  test("rows that are dropped on another page open in the lab", async ({ page, lab, site }) => {
    await visit(page, site);
    await lab.bring("drop", { name: "KICKS.json", text: DUMP });
    await expect(lab.headline).toContainText("2 hits.");
    await expect(page).toHaveURL(/\/lab\//);
  });
});

test.describe("sharing", () => {
  test("a link gives the edited scene in another browser, and on the command line", async ({ browser, lab }) => {
    await lab.open();
    await lab.field("Guard").check();
    const link = await lab.link();
    const other = await browser.newPage();
    await visit(other, link);
    await expect(other.locator(".headline")).toHaveText("No hit. Defender guards it.");
    await other.close();
    await lab.button("Share").click();
    expect(String(await lab.save("Save log as JSON"))).toBe(hitlens(["lab", link, "--json"]));
    expect(String(await lab.save("Save lab file"))).toBe(hitlens(["scenario", link]));
  });

  test("the frozen link opens whole", async ({ page, lab, site }) => {
    await visit(page, `${site}lab/#${payloadIn("tests/fixtures/lab/everything.link")}`);
    expect(await lab.scenario()).toEqual(JSON.parse(readFileSync("tests/fixtures/lab/everything.json", "utf8")));
  });

  test("a damaged link shows no other scene", async ({ page, lab, site }) => {
    await visit(page, `${site}lab/#${payloadIn("tests/fixtures/lab/everything.link").slice(0, -3)}`);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await expect(lab.canvas).toHaveCount(0);
  });

  test("each kind of link and file goes to its own page", async ({ page, lab, sandbox, site }) => {
    await page.goto(`${site}lab/#${payloadIn("tests/fixtures/v1/crowd.link")}`);
    await page.waitForURL(/\/sandbox\//);
    await sandbox.expectVerdicts(CROWD);
    await page.locator("body[data-live]").waitFor();
    await lab.paste(readFileSync("tests/fixtures/lab/everything.link", "utf8"));
    await expect(lab.slider).toBeVisible();
    await page.locator("body[data-live]").waitFor();
    await lab.bring("drop", { name: "crowd.json", text: readFileSync("tests/fixtures/v1/crowd.json", "utf8") });
    await page.waitForURL(/\/sandbox\//);
    await sandbox.expectVerdicts(CROWD);
  });

  test("names stay text on the page and in the picture", async ({ page, lab }) => {
    const name = "<img src=x onerror=a()>";
    await lab.open();
    await page.getByText("Moves and more").click();
    await lab.type("Name", name);
    await expect(lab.headline).toContainText(name);
    await lab.button("Share").click();
    const svg = String(await lab.save("Save SVG"));
    expect([svg.includes("&lt;img"), svg.includes("<img")]).toEqual([true, false]);
  });

  test("work outlasts a reload and a closed tab, apart from the sandbox's", async ({ page, lab, sandbox, site }) => {
    await lab.open();
    await lab.field("Guard").check();
    await page.reload();
    await lab.expectReason("guarded");
    await sandbox.open();
    expect(await sandbox.savedTitles()).toEqual([]);
    await visit(page, `${site}lab/`);
    await lab.expectReason("guarded");
    await lab.field("Parry").check();
    expect(await lab.savedTitles()).toEqual(["A point against a swept blade"]);
  });

  test("a scene that is stored in version 1 opens", async ({ page, lab }) => {
    const entry = `{"saved": 1, "scenario": ${readFileSync("tests/fixtures/lab/everything.json", "utf8")}}`;
    await page.addInitScript((entry) => localStorage.setItem("hitlens.lab.1-1", entry), entry);
    await lab.open();
    await expect(page.locator(".eyebrow")).toHaveText("Every key <of> a lab file");
  });
});

test.describe("by way of the 404 page", () => {
  test.use({ expectedErrors: /404/ });

  test("a link whose # was rewritten opens", async ({ page, site }) => {
    await page.goto(`${site}lab/%23${payloadIn("tests/fixtures/lab/everything.link")}`);
    await expect(page.locator(".eyebrow")).toHaveText("Every key <of> a lab file");
  });
});
