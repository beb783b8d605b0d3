//! The picture that Share makes, and the user's choices for it.

use std::sync::Arc;

use crate::common::file;
use crate::common::picture::Picture;
use crate::editor::Editor;
use crate::interaction::picture::{PictureChoices, STORAGE_KEY};
use crate::maple::Answer;
use crate::maple::diagram::DrawOptions;
use crate::maple::patrol::StillSurvey;
use crate::maple::picture;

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
    pub fn picture(&self, site: String, spots: Option<Arc<StillSurvey>>) -> (Picture, String) {
        let mut scenario = self.scene().clone();
        let view = self.picture_camera().visible().grown(-1, -1);
        scenario.view = (!view.is_empty()).then_some(view);
        let options = self.picture_choices().options(site, scenario.slide());
        let zone = self.zone();
        picture::compose(&scenario, &options, &DrawOptions { spots, zone, ..self.export_options() })
            .expect("the editor holds only sound scenes")
    }
}
