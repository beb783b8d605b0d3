// The move lab as a user sees it. It has the sandbox's habits, with y pointing up.
import { Sandbox, test as base, expect, hitlens, visit } from "./sandbox.js";

const flipped = ([x, y]) => [x, -y];

const TABS = {
  Build: ["Move", "Hit boxes", "Attacks"],
  "Set up": ["Defender", "Walls", "Layers"],
  Test: ["Window", "Latency"],
};

/** Opens one of the lab's panels, by way of its tab. */
export async function openPanel(page, name) {
  const tab = Object.keys(TABS).find((tab) => TABS[tab].includes(name));
  for (const button of [tab, name])
    await page.locator(".tabs, .panels").getByRole("button", { name: button, exact: true }).click();
}

export class Lab extends Sandbox {
  constructor(page, site) {
    super(page, site);
    this.slider = page.getByRole("slider", { name: "Tick" });
  }

  async open(scene) {
    await visit(
      this.page,
      scene
        ? hitlens(["link", "-", "--base", this.site], JSON.stringify(scene)).trim().replace("#", "?edit#")
        : `${this.site}lab/`,
    );
  }

  async example(title) {
    await this.button("Examples").click();
    await this.dialog.getByRole("button", { name: title }).click();
  }

  panel(name) {
    return openPanel(this.page, name);
  }

  field(label) {
    return this.page.getByRole("region", { name: "Controls" }).getByLabel(label, { exact: true });
  }

  async type(label, value) {
    await this.field(label).fill(String(value));
    await this.field(label).press("Enter");
  }

  async paste(text) {
    await this.bring("paste", { text });
  }

  drag(from, to, options) {
    return super.drag(flipped(from), flipped(to), options);
  }

  touch(paths) {
    return super.touch(paths.map((path) => path.map(flipped)));
  }

  async tick() {
    return Number(await this.slider.getAttribute("aria-valuenow"));
  }

  expectTick(tick) {
    return expect(this.slider).toHaveAttribute("aria-valuenow", String(tick));
  }

  /** The first line of the log has this reason. */
  expectReason(reason) {
    return expect(this.page.locator("[data-reason]:not(.routine)").first()).toHaveAttribute("data-reason", reason);
  }

  /** How many pixels of the canvas are close to a colour. */
  pixels([red, green, blue]) {
    return this.canvas.evaluate(
      (canvas, colour) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          count += colour.every((part, index) => Math.abs(data[at + index] - part) < 24);
        return count;
      },
      [red, green, blue],
    );
  }
}

export const test = base.extend({ lab: ({ page, site }, use) => use(new Lab(page, site)) });
