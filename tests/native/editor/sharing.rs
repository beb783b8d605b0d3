//! The picture that Share makes.

use hitlens::editor::sandbox::Panel;
use hitlens::interaction::picture::{PictureChoices, PictureSize};
use hitlens::targeting::Step;

use super::*;

#[test]
fn the_choices_for_a_picture_outlast_the_visit_and_give_its_true_width() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    editor.choose_picture(|choices| choices.size = PictureSize::Small);
    editor.choose_picture(|choices| choices.light = true);
    let later: Sandbox = tab.beside().load();
    let chosen = PictureChoices { size: PictureSize::Small, light: true, ..Default::default() };
    assert_eq!(later.picture_choices(), chosen);
    let (picture, _) = later.picture(String::new(), None);
    assert_eq!(picture.width * picture.ratio, 480.0);
}

#[test]
fn the_choices_last_for_the_visit_when_storage_is_full() {
    let tab = Tab::default();
    tab.browser().quota = Some(0);
    let mut editor: Sandbox = tab.load();
    editor.choose_picture(|choices| choices.full = true);
    assert!(editor.picture_choices().full);
}

#[test]
fn every_slide_of_a_picture_shows_the_step_or_the_odds_on_screen() {
    let mut editor = sandbox_of(&crate::stories::story());
    let count = |editor: &Sandbox, text: &str| {
        editor.picture(String::new(), None).0.svg("").matches(text).count()
    };
    editor.tools.step = Step::Search;
    assert_eq!(count(&editor, "The diagram shows the state after"), 3);
    assert_eq!(count(&editor, "blocked by the wall"), 0);
    editor.tools.panel = Panel::Odds;
    assert_eq!(count(&editor, "Each chance is over"), 3);
    // The wall blocks every hit but those of the last slide.
    assert_eq!(count(&editor, ">6 hit on average"), 1);
}
