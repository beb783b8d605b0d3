//! The scene on a skill's or a weapon's page: the page's settings, with the parameters of its
//! address laid over them.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use super::number_in;
use super::params::{left_out, query_of, read_switch};
use super::settings::Settings;
use crate::common::{Facing, InputError, Keyword, Result};
use crate::maple::catalog::catalog;
use crate::maple::geometry::{Point, Stance};
use crate::maple::scenario::{AttackChoice, Item, Monster, demo};
use crate::maple::summary::Summary;
use crate::maple::{Answer, Scenario};

/// One parameter of the address. Their names are permanent, and they are applied in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Param {
    Level,
    Weapon,
    Set,
    Action,
    Passive,
    Level100,
    Ammo,
    Facing,
    Jump,
    Monster,
    /// The places of the monsters and then the mesos, measured ahead of the player.
    At,
}

/// A set or an animation belongs to one weapon, so the character gives all of these or none.
const WEAPON_PARAMS: [Param; 3] = [Param::Weapon, Param::Set, Param::Action];
/// The parameters that take the place of a character's own values.
const CHARACTER_PARAMS: [Param; 4] = [Param::Level, Param::Weapon, Param::Set, Param::Passive];

impl Param {
    /// Its value in a scene, if it has one there.
    fn value_in(self, scene: &Scenario) -> Option<String> {
        let loadout = scene.loadout().ok()?;
        match self {
            Self::Level => loadout.skill.map(|_| loadout.level.to_string()),
            Self::Weapon => {
                loadout.skill?;
                Some(loadout.swing.or(loadout.close_swing)?.weapon.key.clone())
            }
            Self::Set => Some(loadout.swing?.set.key.clone()),
            Self::Action => scene.attack.action.clone(),
            Self::Passive => Some(scene.attack.range_passive.to_string()),
            Self::Level100 => Some(scene.attack.level_100.to_string()),
            Self::Ammo => Some(scene.attack.ammo.to_string()),
            Self::Facing => Some(scene.player.facing.keyword().into()),
            Self::Jump => Some(scene.player.jump.to_string()),
            Self::Monster => Some(scene.monsters.first()?.id?.to_string()),
            Self::At => {
                let places =
                    movable(scene).into_iter().map(|(_, at)| on_floor(scene).point_ahead(at));
                Some(places.map(|at| format!("{}_{}", at.x, at.y)).collect::<Vec<_>>().join("_"))
            }
        }
    }

    /// A copy of a scene with this parameter set.
    pub fn applied(self, scene: &Scenario, text: &str) -> Result<Scenario> {
        let number = || text.parse().map_err(|_| InputError::because("expected a whole number"));
        let mut scene = scene.clone();
        match self {
            Self::Level => scene.attack.level = Some(number()?),
            Self::Weapon if scene.attack.skill.is_none() => {
                return Err(InputError::because("each weapon has a page of its own"));
            }
            Self::Weapon => scene.attack.weapon = Some(text.into()),
            Self::Set => scene.attack.set = Some(text.into()),
            Self::Action => scene.attack.action = Some(text.into()),
            Self::Passive => scene.attack.range_passive = number()?,
            Self::Level100 => scene.attack.level_100 = read_switch(text)?,
            Self::Ammo => scene.attack.ammo = read_switch(text)?,
            Self::Facing => face(&mut scene, Facing::from_keyword(text)?),
            Self::Jump => scene.player.jump = number()?,
            Self::Monster => set_monster_kind(&mut scene, read_monster(text)?),
            Self::At => set_places(&mut scene, text)?,
        }
        scene.attack = scene.attack.with_names_checked(&scene.imported)?;
        scene.scene()?;
        Ok(scene)
    }
}

/// A page's attack, and what its address or its visitor has set. Whatever they have not set follows
/// the page's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackPage {
    attack: AttackChoice,
    params: BTreeMap<Param, String>,
}

impl AttackPage {
    pub fn new(attack: AttackChoice) -> Self {
        Self { attack, params: BTreeMap::new() }
    }

