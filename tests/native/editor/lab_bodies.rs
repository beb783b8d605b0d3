//! Editing a fighter's own boxes, and how much of the canvas the fighters take.

use hitlens::editor::lab::{
    BodyField, BodySetting, BodyShape, BoxField, BoxId, Edit, Field, FighterSetting, Lab, Panel,
    Setting,
};
use hitlens::lab::{BodyBox, BodyBoxId, BoxForm, Item, Measure, Status, presets};

use super::*;
use crate::lab::{duel, scene};

const HEAD: BodyBoxId = of_defender(BodyBox::Hurt(0));

const fn of_defender(body_box: BodyBox) -> BodyBoxId {
    BodyBoxId { fighter: 1, body_box }
}

fn editing(changes: serde_json::Value) -> Lab {
    let mut editor: Lab = Tab::default().load();
    editor.open(scene(&duel(changes)));
    editor.look_at(ViewArea::from_edges([-500, -2000, 2000, 200]));
    editor.open_panel(Panel::Body);
    editor
}

/// A small box strikes the stand-in's head, whose middle is at (940, 1570).
fn at_the_head() -> Lab {
    let shape = json!({"circle": [900, 700], "radius": 20});
    editing(json!({"d.hurt": null, "b.x": 0, "b.y": 0, "b.shape": shape}))
}

fn set(editor: &mut Lab, id: BodyBoxId, field: BodyField, text: &str) {
    editor.set_field(Field::Body(id, field), text, Change::Final);
    assert_eq!(editor.field(Field::Body(id, field)), (text.into(), None));
}

fn hits(editor: &Lab) -> Vec<(String, u32)> {
    let landed = editor.settled.log().events.iter().filter(|event| event.damage != Some(0));
    landed.map(|event| (event.region.clone(), event.damage.unwrap())).collect()
}

#[test]
fn a_hurt_box_follows_the_pointer_on_a_turned_bone_of_a_fighter_who_faces_left() {
    let mut editor = at_the_head();
    let thigh = of_defender(BodyBox::Hurt(7));
    let item = editor.item_at(mouse(&editor, (887, -655))).unwrap();
    assert!(matches!(item, Item::BodyBox(id, _) if id == thigh), "{item:?}");
    stroke(&mut editor, (887, -655), (287, -555), false);
    assert_eq!(editor.shaped(), Some(thigh));
    assert_eq!(editor.item_at(mouse(&editor, (287, -555))), Some(item));
    assert_eq!(file(&editor)["fighters"][0].get("hurt"), None);
    editor.undo();
    assert_eq!(file(&editor)["fighters"][1].get("hurt"), None);
}

#[test]
fn a_finger_sizes_a_hurt_box_by_its_handle() {
    let mut editor = at_the_head();
    stroke(&mut editor, (940, -1825), (940, -1925), true);
    assert_eq!(file(&editor)["fighters"][1]["hurt"][0]["shape"]["radius"], 225);
}

#[test]
fn a_region_is_renamed_multiplied_joined_and_removed() {
    let mut editor = at_the_head();
    assert_eq!(hits(&editor), [("head".into(), 200)]);
    editor.edit(Edit::AddHurtBox(HEAD));
    let added = editor.shaped().unwrap();
    assert_eq!(added, of_defender(BodyBox::Hurt(16)));
    set(&mut editor, HEAD, BodyField::Damage, "300");
    assert_eq!(editor.field(Field::Body(added, BodyField::Damage)).0, "300");
    set(&mut editor, added, BodyField::Region, "eye");
    set(&mut editor, added, BodyField::Damage, "500");
    // The copy has the head's priority, and is nearer to the attacker.
    assert_eq!(hits(&editor), [("eye".into(), 500)]);
    set(&mut editor, HEAD, BodyField::Priority, "9");
    assert_eq!(hits(&editor), [("head".into(), 300)]);
    set(&mut editor, HEAD, BodyField::Region, "torso");
    editor.key(&Key { name: "delete".into(), ..Default::default() });
    assert_eq!(hits(&editor), [("torso".into(), 100)]);
}

