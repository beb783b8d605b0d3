//! Exports and searches, by way of the worker's messages.

use std::cell::RefCell;

use futures::FutureExt;
use hitlens::editor::sandbox::{Edit, Tool};
use hitlens::import::{Library, read_export};
use hitlens::jobs::{self, Job, Reply};

use super::*;

const MAP: &str = "900000001.img.xml";
const MONSTER: &str = "0000500.img.json";

fn replies(job: &Job, bytes: &[u8]) -> Vec<Reply> {
    let replies = RefCell::new(Vec::new());
    jobs::run(&serde_json::to_string(job).unwrap(), bytes, |reply| {
        replies.borrow_mut().push(Reply::read(&reply))
    });
    replies.into_inner()
}

fn export(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/exports/{name}")).unwrap()
}

fn bring(editor: &mut Sandbox, name: &str) {
    let mut images = Vec::new();
    for reply in replies(&Job::ReadExport { name: name.into() }, &export(name)) {
        match reply {
            Reply::Image(image) => images.push(*image),
            Reply::FileRead | Reply::Kept(_) => {}
            _ => panic!("{name} got the reply of another job"),
        }
    }
    editor.import(vec![(name.into(), images)]);
}

#[test]
fn the_worker_finds_in_every_export_what_the_library_does() {
    for entry in std::fs::read_dir("tests/fixtures/exports").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let (mut editor, mut library) = (sandbox_with(&[]), Library::default());
        bring(&mut editor, &name);
        let reports = library.add([(name.as_str(), &export(&name)[..])]);
        let told = |reports: &[hitlens::import::Report]| {
            let told = reports.iter().map(|one| {
                (one.found.clone().map_err(|error| error.to_string()), one.skipped.clone())
            });
            told.collect::<Vec<_>>()
        };
        let relayed = &editor.tools.imports;
        assert_eq!(told(&relayed.reports), told(&reports), "{name}");
        assert_eq!(
            (relayed.library.entries(None), relayed.library.scenario(0, 100)),
            (library.entries(None), library.scenario(0, 100))
        );
    }
}

#[test]
fn a_refusal_comes_back_from_the_worker_as_itself() {
    for bytes in [&b"\x89PNG"[..], b"<imgdir>", b"{\"a\": 1}", "[".repeat(99).as_bytes(), b"{"] {
        let mut replies = replies(&Job::ReadExport { name: "odd".into() }, bytes);
        let Reply::Image(image) = replies.remove(0) else { panic!("no image came") };
        let reports = Library::default().add_images("odd", vec![*image]);
        assert!(reports[0].found.is_err());
        assert_eq!(reports, Library::default().add([("odd", bytes)]));
    }
}

#[test]
fn the_worker_reports_progress_and_then_the_same_spots() {
    let answer = sandbox_with(&[100, 160]).settled;
    let mut replies = replies(&Job::FindSpots(answer.scenario().for_search().into()), &[]);
    let Some(Reply::Spots(found)) = replies.pop() else { panic!("no spots came") };
    let spots = answer.scenario().scene().unwrap().spots().unwrap();
    assert!(!found.survey.best.is_empty());
    assert_eq!(Ok(*found), hitlens::patrol::StillSurvey::new(answer.scenario(), &spots));
    assert!(matches!(replies[..], [Reply::Progress(1..100), .., Reply::Progress(100)]));
}

#[test]
fn thinned_spawns_come_back_after_more_exports_and_a_reload() {
    let (tab, mut whole) = (Tab::default(), sandbox_with(&[]));
    let mut editor = tab.load();
    bring(&mut editor, MAP);
    editor.edit(Edit::KeepSpawns(50));
    bring(&mut editor, "Mob.img.xml");
    let mut reloaded: Sandbox = tab.load();
    assert_eq!((&file(&reloaded)["thinning"]["percent"], feet(&reloaded).len()), (&json!(50), 2));
    reloaded.edit(Edit::KeepSpawns(100));
    bring(&mut whole, MAP);
    bring(&mut whole, "Mob.img.xml");
    assert_eq!(reloaded.scene().monsters, whole.scene().monsters);
}

#[test]
fn each_slide_has_its_own_thinning_and_labels_follow_it() {
    let mut editor = sandbox_with(&[]);
    bring(&mut editor, MAP);
    let mut labelled = editor.scene().clone();
    labelled.labels.push(hitlens::Label::new(labelled.player.feet, "This one"));
    labelled.labels[0].monster = Some(2);
    editor.open(labelled.clone());
    editor.edit(Edit::KeepSpawns(50));
    editor.edit(Edit::AddSlide);
    editor.edit(Edit::KeepSpawns(100));
    assert_eq!(
        (&editor.scene().monsters, &editor.scene().labels),
        (&labelled.monsters, &labelled.labels)
    );

    let link = hitlens::link::write(editor.scene(), "https://example.org").unwrap();
    editor.open(hitlens::link::read(&link).unwrap().scenario);
    editor.show_slide(0);
    assert_eq!((&file(&editor)["thinning"]["percent"], feet(&editor).len()), (&json!(50), 2));
    editor.edit(Edit::KeepSpawns(100));
    assert_eq!(editor.scene().monsters, labelled.monsters);
}

