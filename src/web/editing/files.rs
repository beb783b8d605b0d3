//! Files and text that come in by drop, paste or picking. `files.js` gathers them from the whole site.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, File};

use crate::text::check_file_size;
use crate::web::ui::{address, dom};
use crate::{InputError, limits};

/// The name of a file that was made from text. `files.js` uses the same.
pub const PASTED: &str = "Pasted text";
const ARRIVED: &str = "hitlens:files";

pub fn listen(receive: impl Fn(Vec<File>) + 'static) {
    address::set_param("files", None);
    dom::listen(&window(), ARRIVED, move |event| {
        let files: Array = event.unchecked_ref::<CustomEvent>().detail().unchecked_into();
        receive(files.iter().map(JsCast::unchecked_into).collect());
    });
}

pub fn receive_text(text: &str) {
    if let Ok(file) = File::new_with_str_sequence(&Array::of1(&text.into()), PASTED) {
        dom::announce(ARRIVED, &Array::of1(&file));
    }
}

/// Takes a file from the sandbox to the lab, or the other way.
pub fn hand_over(file: &File) {
    dom::announce("hitlens:hand-over", &Array::of1(file));
}

pub async fn bytes_of(file: &File) -> Result<Vec<u8>, InputError> {
    check_file_size(file.size() as usize, limits::FILE_BYTES)?;
    let unreadable = |_| InputError::Unreadable("it could not be read. If it is a folder, bring the files inside it".into());
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(unreadable)?).to_vec())
}
