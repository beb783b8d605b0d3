//! Reading the site's own scenes, which use few of a scenario's keys. A page that shows only those
//! is spared the code that reads the rest.

use serde::{Deserialize, Deserializer};

use super::{AttackChoice, Monster, Scenario};
use crate::common::file::Version;
use crate::maple::geometry::Point;
use crate::maple::targeting::Piece;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainScene {
    version: Version,
    #[serde(default)]
    title: String,
    #[serde(default)]
    note: String,
    attack: AttackChoice,
    #[serde(default)]
    compare: Vec<AttackChoice>,
    monsters: Vec<PlainMonster>,
    terrain: Vec<Piece>,
    #[serde(default)]
    drops: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainMonster {
    #[serde(rename = "monster", deserialize_with = "super::ids::monster")]
    id: Option<u32>,
    x: i32,
    y: i32,
}

pub(super) fn scenario<'de, D: Deserializer<'de>>(input: D) -> Result<Scenario, D::Error> {
    let PlainScene { version, title, note, attack, compare, monsters, terrain, drops } =
        PlainScene::deserialize(input)?;
    let monster = |PlainMonster { id, x, y }| Monster { id, ..Monster::blank(x, y) };
    let monsters = monsters.into_iter().map(monster).collect();
    Ok(Scenario {
        version,
        title,
        note,
        attack,
        compare,
        monsters,
        terrain,
        drops,
        ..Scenario::default()
    })
}
