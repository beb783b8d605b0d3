//! The character and the rules of a page. They are resolved here, once, and every figure on the page
//! comes from the result.

use super::player::{CharacterSetting, Player};
use crate::common::Result;
use crate::maple::catalog::{Job, Weapon};
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::summary::Summary;
use crate::maple::targeting::{Rules, Switch};
use crate::maple::words;

/// The parameter that names a character.
pub const CHARACTER_PARAM: &str = "as";
/// The parameter that names the rules.
pub const RULES_PARAM: &str = "rules";

/// Whose figures these are, and under which rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub character: Character,
    pub rules: Rules,
}

impl Settings {
    pub fn of(player: &Player) -> Self {
        Self { character: player.character().clone(), rules: player.findings.rules() }
    }

    /// What an address needs for anyone to see these figures.
    pub fn params(&self) -> [(&'static str, String); 2] {
        [(CHARACTER_PARAM, self.character.param()), (RULES_PARAM, self.rules.to_string())]
    }

    /// An attack as this character would use it.
    pub fn summary(&self, attack: AttackChoice) -> Summary {
        Summary::new(&self.character.fitted(attack), self.rules)
    }

    /// The far edge of a weapon's basic shot, if it shoots.
    pub fn shot_reach(&self, weapon: &Weapon) -> Option<i32> {
        weapon.range?;
        Some(self.summary(AttackChoice::basic(&weapon.key)).area.right)
    }

    /// The character in a job. In another than its own, it keeps whichever of its levels apply.
    pub fn character_in(&self, job: Job) -> Character {
        Character::succeeding(job, &[&self.character])
    }

    /// A job's skills, learned or not, and then a basic attack with each of its weapons.
    pub fn class_attacks(&self, job: Job) -> Vec<Summary> {
        let character = self.character_in(job);
        let skills = character.skills().into_iter();
        let mut attacks: Vec<_> =
            skills.map(|skill| character.fitted(AttackChoice::skill(skill.id))).collect();
        let mut weapons = character.weapons();
        weapons.sort_by_key(|&group| Some(group) != character.weapon);
        for group in weapons {
            let mut armed = character.clone();
            armed.weapon = Some(group);
            attacks.push(armed.fitted(AttackChoice::with_group(group)));
        }
        attacks.iter().map(|attack| Summary::new(attack, self.rules)).collect()
    }

    /// The rules of one scene whose own parameter is `text`. The switches that it does not name stay
    /// as the page has them.
    pub fn scene_rules(&self, text: &str) -> Result<Rules> {
        if !text.contains(['.', '=']) {
            return text.parse();
        }
        let mut rules = self.rules;
        for setting in text.split([',', '-']) {
            let (switch, is_second) = Switch::read_setting(setting)?;
            rules = rules.with(switch, is_second);
        }
        Ok(rules)
    }
}

/// A player's own settings, and those that one page shows in their place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageSettings {
    player: Player,
    /// Nothing while the page follows the player's own character.
    other_character: Option<Character>,
    /// Nothing while the page follows the player's own rules.
    other_rules: Option<Rules>,
    /// The rules of a scene that came whole in the page's link. They are part of that scene.
    linked_rules: Option<Rules>,
}

