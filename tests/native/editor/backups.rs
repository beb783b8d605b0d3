//! Opening the file that holds all of a browser's saved scenes.

use hitlens::editor::Received;

use super::*;

fn backup(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/backups/{name}.json")).unwrap()
}

/// The notice that it gives, and then the titles of the saved scenes.
fn restore(editor: &mut Sandbox, file: &str) -> (String, Vec<String>) {
    assert_eq!(editor.receive("all.json", file.as_bytes()), Received::Restored);
    let mut saved = titles(editor, List::Saved);
    saved.sort();
    (editor.notices.last().unwrap().text.clone(), saved)
}

#[test]
fn a_backup_adds_its_scenes_once_however_it_is_laid_out() {
    let names = ["backup", "backup-indented", "backup-keys-sorted"];
    for first in names {
        let mut editor = Tab::default().load();
        assert!(restore(&mut editor, &backup(first)).0.starts_with("Added 3 scenes"));
        for again in names {
            let (notice, saved) = restore(&mut editor, &backup(again));
            assert!(notice.ends_with("This browser already had 3 scenes."), "{notice}");
            assert_eq!(saved, ["Scene 1", "Scene 2", "Scene 3"]);
        }
    }
}

#[test]
fn a_scene_that_has_lost_only_its_time_is_restored() {
    let (notice, saved) = restore(&mut Tab::default().load(), &backup("backup-one-damaged"));
    assert_eq!(notice, "Added 5 scenes to those under Open, in the sandbox and the lab.");
    assert_eq!(saved.len(), 5);
}

#[test]
fn a_damaged_scene_is_named_and_costs_no_other() {
    let file = backup("backup").replace(r#""title":"Scene 2""#, r#""titel":"Scene 2""#);
    let (notice, saved) = restore(&mut Tab::default().load(), &file);
    assert!(notice.starts_with("Added 2 scenes"), "{notice}");
    assert!(notice.contains("saved_scenes.sandbox[1]: titel: unknown key"), "{notice}");
    assert_eq!(saved, ["Scene 1", "Scene 3"]);
}

#[test]
fn scenes_that_find_no_room_are_counted() {
    let tab = Tab::default();
    tab.browser().quota = Some(400);
    let (notice, saved) = restore(&mut tab.load(), &backup("backup"));
    assert!(notice.starts_with("Added 2 scenes") && notice.ends_with("did not take 1 scene."));
    assert_eq!(saved.len(), 2);
}
