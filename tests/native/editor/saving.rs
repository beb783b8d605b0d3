//! No slip loses work, and "Saved" is true in every tab.

use hitlens::editor::lab::Lab;
use hitlens::editor::sandbox::Edit;
use hitlens::editor::{NoticeKind, Received, SaveState};
use proptest::prelude::*;

use super::*;

const CROWD: &[u8] = include_bytes!("../../fixtures/v1/crowd.json");

fn open_newest(editor: &mut Sandbox, list: List) {
    let entry = editor.store().list(list).unwrap().remove(0);
    assert!(editor.open_stored(&entry));
}

/// Two tabs on one saved scene, which the first has edited and the second has only opened.
fn two_tabs() -> (Tab, Sandbox, Sandbox) {
    let tab = Tab::default();
    let mut first = tab.load();
    retitle(&mut first, "Mine");
    let mut second = tab.beside().load();
    open_newest(&mut second, List::Saved);
    (tab, first, second)
}

#[test]
fn what_the_first_release_stored_opens_whole_and_is_carried_on() {
    let tab = Tab::default();
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../fixtures/released/storage.json")).unwrap();
    tab.browser().storage = stored.clone();
    let entry = |prefix: &str, released: &str| {
        serde_json::from_str::<Value>(&stored[&format!("{prefix}{}", stored[released])]).unwrap()["scenario"].take()
    };
    let (mut sandbox, lab): (Sandbox, Lab) = (tab.beside().load(), tab.beside().load());
    assert_eq!(
        serde_json::to_value(sandbox.shared()).unwrap(),
        entry("hitlens.scene.", "hitlens.released")
    );
    assert_eq!(file(&lab), entry("hitlens.lab.", "hitlens.released.lab"));
    tab.browser().now = 2_000_000_000_000;
    retitle(&mut sandbox, "Carried on");
    assert_eq!(titles(&sandbox, List::Saved), ["Carried on", ""]);
}

#[test]
fn a_reload_has_the_last_edit() {
    let tab = Tab::default();
    retitle(&mut tab.load(), "Mine");
    let mut reloaded: Sandbox = tab.load();
    assert_eq!(
        (reloaded.scene().title.as_str(), reloaded.save_state()),
        ("Mine", SaveState::Saved)
    );
    retitle(&mut reloaded, "Mine still");
    assert_eq!(titles(&reloaded, List::Saved), ["Mine still"]);
    assert_eq!(titles(&reloaded, List::Earlier), ["Mine"]);
}

#[test]
fn deleting_everything_and_reloading_loses_nothing() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    let whole = editor.scene().clone();
    editor.select(editor.settled.items());
    editor.edit(Edit::Delete);
    let mut reloaded: Sandbox = tab.load();
    assert_eq!((reloaded.scene().monsters.len(), reloaded.can_undo()), (0, false));
    open_newest(&mut reloaded, List::Earlier);
    assert_eq!(*reloaded.scene(), whole);
}

#[test]
fn a_tab_that_has_only_opened_a_scene_follows_it() {
    let (tab, mut first, mut second) = two_tabs();
    retitle(&mut first, "Newer");
    second.storage_changed();
    assert_eq!(
        (second.scene().title.as_str(), titles(&second, List::Saved)),
        ("Newer", vec!["Newer".into()])
    );
    assert_eq!(tab.beside().load::<hitlens::Answer>().scene().title, "Newer");
}

#[test]
fn a_tab_with_work_of_its_own_keeps_a_copy_that_is_not_the_latest() {
    let (_, mut first, mut second) = two_tabs();
    retitle(&mut second, "Theirs");
    first.storage_changed();
    assert_eq!((first.scene().title.as_str(), first.save_state()), ("Mine", SaveState::Saved));
    assert_eq!(titles(&first, List::Saved), ["Theirs", "Mine"]);
}

#[test]
fn a_scene_deleted_in_another_tab_is_not_saved_until_it_is_edited_or_restored() {
    let (_, mut first, mut second) = two_tabs();
    second.delete(&second.store().list(List::Saved).unwrap()[0]);
    first.storage_changed();
    first.zoom_in();
    first.save_view();
    assert_eq!((first.save_state(), titles(&first, List::Saved).len()), (SaveState::Deleted, 0));
    open_newest(&mut second, List::Deleted);
    assert_eq!(
        (titles(&second, List::Saved), titles(&second, List::Deleted).len()),
        (vec!["Mine".into()], 0)
    );
    retitle(&mut first, "Edited");
    assert_eq!(titles(&first, List::Saved), ["Edited", "Mine"]);
}

#[test]
fn the_list_gets_no_look_alikes() {
    let (_, mut first, mut second) = two_tabs();
    for _ in 0..2 {
        assert_eq!(second.receive("crowd.json", CROWD), Received::Opened);
    }
    first.zoom_in();
    first.save_view();
    assert_eq!(titles(&first, List::Saved), [second.scene().title.as_str(), "Mine"]);
}

#[test]
fn holding_undo_stops_at_the_scene_as_it_was_opened() {
    let mut editor = sandbox_with(&[100]);
    editor.edit(Edit::AddSlide);
    retitle(&mut editor, "My story");
    let story = editor.shared();
    editor.open(hitlens::Answer::first_scene());
    let example = editor.scene().clone();
    editor.select(editor.settled.items()[1..2].into());
    editor.edit(Edit::Shift(5, 0));
    editor.edit(Edit::Shift(5, 0));
    (0..50).for_each(|_| editor.undo());
    assert_eq!((editor.scene(), editor.can_undo()), (&example, false));
    assert_eq!(Sandbox::scene_in(&editor.list(List::Saved).unwrap()[1]), Some(story));
}

