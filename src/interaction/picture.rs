//! The user's choices for an exported picture, on any page.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::maple::picture::Options;

/// Where the browser keeps the choices.
pub const STORAGE_KEY: &str = "hitlens.picture";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum PictureSize {
    Small,
    #[default]
    Medium,
    Large,
}

impl PictureSize {
    /// In pixels.
    pub fn width(self) -> u32 {
        match self {
            Self::Small => 480,
            Self::Medium => Options::default().width,
            Self::Large => 1400,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "Small",
            Self::Medium => "Medium",
            Self::Large => "Large",
        }
    }
}

/// How the user likes their pictures. The browser remembers it, so that a guide's pictures match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PictureChoices {
    pub size: PictureSize,
    pub light: bool,
    pub full: bool,
    /// The crop is the view on screen, and not just the action.
    pub own_view: bool,
    /// A story's picture has only the slide on screen.
    pub one_slide: bool,
}

impl PictureChoices {
    /// The options for a picture with a credit to `site`, when `slide` is the one on screen.
    pub fn options(self, site: String, slide: usize) -> Options {
        let Self { size, light, full, own_view, one_slide } = self;
        Options {
            width: size.width(),
            light,
            full,
            own_view,
            slide: one_slide.then_some(slide),
            site,
        }
    }
}