    /// The page that an address asks for, and what to say of each value that it has left out.
    pub fn open(
        attack: AttackChoice,
        settings: &Settings,
        address: impl Fn(&str) -> Option<String>,
    ) -> (Self, Vec<String>) {
        let mut page = Self::new(attack);
        for &param in Param::VARIANTS {
            page.set(param, address(param.keyword()));
        }
        let mut problems = Vec::new();
        for (param, error) in page.build(settings).1 {
            let text = page.params.remove(&param).unwrap_or_default();
            problems.push(left_out(param.keyword(), &text, &error));
        }
        (page, problems)
    }

    /// The scene, and each parameter that could not be applied to it.
    fn build(&self, settings: &Settings) -> (Scenario, Vec<(Param, InputError)>) {
        let mut character = settings.character.clone();
        if WEAPON_PARAMS.iter().any(|param| self.params.contains_key(param)) {
            character.weapon = None;
        }
        let attack = character.fitted(self.attack.clone());
        let mut scene = Scenario { rules: settings.rules, ..demo(attack) };
        let mut refused = Vec::new();
        for (&param, text) in &self.params {
            match param.applied(&scene, text) {
                Ok(changed) => scene = changed,
                Err(error) => refused.push((param, error)),
            }
        }
        face_the_player(&mut scene);
        (scene, refused)
    }

    pub fn scenario(&self, settings: &Settings) -> Scenario {
        self.build(settings).0
    }

    pub fn answer(&self, settings: &Settings) -> Answer {
        Answer::new(self.scenario(settings)).expect("each parameter was checked as it was applied")
    }

    fn set(&mut self, param: Param, value: Option<String>) {
        match value {
            Some(value) => self.params.insert(param, value),
            None => self.params.remove(&param),
        };
    }

    /// Sets as few parameters as will show this scene.
    pub fn show(&mut self, settings: &Settings, wanted: &Scenario) {
        let differs = |param: &Param, now: &Scenario| param.value_in(wanted) != param.value_in(now);
        let mut now = self.scenario(settings);
        if WEAPON_PARAMS.iter().any(|param| differs(param, &now)) {
            for param in WEAPON_PARAMS {
                self.set(param, param.value_in(wanted));
            }
            now = self.scenario(settings);
        }
        for param in Param::VARIANTS {
            if differs(param, &now) {
                self.set(*param, param.value_in(wanted));
            }
        }
    }

    /// Whether the page shows another level, weapon or range passive than the character has.
    pub fn overrides_character(&self, settings: &Settings) -> bool {
        let own = Self::new(self.attack.clone()).scenario(settings);
        let shown = self.scenario(settings);
        CHARACTER_PARAMS.iter().any(|param| param.value_in(&shown) != param.value_in(&own))
    }

    /// Goes back to the character's level, weapon and range passive.
    pub fn follow_character(&mut self) {
        for param in CHARACTER_PARAMS.iter().chain(&WEAPON_PARAMS) {
            self.params.remove(param);
        }
    }

    pub fn param(&self, param: Param) -> Option<String> {
        self.params.get(&param).cloned()
    }

    pub fn has_params(&self) -> bool {
        !self.params.is_empty()
    }

    fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.params.iter().map(|(param, value)| (param.keyword(), value.clone()))
    }

    /// The query that shows this scene to anyone, whatever their own settings are.
    pub fn whole_query(&self, settings: &Settings) -> String {
        query_of(self.pairs().chain(settings.params()))
    }
}

