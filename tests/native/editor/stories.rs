//! Reading a link, and writing a story.

use hitlens::editor::sandbox::{Edit, Tool};
use hitlens::interaction::attack_form::AttackSetting;
use hitlens::internal::Item;
use hitlens::link;

use super::*;

fn reader() -> (Tab, Sandbox) {
    let tab = Tab::default();
    tab.browser().follows_links = true;
    tab.set_address(
        link::payload(&crate::scenes::scenario(&crate::stories::story())).unwrap(),
        None,
    );
    let editor = tab.load();
    (tab, editor)
}

#[test]
fn a_reader_moves_bodies_and_puts_them_back_and_nothing_is_saved() {
    let (tab, mut editor) = reader();
    let (sent, address) = (editor.scene().clone(), tab.fragment());
    editor.show_slide(2);
    assert!(editor.is_read_only() && !editor.can_put_back());
    stroke(&mut editor, (70, -30), (-40, -30), false);
    assert!(editor.scene().player.feet.x < 0 && editor.can_put_back());
    stroke(&mut editor, (60, -80), (20, -80), false);
    editor.select(vec![Item::Monster(0)]);
    assert!(!editor.key(&key("delete")) && editor.scene().terrain == sent.terrain);
    editor.put_back();
    assert_eq!(*editor.scene(), sent.at_slide(2));
    assert!(titles(&editor, List::Saved).is_empty() && tab.fragment() == address);
}

#[test]
fn edit_keeps_what_the_reader_has_moved() {
    let (_, mut editor) = reader();
    stroke(&mut editor, (0, -30), (-40, -30), false);
    editor.start_editing();
    assert!(!editor.is_read_only() && editor.scene().player.feet.x < 0);
    assert_eq!(titles(&editor, List::Saved), ["Why Iron Arrow missed"]);
}

#[test]
fn a_fix_on_a_new_slide_leaves_the_miss_on_the_first() {
    let mut editor = sandbox_with(&[-200]);
    let (before, fix) = (editor.scene().clone(), editor.settled.fixes(0).remove(0));
    editor.edit(Edit::FixOnNewSlide { monster: 0, fix: fix.clone() });
    assert_eq!(
        (editor.scene().caption(), editor.settled.trace().hits.len()),
        (&*format!("{}.", fix.description()), 1)
    );
    editor.edit(Edit::SlideEarlier);
    editor.show_slide(1);
    assert!(editor.settled.trace().hits.is_empty());
    editor.show_slide(0);
    editor.edit(Edit::DeleteSlide);
    assert_eq!(*editor.scene(), before);
}

#[test]
fn a_label_follows_its_monster_and_arrows_and_circles_are_drawn_by_dragging() {
    let mut editor = sandbox_with(&[100, 160, 220]);
    for tool in [Tool::Arrow, Tool::Circle, Tool::Label] {
        editor.tools.tool = tool;
        stroke(&mut editor, (-200, -200), (-100, -150), false);
    }
    assert_eq!(
        [&file(&editor)["arrows"], &file(&editor)["circles"]],
        [&json!([{"from": [-200, -200], "to": [-100, -150]}]); 2]
    );
    editor.edit(Edit::PointLabel { label: 0, monster: Some(2) });
    editor.edit(Edit::Reorder { monster: 0, place: 9 });
    assert_eq!(editor.scene().labels[0].monster, Some(1));
    editor.select(vec![Item::Monster(1)]);
    editor.edit(Edit::Delete);
    assert_eq!(editor.scene().labels[0].monster, None);
}

#[test]
fn looking_at_a_slide_is_no_edit() {
    let (tab, story) = (Tab::default(), crate::scenes::scenario(&crate::stories::story()));
    let mut editor: Sandbox = tab.load();
    editor.open(story);
    editor.show_slide(1);
    assert!(titles(&editor, List::Saved).is_empty());
    retitle(&mut editor, "Changed");
    editor.undo();
    let mut other: Sandbox = tab.beside().load();
    other.open_stored(&other.store().list(List::Saved).unwrap()[0]);
    other.show_slide(2);
    editor.storage_changed();
    editor.show_slide(0);
    assert!(editor.can_redo() && titles(&editor, List::Earlier).is_empty());
    assert_eq!(titles(&editor, List::Saved).len(), 1);
    assert_eq!(tab.load::<hitlens::Answer>().scene().slide(), 0);
}

#[test]
fn a_deleted_slide_is_among_the_earlier_versions() {
    let mut editor = sandbox_with(&[100]);
    editor.edit(Edit::AddSlide);
    let story = editor.scene().clone();
    editor.edit(Edit::DeleteSlide);
    let earlier = editor.store().list(List::Earlier).unwrap();
    assert_eq!(Sandbox::scene_in(&earlier[0]), Some(story));
}

#[test]
fn an_import_that_would_break_another_slide_is_refused() {
    let mut editor = sandbox_with(&[100]);
    let rush = hitlens::catalog::catalog().skill(1101005).unwrap().clone();
    editor.edit(Edit::TrySkill(rush.clone().into()));
    editor.edit(Edit::Attack(0, AttackSetting::Level(20)));
    editor.edit(Edit::AddSlide);
    editor.edit(Edit::Attack(0, AttackSetting::Level(1)));
    let (story, mut shorter) = (editor.scene().clone(), rush);
    shorter.max_level = 1;
    assert!(!editor.edit(Edit::TrySkill(shorter.into())));
    assert!(
        editor.notices[0].text.contains("slide 1 uses the figures"),
        "{:?}",
        editor.notices[0].text
    );
    assert_eq!(*editor.scene(), story);
}
