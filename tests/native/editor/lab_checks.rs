//! Playing and curing findings, and chaining moves, in the editor.

use hitlens::editor::lab::{Edit, Field, Lab, MoveEdit, NextHit};
use hitlens::lab::move_check::{Cure, Fault};
use hitlens::lab::templates::templates;
use hitlens::lab::{Scene, presets};

use super::*;

fn lab_with(scene: Scene) -> Lab {
    let mut editor: Lab = Tab::default().load();
    editor.open(scene);
    editor
}

#[test]
fn every_finding_of_every_lesson_shows_when_it_is_played_and_can_be_undone() {
    for preset in presets() {
        let check = preset.before().check_move(None).unwrap();
        for &finding in &check.findings {
            let mut editor = lab_with(preset.before());
            editor.play_finding(finding);
            let log = editor.scene().run().unwrap();
            let own = log.events.iter().filter(|event| event.attack == check.name);
            let hits = own.filter(|event| event.outcome == hitlens::Verdict::Hit).count();
            let expected = match finding.kind {
                Fault::Repeats => 2..usize::MAX,
                Fault::ThroughWalls => 1..usize::MAX,
                _ => 0..1,
            };
            assert!(expected.contains(&hits), "{} {finding:?}", preset.key);
            editor.undo();
            assert_eq!(*editor.scene(), preset.before());
        }
    }
}

#[test]
fn a_finding_takes_a_defence_away_only_if_that_would_hide_it() {
    for (dodge, kept) in [(json!([40, 50]), json!([40, 50])), (json!(true), Value::Null)] {
        let mut lesson =
            json!(presets().iter().find(|preset| preset.key == "hit-once").unwrap().before());
        lesson["fighters"][1]["dodge"] = dodge;
        let mut editor = lab_with(Scene::from_file(lesson.to_string().as_bytes()).unwrap());
        let findings = editor.scene().check_move(None).unwrap().findings;
        let finding = findings.into_iter().find(|finding| finding.kind == Fault::Repeats).unwrap();
        editor.play_finding(finding);
        assert_eq!(file(&editor)["fighters"][1]["dodge"], kept);
        editor.cure(finding.cure.unwrap());
        assert_eq!(editor.scene().run().unwrap().hits(), 1);
    }
}

#[test]
fn the_next_hit_cancels_the_recovery_before_it() {
    let mut editor: Lab = Tab::default().load();
    editor.new_scene();
    let all = templates();
    editor.add_move(MoveEdit::Add {
        template: &all.moves[0],
        weapon: all.usual_weapon(),
        fighter: 0,
    });
    editor.add_next_hit(NextHit::Move(0));
    editor.add_next_hit(NextHit::Template(1));
    let acts = json!([{"tick": 0, "move": "Jab"}, {"tick": 11, "move": "Jab"}, {"tick": 22, "move": "Sword slash"}]);
    assert_eq!(file(&editor)["fighters"][0]["acts"], acts);
    assert_eq!(editor.scene().run().unwrap().hits(), 3);
    assert_eq!(editor.scene().combo().unwrap().gaps.len(), 1);
}

#[test]
fn the_wall_to_try_a_move_with_is_in_its_way_wherever_the_defender_stands() {
    let all = templates();
    for template in all.moves.iter().filter(|template| template.action.can_hit()) {
        let mut editor: Lab = Tab::default().load();
        editor.new_scene();
        editor.add_move(MoveEdit::Add { template, weapon: all.usual_weapon(), fighter: 0 });
        editor.edit(Edit::Set(Field::Distance(1), "9".into()));
        editor.add_wall_within(editor.scene().check_move(None).unwrap().reach().unwrap());
        let findings = editor.scene().check_move(None).unwrap().findings;
        let walled = findings.iter().find(|finding| finding.kind == Fault::ThroughWalls);
        assert_eq!(walled.and_then(|finding| finding.cure), Some(Cure::WallCheck), "{findings:?}");
    }
}

#[test]
fn every_template_passes_its_own_check() {
    let all = templates();
    for template in all.moves.iter().filter(|template| template.action.can_hit()) {
        let mut editor: Lab = Tab::default().load();
        editor.new_scene();
        editor.add_move(MoveEdit::Add { template, weapon: all.usual_weapon(), fighter: 0 });
        let check = editor.scene().check_move(None).unwrap();
        assert_eq!(check.findings, [], "{}", check.name);
    }
}

#[test]
fn a_link_opens_on_the_move_that_its_sender_had_chosen() {
    let mut editor =
        lab_with(hitlens::lab::presets().iter().find(|one| one.key == "reflect").unwrap().after());
    assert_eq!(editor.chosen_move_number(), None);
    let payload = hitlens::lab::link::payload(editor.scene()).unwrap();
    editor.receive("link", format!("https://example.org/lab/?move=2#{payload}").as_bytes());
    assert_eq!((editor.tools.action, editor.chosen_move_number()), (1, Some(2)));
}
