//! The same editor, holding a lab scene.

use hitlens::editor::lab::{
    AttackField, BoxField, BoxId, BoxSetting, Edit, Field, FighterField, FighterSetting, Lab,
    MoveEdit, MoveField, Panel, Setting, WallField,
};
use hitlens::geometry::Facing;
use hitlens::lab::templates::templates;
use hitlens::lab::{BoxForm, Item, Measure, Phase, Side};
use hitlens::lab::{Opponent, Rows, Status, presets};

use super::*;

const DISTANCE: Field = Field::Distance(1);

fn lab_with(key: &str) -> Lab {
    let mut editor: Lab = Tab::default().load();
    editor.open(presets().iter().find(|preset| preset.key == key).unwrap().before());
    editor.look_at(ViewArea::from_edges([-1000, -2250, 4000, 250]));
    editor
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
    editor.edit(Edit::Choose(Setting::Fighter(0, FighterSetting::Facing(Facing::Left))));
    editor.set_field(DISTANCE, "0,5", Change::Final);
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
            Change::Final,
        );
        editor.set_field(
            Field::Fighter(1, FighterField::Until(Status::Dodge)),
            &until.to_string(),
            Change::Final,
        );
        assert_eq!(file(&editor)["fighters"][1]["dodge"], json!([from, until]));
    }
}

#[test]
fn a_pinned_version_is_kept_whatever_the_title() {
    let mut editor = lab_with("swept-blade");
    editor.edit(Edit::Pin);
    editor.set_field(DISTANCE, "1.1", Change::Final);
    editor.set_field(Field::Title, "Mine", Change::Final);
    let mine = editor.scene().clone();
    assert_eq!(
        hitlens::lab::link::read(&hitlens::lab::link::payload(&mine).unwrap()).unwrap(),
        mine
    );
    editor.show(Side::Before);
    assert_eq!(editor.field(DISTANCE).0, "1.0");
    editor.show(Side::After);
    assert_eq!(*editor.scene(), mine);
    editor.show(Side::Before);
    editor.edit(Edit::Unpin);
    assert_eq!(*editor.scene(), presets()[0].before());
}

fn add(editor: &mut Lab, template: usize, weapon: usize, fighter: usize) {
    let (template, weapon) = (&templates().moves[template], &templates().weapons[weapon]);
    assert!(editor.add_move(MoveEdit::Add { template, weapon, fighter }), "{:?}", editor.notices);
}

#[test]
fn every_template_lands_in_a_new_scene_with_every_weapon() {
    for (template, weapon) in
        (0..5).flat_map(|template| (0..3).map(move |weapon| (template, weapon)))
    {
        let mut editor = lab_with("dodge");
        editor.new_scene();
        add(&mut editor, template, weapon, 0);
        assert_eq!(editor.settled.log().hits(), 1, "{template} with {weapon}");
    }
}

#[test]
fn a_move_is_copied_renamed_and_deleted_with_its_acts() {
    let mut editor = lab_with("swept-blade");
    editor.add_move(MoveEdit::Copy(0));
    assert_eq!(file(&editor)["fighters"][0]["acts"][0]["move"], "Slash 2");
    editor.set_field(Field::MoveName(1), "Chop", Change::Final);
    assert_eq!(file(&editor)["fighters"][0]["acts"][0]["move"], "Chop");
    editor.set_field(Field::MoveName(1), "Slash", Change::Final);
    assert!(editor.field(Field::MoveName(1)).1.is_some());
    editor.edit(Edit::Move(MoveEdit::Delete(1)));
    assert_eq!(*file(&editor)["fighters"][0].get("acts").unwrap_or(&json!([])), json!([]));
}

