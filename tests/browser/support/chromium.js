// Finds the Chromium to test in. Run as a script, it prints the path, or fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Keeps Chromium from calling home, which only fails on a closed network. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--disable-quic",
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function onPath(names) {
  return names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string} */
export function chromiumPath() {
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const path = process.env.HITLENS_CHROMIUM ?? onPath(NAMES) ?? [mac, chromium.executablePath()].find(existsSync);
  if (!path || !existsSync(path)) throw new Error("No Chromium found. Install it, or set HITLENS_CHROMIUM to its path.");
  return path;
}

if (process.argv[1] === import.meta.filename) console.log(chromiumPath());
