// The main uses in Firefox and WebKit. Each is skipped where it is not installed.
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { OTHER_BROWSERS, eventually } from "./support/other-browsers.js";
import { CROWD, expect, hitlens, test } from "./support/sandbox.js";

/** What a user does, on top of a browser's few commands. */
function user(browser) {
  const texts = (selector) =>
    browser.run((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent), selector);
  const isLive = () => eventually(async () => expect((await texts("body[data-live] [data-camera]")).length).toBeGreaterThan(0));
  const onCanvas = (point) =>
    browser.run(([x, y]) => {
      const canvas = document.querySelector("canvas");
      const [[scale, left, top], frame] = [canvas.dataset.camera.split(" ").map(Number), canvas.getBoundingClientRect()];
      return [frame.x + left + x * scale, frame.y + top + y * scale].map(Math.round);
    }, point);
  const middleOf = (selector, text) => {
    const found = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  return {
    visit: (address) => browser.go(address).then(isLive),
    sees: (selector, pattern) => eventually(async () => expect((await texts(selector)).join(" ")).toMatch(pattern)),
    drag: async (from, to) => browser.drag(await onCanvas(from), await onCanvas(to)),
    async click(selector, text = "") {
      const middle = await eventually(() => browser.run(middleOf, selector, text));
      await browser.drag(middle, middle);
    },
    async pick(file) {
      // The browser's own chooser cannot be driven, so it is kept from opening.
      await browser.run(() => {
        HTMLInputElement.prototype.click = () => {};
        document.querySelector("footer [data-pick]").click();
      });
      await browser.choose(resolve(file));
    },
  };
}

for (const { name, program, start } of OTHER_BROWSERS) {
  test(`browsing, editing, sharing, opening and saving work in ${name}`, async ({ site }, { outputDir }) => {
    test.skip(!program, `${name} is not installed`);
    test.slow();
    mkdirSync(outputDir, { recursive: true });
    const browser = await start(program, outputDir);
    const { visit, sees, drag, click, pick } = user(browser);
    try {
      await visit(`${site}skills/rush/`);
      await drag([240, -25], [270, -25]);
      await sees(".readout", /outside.*px short/);
      await visit(`${site}weapons/spear/`);
      await sees(".findings", /22 px to 150 px/);

      await visit(`${site}sandbox/`);
      await sees(".rows .verdict", CROWD.join(" "));
      await drag([298, -45], [75, -45]);
      await sees(".headline", /^1 of 7 hit/);
      await click(".tabs button", "Where to stand");
      await sees(".spots h2", /The best places hit 5/);
      await click(".tabs button", "Why");
      await click(".actions .primary");
      const link = await eventually(() => browser.run(() => document.querySelector("dialog input").value));
      expect(hitlens(["explain", link])).toContain("1 of 7 hit");
      await click("dialog button", "Save scenario file");
      await eventually(() => {
        const saved = readdirSync(outputDir, { recursive: true }).find((path) => path.endsWith("wall.json"));
        expect(hitlens(["explain", "-"], readFileSync(join(outputDir, saved)))).toContain("1 of 7 hit");
      });
      await click("dialog button", "Save PNG");
      await sees(".notice", /Saved as .*png/);

      await visit(`${site}rules/`);
      await visit(`${site}sandbox/`);
      await sees(".headline", /^1 of 7 hit/);
      await visit(site);
      await pick("tests/fixtures/exports/900000001.img.xml");
      await sees(".reports", /Map 900000001, with \d+ footholds/);
      await browser.reload();
      await sees(".eyebrow", "Map 900000001");
      await visit(link);
      await sees(".headline", /^1 of 7 hit/);

      await visit(`${site}lab/`);
      await sees(".headline", /^1 hit, 200 damage/);
      await drag([1000, -900], [2500, -900]);
      await sees(".headline", /^No hit/);
      await pick("tests/fixtures/lab/rows.json");
      await sees(".notice", /Opened 4 rows/);
      test.info().annotations.push({ type: "browser", description: browser.version });
    } finally {
      await browser.close();
    }
  });
}
