// Decoding, shrinking and drawing screenshots. src/web/ui/bitmaps.rs calls these. Nothing here makes a request.

const QUALITY = 0.92;
/** What shows through a picture that is transparent. It is the canvas's own colour. */
const BACKGROUND = "#10141b";
/** From this many device pixels to each of its own, a picture is drawn in squares, which are easier to aim at than a blur. */
const SQUARES_FROM = 4;

/**
 * A photo comes out the right way up.
 * @param {Blob} file
 * @returns {Promise<ImageBitmap>}
 */
export const decodeFile = (file) => createImageBitmap(file);

/**
 * The picture at this size, as a JPEG. It is made from the pixels alone, so it has none of the file's metadata.
 * @param {ImageBitmap} image It is closed afterwards.
 * @param {number} width
 * @param {number} height
 * @returns {Promise<Uint8Array>}
 */
export async function encodeImage(image, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { fillStyle: BACKGROUND, imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  image.close();
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  // Safari has little memory for canvases, and is slow to take it back.
  canvas.width = 0;
  if (!file) throw new Error("The browser would not encode the picture.");
  return new Uint8Array(await file.arrayBuffer());
}

/** @type {{id: string, image: ImageBitmap} | undefined} A decoded 4K picture takes 33 MB, so only one is held. */
let held;

/**
 * @param {string} id
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<void>}
 */
export async function holdImage(id, bytes) {
  const image = await decodeFile(new Blob([bytes]));
  held?.image.close();
  held = { id, image };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} id
 * @param {Float64Array} frame Its x, y, width and height.
 * @param {number} opacity From 0 to 1.
 */
export function drawImage(context, id, [x, y, width, height], opacity) {
  if (held?.id !== id) return;
  context.save();
  context.globalAlpha = opacity;
  context.imageSmoothingEnabled = (context.getTransform().a * width) / held.image.width < SQUARES_FROM;
  context.drawImage(held.image, x, y, width, height);
  context.restore();
}
