//! Patrols in the sandbox, and the player on a map's page.

use hitlens::Scenario;
use hitlens::editor::sandbox::{Edit, MonsterSetting};
use hitlens::geometry::{Facing, Point, Stance};
use hitlens::interaction::Gesture;
use hitlens::interaction::map::{
    Move, action_at, read_stance, stance_after_key, stance_near, stance_text,
};
use hitlens::internal::Item;
use hitlens::internal::diagram::whole_map;
use hitlens::internal::picture::{Camera, Viewport};
use hitlens::patrol::Patrols;

use super::*;

#[test]
fn a_band_follows_its_floors_and_its_ends_can_be_dragged() {
    let mut editor = sandbox_with(&[100]);
    let patrol = |editor: &Sandbox| editor.scene().monsters[0].patrol.unwrap();
    editor.select(vec![Item::Monster(0)]);
    editor.edit(Edit::Monster(0, MonsterSetting::Patrols(true)));
    assert_eq!(editor.patrol_handles(), Some([Point::new(-20, 0), Point::new(220, -10)]));
    stroke(&mut editor, (220, -10), (480, -10), false);
    assert_eq!(
        (patrol(&editor), editor.patrol_handles().unwrap()[1]),
        ([-20, 480], Point::new(400, -100))
    );
    stroke(&mut editor, (-20, 0), (490, 0), true);
    assert_eq!(patrol(&editor), [480, 480]);
    editor.undo();
    // A monster walks within its patrol, and pushes it from either end.
    stroke(&mut editor, (100, -20), (50, -20), false);
    assert_eq!(patrol(&editor), [-20, 480]);
    stroke(&mut editor, (50, -20), (-100, -20), false);
    assert_eq!(patrol(&editor), [-100, 400]);
}

#[test]
fn alive_is_all_of_them_until_it_is_typed() {
    let mut editor = sandbox_with(&[100]);
    for (typed, alive) in [("3", Some(3)), ("x", Some(3)), (" ", None)] {
        editor.set_field(Field::Alive, typed, Change::Final);
        assert_eq!(editor.scene().alive, alive);
    }
}

#[test]
fn on_a_map_a_tap_or_a_drag_moves_the_player_and_any_other_drag_moves_the_view() {
    let map = Scenario::example_map();
    let camera = Camera::new(whole_map(&map), Viewport::fixed(900.0, 600.0));
    let at = |x, y| Pointer { at: camera.to_screen(x, y), ..Pointer::default() };
    let press = |x, y| {
        Gesture::press(None, at(x, y), camera, || action_at(at(x, y).at, camera, Point::new(60, 0)))
    };
    let wanted = |motion: Option<_>| Move::of(motion?, &[], Point::new(60, 0));
    let is_near =
        |wanted, x: i32| matches!(wanted, Some(Move::Near(near)) if (near.x - x).abs() <= 2);
    assert!(is_near(wanted(press(800, -340).release()), 800));
    assert!(is_near(wanted(press(70, -30).slide(at(510, -30))), 500));
    assert!(matches!(wanted(press(800, -340).slide(at(900, -340))), Some(Move::Look(_))));

    let ledge = stance_near(&Patrols::new(&map).unwrap(), Point::new(1100, -370), Facing::Right);
    assert_eq!(ledge, Stance::new(1110, -330, Facing::Left));
    assert_eq!(
        stance_after_key(&map, ledge, &key("arrowup")).unwrap().feet,
        Point::new(1110, -600)
    );
    assert_eq!(
        stance_after_key(&map, ledge, &key("arrowright")).unwrap().feet,
        Point::new(1120, -330)
    );
    assert_eq!(
        [read_stance(&stance_text(ledge)), read_stance("1.999999.left")].map(Result::ok),
        [Some(ledge), None]
    );
}

#[test]
fn a_patrol_that_is_unticked_comes_back_as_it_was_even_after_a_reload() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    let monster = json!({"monster": 6, "x": 227, "y": 0, "patrol": [71, 1189]});
    let scene = json!({"version": 1, "attack": {"weapon": "spear"}, "monsters": [monster]});
    editor.open(crate::scenes::scenario(&scene));
    editor.edit(Edit::Monster(0, MonsterSetting::Patrols(false)));
    let mut editor: Sandbox = tab.load();
    assert_eq!(editor.scene().monsters[0].patrol, None);
    editor.edit(Edit::Monster(0, MonsterSetting::Patrols(true)));
    assert_eq!(*editor.scene(), crate::scenes::scenario(&scene));
}