#[test]
fn what_undo_took_back_outlasts_a_reload() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    (0..20).for_each(|number| retitle(&mut editor, &format!("Draft {number}")));
    (0..20).for_each(|_| editor.undo());
    assert_eq!(titles(&tab.load::<hitlens::Answer>(), List::Earlier), ["Draft 19"]);
}

#[test]
fn a_scene_that_storage_refused_outlasts_a_reload_and_an_open() {
    let tab = Tab::default();
    tab.browser().quota = Some(0);
    retitle(&mut tab.load(), "Mine");
    let mut editor: Sandbox = tab.load();
    assert_eq!(editor.save_state(), SaveState::Failed(StorageError::Full));
    editor.open(hitlens::Answer::first_scene());
    assert!(editor.notices.iter().any(|notice| notice.text.contains("It is under Open until")));
    tab.browser().quota = None;
    assert!(editor.open_stored(&editor.list(List::Unsaved).unwrap()[0]));
    assert_eq!(titles(&editor, List::Saved), ["Mine"]);
    assert_eq!(editor.list(List::Unsaved), Ok(Vec::new()));
}

#[test]
fn deleting_asks_only_when_it_is_for_good() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    retitle(&mut editor, "Mine");
    tab.browser().declines = true;
    editor.delete(&editor.list(List::Saved).unwrap()[0]);
    let deleted = editor.list(List::Deleted).unwrap().remove(0);
    editor.delete(&deleted);
    assert_eq!(tab.browser().questions, ["Delete “Mine” for good? This cannot be undone."]);
    assert_eq!(titles(&editor, List::Deleted), ["Mine"]);
    tab.browser().declines = false;
    editor.delete(&deleted);
    assert_eq!(titles(&editor, List::Deleted).len(), 0);
}

#[test]
fn a_scene_that_cannot_fit_pushes_nothing_out() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    retitle(&mut editor, "Deleted");
    editor.delete(&editor.list(List::Saved).unwrap()[0]);
    let used = tab.browser().storage.values().map(String::len).sum();
    tab.browser().quota = Some(used);
    editor.set_field(Field::Note, &"n".repeat(2000), Change::Final);
    assert_eq!(editor.save_state(), SaveState::Failed(StorageError::Full));
    assert_eq!(titles(&editor, List::Deleted), ["Deleted"]);
}

#[test]
fn full_storage_gives_up_earlier_versions_first_and_then_says_so() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    editor.select(editor.settled.items()[1..2].into());
    editor.edit(Edit::Delete);
    let used = tab.browser().storage.values().map(String::len).sum();
    tab.browser().quota = Some(used);
    editor.set_field(Field::Note, &"n".repeat(400), Change::Final);
    assert_eq!((editor.save_state(), titles(&editor, List::Earlier).len()), (SaveState::Saved, 0));
    editor.set_field(Field::Note, &"n".repeat(2000), Change::Final);
    assert_eq!(
        (editor.save_state(), editor.notices[0].kind),
        (SaveState::Failed(StorageError::Full), NoticeKind::Storage)
    );
    editor.undo();
    assert_eq!((editor.save_state(), editor.notices.len()), (SaveState::Saved, 0));
}

#[test]
fn what_is_for_the_other_editor_goes_there_and_a_refusal_changes_nothing() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    let before = editor.scene().clone();
    assert_eq!(
        editor.receive("rows", include_bytes!("../../fixtures/lab/rows.json")),
        Received::Elsewhere(Product::Lab)
    );
    assert_eq!(editor.receive("shot.png", b"\x89PNG"), Received::Export);
    assert_eq!(editor.receive("cut.json", &CROWD[..200]), Received::Refused);
    editor.receive("link", include_bytes!("../../fixtures/lab/everything.link"));
    assert!(tab.fragment().unwrap().starts_with("lab/#L1"));
    assert_eq!((editor.scene(), editor.can_undo()), (&before, false));
}

proptest! {
    #![proptest_config(crate::scenes::seeded(150))]

    #[test]
    fn whatever_two_tabs_do_a_saved_scene_is_in_storage(steps in prop::collection::vec((0..2usize, 0..7, any::<prop::sample::Index>()), 1..25)) {
        let tab = Tab::default();
        let tabs = [tab.beside(), tab.beside()];
        let mut editors: [Sandbox; 2] = [tabs[0].load(), tabs[1].load()];
        for (number, (which, action, pick)) in steps.into_iter().enumerate() {
            let editor = &mut editors[which];
            let saved = editor.store().list(List::Saved).unwrap();
            match action {
                0 | 1 => retitle(editor, &number.to_string()),
                2 => editor.undo(),
                3 => {
                    editor.zoom_in();
                    editor.save_view();
                }
                4 => *editor = tabs[which].load(),
                5 if !saved.is_empty() => _ = editor.open_stored(pick.get(&saved)),
                6 if !saved.is_empty() => editor.delete(pick.get(&saved)),
                _ => {}
            }
            editors[1 - which].storage_changed();
            for editor in editors.iter().filter(|editor| editor.save_state() == SaveState::Saved) {
                prop_assert!(titles(editor, List::Saved).contains(&editor.scene().title));
            }
        }
    }
}
