// Terrain from a service and from the site's own host, on a site that is built with those settings.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { REPLY, replyFor, serveMaps } from "./support/map-service.js";
import { visit } from "./support/sandbox.js";
import { DIST, serve } from "./support/server.js";

/** A copy of the site under these settings, with the terrain of map 41 among the publisher's exports. */
async function publish(service) {
  const folder = mkdtempSync(join(tmpdir(), "hitlens-"));
  const [site, exports] = ["site", "exports"].map((name) => join(folder, name));
  cpSync(DIST, site, { recursive: true });
  mkdirSync(exports);
  writeFileSync(join(exports, "a.json"), replyFor(41));
  const env = { ...process.env, HITLENS_MAP_SERVICE: service, HITLENS_MAP_EXPORTS: exports };
  execFileSync("target/debug/hitlens-generate", [site], { env, stdio: "pipe" });
  const server = await serve({ folder: site });
  return { ...server, folder: site, close: () => (server.close(), rmSync(folder, { recursive: true })) };
}

const test = base.extend({
  published: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await serveMaps();
      const site = await publish(service.url);
      await use({ service, site });
      service.close();
      site.close();
    },
    { scope: "worker" },
  ],
  service: async ({ page, published: { service, site } }, use) => {
    service.asked.length = 0;
    await visit(page, `${site.url}maps/40/`);
    await use(service);
  },
});

const ask = (page) => page.getByRole("button", { name: /^(Yes, get maps from|Get this map)/ });

test("after one yes maps just open, until it is withdrawn", async ({ page, published, service }) => {
  service.answer = "with any map";
  await expect(page.locator(".sources")).toContainText(`May Hitlens get maps from ${service.host}?`);
  expect(service.asked).toEqual([]);
  await ask(page).dblclick();
  await expect(page.locator(".places").first()).toContainText("hits per attack");
  await page.reload();
  await expect(page.locator(".origin")).toContainText(`keeps, from ${service.host}`);
  await visit(page, `${published.site.url}maps/10005060/`);
  await expect(page.locator(".answers")).toContainText(`the copy at ${service.host} is from before that`);
  await page.getByRole("button", { name: "Drop this terrain" }).click();
  await page.locator(".sources").getByLabel("Get maps from").click();
  await page.reload();
  await expect(page.locator(".sources")).toContainText("May Hitlens get maps");
  expect(service.asked).toEqual(["/map/40", "/map/10005060"]);
});

test("the ranking asks only for its five leaders, and only when told to", async ({ page, published, service }) => {
  Object.assign(service, { answer: "with any map", mostAtOnce: 0 });
  await visit(page, `${published.site.url}maps/?as=310-bow.swordTS-15-lv70`);
  await page.getByRole("button", { name: "Check these for safe spots" }).click();
  const leaders = await page.locator(".leaders a").evaluateAll((links) => links.map((link) => link.pathname.split("/").at(-2)));
  expect(service.asked).toEqual([]);
  await ask(page).click();
  await expect(page.locator(".maps .badge").filter({ hasText: "safe spot" })).toHaveCount(leaders.length);
  expect([service.asked, service.mostAtOnce]).toEqual([leaders.map((id) => `/map/${id}`), 1]);
});

for (const [answer, cause] of [
  ["404", "does not have this map"],
  ["500", "an error (status 500)"],
  ["with HTML", "a web page"],
  ["cut short", "was cut short"],
  ["with half of the JSON", "could not be read as a map"],
  ["with another version", "is not Snail Hunting Ground I, since it has other monsters"],
  ["with no monsters", "since it has no monsters"],
  ["with too much", "passed 5 MB"],
  ["with no cross-origin header", "does not let other sites read"],
]) {
  test(`a service that answers ${answer} is named as the cause, and a file still works`, async ({ page, service }) => {
    service.answer = answer;
    await ask(page).click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("link", { name: `${service.url}40` })).toBeVisible();
    await page.getByLabel("Paste the map").fill(REPLY);
    await page.getByRole("button", { name: "Open pasted text" }).click();
    await expect(page.locator(".places").first()).toContainText("hits per attack");
  });
}

test("a slow answer shows progress, can be cancelled, and runs out of time", async ({ page, service }) => {
  service.answer = "slowly";
  await ask(page).click();
  await expect(page.getByText("Received 20 kB")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("cancelled");
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function () {
      this.timeout /= 100;
      send.call(this);
    };
  });
  await ask(page).click();
  await expect(page.getByRole("alert")).toContainText("within 30 seconds");
});

test("a file that comes while the service is slow opens the map", async ({ page, service }) => {
  const crashes = [];
  page.on("pageerror", (error) => crashes.push(error));
  service.answer = "slowly";
  await ask(page).click();
  await expect(page.getByText("Received 20 kB")).toBeVisible();
  await page.getByText("Use a file instead").click();
  await page.getByLabel("Paste the map").fill(REPLY);
  await page.getByRole("button", { name: "Open pasted text" }).click();
  await expect(page.locator(".places").first()).toContainText("hits per attack");
  expect(crashes).toEqual([]);
});

test("the host's own terrain opens with no click", async ({ page, published, service }) => {
  await visit(page, `${published.site.url}maps/41/`);
  await expect(page.locator(".origin")).toContainText("from this site's publisher");
  expect(service.asked).toEqual([]);
});

test("the policy allows the service on the maps' pages alone, and not once it is switched off", async ({ page }) => {
  const allowed = (folder, path) => /connect-src ([^"]*)"/.exec(readFileSync(join(folder, path, "index.html"), "utf8"))[1];
  const withService = "'self' https://maplestory.io";
  expect(["maps", "maps/40", "sandbox"].map((path) => allowed(DIST, path))).toEqual([withService, withService, "'self'"]);
  const site = await publish("off");
  expect(allowed(site.folder, "maps/40")).toBe("'self'");
  await visit(page, `${site.url}maps/40/`);
  await expect(page.getByLabel("Paste the map")).toBeVisible();
  await expect(page.getByRole("button", { name: "Yes, get maps" })).toHaveCount(0);
  site.close();
});
