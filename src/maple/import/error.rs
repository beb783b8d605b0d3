//! Why an export was refused.

use serde::{Deserialize, Serialize};

use crate::common::InputError;

/// Why an export could not be used. Each message names the cause and the next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ImportError {
    /// A packed `.wz` or `.img`, or some other binary file.
    #[error(
        "this is packed game data or another binary file, and not an export. Open it in \
         HaRepacker or WzComparerR2, export one .img as XML, and bring that file"
    )]
    Binary,
    /// A screenshot or a sprite.
    #[error(
        "this is a picture, and not an export. To ask about a screenshot, bring it to the site by \
         itself. For figures, export the map's or monster's .img as XML or JSON"
    )]
    Picture,
    /// A zip or similar.
    #[error("this is a compressed archive. Unpack it, and bring the XML or JSON files inside")]
    Archive,
    /// XML with a document type, which can define entities.
    #[error(
        "this XML has a DOCTYPE or entity definitions, which no export needs and Hitlens does not \
         expand. Export it again, or remove the <!DOCTYPE …> part"
    )]
    Entities,
    /// XML that is cut off or malformed.
    #[error("{problem} at line {line}. Export it again, and bring the whole file")]
    Xml {
        /// Where reading stopped.
        line: usize,
        /// What was found there.
        problem: String,
    },
    /// Text that is unreadable, too large, or has a wrong value.
    #[error("{0}. {advice}", advice = advice(.0))]
    Input(#[from] InputError),
    /// A map whose terrain is in another map's file.
    #[error(
        "this map is only a link: its terrain is in map {0}. Export {0}.img and bring that file"
    )]
    MapLink(String),
    /// Terrain that has a listed map's id, or was given as that map, and is not it.
    #[error("it is not {name}, since {reason}")]
    OtherMap {
        /// The listed map's name.
        name: String,
        /// Such as "it has no monsters".
        reason: String,
    },
    /// A monster whose frames are in another monster's file.
    #[error(
        "this monster is only a link: its frames are in monster {0}. Export {0}.img and bring it \
         along with this file"
    )]
    MonsterLink(String),
    /// `uol` links that never reach a value.
    #[error(
        "the uol link at {0} goes round in a cycle. Point it at a real node, or export the file \
         again"
    )]
    Cycle(String),
    /// Readable, but none of the kinds that Hitlens uses.
    #[error(
        "{0}. Bring an XML or JSON export of a map, a monster, String/Mob.img, a skill file or an \
         afterimage. From WzComparerR2, bring its XML"
    )]
    Unrecognised(String),
    /// What a browser kept of an export can no longer be read.
    #[error(
        "the copy in this browser is damaged, or from a newer Hitlens. Reload, or bring it again"
    )]
    DamagedCopy,
}

impl ImportError {
    pub(super) fn unrecognised(cause: &str) -> Self {
        Self::Unrecognised(cause.into())
    }
}

fn advice(error: &InputError) -> &'static str {
    match error {
        InputError::PastLimit { .. } => "Export one map or monster at a time",
        _ => "If in doubt, export it again",
    }
}
