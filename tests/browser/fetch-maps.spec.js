// The publisher's command, against the stand-in for the map service. It needs no browser.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { LISTED, replyFor, serveMaps } from "./support/map-service.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  publisher: async ({}, use) => {
    const [service, folder] = [await serveMaps(), mkdtempSync(join(tmpdir(), "hitlens-"))];
    const start = (timeout = "30") => {
      service.asked.length = 0;
      const env = { HITLENS_MAP_SERVICE: service.url };
      const child = spawn("target/debug/hitlens-fetch-maps", [folder, "--timeout", timeout], { env });
      let said = "";
      child.stderr.on("data", (text) => (said += text));
      return { child, ended: new Promise((resolve) => child.on("close", (status) => resolve({ status, said }))) };
    };
    await use({ service, folder, start });
    service.close();
    rmSync(folder, { recursive: true });
  },
});

test("each map is saved once, one at a time, and a second run asks only for what failed", async ({ publisher }) => {
  const { service, folder, start } = publisher;
  const bad = { 40: "with another version", 41: "500", 42: "cut short", 50: "404", 1000: "with HTML", 1001: "slowly" };
  service.answer = (id) => bad[id] ?? "with any map";
  const { status, said } = await start("1").ended;
  expect([status, service.asked.length, service.mostAtOnce]).toEqual([1, LISTED.length, 1]);
  expect(said).toContain("(40): not saved: its reply is not Snail Hunting Ground I");
  expect(said).toContain("(1001): failed: it did not answer in full in time");
  expect(said).toContain("4 requests failed");
  expect(readdirSync(folder)).toHaveLength(LISTED.length - 6);

  writeFileSync(join(folder, "30.json"), "{");
  service.answer = (id) => (id === 50 ? "404" : "with any map");
  expect((await start().ended).status).toBe(0);
  expect(service.asked).toEqual(["30", ...Object.keys(bad)].map((id) => `/map/${id}`));
  expect(readFileSync(join(folder, "30.json"), "utf8")).toBe(replyFor(30));
});

test("an interrupted run leaves only whole maps, and a service that is down is left in peace", async ({ publisher }) => {
  const { service, folder, start } = publisher;
  service.answer = (id) => (id === 41 ? "slowly" : "with any map");
  const { child, ended } = start();
  await expect.poll(() => service.asked).toContain("/map/41");
  child.kill("SIGKILL");
  await ended;
  expect(readdirSync(folder).sort()).toEqual(["30.json", "40.json"]);

  service.answer = "500";
  const { status, said } = await start().ended;
  expect([status, service.asked[0], service.asked.length]).toEqual([1, "/map/41", 5]);
  expect(said).toContain("failed 5 times in a row");
});
