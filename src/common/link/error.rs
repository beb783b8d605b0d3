//! Why a link was refused.

use serde::Serialize;

use crate::common::text::thousands;
use crate::common::{InputError, limits};

/// Why a link could not be read or made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LinkError {
    /// The checksum or the structure is wrong.
    #[error(
        "This link is damaged: it was cut short or changed on its way. Ask for it again, and copy \
         all of it."
    )]
    Damaged,
    /// It is whole, but of a kind, version or section that this release does not know.
    #[error(
        "This link was made by a newer version of Hitlens. Reload the site or update hitlens to \
         open it."
    )]
    Newer,
    /// It is, or would be, longer than [`limits::LINK_CHARS`].
    #[error(
        "This is too large for a link, which holds at most {} characters. Share the scene as a \
         file.",
        thousands(limits::LINK_CHARS)
    )]
    TooLong,
    /// It is whole, and holds a lab scene where a scenario was wanted.
    #[error("This link holds a move lab scene. Open it in the lab, or with `hitlens lab`.")]
    IsLab,
    /// It is whole, and holds a scenario where a lab scene was wanted.
    #[error(
        "This link holds a MapleStory scene. Open it in the sandbox, or with `hitlens explain`."
    )]
    IsScenario,
    /// The scene fails its checks.
    #[error("The link's scene is not valid: {0}")]
    Invalid(#[from] InputError),
}
