// Screenshots that are drawn from our own shapes, and a user who follows the flow on one.
import { pointOn } from "./canvas.js";

/** Where the monster's feet are from the character's, in the game's pixels. */
export const MONSTER_AT = [230, -60];

/**
 * Busy scenery, a character 64 px tall, and a cyan monster on a ledge, all at `scale`.
 * @param {import("@playwright/test").Page} page
 * @param {{width: number, height: number, scale: number, titleBar?: number, type?: string}} screen
 */
export async function drawScreenshot(page, { width, height, scale, titleBar = 0, type = "image/png" }) {
  const soles = [Math.round(width * 0.37), Math.round(height * 0.66)];
  const url = await page.evaluate(
    ({ width, height, scale, titleBar, type, soles, at }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      /** @type {(fillStyle: string, ...frame: [number, number, number, number]) => void} */
      const box = (fillStyle, ...frame) => Object.assign(context, { fillStyle }).fillRect(...frame);
      const colours = ["#ffffff", "#bfe0ff", "#ff6b6b", "#4a9e50", "#f5e6a0", "#20242c"];
      box(colours[1], 0, 0, width, height);
      for (let n = 0; n < (width * height) / 3000; n++)
        box(colours[n % 6], (n * 7919) % width, (n * n * 31) % height, 8 + (n % 37), 8 + (n % 23));
      context.setTransform(scale, 0, 0, scale, soles[0], soles[1]);
      for (let tile = -20; tile < 20; tile++) box(tile % 2 ? "#8a6436" : "#b08d62", 90 * tile, -8, 90, 68);
      box("#8a6436", at[0] - 90, at[1] - 8, 180, 30);
      box("#6040c0", -9, -36, 18, 36);
      box("#ffd9b0", -15, -64, 30, 30);
      box("#00ffff", at[0] - 22, at[1] - 50, 44, 50);
      context.resetTransform();
      box("#ffffff", 0, 0, width, titleBar);
      // This stands for the chat, which an exported picture must leave out.
      box("#ff00ff", 0, height - 30 * scale, 150 * scale, 30 * scale);
      return canvas.toDataURL(type);
    },
    { width, height, scale, titleBar, type, soles, at: MONSTER_AT },
  );
  const file = { name: `miss.${type.split("/")[1]}`, mimeType: type, buffer: Buffer.from(url.split(",")[1], "base64") };
  return { file, width, height, scale, soles };
}

/**
 * The frame of a colour on a canvas, in the window's pixels, if the colour is there.
 * @param {import("@playwright/test").Locator} canvas
 * @param {number[]} colour
 */
export function findColour(canvas, colour) {
  return canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas, colour) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let [left, right, bottom] = [Infinity, -Infinity, -Infinity];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (colour.some((value, channel) => Math.abs(data[4 * pixel + channel] - value) > 50)) continue;
      const x = pixel % canvas.width;
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x + 1), Math.floor(pixel / canvas.width) + 1];
    }
    const { x, y, width } = canvas.getBoundingClientRect();
    const share = width / canvas.width;
    return left > right ? undefined : { left: x + left * share, right: x + right * share, bottom: y + bottom * share };
  }, colour);
}

/**
 * Follows the flow to its verdict as a Spearman who has not been here before, and counts the taps.
 * @param {import("@playwright/test").Page} page
 * @param {Awaited<ReturnType<typeof drawScreenshot>>} shot
 * @param {boolean} [isCropped] The figure has to be fitted.
 */
export async function followFlow(page, { width, height, scale, soles }, isCropped) {
  const canvas = page.locator(".stage > canvas");
  let taps = 0;
  const settled = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  /** @type {(at: {x: number, y: number}) => Promise<unknown>} */
  const tap = ({ x, y }) => (taps++, page.mouse.click(Math.round(x), Math.round(y)).then(settled));
  /** @type {(name: string | RegExp) => Promise<unknown>} */
  const press = (name) => (taps++, page.getByRole("button", { name }).first().click().then(settled));

  await page.getByRole("heading", { name: "Check the size" }).waitFor();
  // The whole picture is in view, with its middle at (0, 0).
  const origin = await pointOn(canvas, [0, 0]);
  const frame = (await canvas.boundingBox()) ?? { width: 0, height: 0 };
  const perPixel = Math.min(frame.width / width, frame.height / height) / ((await pointOn(canvas, [1, 0])).x - origin.x);
  const feet = [(soles[0] - width / 2) * perPixel, (soles[1] - height / 2) * perPixel];
  await tap(await pointOn(canvas, feet));
  if (isCropped) {
    const [from, to] = await Promise.all([64, 64 * scale * perPixel].map((up) => pointOn(canvas, [feet[0], feet[1] - up])));
    taps++;
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }
  for (const name of ["The size is right", "Facing right", "Spearman", "Power Strike"]) await press(name);
  const monster = await findColour(canvas, [0, 220, 220]);
  if (!monster) throw new Error("The monster is not in view.");
  await tap({ x: (monster.left + monster.right) / 2, y: monster.bottom });
  await press(/^Stump/);
  await page.locator(".question .headline").waitFor();
  return taps;
}
