/**
 * Where a map point is in the window.
 * @param {import("@playwright/test").Locator} canvas
 * @param {number[]} point
 */
export async function pointOn(canvas, [x, y]) {
  await canvas.and(canvas.page().locator("[data-camera]")).waitFor();
  const [scale, left, top] = String(await canvas.getAttribute("data-camera"))
    .split(" ")
    .map(Number);
  const frame = (await canvas.boundingBox()) ?? { x: 0, y: 0 };
  return { x: frame.x + left + x * scale, y: frame.y + top + y * scale };
}
