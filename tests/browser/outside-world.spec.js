// Slow networks, deployments under an open tab, and browsers that close what a page holds.
import { readFileSync } from "node:fs";
import { PHONE, expect, fixture, payloadOf, test, visit } from "./support/sandbox.js";

/** Holds back the page's program until the function that it gives is called. */
async function holdProgram(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  return release;
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("a search that is sent before the program has come is answered", async ({ page, site }) => {
  const release = await holdProgram(page);
  await page.goto(`${site}search/`);
  await page.getByLabel("Search for").fill("iron arrow");
  await page.keyboard.press("Enter");
  release();
  await expect(page).toHaveURL(/skills\/iron-arrow\//);
});

test("a button that is pressed before the program has come does its job", async ({ page, sandbox, site }) => {
  const release = await holdProgram(page);
  await page.goto(`${site}classes/hunter/`);
  await sandbox.button("This is my class").dblclick();
  release();
  await expect.poll(() => page.evaluate(() => localStorage["hitlens.character"])).toMatch(/^310-/);
});

test("a page with no island fetches its program for a paste", async ({ page, sandbox, site }) => {
  await visit(page, `${site}manual/`);
  await paste(page, `${site}sandbox/#${payloadOf({ attack: { weapon: "spear" }, monsters: [{ monster: 6, x: 90, y: 0 }] })}`);
  await page.waitForURL(/sandbox/);
  await sandbox.expectVerdicts(["hit"]);
});

test("kept maps outlast a closed connection, and a failed read is not an empty list", async ({ page, sandbox, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    globalThis.connections = [];
    IDBDatabase.prototype.transaction = function (...given) {
      if (globalThis.isBroken) throw new DOMException("lost", "UnknownError");
      globalThis.connections.push(this);
      return transaction.apply(this, given);
    };
  });
  await visit(page, `${site}maps/`);
  await sandbox.pick([fixture("900000001.img.xml")]);
  const summary = page.locator(".kept summary");
  await expect(summary).toHaveText("1 export kept in this browser");
  await page.evaluate(() => globalThis.connections.forEach((connection) => connection.close()));
  await sandbox.pick([fixture("0000500.img.xml")]);
  await expect(summary).toHaveText("2 exports kept in this browser");

  await page.evaluate(() => ((globalThis.isBroken = true), dispatchEvent(new Event("focus"))));
  await expect(page.getByText("could not be read just now")).toBeVisible();
  await expect(summary).toHaveText("2 exports kept in this browser");
});

test.describe("after a deployment", () => {
  test.use({ expectedErrors: /404|Failed to fetch/ });

  test("an open tab says that a reload is the cure", async ({ page, sandbox, server, site }) => {
    await sandbox.open();
    server.options.missing = /assets\/hitlens-/;
    await sandbox.button("Where to stand").click();
    await expect(page.locator(".spots")).toContainText(/updated since you opened this page, so reload/);
    await visit(page, `${site}manual/`);
    await paste(page, "anything");
    await expect(page.getByRole("alert")).toContainText("Reload, since it may have been updated");
  });

  test("a map's link is recovered from %23", async ({ page, site }) => {
    const payload = payloadOf({ attack: { weapon: "spear" }, title: "Recovered" });
    await page.goto(`${site}maps/view/%23${payload}`);
    await expect(page.locator(".lead")).toHaveText("Recovered");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("files are offered, and a folder is not", async ({ page, sandbox, site }) => {
    await visit(page, `${site}maps/`);
    await page.getByText("Where the maps' terrain comes from").click();
    await expect(sandbox.button("Choose files")).toBeVisible();
    await expect(sandbox.button("Choose a folder")).toBeHidden();
  });
});

test("the workflow takes its version of Rust from Cargo.toml", () => {
  const workflow = readFileSync(".github/workflows/pages.yml", "utf8");
  expect(workflow).toMatch(/rust-version.*Cargo\.toml/);
  expect(workflow).not.toMatch(/stable|nightly/);
});
