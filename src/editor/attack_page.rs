//! The scene on a skill's or a weapon's page, as the parameters of the page's address.

use strum::{IntoStaticStr, VariantArray};

use super::attack::AttackField;
use super::fields::number_in;
use crate::common::{Facing, Keyword, Result};
use crate::maple::geometry::Point;
use crate::maple::scenario::{AttackChoice, Character, Item, Monster, demo};
use crate::maple::targeting::Reading;
use crate::maple::{Answer, Scenario};

/// Their names are permanent, and they are applied in this order.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Param {
    Level,
    Weapon,
    Set,
    Action,
    Passive,
    Level100,
    Ammo,
    Rules,
    Facing,
    Monster,
    /// The places of the monsters and mesos, measured ahead of the player.
    At,
}

impl Param {
    /// The value in use, whether or not it is a default. Nothing if it does not apply.
    pub fn read(self, answer: &Answer) -> Option<String> {
        let (scene, loadout) = (&answer.scenario, answer.loadout());
        let swing = loadout.swing.as_ref();
        match self {
            Self::Level => loadout.skill.map(|_| loadout.level.to_string()),
            Self::Weapon => {
                loadout.skill.and(Some(swing.or(loadout.close_swing.as_ref())?.weapon.key.clone()))
            }
            Self::Set => Some(swing?.set.key.clone()),
            Self::Action => Some(swing?.action.into()),
            Self::Passive => AttackField::Passive.read(&loadout),
            Self::Level100 => AttackField::Level100.read(&loadout),
            Self::Ammo => AttackField::Ammo.read(&loadout),
            Self::Rules => Some(scene.reading.to_string()),
            Self::Facing => Some(scene.player.facing.keyword().into()),
            Self::Monster => Some(scene.monsters.first()?.id?.to_string()),
            Self::At => {
                let places = movable(scene).into_iter().map(|(_, at)| scene.player.point_ahead(at));
                Some(places.map(|at| format!("{}_{}", at.x, at.y)).collect::<Vec<_>>().join("_"))
            }
        }
    }

    /// The answer with this parameter set. Nothing if the text makes no sense.
    pub fn applied(self, answer: &Answer, text: &str) -> Option<Answer> {
        let mut scene = answer.scenario.clone();
        match self {
            Self::Level => scene.attack.level = Some(text.parse().ok()?),
            Self::Weapon => scene.attack.weapon = Some(scene.attack.skill.map(|_| text.into())?),
            Self::Set => scene.attack.set = Some(text.into()),
            Self::Action => scene.attack.action = Some(text.into()),
            Self::Passive => scene.attack.range_passive = text.parse().ok()?,
            Self::Level100 => scene.attack.level_100 = text.parse().ok()?,
            Self::Ammo => scene.attack.ammo = text.parse().ok()?,
            Self::Rules => scene.reading = text.parse().ok()?,
            // The whole scene turns round, so that the monster stays in front.
            Self::Facing if Facing::from_keyword(text).ok()? != scene.player.facing => {
                scene.turn(&Item::all(&scene));
                for (item, at) in movable(&scene) {
                    scene.set_point(item, 0, Point::new(-at.x, at.y));
                }
            }
            Self::Facing => {}
            Self::Monster => {
                let kind = Monster::new(text.parse().ok()?, 0, 0);
                scene.monsters.iter_mut().for_each(|monster| monster.take_body_of(&kind));
            }
            Self::At => {
                let mut numbers = text.split('_').map(|number| number.parse::<i16>().ok());
                for (item, _) in movable(&scene) {
                    let ahead = Point::new(numbers.next()??.into(), numbers.next()??.into());
                    scene.set_point(item, 0, scene.player.point_on_map(ahead));
                }
            }
        }
        scene.attack = scene.attack.with_names_checked(&scene.imported).ok()?;
        Answer::new(scene).ok()
    }
}

/// What a page starts with. Whatever its address gives wins over the player's own settings.
pub fn first_answer(
    attack: AttackChoice,
    character: &Character,
    reading: Reading,
    address: impl Fn(&str) -> Option<String>,
) -> Answer {
    let mut character = character.clone();
    // A set or an animation belongs to one weapon, so the address must give all of them or none.
    if [Param::Weapon, Param::Set, Param::Action]
        .iter()
        .any(|param| address(param.keyword()).is_some())
    {
        character.weapon = None;
    }
    let scenario = Scenario { reading, ..demo(character.fitted(attack)) };
    let first = Answer::new(scenario).expect("a catalogue attack's demo is valid");
    Param::VARIANTS.iter().fold(first, |answer, param| {
        address(param.keyword()).and_then(|text| param.applied(&answer, &text)).unwrap_or(answer)
    })
}

/// Every value in use, so that whoever follows the link sees the same whatever their character is.
pub fn whole_query(answer: &Answer) -> String {
    let pair = |param: &Param| Some(format!("{}={}", param.keyword(), param.read(answer)?));
    Param::VARIANTS.iter().filter_map(pair).collect::<Vec<_>>().join("&")
}

fn movable(scene: &Scenario) -> Vec<(Item, Point)> {
    let items = Item::all(scene)
        .into_iter()
        .filter(|item| matches!(item, Item::Monster(_) | Item::Drop(_)));
    items.filter_map(|item| Some((item, item.position(scene)?))).collect()
}

/// How far ahead of the player the first monster stands.
pub fn distance(scene: &Scenario) -> i32 {
    scene.player.point_ahead(scene.monsters[0].feet()).x
}

pub fn at_distance(mut scene: Scenario, text: &str) -> Result<Answer> {
    scene.monsters[0].x = number_in(text, -999..=999)? * scene.player.facing.sign();
    Answer::new(scene)
}

/// The scene without the first monster's place, so that dragging that does not change it.
pub fn without_first_place(scene: &Scenario) -> Scenario {
    let mut scene = scene.clone();
    scene.set_point(Item::Monster(0), 0, Point::default());
    scene
}
