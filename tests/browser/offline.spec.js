// What the service worker keeps, and what it fetches after a new deployment.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { CROWD, expect, payloadOf, test, visit } from "./support/sandbox.js";
import { DIST } from "./support/server.js";

test.use({ serviceWorkers: "allow", expectedErrors: /ERR_CONNECTION|ERR_FAILED|503/ });

const offer = (page) => page.locator(".offline");
const WHOLE = "All of Hitlens works offline";

/** Deploys a copy of the site in which only the lab's style sheet has changed. */
function deployNewLabStyles(server, folder) {
  cpSync(DIST, folder, { recursive: true });
  const sheet = join(
    folder,
    readdirSync(folder, { recursive: true }).find((file) => file.endsWith("/lab.css")),
  );
  appendFileSync(sheet, "h1 { --build: next; }");
  renameSync(dirname(sheet), join(folder, "assets/styles/next"));
  execFileSync("target/debug/hitlens-generate", [folder]);
  server.options.folder = folder;
  server.requested.length = 0;
}

const takeNewBuild = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

test("a first visit fetches only what its page needs, and that page then works offline", async ({ page, server, site }) => {
  await visit(page, `${site}skills/heal/`);
  await expect(offer(page)).toContainText(/Keep Hitlens offline.*a download of \d\.\d MB/);
  const others = server.requested.filter((address) => !/^assets\/(styles|scripts|hitlens-content)\//.test(address));
  expect(new Set(others.filter((address) => address !== "manifest.json"))).toEqual(
    new Set(["skills/heal/", "icon.svg", "sw.js"]),
  );
  server.close();
  await visit(page, `${site}skills/heal/?level=3`);
  await expect(page.getByLabel("Skill level", { exact: true })).toHaveValue("3");
  await page.goto(`${site}lab/`);
  await expect(page.getByRole("heading")).toHaveText("You are offline");
});

test("the whole site is kept when asked, and a deployment fetches only what changed", async ({ page, sandbox, server, site }, {
  outputDir,
}) => {
  test.slow();
  await visit(page, site);
  server.options.missing = /^.*weapons\/spear\/$/;
  await sandbox.button("Keep Hitlens offline").click();
  await expect(offer(page)).toContainText("The download stopped", { timeout: 40_000 });
  server.options.missing = undefined;
  await sandbox.button("Keep Hitlens offline").click();
  await expect(offer(page)).toContainText(WHOLE, { timeout: 40_000 });

  deployNewLabStyles(server, outputDir);
  await takeNewBuild(page);
  expect(new Set(server.requested)).toEqual(new Set(["sw.js", "assets/styles/next/lab.css", "lab/", "lab/embed/"]));

  server.close();
  await visit(page, `${site}sandbox#${payloadOf({ attack: { weapon: "spear" }, monsters: [{ monster: 6, x: 90, y: 0 }] })}`);
  await sandbox.expectVerdicts(["hit"]);
  await visit(page, `${site}rules/`);
  expect(String(await sandbox.download(page.getByRole("link", { name: "skills.csv" })))).toContain("Iron Arrow");
  await visit(page, `${site}lab/`);
  await expect(page.locator("h1")).toHaveCSS("--build", "next");
  await sandbox.button("Remove the offline copy").click();
  await expect(sandbox.button("Keep Hitlens offline")).toBeVisible();
});

test("visited pages and saved work outlast a deployment", async ({ page, sandbox, server, site }, { outputDir }) => {
  await visit(page, `${site}lab/`);
  await expect(offer(page)).toContainText("already work offline");
  await sandbox.open();
  await sandbox.drag([298, -45], [75, -45]);
  await expect(offer(page)).toContainText("already work offline");
  deployNewLabStyles(server, outputDir);
  await takeNewBuild(page);
  expect(server.requested).not.toContain("lab/embed/");

  server.close();
  await page.reload();
  await sandbox.expectVerdicts(CROWD.with(5, "hit"));
  await visit(page, `${site}lab/`);
  await expect(page.locator("h1")).toHaveCSS("--build", "next");
});

test("installing the site keeps all of it", async ({ page, site }) => {
  await visit(page, site);
  await expect(offer(page)).toContainText("Keep Hitlens offline");
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect(offer(page)).toContainText(WHOLE, { timeout: 40_000 });
});

test("someone who was given the whole site unasked keeps a whole copy", async ({ page, site }) => {
  await page.goto(`${site}404.html`);
  await page.evaluate(async (site) => (await caches.open(`hitlens ${site} 0123456789ab`)).put(site, new Response("old")), site);
  await visit(page, site);
  await expect(offer(page)).toContainText(WHOLE, { timeout: 40_000 });
});
