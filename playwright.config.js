import { defineConfig } from "@playwright/test";
import { QUIET_FLAGS, chromiumPath } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Only the offline tests want it, and it would fetch the whole site in every other.
    serviceWorkers: "block",
    actionTimeout: 10_000,
    launchOptions: { executablePath: chromiumPath(), args: QUIET_FLAGS },
  },
});
