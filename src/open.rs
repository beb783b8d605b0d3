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

use crate::common::file::{decode, unfenced};
use crate::common::link::{is_sealed, payload_in};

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
    /// None of these.
    Unknown,
}

impl Kind {
    /// The product that opens it, if only one can.
    pub fn product(self) -> Option<Product> {
        match self {
            Self::Link(product) | Self::Scene(product) => Some(product),
            Self::Export => Some(Product::Maple),
            Self::Rows => Some(Product::Lab),
            Self::EitherScene | Self::SavedScenes | Self::Unknown => None,
        }
    }
}

/// Tells by content, in any encoding that Hitlens reads.
pub fn identify(bytes: &[u8]) -> Kind {
    let start = gist(bytes, EXPORT_SNIFFED_BYTES);
    let start = start
        .trim_start_matches('`')
        .trim_start_matches(|c: char| c.is_ascii_alphabetic())
        .trim_start();
    if start.starts_with(r#"{"version":1,"saved_scenes":"#) {
        return Kind::SavedScenes;
    }
    let export_marks = ["\"_dirtype\":", "\"footholds\":{", "\"footholds\":[", "<imgdir", "<dir"];
    if start.starts_with(['{', '<']) && export_marks.iter().any(|mark| start.contains(mark)) {
        let is_in_users_text = start.starts_with('{') && start.contains("\"version\":");
        if !is_in_users_text || start.contains("\"_dirtype\":") {
            return Kind::Export;
        }
    }
    let list_item = start.strip_prefix('[').map(str::trim_start);
    let is_member = start.starts_with('"') && (start.contains("\":[") || start.contains("\":{"));
    if start.starts_with('{')
        || is_member
        || list_item.is_some_and(|item| item.starts_with(['{', ']']))
    {
        return kind_of_json(&gist(bytes, SNIFFED_BYTES));
    }
    let text = decode(&bytes[..bytes.len().min(SNIFFED_BYTES)]).unwrap_or_default();
    if let Some(product) = link_in(&text) {
        Kind::Link(product)
    } else if start.starts_with('<') && (start.starts_with("<?xml") || start.contains("name=")) {
        Kind::Export
    } else if unfenced(&text).lines().filter(|line| !line.trim().is_empty()).take(12).any(is_row) {
        Kind::Rows
    } else {
        Kind::Unknown
    }
}

/// The visible ASCII of a file's start, in lower case, which is the same in any encoding.
fn gist(bytes: &[u8], length: usize) -> String {
    let visible = bytes.iter().take(length).filter(|byte| byte.is_ascii_graphic());
    visible.map(|&byte| byte.to_ascii_lowercase() as char).collect()
}

fn kind_of_json(gist: &str) -> Kind {
    let has = |keys: &[&str]| keys.iter().any(|key| gist.contains(&format!("\"{key}\":")));
    if has(&["fighters"]) {
        Kind::Scene(Product::Lab)
    } else if has(&["startframe", "commandlists", "floats"]) {
        Kind::Rows
    } else if has(&["attack", "monsters", "terrain"]) && !has(&["moves", "layers"]) {
        Kind::Scene(Product::Maple)
    } else if has(&["version", "title"]) {
        Kind::EitherScene
    } else if has(&["info"]) {
        Kind::Export
    } else {
        Kind::Unknown
    }
}

fn is_row(line: &str) -> bool {
    line.trim().matches(['\t', ',', ';']).count() >= 8
        && line.contains(|c: char| c.is_ascii_digit())
}

/// Whose link this text holds. One that is cut too short to say goes to the sandbox.
fn link_in(text: &str) -> Option<Product> {
    let Ok(payload) = payload_in(text) else { return text.contains('#').then_some(Product::Maple) };
    let has_page =
        ["sandbox", "embed", "lab/", "lab#", "lab%"].iter().any(|page| text.contains(page))
            && (text.contains('#') || text.contains("%23"));
    let is_payload = (payload.starts_with("S1") || payload.starts_with("L1"))
        && payload.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (has_page || is_payload || is_sealed(&payload))
        .then(|| Product::of_payload(&payload).unwrap_or(Product::Maple))
}
