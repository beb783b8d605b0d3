//! Reading a link, and writing a story.

use hitlens::editor::sandbox::{Edit, Panel, Tool};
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
    assert!(editor.can_redo());
    assert_eq!(titles(&editor, List::Earlier), ["Changed"]);
    assert_eq!(titles(&editor, List::Saved).len(), 1);
    assert_eq!(tab.load::<hitlens::Answer>().scene().slide(), 0);
}

#[test]
fn a_deleted_slide_is_among_the_earlier_versions() {
    let mut editor = sandbox_with(&[100]);
    editor.edit(Edit::AddSlide);
    let story = editor.shared();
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

#[test]
fn deleting_a_wall_changes_only_the_slide_that_is_shown() {
    let mut editor: Sandbox = Tab::default().load();
    let wall = editor.settled.items().into_iter().find(|item| item.is_wall(editor.scene()));
    let whole = editor.scene().terrain.len();
    editor.edit(Edit::AddSlide);
    editor.edit(Edit::AddSlide);
    editor.show_slide(1);
    editor.select(vec![wall.unwrap()]);
    editor.edit(Edit::Delete);
    let pieces = |story: &hitlens::Scenario| {
        (0..story.slide_count())
            .map(|slide| story.at_slide(slide).terrain.len())
            .collect::<Vec<_>>()
    };
    for slide in [1, 2, 0, 1] {
        editor.show_slide(slide);
        let sent = link::read(&link::payload(editor.scene()).unwrap()).unwrap().scenario;
        let filed = hitlens::Scenario::from_file(sent.to_file().as_bytes()).unwrap();
        assert_eq!((&filed, pieces(&filed)), (editor.scene(), vec![whole, whole - 1, whole]));
    }
    editor.edit(Edit::DeleteSlide);
    assert_eq!(pieces(editor.scene()), [whole, whole]);
    assert_eq!(file(&editor)["slides"][1].get("terrain"), None);
}

#[test]
fn deleting_the_second_of_two_slides_keeps_the_caption_of_the_first() {
    let mut editor = sandbox_with(&[100]);
    editor.edit(Edit::AddSlide);
    editor.show_slide(0);
    editor.set_field(Field::Caption, "The miss", Change::Final);
    editor.show_slide(1);
    editor.edit(Edit::DeleteSlide);
    let sent = link::read(&link::payload(editor.scene()).unwrap()).unwrap().scenario;
    assert_eq!((sent.slide_count(), sent.caption()), (1, "The miss"));
    editor.edit(Edit::DeleteSlide);
    assert_eq!(file(&editor).get("slides"), None);
}

#[test]
fn the_second_click_of_a_double_click_leaves_a_new_label_selected() {
    let mut editor = sandbox_with(&[100]);
    editor.tools.tool = Tool::Label;
    for _ in 0..2 {
        stroke(&mut editor, (100, -20), (100, -20), false);
    }
    assert_eq!((editor.scene().labels.len(), editor.only_selected()), (1, Some(Item::Label(0))));
}

#[test]
fn a_pasted_link_shows_its_panel_as_a_followed_one_does() {
    let payload = link::payload(&hitlens::Answer::first_scene()).unwrap();
    let shown = |editor: &Sandbox| (editor.tools.panel, editor.tools.step as usize + 1);
    let tab = Tab { query: "?panel=odds&step=2&near=maybe", ..Tab::default() };
    tab.set_address(payload.clone(), None);
    assert_eq!(shown(&tab.load()), (Panel::Odds, 2));
    assert!(tab.browser().address_problems[0].contains("near=maybe"));

    let mut editor: Sandbox = Tab::default().load();
    for (query, expected) in [
        ("?panel=odds&step=2#", (Panel::Odds, 2)),
        ("#", (Panel::Why, 4)),
        ("?step=3&amp;panel=sure%23", (Panel::Sure, 3)),
    ] {
        editor
            .receive("link", format!("<https://example.org/sandbox/{query}{payload}>").as_bytes());
        assert_eq!(shown(&editor), expected, "{query}");
    }
}