#[test]
fn trying_an_import_or_opening_a_map_keeps_the_compared_attacks() {
    let mut editor = sandbox_with(&[100]);
    editor.edit(Edit::AddCompared);
    let compared = editor.scene().compare[0].clone();
    let rush = hitlens::catalog::catalog().skill(1101005).unwrap().clone();
    editor.try_attack(Edit::TrySkill(rush.into()));
    editor.try_attack(Edit::TrySet(hitlens::catalog::catalog().set("spear").unwrap().clone()));
    bring(&mut editor, MAP);
    let scenario = editor.scene();
    assert_eq!((&scenario.compare[0], scenario.attack.imported_set), (&compared, true));
    assert!(scenario.compare.iter().any(|attack| attack.imported_skill));
}

#[test]
fn an_export_that_is_brought_again_applies_to_a_map_that_has_been_reopened() {
    let mut editor = sandbox_with(&[]);
    bring(&mut editor, MAP);
    let bare = editor.scene().clone();
    bring(&mut editor, MONSTER);
    let whole = editor.scene().clone();
    assert_ne!(whole, bare);
    editor.open(bare);
    bring(&mut editor, MONSTER);
    assert_eq!(*editor.scene(), whole);
}

fn bring_text(editor: &mut Sandbox, name: &str, text: &str) {
    editor.import(vec![(name.into(), read_export(name, text.as_bytes()))]);
}

#[test]
fn a_monster_that_is_imported_again_takes_its_new_box_at_once() {
    let narrow = include_str!("../../fixtures/exports/0000999.img.json");
    let mut editor = sandbox_with(&[]);
    bring_text(&mut editor, "0000999.img.json", narrow);
    editor.add_imported_monster(&editor.imported_monsters()[0]);
    bring_text(&mut editor, "0000999.img.json", &narrow.replace("-30", "-90"));
    let body = |editor: &Sandbox| file(editor)["imported"]["monsters"][0]["poses"]["stand"].take();
    assert_eq!(body(&editor), json!([[[-90, -50, 30, 0]]]));

    editor.tools.tool = Tool::Monster;
    editor.use_tool_in_the_middle();
    assert_eq!((feet(&editor).len(), body(&editor)), (2, json!([[[-90, -50, 30, 0]]])));
}

#[test]
fn a_skill_that_is_imported_again_takes_its_new_figures_and_keeps_its_rule() {
    let skill = json!({"id": 9, "name": "Mine", "max_level": 1, "shape": "cone", "checks_terrain": true,
        "range": [[1, 200]], "targets": [[1, 1]]});
    let mut editor = sandbox_of(&json!({"version": 1, "imported": {"skills": [skill]},
        "attack": {"skill": 9, "imported_skill": true}}));
    bring_text(&mut editor, "0.img.json", r#"{"skill": {"9": {"level": {"1": {"range": 350}}}}}"#);
    let skill = file(&editor)["imported"]["skills"][0].take();
    assert_eq!((&skill["range"], &skill["shape"]), (&json!([[1, 350]]), &json!("cone")));
}

#[test]
fn kept_monsters_and_names_complete_a_map_that_is_brought_on_a_later_visit() {
    let read = |name: &str| read_export(name, &export(name));
    let kept = [MONSTER, "Mob.img.xml"].map(|name| read(name)[0].kept().unwrap());
    let fetch = async |key: &str| {
        Ok::<_, ()>(kept.iter().find(|one| one.key == key).map(|one| one.text.clone()))
    };
    let map = read(MAP);
    let earlier = Library::default().kept_for(&[&map[0]], fetch).now_or_never().unwrap().unwrap();
    let mut later = sandbox_with(&[]);
    later.import(vec![(MAP.into(), map), ("Kept".into(), earlier)]);

    let mut at_once = sandbox_with(&[]);
    [MONSTER, "Mob.img.xml", MAP].into_iter().for_each(|name| bring(&mut at_once, name));
    assert_eq!(later.scene(), at_once.scene());
    assert_eq!(file(&later)["imported"]["monsters"][0]["name"], "Pebble & <Co>");
    let library = &later.tools.imports.library;
    assert!(library.kept_for(&[&read(MAP)[0]], fetch).now_or_never().unwrap().unwrap().is_empty());
}

#[test]
fn with_compare_full_no_imported_attack_is_dropped() {
    let mut editor = sandbox_with(&[100]);
    let try_skill = |editor: &mut Sandbox, id| {
        let skill = hitlens::catalog::catalog().skill(id).unwrap().clone();
        editor.try_attack(Edit::TrySkill(skill.into()));
    };
    try_skill(&mut editor, 3201004);
    try_skill(&mut editor, 4201003);
    let full = editor.scene().clone();
    assert_eq!(full.compare.len(), 3);
    try_skill(&mut editor, 2001003);
    assert_eq!(*editor.scene(), full);
    assert!(editor.notices[0].text.contains("Compare is full"));
    editor.edit(Edit::RemoveCompared(1));
    try_skill(&mut editor, 2001003);
    assert_eq!(file(&editor)["imported"]["skills"].as_array().unwrap().len(), 3);
}
