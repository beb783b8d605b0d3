//! Screenshots in the browser: decoding and drawing them, and keeping them in IndexedDB.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d as Context};

use super::dom::property;
use crate::common::picture::{Bitmap, BitmapId, PxRect};
use crate::common::{InputError, Result};

#[wasm_bindgen(raw_module = "./bitmaps.js")]
extern "C" {
    #[wasm_bindgen(js_name = decodeFile, catch)]
    async fn decode_file(file: &Blob) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = encodeImage, catch)]
    async fn encode_image(image: &JsValue, width: usize, height: usize)
    -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = holdImage, catch)]
    async fn hold_image(id: &str, bytes: Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = drawImage)]
    fn draw_image(context: &Context, id: &str, frame: &[f64], opacity: f64);
}

#[wasm_bindgen(raw_module = "./kept.js")]
extern "C" {
    #[wasm_bindgen(js_name = listPictures, catch)]
    async fn list_pictures() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = getPicture, catch)]
    async fn get_picture(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = putPicture, catch)]
    async fn put_picture(id: &str, bytes: Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = deletePicture, catch)]
    async fn delete_picture(id: &str) -> Result<JsValue, JsValue>;
}

/// A picture as a scene keeps it, and the size that it came in. Its header must have been measured.
pub async fn prepare(file: &Blob) -> Result<(Bitmap, [usize; 2])> {
    let image = decode_file(file).await.map_err(|_| Bitmap::damaged())?;
    let size =
        ["width", "height"].map(|side| property(&image, side).as_f64().unwrap_or(1.0) as usize);
    let [width, height] = Bitmap::kept_size(size);
    let bytes = encode_image(&image, width, height).await.map_err(|_| {
        InputError::because(
            "this browser has too little memory for it. Crop it, or make it smaller",
        )
    })?;
    Ok((Bitmap::new(&Uint8Array::new(&bytes).to_vec())?, size))
}

/// Makes this the one bitmap that [`draw`] has.
pub async fn decode(bitmap: &Bitmap) -> Result<()> {
    let held = hold_image(&bitmap.id().to_string(), bitmap.bytes().into()).await;
    held.map(drop).map_err(|_| Bitmap::damaged())
}

pub fn draw(context: &Context, id: BitmapId, frame: PxRect, opacity: u32) {
    let PxRect { x, y, width, height } = frame;
    draw_image(context, &id.to_string(), &[x, y, width, height], f64::from(opacity) / 100.0);
}

/// Those that this browser keeps, or none if it will not say.
pub async fn list() -> Vec<BitmapId> {
    let keys = list_pictures().await.map(|keys| Array::from(&keys)).unwrap_or_default();
    keys.iter().filter_map(|key| BitmapId::read(&key.as_string()?)).collect()
}

pub async fn get(id: BitmapId) -> Option<Bitmap> {
    let bytes: Uint8Array = get_picture(&id.to_string()).await.ok()?.dyn_into().ok()?;
    Bitmap::new(&bytes.to_vec()).ok().filter(|bitmap| bitmap.id() == id)
}

/// False if the browser refused it.
pub async fn put(bitmap: &Bitmap) -> bool {
    put_picture(&bitmap.id().to_string(), bitmap.bytes().into()).await.is_ok()
}

/// One that the browser will not delete now is deleted by a later upkeep.
pub async fn delete(id: BitmapId) {
    let _ = delete_picture(&id.to_string()).await;
}