/// The address at which a page with these settings shows a card's attack, from the site's top.
pub fn path_to(card: &Summary, settings: &Settings) -> String {
    let attack = match card.skill {
        Some(skill) => AttackChoice::skill(skill.id),
        None => AttackChoice { weapon: card.attack.weapon.clone(), ..AttackChoice::default() },
    };
    let mut page = AttackPage::new(attack);
    let mut wanted = page.scenario(settings);
    wanted.attack = AttackChoice { action: None, ..card.attack.clone() };
    page.show(settings, &wanted);
    page.set(Param::At, None);
    let path = card.path.split('?').next().unwrap_or_default();
    if page.has_params() { format!("{path}?{}", query_of(page.pairs())) } else { path.into() }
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

/// Turns each monster to the player, as the zone and the distances have it.
fn face_the_player(scene: &mut Scenario) {
    let facing = scene.player.facing;
    for monster in &mut scene.monsters {
        monster.facing = if monster.x * facing.sign() >= 0 { facing.turned() } else { facing };
    }
}

/// The player without any jump, so that jumping moves nothing else.
fn on_floor(scene: &Scenario) -> Stance {
    Stance::at(scene.player.feet, scene.player.facing)
}

/// A monster's id, from that or from its name.
fn read_monster(text: &str) -> Result<u32> {
    let kind = text.parse().ok().map_or(catalog().monster_named(text), |id| catalog().monster(id));
    kind.map(|kind| kind.id).ok_or_else(|| InputError::because("no monster has that id or name"))
}

/// Gives every monster the body of the catalogue's monster with this id.
pub fn set_monster_kind(scene: &mut Scenario, id: u32) {
    for monster in &mut scene.monsters {
        monster.take_body_of(&Monster::new(id, 0, 0));
    }
}

/// The text also says whether there is a second monster, which depends on the sender's weapon.
fn set_places(scene: &mut Scenario, text: &str) -> Result<()> {
    let unreadable =
        || InputError::because("expected two whole numbers for each place, such as 230_0");
    let numbers: Result<Vec<i16>, _> = text.split('_').map(str::parse).collect();
    let numbers = numbers.map_err(|_| unreadable())?;
    let (places, odd) = numbers.as_chunks::<2>();
    let monsters = places.len().saturating_sub(scene.drops.len());
    if !odd.is_empty() || !(1..=2).contains(&monsters) {
        return Err(unreadable());
    }
    let first = scene.monsters[0].clone();
    scene.monsters.resize(monsters, first);
    for ((item, _), &[x, y]) in movable(scene).into_iter().zip(places) {
        scene.set_point(item, 0, on_floor(scene).point_on_map(Point::new(x.into(), y.into())));
    }
    Ok(())
}

fn movable(scene: &Scenario) -> Vec<(Item, Point)> {
    let items = Item::all(scene)
        .into_iter()
        .filter(|item| matches!(item, Item::Monster(_) | Item::Drop(_)));
    items.filter_map(|item| Some((item, item.position(scene)?))).collect()
}

/// Whether a monster or a meso has been dragged off the floor.
pub fn is_any_lifted(scene: &Scenario) -> bool {
    movable(scene).iter().any(|(_, at)| at.y != scene.player.feet.y)
}

/// Puts every monster and meso back on the floor.
pub fn put_down(scene: &mut Scenario) {
    for (item, at) in movable(scene) {
        scene.set_point(item, 0, Point::new(at.x, scene.player.feet.y));
    }
}

/// How far ahead of the player the first monster stands.
pub fn distance(scene: &Scenario) -> i32 {
    scene.player.point_ahead(scene.monsters[0].feet()).x
}

/// A copy of a scene with its first monster at a typed distance.
pub fn at_distance(scene: &Scenario, text: &str) -> Result<Scenario> {
    let mut scene = scene.clone();
    scene.monsters[0].x = number_in(text, -999..=999)? * scene.player.facing.sign();
    face_the_player(&mut scene);
    Ok(scene)
}

/// How far above the player's floor the first monster's feet are.
pub fn height(scene: &Scenario) -> i32 {
    scene.player.feet.y - scene.monsters[0].y
}

/// A copy of a scene with its first monster at a typed height.
pub fn at_height(scene: &Scenario, text: &str) -> Result<Scenario> {
    let mut scene = scene.clone();
    scene.monsters[0].y = scene.player.feet.y - number_in(text, -999..=999)?;
    Ok(scene)
}

/// The scene without the jump or the first monster's place, so that moving those does not change it.
pub fn without_first_place(scene: &Scenario) -> Scenario {
    let mut scene = scene.clone();
    scene.set_point(Item::Monster(0), 0, Point::default());
    face_the_player(&mut scene);
    scene.player.jump = 0;
    scene
}
