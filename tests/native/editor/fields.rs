//! A field shows the value that is in use, and an undo step is one burst of changes.

use hitlens::catalog::catalog;
use hitlens::editor::sandbox::{Axis, Edit, MonsterField, MonsterSetting};
use hitlens::editor::{Burst, Cause};
use hitlens::interaction::attack_form::{AttackSetting, SkillChoice};
use hitlens::internal::Item;

use super::*;

const X: Field = Field::Position(Item::Monster(0), 0, Axis::X);

#[test]
fn a_field_follows_undo() {
    let mut editor = sandbox_with(&[90]);
    editor.set_field(X, " 77 ", Change::Final);
    assert_eq!(editor.field(X), ("77".into(), None));
    editor.undo();
    assert_eq!((editor.field(X), feet(&editor)), (("90".into(), None), vec![(90, 0)]));
}

#[test]
fn refused_text_stays_until_anything_else_happens() {
    let others: [fn(&mut Sandbox); 4] = [
        Sandbox::undo,
        |editor| stroke(editor, (90, -20), (120, -20), false),
        |editor| retitle(editor, "Other"),
        |editor| _ = editor.open(editor.scene().clone()),
    ];
    for other in others {
        let mut editor = sandbox_with(&[90]);
        editor.set_field(X, "near", Change::Final);
        let problem = "type a whole number from -100,000 to 100,000";
        assert_eq!(editor.field(X), ("near".into(), Some(problem.into())));
        other(&mut editor);
        assert_eq!(editor.field(X), (feet(&editor)[0].0.to_string(), None));
    }
}

#[test]
fn a_refusal_has_none_of_a_files_words_and_goes_with_the_next_edit() {
    let mut editor = sandbox_with(&[90]);
    editor.edit(Edit::OwnBoxes { monster: 0 });
    editor.set_field(Field::Monster(0, MonsterField::Edge(0, 1)), "5", Change::Live);
    assert!(
        editor.notices[0]
            .text
            .starts_with("That change was not made: the box [-31, 5, 31, 0] is empty")
    );
    retitle(&mut editor, "Other");
    assert_eq!(editor.notices, []);
}

#[test]
fn a_burst_is_one_step_and_ends_on_leaving_the_field_or_after_a_pause() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    let slide = |editor: &mut Sandbox, levels: [u32; 2]| {
        for level in levels {
            editor
                .edit_as(Edit::Attack(0, AttackSetting::Level(level)), Cause::Burst(Burst::Slider));
        }
    };
    slide(&mut editor, [25, 19]);
    editor.end_burst();
    slide(&mut editor, [12, 6]);
    tab.browser().now += 2_000;
    slide(&mut editor, [5, 4]);
    for level in [6, 19, 30] {
        editor.undo();
        assert_eq!(editor.settled.loadout().level, level);
    }
    assert!(!editor.can_undo() && editor.can_redo());
    retitle(&mut editor, "New");
    assert!(!editor.can_redo());
}

#[test]
fn an_item_that_has_gone_is_harmless() {
    let mut editor = sandbox_with(&[]);
    let before = editor.scene().clone();
    for field in [X, Field::LabelText(3), Field::Monster(0, MonsterField::Name)] {
        editor.set_field(field, "1", Change::Live);
        assert_eq!(editor.field(field), (String::new(), None));
    }
    editor.select(vec![Item::Monster(4), Item::Ruler(0)]);
    for edit in [
        Edit::Monster(0, MonsterSetting::Frame(1)),
        Edit::Attack(2, AttackSetting::Level(1)),
        Edit::Turn,
        Edit::Ground,
        Edit::Shift(1, 1),
        Edit::Duplicate,
        Edit::RemoveCompared(1),
        Edit::Delete,
    ] {
        editor.edit(edit);
    }
    assert_eq!(*editor.scene(), before);
}

#[test]
fn any_attack_can_be_switched_to_any_other() {
    let mut editor = sandbox_with(&[]);
    let skills: Vec<_> = catalog()
        .skills()
        .iter()
        .map(|skill| SkillChoice::Listed(skill.id))
        .chain([SkillChoice::Basic])
        .collect();
    let choose = |skill| Edit::ChooseSkill { slot: 0, skill, character: Default::default() };
    for (from, to) in skills.iter().flat_map(|from| skills.iter().map(move |to| (from, to))) {
        for skill in [from, to] {
            editor.edit(choose(*skill));
            assert_eq!(SkillChoice::of(&editor.scene().attack), *skill);
        }
    }
    editor.open(hitlens::Scenario::new(hitlens::AttackChoice::skill(3201004)));
    editor.edit(choose(SkillChoice::Basic));
    assert_eq!(file(&editor)["attack"], json!({"weapon": "crossbow"}));
}
