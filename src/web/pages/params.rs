//! The query parameters of a skill's or a weapon's page. Their names are permanent.

use crate::Scenario;
use crate::editor::Item;
use crate::geometry::Point;
use crate::scenario::MonsterBody;
use crate::targeting::Reading;

/// A query parameter: its key, how to write it, and how to apply it.
type Param = (&'static str, fn(&Scenario) -> Option<String>, fn(&mut Scenario, &str) -> Option<()>);

pub const PARAMS: [Param; 11] = [
    (
        "level",
        |scene| scene.attack.level.map(|level| level.to_string()),
        |scene, text| text.parse().ok().map(|level| scene.attack.level = Some(level)),
    ),
    (
        "weapon",
        |scene| scene.attack.weapon.clone(),
        |scene, text| scene.attack.skill.map(|_| scene.attack.weapon = Some(text.into())),
    ),
    ("set", |scene| scene.attack.set.clone(), |scene, text| Some(text).map(|set| scene.attack.set = Some(set.into()))),
    (
        "action",
        |scene| scene.attack.action.clone(),
        |scene, text| Some(text).map(|action| scene.attack.action = Some(action.into())),
    ),
    (
        "passive",
        |scene| Some(scene.attack.range_passive.to_string()),
        |scene, text| text.parse().ok().map(|level| scene.attack.range_passive = level),
    ),
    (
        "level100",
        |scene| Some(scene.attack.level_100.to_string()),
        |scene, text| text.parse().ok().map(|on| scene.attack.level_100 = on),
    ),
    (
        "ammo",
        |scene| Some((!scene.attack.no_ammo).to_string()),
        |scene, text| text.parse().ok().map(|on: bool| scene.attack.no_ammo = !on),
    ),
    ("rules", |scene| Some(scene.reading.keyword().into()), set_reading),
    ("facing", |scene| Some(scene.player.facing.keyword().into()), set_facing),
    ("monster", monster_id, set_monster),
    ("at", places, set_places),
];

pub fn set_reading(scene: &mut Scenario, text: &str) -> Option<()> {
    Reading::named(text).map(|reading| scene.reading = reading)
}

fn movable(scene: &Scenario) -> Vec<Item> {
    Item::all(scene).into_iter().filter(|item| matches!(item, Item::Monster(_) | Item::Drop(_))).collect()
}

/// Turns the whole scene round, so that the monster stays in front.
pub fn set_facing(scene: &mut Scenario, text: &str) -> Option<()> {
    (scene.player.facing.turned().keyword() == text).then_some(())?;
    scene.turn(&Item::all(scene));
    for item in movable(scene) {
        scene.shift(&[item], -2 * item.position(scene)?.x, 0);
    }
    Some(())
}

pub fn monster_id(scene: &Scenario) -> Option<String> {
    Some(scene.monsters.first()?.body.kind(&scene.imported)?.id.to_string())
}

pub fn set_monster(scene: &mut Scenario, text: &str) -> Option<()> {
    let id = text.parse().ok()?;
    scene.monsters.iter_mut().for_each(|monster| monster.body = MonsterBody::known(id, false));
    Some(())
}

/// Measured ahead of the player, so that turning round does not change it.
fn places(scene: &Scenario) -> Option<String> {
    let points = movable(scene).into_iter().filter_map(|item| item.position(scene)).map(|at| scene.player.see_point(at));
    Some(points.map(|at| format!("{}_{}", at.x, at.y)).collect::<Vec<_>>().join("_"))
}

fn set_places(scene: &mut Scenario, text: &str) -> Option<()> {
    let mut numbers = text.split('_').map(|number| number.parse::<i16>().ok().map(i32::from));
    for item in movable(scene) {
        scene.set_point(item, 0, scene.player.place_point(Point::new(numbers.next()??, numbers.next()??)));
    }
    Some(())
}
