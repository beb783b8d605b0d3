//! The scene on a skill's or a weapon's page, as the parameters of the page's address.

use strum::{IntoStaticStr, VariantArray};

use super::attack_form::AttackForm;
use super::number_in;
use crate::common::{Facing, Keyword, Result};
use crate::maple::geometry::Point;
use crate::maple::scenario::{AttackChoice, Character, Item, Monster, demo};
use crate::maple::targeting::Rules;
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
            Self::Passive => AttackForm::of(&loadout).passive.map(|level| level.to_string()),
            Self::Level100 => AttackForm::of(&loadout).level_100.map(|is_on| is_on.to_string()),
            Self::Ammo => AttackForm::of(&loadout).ammo.map(|is_on| is_on.to_string()),
            Self::Rules => Some(scene.rules.to_string()),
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
            Self::Rules => scene.rules = text.parse().ok()?,
            Self::Facing => face(&mut scene, Facing::from_keyword(text).ok()?),
            Self::Monster => set_monster_kind(&mut scene, text.parse().ok()?),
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
    rules: Rules,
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
    let scenario = Scenario { rules, ..demo(character.fitted(attack)) };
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

/// Turns the whole scene round if need be, so that the monster stays in front.
pub fn face(scene: &mut Scenario, facing: Facing) {
    if facing != scene.player.facing {
        scene.turn(&Item::all(scene));
        for (item, at) in movable(scene) {
            scene.set_point(item, 0, Point::new(-at.x, at.y));
        }
    }
}

/// Gives every monster the body of the catalogue's monster with this id.
pub fn set_monster_kind(scene: &mut Scenario, id: u32) {
    for monster in &mut scene.monsters {
        monster.take_body_of(&Monster::new(id, 0, 0));
    }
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