#[test]
fn a_longer_startup_takes_the_swing_with_it() {
    let mut editor = lab_with("dodge");
    editor.edit(Edit::Choose(Setting::Fighter(1, FighterSetting::Holds(Status::Dodge, false))));
    let events = |editor: &Lab, delay: u32| {
        editor
            .settled
            .log()
            .events
            .iter()
            .map(|event| (event.tick + delay, event.region.clone()))
            .collect::<Vec<_>>()
    };
    let (expected, startup) =
        (events(&editor, 6), Field::Move(0, MoveField::Phase(Phase::Startup)));
    editor.set_field(startup, "16", Change::Final);
    assert_eq!((events(&editor, 0), &file(&editor)["moves"][0]["frames"]), (expected, &json!(38)));
    editor.set_field(startup, "1", Change::Final);
    assert!(editor.field(startup).1.unwrap().contains("at least 2"));
}

#[test]
fn any_phase_takes_the_length_that_is_typed_and_leaves_the_others() {
    for (preset, index) in
        presets().iter().flat_map(|preset| (0..3).map(move |index| (preset, index)))
    {
        let mut editor = lab_with(&preset.key);
        let fields = [Phase::Startup, Phase::Active, Phase::Recovery]
            .map(|phase| Field::Move(0, MoveField::Phase(phase)));
        let mut expected = fields.map(|field| editor.field(field));
        expected[index].0 = "41".into();
        editor.set_field(fields[index], "41", Change::Final);
        assert_eq!(fields.map(|field| editor.field(field)), expected, "{}", preset.key);
    }
}

#[test]
fn keys_reach_a_blades_tip_and_a_bone() {
    let mut editor = lab_with("dodge");
    editor.open_panel(Panel::Move);
    editor.choose_box(0);
    let press =
        |editor: &mut Lab, name: &str| editor.key(&Key { name: name.into(), ..Default::default() });
    for name in ["n", "n", "n", "arrowright", "n", "arrowup"] {
        press(&mut editor, name);
    }
    let action = &file(&editor)["moves"][0];
    assert_eq!(action["boxes"][0]["shape"]["capsule"], json!([[80, 0], [910, 0]]));
    assert_eq!(action["poses"]["waist"][1]["angle"], 1);
}

#[test]
fn the_short_form_gives_whole_sizes_in_units() {
    let mut editor = lab_with("dodge");
    let id = BoxId { action: 0, index: 0 };
    editor.set_field(Field::Box(id, BoxField::Measure(Measure::Length)), "1.5", Change::Final);
    assert_eq!(file(&editor)["moves"][0]["boxes"][0]["shape"]["capsule"][1], json!([1580, 0]));
    editor.edit(Edit::Choose(Setting::Box(id, BoxSetting::Form(Some(BoxForm::Rectangle)))));
    let own = &file(&editor)["moves"][0]["boxes"][0];
    assert_eq!([&own["half_width"], &own["half_height"]], [750, 30]);
}

#[test]
fn a_move_can_be_given_to_anyone() {
    let mut editor = lab_with("swept-blade");
    editor.edit(Edit::Remove(Item::Fighter(0)));
    assert!(!editor.edit(Edit::Remove(Item::Fighter(0))));
    editor.edit(Edit::AddAct { fighter: 0, action: 0 });
    editor.set_field(Field::Fighter(0, FighterField::ActTick(0)), "7", Change::Final);
    assert_eq!(file(&editor)["fighters"][0]["acts"], json!([{"tick": 7, "move": "Slash"}]));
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
    assert_eq!(editor.settled.log().hits(), 1);
}

#[test]
fn an_added_hit_box_does_not_make_the_move_hit_twice() {
    let mut editor = lab_with("dodge");
    editor.new_scene();
    add(&mut editor, 1, 1, 0);
    editor.edit(Edit::AddHitBox { action: 0 });
    let second = editor.settled.log().events.iter().filter(|event| event.hit_box == 1).count();
    assert_eq!((second > 0, editor.settled.log().hits()), (true, 1));
}

#[test]
fn choosing_a_move_to_edit_leaves_the_scene_as_it_is() {
    let mut editor = lab_with("dodge");
    editor.new_scene();
    add(&mut editor, 1, 1, 0);
    add(&mut editor, 0, 0, 1);
    editor.edit(Edit::RemoveAct { fighter: 1, index: 0 });
    let before = editor.scene().clone();
    editor.choose_move(1);
    assert_eq!((editor.tools.action, editor.scene()), (1, &before));
    editor.perform_move(1);
    assert_eq!(file(&editor)["fighters"][0]["acts"][0]["move"], "Jab");
}

