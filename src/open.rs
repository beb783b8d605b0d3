//! The one place that decides what a file, a link or pasted text is.
//!
//! It goes by what the input is meant as, sound or not, so that its mistakes are then reported by
//! the right reader.
//!
//! ```
//! use hitlens::open::{Kind, Product, identify};
//!
//! assert_eq!(identify(br#"{"version": 1, "attack": {}}"#), Kind::Scene(Product::Maple));
//! assert_eq!(identify(b"<https://example.org/lab/#L1cut>"), Kind::Link(Product::Lab));
//! assert_eq!(identify(b"https://example.org/news"), Kind::Unknown);
//! ```

pub use crate::common::link::Product;

use crate::common::chat::{self, Found};
use crate::common::file;
use crate::common::picture::Bitmap;

/// How much of a file is looked at: the whole of the largest lab file.
const SNIFFED_BYTES: usize = crate::lab::limits::FILE_BYTES;
/// An export shows what it is in its first nodes.
pub const EXPORT_SNIFFED_BYTES: usize = 20_000;

/// What an input is meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A share link, perhaps inside other text.
    Link(Product),
    /// A scenario file or a lab file.
    Scene(Product),
    /// A Hitlens file with too little in it to say whose it is.
    EitherScene,
    /// Street Fighter IV hit box rows, as a JSON dump or as grid text.
    Rows,
    /// An XML or JSON export of MapleStory's data.
    Export,
    /// The file in which the site keeps all of a browser's saved scenes.
    SavedScenes,
    /// A picture of any kind, which the sandbox takes for a screenshot.
    Picture,
    /// None of these.
    Unknown,
}

impl Kind {
    /// The product that opens it, if only one can.
    pub fn product(self) -> Option<Product> {
        match self {
            Self::Link(product) | Self::Scene(product) => Some(product),
            Self::Export | Self::Picture => Some(Product::Maple),
            Self::Rows => Some(Product::Lab),
            Self::EitherScene | Self::SavedScenes | Self::Unknown => None,
        }
    }
}

/// Tells by content, in any encoding that Hitlens reads, and among any words of a chat.
pub fn identify(bytes: &[u8]) -> Kind {
    let text = file::decode_lossy(&bytes[..bytes.len().min(SNIFFED_BYTES)]);
    if file::is_binary(&text) {
        return if Bitmap::is_picture(bytes) { Kind::Picture } else { Kind::Unknown };
    }
    match chat::find(&text) {
        // A link that is cut too short to say whose it is goes to the sandbox.
        Found::Link(payload) => Kind::Link(Product::of_payload(&payload).unwrap_or(Product::Maple)),
        Found::Json(json) => kind_of_json(&json),
        Found::Xml(_) => Kind::Export,
        Found::Table(_) => Kind::Rows,
        Found::Other(_) => Kind::Unknown,
    }
}

/// It looks for keys in the text, since broken JSON has a kind too. A quote in a user's own words
/// is escaped, so those never pass for a key.
fn kind_of_json(json: &str) -> Kind {
    let mut gist = json.to_ascii_lowercase();
    gist.retain(|c| !c.is_whitespace());
    let has = |keys: &[&str]| keys.iter().any(|key| gist.contains(&format!("\"{key}\":")));
    if has(&["saved_scenes"]) {
        Kind::SavedScenes
    } else if has(&["fighters"]) {
        Kind::Scene(Product::Lab)
    } else if has(&["startframe", "commandlists", "floats"]) {
        Kind::Rows
    } else if has(&["_dirtype", "footholds", "foothold", "info", "lt"]) {
        Kind::Export
    } else if has(&["attack", "monsters", "terrain"]) && !has(&["moves", "layers"]) {
        Kind::Scene(Product::Maple)
    } else if has(&["version", "title"]) {
        Kind::EitherScene
    } else if gist.contains(".img\":{") || gist.starts_with('{') && has(&["name", "skill"]) {
        Kind::Export
    } else if file::check_syntax(json).is_err() {
        // Either editor's reader will say where it is broken.
        Kind::EitherScene
    } else {
        Kind::Unknown
    }
}