impl PageSettings {
    /// The settings of a page whose address gives this character and these rules, if any.
    pub fn new(player: Player, character: Option<Character>, rules: Option<Rules>) -> Self {
        let mut page = Self { player, ..Self::default() };
        if let Some(character) = character {
            page.show_character(character);
        }
        if let Some(rules) = rules {
            page.show_rules(rules);
        }
        page
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn shown(&self) -> Settings {
        let own = Settings::of(&self.player);
        Settings {
            character: self.other_character.clone().unwrap_or(own.character),
            rules: self.linked_rules.or(self.other_rules).unwrap_or(own.rules),
        }
    }

    pub fn has_own_character(&self) -> bool {
        self.other_character.is_none()
    }

    /// Takes the player as storage has them now. A page that shows someone else goes on doing so.
    pub fn follow(&mut self, player: Player) {
        let Self { other_character, other_rules, linked_rules, .. } = self.clone();
        *self = Self { linked_rules, ..Self::new(player, other_character, other_rules) };
    }

    /// Shows a character on this page, and stores nothing.
    pub fn show_character(&mut self, character: Character) {
        self.other_character = (character != *self.player.character()).then_some(character);
    }

    /// Shows rules on this page, and stores nothing.
    pub fn show_rules(&mut self, rules: Rules) {
        self.other_rules = (rules != self.player.findings.rules()).then_some(rules);
    }

    /// Holds the page to the rules of the scene in its link.
    pub fn keep_to_linked_rules(&mut self, rules: Rules) {
        self.other_rules = None;
        self.linked_rules = Some(rules);
    }

    pub fn show_mine(&mut self) {
        self.other_character = None;
        self.other_rules = None;
    }

    /// Makes a job the player's own, and shows it.
    pub fn choose_job(&mut self, job: Option<Job>) {
        self.player.choose_job(job);
        self.other_character = None;
    }

    /// Shows a job. It becomes the player's own only if they have none yet.
    pub fn try_job(&mut self, job: Option<Job>) {
        if self.player.character().job.is_none() {
            self.choose_job(job);
        } else {
            self.show_character(self.player.character_in(job));
        }
    }

    /// Changes the player's own character, and shows it.
    pub fn adjust(&mut self, setting: CharacterSetting) {
        self.player.adjust(setting);
        self.other_character = None;
    }

    /// Changes the level of the character that is shown. It is stored only for the player's own.
    pub fn set_level(&mut self, level: Option<u32>) {
        match self.other_character.clone() {
            Some(mut other) => {
                other.level = level;
                self.show_character(other);
            }
            None => self.adjust(CharacterSetting::Level(level)),
        }
    }

    /// Records what the player saw in a switch's trial, and shows their own rules.
    pub fn settle(&mut self, switch: Switch, seen: Option<bool>) {
        self.player.findings.set(switch, seen);
        self.other_rules = None;
    }

    /// Whether an address with no settings would show the same to this player and to a stranger.
    pub fn is_default(&self) -> bool {
        self.shown() == Settings::default() && Settings::of(&self.player) == Settings::default()
    }

    /// The parameters that only repeat what is stored. They are in the address for whoever it is sent
    /// to, and the page must not read them back.
    pub fn own_params(&self) -> Vec<&'static str> {
        let mut own = Vec::new();
        if self.has_own_character() {
            own.push(CHARACTER_PARAM);
        }
        if self.shown().rules == self.player.findings.rules() {
            own.push(RULES_PARAM);
        }
        own
    }

    /// "The figures are for your Crossbowman, under MeowDB's rules."
    pub fn description(&self) -> String {
        let Settings { character, rules } = self.shown();
        let whose = match character.job {
            Some(_) if self.has_own_character() => format!("your {}", character.title()),
            Some(_) => format!("the {} in this address", character.title()),
            None => "the highest skill levels".into(),
        };
        match rules {
            Rules::RELEASE => format!("The figures are for {whose}."),
            _ => format!("The figures are for {whose}, under {}.", words::rules_name(rules)),
        }
    }

    /// What the page shows in place of the player's own settings, if anything.
    pub fn departure(&self) -> Option<String> {
        let character = self.other_character.as_ref().map(|one| one.job.map(|_| one.title()));
        let what = match (character, self.other_rules) {
            (None, None) => return None,
            (None, Some(_)) => "other rules than yours".into(),
            (Some(None), None) => "the highest skill levels".into(),
            (Some(None), Some(_)) => "the highest skill levels, and other rules than yours".into(),
            (Some(Some(title)), None) => format!("the {title} in its address"),
            (Some(Some(title)), Some(_)) => format!("the {title} and the rules in its address"),
        };
        Some(format!("This page uses {what}."))
    }
}
