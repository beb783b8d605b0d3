//! The same editor, holding a lab scene.

use hitlens::editor::lab::{BoxField, BoxId, Edit, Field, FighterField, Lab};
use hitlens::lab::scene::Item;
use hitlens::lab::{Status, presets};

use super::*;

const DISTANCE: Field = Field::Distance(1);

fn lab_with(key: &str) -> Lab {
    let mut editor: Lab = Tab::default().load();
    editor.open(presets().iter().find(|preset| preset.key == key).unwrap().before());
    editor.look_at(ViewArea::from_edges([-1000, -2250, 4000, 250]));
    editor
}

fn choose_side(editor: &mut Lab, side: usize) {
    let preset = editor.preset().unwrap();
    editor.choose_side(preset, preset.sides()[side]);
}

#[test]
fn a_pointer_finds_a_walls_end_then_a_wall_then_a_fighter() {
    let editor = lab_with("wall-check");
    let found = [(700, -2010), (710, -1200), (1400, -1000), (3000, -1000)]
        .map(|at| editor.item_at(mouse(&editor, at)));
    assert_eq!(
        found,
        [Some(Item::WallEnd(0, 1)), Some(Item::Wall(0)), Some(Item::Fighter(1)), None]
    );
}

#[test]
fn a_drag_keeps_a_fighter_on_the_floor_until_it_is_lifted() {
    for (to, place) in
        [((1505, -1090), [1510, 0]), ((1400, -100), [1400, 0]), ((1400, -1400), [1400, 400])]
    {
        let mut editor = lab_with("wall-check");
        stroke(&mut editor, (1400, -1000), to, false);
        let defender = &file(&editor)["fighters"][1];
        assert_eq!(["x", "y"].map(|axis| defender[axis].as_i64().unwrap_or(0)), place);
    }
}

#[test]
fn distance_is_measured_the_way_that_the_attacker_faces() {
    let mut editor = lab_with("wall-check");
    editor.set_field(Field::Fighter(0, FighterField::Facing), "left", Entry::Chosen);
    editor.set_field(DISTANCE, "0,5", Entry::Typed);
    assert_eq!(
        (editor.field(DISTANCE).0, &file(&editor)["fighters"][1]["x"]),
        ("0.5".into(), &json!(-500))
    );
}

#[test]
fn a_span_can_be_typed_from_its_start_to_its_end() {
    let mut editor = lab_with("swept-blade");
    for (from, until) in [(2, 12), (16, 24)] {
        editor.set_field(
            Field::Fighter(1, FighterField::From(Status::Dodge)),
            &from.to_string(),
            Entry::Typed,
        );
        editor.set_field(
            Field::Fighter(1, FighterField::Until(Status::Dodge)),
            &until.to_string(),
            Entry::Typed,
        );
        assert_eq!(file(&editor)["fighters"][1]["dodge"], json!([from, until]));
    }
}

#[test]
fn before_and_after_keep_other_edits_and_write_over_none() {
    let mut editor = lab_with("swept-blade");
    editor.set_field(DISTANCE, "1.1", Entry::Typed);
    choose_side(&mut editor, 1);
    assert_eq!((editor.field(DISTANCE).0.as_str(), editor.settled.log().hits()), ("1.1", 1));

    let shape = Field::Box(BoxId { action: 0, index: 0 }, BoxField::Shape);
    editor.set_field(shape, r#"{"circle": [1, 2], "radius": 3}"#, Entry::Typed);
    let mine = editor.scene().clone();
    choose_side(&mut editor, 0);
    assert_eq!(*editor.scene(), presets()[0].before());
    assert_eq!(Lab::scene_in(&editor.store().list(List::Saved).unwrap()[0]), Some(mine));
}

#[test]
fn a_move_can_be_given_to_anyone() {
    let mut editor = lab_with("swept-blade");
    editor.edit(Edit::Remove(Item::Fighter(0)));
    assert!(!editor.edit(Edit::Remove(Item::Fighter(0))));
    editor.set_field(Field::Fighter(0, FighterField::Move), "Slash", Entry::Chosen);
    assert_eq!(file(&editor)["fighters"][0]["acts"], json!([{"tick": 0, "move": "Slash"}]));
}

#[test]
fn whatever_is_added_leaves_a_sound_scene() {
    let mut editor = lab_with("swept-blade");
    editor.replace_with_file(r#"{"version": 1, "fighters": [{"name": "Fighter 2"}]}"#).unwrap();
    for _ in 0..2 {
        for edit in
            [Edit::AddFighter, Edit::AddWall, Edit::AddHitBox { action: 0 }, Edit::AddAttack]
        {
            assert!(editor.edit(edit));
        }
    }
    assert_eq!(editor.settled.log().hits(), 2);
}
