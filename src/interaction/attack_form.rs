//! The settings of one attack, and changing one while keeping every other that still makes sense.

use super::Choice;
use crate::common::text::same_keyword;
use crate::common::{InputError, Result};
use crate::maple::catalog::{Figures, Job, PRONE, catalog};
use crate::maple::scenario::{AttackChoice, Character, Loadout};

/// The weapon for an attack that needs one and names none.
pub(crate) const FALLBACK_WEAPON: &str = "1h_sword";

/// What the list of attacks offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SkillChoice {
    Basic,
    Listed(u32),
    Imported(u32),
}

impl SkillChoice {
    pub fn of(attack: &AttackChoice) -> Self {
        match attack.skill {
            None => Self::Basic,
            Some(id) if attack.imported_skill => Self::Imported(id),
            Some(id) => Self::Listed(id),
        }
    }
}

/// What the list of weapons offers: a type, by its key, with one of its sets.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponChoice {
    pub weapon: String,
    /// Nothing for the imported set that is in use.
    pub set: Option<String>,
}

/// What the form of an attack shows. A setting that does not apply to the attack is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackForm {
    pub level: Option<u32>,
    pub weapon: Option<WeaponChoice>,
    pub animation: Option<String>,
    pub passive: Option<u32>,
    pub ammo: Option<bool>,
    pub prone: Option<bool>,
    pub level_100: Option<bool>,
}

impl AttackForm {
    pub fn of(loadout: &Loadout) -> Self {
        let Loadout { choice, skill, level, passive, .. } = *loadout;
        let mut form = Self {
            level: skill.is_some_and(|skill| skill.max_level > 1).then_some(level),
            passive: passive.is_some().then_some(choice.range_passive),
            ..Self::default()
        };
        let Some(swing) = loadout.swing_in_use() else { return form };
        let (is_basic, is_prone) = (skill.is_none(), loadout.is_prone());
        let set = (!loadout.has_imported_set()).then(|| swing.set.key.clone());
        form.weapon = Some(WeaponChoice { weapon: swing.weapon.key.clone(), set });
        form.animation = (!is_prone).then(|| swing.action.into());
        form.ammo = (is_basic && !is_prone && swing.weapon.range.is_some()).then_some(choice.ammo);
        form.prone = (is_basic && swing.set.area(PRONE, false).is_some()).then_some(is_prone);
        form.level_100 = (!swing.set.level_100.is_empty()).then_some(choice.level_100);
        form
    }
}

/// A new value for one setting of an attack.
#[derive(Clone, Debug, PartialEq)]
pub enum AttackSetting {
    Level(u32),
    Weapon(WeaponChoice),
    Animation(String),
    Passive(u32),
    Ammo(bool),
    Prone(bool),
    Level100(bool),
}

impl AttackSetting {
    pub fn apply(self, attack: &mut AttackChoice, imported: &Figures) {
        let mut changed = attack.clone();
        match self {
            Self::Level(level) => changed.level = Some(level),
            Self::Weapon(WeaponChoice { set: None, .. }) => return,
            Self::Weapon(WeaponChoice { weapon, set: Some(set) }) => {
                let swing = attack.loadout(imported).ok().and_then(|loadout| loadout.swing);
                let is_held = swing.is_some_and(|swing| swing.weapon.key == weapon);
                let is_usual = catalog().weapon(&weapon).is_some_and(|weapon| weapon.set == set);
                changed.action = changed.action.filter(|action| is_held || action == PRONE);
                changed.weapon = Some(weapon);
                changed.set = (!is_usual).then_some(set);
                changed.imported_set = false;
            }
            Self::Animation(action) => changed.action = Some(action),
            Self::Passive(level) => changed.range_passive = level,
            Self::Ammo(is_on) => changed.ammo = is_on,
            Self::Prone(is_on) => changed.action = is_on.then(|| PRONE.into()),
            Self::Level100(is_on) => changed.level_100 = is_on,
        }
        *attack = changed.made_valid(imported);
    }
}

/// Every attack, with the character's own first.
pub fn skill_choices(imported: &Figures, character: &Character) -> Vec<Choice<SkillChoice>> {
    use SkillChoice::{Basic, Imported, Listed};
    let mine: Vec<_> = character.job.into_iter().flat_map(Job::skills).collect();
    let mut choices = vec![Choice::new(Basic, "Basic attack")];
    choices.extend(
        mine.iter().map(|skill| Choice::new(Listed(skill.id), &skill.name).under("Your skills")),
    );
    for skill in &imported.skills {
        let label = format!("{} (imported)", skill.name);
        choices.push(Choice::new(Imported(skill.id), label).under("Imported"));
    }
    for skill in catalog().skills().iter().filter(|skill| mine.iter().all(|own| own.id != skill.id))
    {
        choices.push(if skill.is_cot2() {
            Choice::new(Listed(skill.id), format!("{} (beta only)", skill.name))
                .under(format!("{} (third job, beta only)", skill.class))
        } else {
            Choice::new(Listed(skill.id), &skill.name).under(&skill.class)
        });
    }
    choices
}