/// A scene as rows make it, whose first move has a proximity box that outlasts its hit.
fn lab_with_rows() -> Lab {
    let punch = json!([{"start": 0, "end": 25, "type": "proximity", "id": 0}, {"start": 8, "end": 11, "x": 800}]);
    let moves = json!([{"name": "M", "boxes": punch}, {"name": "N", "boxes": [punch[1]]}]);
    let dump = Rows::of(&crate::lab::scene(&crate::lab::duel(json!({"moves": moves})))).to_json();
    let mut editor: Lab = Tab::default().load();
    editor.open(Rows::from_file(dump.as_bytes()).unwrap().scene(Opponent::Dummy, false).unwrap());
    editor
}

#[test]
fn imported_moves_are_played_as_they_are_chosen() {
    let mut editor = lab_with_rows();
    editor.choose_move(1);
    assert_eq!(file(&editor)["fighters"][0]["acts"][0]["move"], "N");
}

#[test]
fn an_imported_recovery_is_unknown_until_it_is_typed_and_changes_no_row() {
    let mut editor = lab_with_rows();
    let [startup, recovery] =
        [Phase::Startup, Phase::Recovery].map(|phase| Field::Move(0, MoveField::Phase(phase)));
    editor.edit(Edit::AddAttack);
    editor.set_field(Field::Attack(0, AttackField::HitStun), "14", Change::Final);
    editor.set_field(startup, "9", Change::Final);
    let sentence = |editor: &Lab| editor.scene().advantage().unwrap().sentence();
    assert!(sentence(&editor).starts_with("M: unknown on hit"), "{}", sentence(&editor));
    let rows = Rows::of(editor.scene()).to_json();
    for (typed, lead) in [("6", "+6"), ("30", "-18"), ("0", "+12"), ("", "unknown")] {
        editor.set_field(recovery, typed, Change::Final);
        assert_eq!(editor.field(recovery), (typed.into(), None));
        assert!(
            sentence(&editor).starts_with(&format!("M: {lead} on hit")),
            "{}",
            sentence(&editor)
        );
        assert_eq!(Rows::of(editor.scene()).to_json(), rows);
    }
}

#[test]
fn a_length_that_is_refused_is_given_in_units() {
    let hit_box = |field| Field::Box(BoxId { action: 0, index: 0 }, field);
    for (field, typed, problem) in [
        (hit_box(BoxField::FlightSpeed), "50", "from -10.0 to 10.0 units, but found 50.0 units"),
        (Field::Attack(0, AttackField::Knockback), "11", "but found 11.0 units"),
        (Field::Move(0, MoveField::Range), "-2", "from 0.0 to 100.0 units, but found -2.0 units"),
        (hit_box(BoxField::Measure(Measure::Length)), "100", "but found 100.08 units"),
        (Field::Wall(0, WallField::ToX), "200", "within ±100"),
        (DISTANCE, "100", "but found 101.0 units"),
    ] {
        let mut editor = lab_with("wall-check");
        editor.set_field(Field::Fighter(0, FighterField::X), "1", Change::Final);
        editor.set_field(field, typed, Change::Final);
        let told = editor.field(field).1.unwrap();
        assert!(told.contains(problem), "{told}");
    }
}

#[test]
fn a_pasted_link_shows_its_tick_and_panel_and_takes_them_from_the_sandbox() {
    let mut editor = lab_with("dodge");
    let address = format!(
        "lab/?tick=3&panel=window#{}",
        hitlens::lab::link::payload(editor.scene()).unwrap()
    );
    let link = format!("https://example.org/{address}");
    editor.receive("link", link.as_bytes());
    assert_eq!((editor.tools.tick, editor.tools.panel), (3, Panel::Window));
    let tab = Tab::default();
    tab.load::<hitlens::Answer>().receive("link", link.as_bytes());
    assert_eq!(tab.fragment(), Some(address));
}
