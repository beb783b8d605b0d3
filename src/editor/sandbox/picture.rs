//! The picture that Share makes, and the user's choices for it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::common::file;
use crate::common::picture::Picture;
use crate::editor::Editor;
use crate::maple::Answer;
use crate::maple::analysis::Spots;
use crate::maple::diagram::DrawOptions;
use crate::maple::picture::{self, Options};

const STORAGE_KEY: &str = "hitlens.picture";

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

impl Editor<Answer> {
    pub fn picture_choices(&self) -> PictureChoices {
        let stored = || file::read(&self.host.get(STORAGE_KEY)?).ok();
        self.tools.picture.or_else(stored).unwrap_or_default()
    }

    pub fn choose_picture(&mut self, change: impl FnOnce(&mut PictureChoices)) {
        let mut choices = self.picture_choices();
        change(&mut choices);
        self.tools.picture = Some(choices);
        // If storage refuses them, they still last until the page is closed.
        _ = self.host.set(STORAGE_KEY, &file::compact(&choices));
    }

    /// The picture and its description, with any places to stand that are on screen.
    pub fn picture(&self, site: String, spots: Option<Arc<Spots>>) -> (Picture, String) {
        let PictureChoices { size, light, full, own_view, one_slide } = self.picture_choices();
        let mut scenario = self.scene().clone();
        let view = self.picture_camera().visible().grown(-1, -1);
        scenario.view = (!view.is_empty()).then_some(view);
        let slide = one_slide.then_some(scenario.slide());
        let options = Options { width: size.width(), light, full, own_view, slide, site };
        picture::compose(&scenario, &options, &DrawOptions { spots, ..self.export_options() })
            .expect("the editor holds only sound scenes")
    }
}