#[test]
fn a_body_can_lose_every_hurt_box_and_get_one_again() {
    let mut editor = editing(json!({}));
    editor.choose_body_box(BodyBox::Hurt(0));
    assert!(editor.edit(Edit::Remove(editor.selection[0])));
    assert_eq!((hits(&editor), editor.shaped()), (vec![], Some(of_defender(BodyBox::Block))));
    assert!(!editor.edit(Edit::Choose(Setting::Body(HEAD, BodySetting::Armored(true)))));
    assert!(editor.edit(Edit::AddHurtBox(editor.shaped().unwrap())));
    assert_eq!(hits(&editor), [("body".into(), 100)]);
}

#[test]
fn a_value_out_of_range_is_refused_and_changes_nothing() {
    for (field, text) in [
        (BodyField::Damage, "1001"),
        (BodyField::Damage, "1.5"),
        (BodyField::Priority, "200"),
        (BodyField::Measure(Measure::Thickness), "-1"),
    ] {
        let mut editor = at_the_head();
        editor.set_field(Field::Body(HEAD, field), text, Change::Final);
        assert!(editor.field(Field::Body(HEAD, field)).1.is_some() && !editor.can_undo(), "{text}");
    }
}

#[test]
fn a_defence_keeps_its_place_when_it_takes_its_own_shape_and_can_enclose_the_body_again() {
    for (body_box, status, centre, half) in [
        (BodyBox::Block, Status::Block, [20, -100], [240, 820]),
        (BodyBox::Parry, Status::Parry, [90, -100], [310, 820]),
    ] {
        let mut editor = editing(json!({}));
        let (id, key) = (of_defender(body_box), format!("{}_box", <&str>::from(status)));
        let shape = |shape| Edit::Choose(Setting::Body(id, BodySetting::Shape(shape)));
        editor.edit(Edit::Choose(Setting::Fighter(1, FighterSetting::Holds(status, true))));
        editor.edit(shape(BodyShape::Form(BoxForm::Rectangle)));
        assert_eq!(file(&editor)["fighters"][1][&key], json!({"box": centre, "half": half}));
        assert_eq!(hits(&editor), []);
        set(&mut editor, id, BodyField::Measure(Measure::Up), "3.0");
        assert_eq!(hits(&editor).len(), 1);
        editor.edit(shape(BodyShape::Enclosing));
        assert_eq!((hits(&editor), file(&editor)["fighters"][1].get(&key)), (vec![], None));
    }
}

#[test]
fn a_sweet_spot_lands_once_it_has_the_higher_priority() {
    let sweet = crate::lab::strike(json!({"attack_row": 1}));
    let row = json!({"row": 1, "damage": 150});
    let mut editor = editing(json!({"m.boxes.1": sweet, "attacks.1": row}));
    assert_eq!(hits(&editor), [("body".into(), 100)]);
    let priority = Field::Box(BoxId { action: 0, index: 1 }, BoxField::Priority);
    editor.set_field(priority, "1", Change::Final);
    assert_eq!(hits(&editor), [("body".into(), 150)]);
}

#[test]
fn the_fighters_fill_the_view_until_a_raised_blade_needs_its_handles() {
    let mut editor: Lab = Tab::default().load();
    editor.open(presets()[0].after());
    let height = |editor: &Lab| {
        let [_, top, _, bottom] = editor.view.area.edges();
        bottom - top
    };
    let fitted = height(&editor);
    assert!(fitted < 3_000, "{fitted}");
    editor.open_panel(Panel::Move);
    assert!(height(&editor) > fitted + 500);
}

#[test]
fn only_a_first_visit_offers_the_ways_in() {
    let tab = Tab::default();
    let mut editor: Lab = tab.load();
    assert!(editor.tools.is_first_view);
    editor.new_scene();
    assert!(!editor.tools.is_first_view);
    assert!(!tab.load::<hitlens::lab::Replay>().tools.is_first_view);
}
