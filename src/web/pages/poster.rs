//! The picture that a content page gives a guide writer.

use crate::common::picture::Picture;
use crate::interaction::picture::PictureChoices;
use crate::maple::Scenario;
use crate::maple::diagram::DrawOptions;
use crate::maple::picture::compose;
use crate::web::ui::address;

/// A page's figure under a headline, and its description.
pub fn poster(
    scenario: &Scenario,
    options: DrawOptions,
    (choices, headline): (PictureChoices, String),
) -> (Picture, String) {
    let look = PictureChoices { own_view: false, ..choices }.options(address::site(), 0);
    compose(scenario, &look, &DrawOptions { headline: Some(headline), ..options })
        .expect("a page shows only sound scenes")
}