/// What a player calls one of the catalogue's attacks.
pub fn attack_label(attack: &AttackChoice) -> &'static str {
    attack.skill.and_then(|id| catalog().skill(id)).map_or("Basic attack", |skill| &skill.name)
}

/// What an address calls one of a character's attacks: a skill's id, or `basic`.
pub fn attack_param(attack: &AttackChoice) -> String {
    attack.skill.map_or("basic".into(), |id| id.to_string())
}

/// Reads an [`attack_param`], as this character would use that attack.
pub fn read_attack(text: &str, character: &Character) -> Result<AttackChoice> {
    let skill = text.trim().parse().ok().and_then(|id| catalog().skill(id));
    match (skill, character.weapon) {
        (Some(skill), _) => Ok(character.fitted(AttackChoice::skill(skill.id))),
        (None, Some(group)) if same_keyword(text, "basic") => {
            Ok(character.fitted(AttackChoice::with_group(group)))
        }
        _ => {
            Err(InputError::because("expected a skill's id, or basic for a character's own weapon"))
        }
    }
}

/// A character's attacks, each by its [`attack_param`].
pub fn own_attack_choices(character: &Character) -> Vec<Choice<String>> {
    let choice = |attack| Choice::new(attack_param(attack), attack_label(attack));
    character.main_attacks().iter().map(choice).collect()
}

/// With `any_type`, a basic attack may change its weapon type, and not only its set.
pub fn weapon_choices(loadout: &Loadout, any_type: bool) -> Vec<Choice<WeaponChoice>> {
    let Some(swing) = loadout.swing_in_use() else { return Vec::new() };
    let mut choices = Vec::new();
    if loadout.has_imported_set() {
        let name = format!("{} (imported)", swing.weapon.name);
        choices
            .push(Choice::new(WeaponChoice { weapon: swing.weapon.key.clone(), set: None }, name));
    }
    for weapon in catalog().weapons() {
        let is_allowed = match loadout.skill {
            Some(skill) => skill.weapons.is_empty() || skill.weapons.contains(&weapon.key),
            None => any_type || weapon.key == swing.weapon.key,
        };
        if is_allowed {
            for set in weapon.sets() {
                let value = WeaponChoice { weapon: weapon.key.clone(), set: Some(set.into()) };
                choices.push(Choice::new(value, weapon.title(set)));
            }
        }
    }
    choices
}

pub fn animation_choices(loadout: &Loadout) -> Vec<Choice<String>> {
    let swing = match loadout.swing_in_use() {
        Some(swing) if !loadout.is_prone() => swing,
        _ => return Vec::new(),
    };
    let choice = |action: &str| Choice::new(action.to_owned(), catalog().action_name(action));
    let mut choices: Vec<_> = swing.pool.iter().copied().map(choice).collect();
    if loadout.swing.is_none() {
        // A shooting skill becomes only the swings that its weapon draws.
        return choices;
    }
    for action in swing.set.actions() {
        if action != PRONE && !swing.pool.contains(&action) {
            choices.push(choice(action).under("Not drawn by this attack"));
        }
    }
    choices
}

impl AttackChoice {
    /// Drops the least that it must: first the animation, then the set, then the weapon.
    fn made_valid(self, imported: &Figures) -> Self {
        let no_action = Self { action: None, ..self.clone() };
        let no_set = Self { set: None, imported_set: false, ..no_action.clone() };
        let no_weapon = Self { weapon: None, ..no_set.clone() };
        let armed = Self { weapon: Some(FALLBACK_WEAPON.into()), ..no_set.clone() };
        let is_valid = |choice: &Self| {
            choice.with_names_checked(imported).is_ok() && choice.loadout(imported).is_ok()
        };
        [self, no_action, no_set, no_weapon].into_iter().find(is_valid).unwrap_or(armed)
    }

    /// Another skill, or a basic attack with the weapon that was in hand.
    pub(crate) fn with_skill(&self, choice: SkillChoice, imported: &Figures) -> Self {
        let (skill, imported_skill) = match choice {
            SkillChoice::Basic => (None, false),
            SkillChoice::Listed(id) => (Some(id), false),
            SkillChoice::Imported(id) => (Some(id), true),
        };
        let mut weapon = self.weapon.clone();
        if skill.is_none() && weapon.is_none() {
            let before = self.loadout(imported).ok().and_then(|loadout| loadout.skill);
            weapon = before.and_then(|skill| skill.weapons.first().cloned());
        }
        let action = self.action.clone().filter(|action| action != PRONE);
        let mut changed =
            Self { skill, imported_skill, level: None, weapon, action, ..self.clone() }
                .made_valid(imported);
        // The swing that a shooting skill may become is not the one that was chosen for another attack.
        if changed.loadout(imported).is_ok_and(|loadout| loadout.close_swing.is_some()) {
            changed.action = None;
        }
        changed
    }
}
