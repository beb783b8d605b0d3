//! Pointers and keys in the sandbox.

use hitlens::editor::sandbox::{Edit, Tool};
use hitlens::internal::Item;

use super::*;

#[test]
fn a_drag_snaps_to_the_pixel_at_or_just_above_a_floor() {
    let mut editor = sandbox_with(&[100]);
    stroke(&mut editor, (100, -20), (301, -65), false);
    assert_eq!(feet(&editor), [(301, -51)]);
    stroke(&mut editor, (301, -70), (301, -170), false);
    assert_eq!(feet(&editor), [(301, -151)]);
    editor.undo();
    assert_eq!(feet(&editor), [(301, -51)]);
}

#[test]
fn a_tap_may_wander() {
    let mut editor = sandbox_with(&[100]);
    stroke(&mut editor, (100, -20), (107, -24), true);
    assert_eq!((feet(&editor), &editor.selection[..]), (vec![(100, 0)], &[Item::Monster(0)][..]));
    editor.tools.tool = Tool::Crowd;
    stroke(&mut editor, (170, -2), (174, -2), true);
    assert_eq!(
        feet(&editor)[1..],
        [(170, 0), (200, 0), (230, -15), (260, -30), (290, -45), (320, -60)]
    );
}

#[test]
fn a_finger_moves_a_floor_only_once_it_is_selected() {
    let mut editor = sandbox_with(&[]);
    stroke(&mut editor, (-200, 10), (-200, -90), true);
    assert_eq!(editor.scene().terrain[0].from.y, 0);
    stroke(&mut editor, (-200, 10), (-200, 10), true);
    stroke(&mut editor, (-200, 10), (-200, -90), true);
    assert_eq!(editor.scene().terrain[0].from.y, -100);
}

#[test]
fn a_reshaped_wall_stays_vertical() {
    let mut editor = sandbox_with(&[]);
    editor.tools.tool = Tool::Wall;
    stroke(&mut editor, (80, -2), (80, -2), false);
    stroke(&mut editor, (80, -90), (130, -140), false);
    assert_eq!(
        file(&editor)["terrain"][2],
        json!({"kind": "wall", "from": [80, 0], "to": [80, -140]})
    );
}

#[test]
fn no_key_or_edit_acts_on_a_drag_in_progress() {
    let mut editor = sandbox_with(&[100, -100]);
    editor.press(mouse(&editor, (100, -20)));
    editor.slide(mouse(&editor, (150, -20)));
    assert!(!editor.key(&key("delete")));
    assert_eq!(
        (editor.shown.scenario().monsters[0].x, feet(&editor)),
        (150, vec![(100, 0), (-100, 0)])
    );
    editor.edit(Edit::Reorder { monster: 0, place: 1 });
    editor.slide(mouse(&editor, (170, -20)));
    editor.release();
    assert_eq!(feet(&editor), [(-100, 0), (100, 0)]);
}

#[test]
fn a_second_finger_gives_up_the_drag_and_zooms() {
    let mut editor = sandbox_with(&[100]);
    let finger =
        |id, x| Pointer { id, is_touch: true, is_extra: id > 0, ..mouse(&editor, (x, -20)) };
    let [first, dragged, second, spread] =
        [finger(0, 100), finger(0, 150), finger(1, 250), finger(1, 350)];
    editor.press(first);
    editor.slide(dragged);
    editor.press(second);
    editor.slide(spread);
    editor.release();
    assert_eq!((editor.camera().unwrap().scale, feet(&editor)), (2.0, vec![(100, 0)]));
}

#[test]
fn a_held_arrow_key_is_one_step() {
    let mut editor = sandbox_with(&[100]);
    editor.select(vec![Item::Monster(0)]);
    for repeats in [false, false, true, true] {
        editor.key(&Key { repeats, ..key("arrowright") });
    }
    editor.undo();
    assert_eq!(feet(&editor), [(101, 0)]);
}
