//! Saved scenes outlast the browser's storage, and no scene hangs the page twice unasked.

use hitlens::editor::Received;
use hitlens::editor::lab::Lab;
use hitlens::lab::Scene;

use super::*;

#[test]
fn one_file_carries_both_editors_scenes_to_another_browser_once() {
    let tab = Tab::default();
    let (mut sandbox, mut lab): (Sandbox, Lab) = (tab.load(), tab.beside().load());
    retitle(&mut sandbox, "Mine");
    lab.set_field(hitlens::editor::lab::Field::Title, "My move", Change::Final);
    let (backup, elsewhere) = (sandbox.backup(&[]).concat(), Tab::default());
    let mut editor: Sandbox = elsewhere.load();
    retitle(&mut editor, "Already here");
    for _ in 0..2 {
        assert_eq!(editor.receive("all.json", backup.as_bytes()), Received::Restored);
    }
    let mut saved = titles(&editor, List::Saved);
    saved.sort();
    assert_eq!(saved, ["Already here", "Mine"]);
    assert_eq!(elsewhere.beside().load::<hitlens::lab::Replay>().scene(), lab.scene());
    assert_eq!(editor.receive("cut.json", &backup.as_bytes()[..90]), Received::Refused);
}

#[test]
fn a_scene_that_hung_is_opened_again_only_if_the_user_agrees() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    retitle(&mut editor, "Slow");
    tab.browser().declines = true;
    for again in [tab.clone(), tab.beside()] {
        assert!(!again.load::<hitlens::Answer>().has_scene());
    }
    assert_eq!(tab.browser().questions.len(), 2);

    tab.browser().declines = false;
    let mut agreed: Sandbox = tab.load();
    assert_eq!(agreed.scene().title, "Slow");
    agreed.page_responded();
    tab.load::<hitlens::Answer>();
    assert_eq!(tab.browser().questions.len(), 3);
}

#[test]
fn a_link_that_was_slow_is_asked_about_and_a_quick_one_is_not() {
    for (time, questions) in [(100, 0), (9_000, 1)] {
        let tab = Tab::default();
        tab.set_address(
            include_str!("../../fixtures/v1/crowd.link")
                .split('#')
                .next_back()
                .unwrap()
                .trim()
                .into(),
            None,
        );
        let mut editor: Sandbox = tab.load();
        tab.browser().now += time;
        editor.page_responded();
        tab.load::<hitlens::Answer>();
        assert_eq!(tab.browser().questions.len(), questions);
    }
}

#[test]
fn a_lab_scene_that_is_too_much_work_opens_whole_and_says_where_it_stopped() {
    let shape = vec![json!({"circle": [0, 0], "radius": 9}); 16];
    let fighter = |number| json!({"name": format!("F{number}"), "x": number * 900, "hurt": vec![json!({"shape": shape}); 32]});
    let file =
        json!({"version": 1, "ticks": 1200, "fighters": (0..8).map(fighter).collect::<Vec<_>>()})
            .to_string();
    let (scene, mut lab): (_, Lab) =
        (Scene::from_file(file.as_bytes()).unwrap(), Tab::default().load());
    assert!(scene.run().is_err());
    assert_eq!(lab.receive("heavy.json", file.as_bytes()), Received::Opened);
    assert_eq!(*lab.scene(), scene);
    assert!(lab.settled.explanation().starts_with("Stopped at tick"));
    lab.set_field(hitlens::editor::lab::Field::Ticks, "5", Change::Final);
    assert!(lab.settled.explanation().starts_with("No hit."));
}

#[test]
fn a_picture_is_called_a_picture_in_the_lab() {
    let mut lab: Lab = Tab::default().load();
    assert_eq!(lab.receive("shot.png", b"\x89PNG\r\n\x1a\n\0\0"), Received::Refused);
    assert!(lab.notices[0].text.contains("a picture"));
}
