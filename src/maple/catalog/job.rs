use std::sync::LazyLock;

use super::{RangePassive, Skill, Weapon, catalog, player_figures};
use crate::common::text::distinct;

/// A class, such as Crossbowman. It keeps the skills of the jobs before it.
///
/// ```
/// let job = hitlens::catalog::Job::named("Crossbowman").unwrap();
/// assert!(job.skills().any(|skill| skill.name == "Double Shot"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Job {
    /// The game's number for it. Each advancement fills in the next digit: 300, 320, 321.
    pub number: u32,
    /// Its name in the game.
    pub name: &'static str,
    /// Whether it is a third job, which is known only from the second beta.
    pub is_cot2: bool,
}

/// A skill's id is its job's number and four more digits.
fn job_number(skill: &Skill) -> u32 {
    skill.id / 10_000
}

impl Job {
    /// Every job, with those of the release first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Job>> = LazyLock::new(|| {
            let job = |skill: &'static Skill| Job {
                number: job_number(skill),
                name: &skill.class,
                is_cot2: skill.is_cot2(),
            };
            distinct(catalog().skills().iter().map(job))
        });
        &ALL
    }

    /// The jobs that can be played in the game today.
    pub fn playable() -> impl Iterator<Item = Self> {
        Self::all().iter().copied().filter(|job| !job.is_cot2)
    }

    /// The job with exactly this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|job| job.name == name)
    }

    /// The last part of its page's address.
    pub fn page(self) -> String {
        self.name.to_ascii_lowercase().replace('/', "").replace(' ', "-")
    }

    /// The address of its page, from the site's top.
    pub(crate) fn path(self) -> String {
        format!("classes/{}/", self.page())
    }

    /// Whether it is this job, or has come from it.
    pub fn follows(self, earlier: u32) -> bool {
        [1, 10, 100, 1000].iter().any(|unit| self.number / unit * unit == earlier)
    }

    /// How many times it has advanced, which is 0 for a Beginner.
    pub fn advancement(self) -> u32 {
        self.own_skills().next().map_or(0, |skill| skill.job)
    }

    /// Whether it can learn Haste.
    pub fn has_haste(self) -> bool {
        self.has_any_of(&player_figures().haste.ids)
    }

    /// Whether it can learn Teleport.
    pub fn has_teleport(self) -> bool {
        self.has_any_of(&player_figures().teleport.ids)
    }

    fn has_any_of(self, skill_ids: &[u32]) -> bool {
        skill_ids.iter().any(|id| self.follows(id / 10_000))
    }

    /// Its own skills, and then those of each earlier job.
    pub fn skills(self) -> impl Iterator<Item = &'static Skill> {
        let jobs = Self::all().iter().rev().filter(move |job| self.follows(job.number));
        jobs.flat_map(|job| job.own_skills())
    }

    /// Whether it has this skill, or one that differs only in its class.
    pub fn has(self, skill: &Skill) -> bool {
        self.skills().any(|own| own.page == skill.page)
    }

    fn own_skills(self) -> impl Iterator<Item = &'static Skill> {
        catalog().skills().iter().filter(move |skill| job_number(skill) == self.number)
    }

    /// The weapons that its own skills name, or else those that it is assumed to use.
    pub fn weapons(self) -> Vec<&'static Weapon> {
        let is_used = |weapon: &&Weapon| {
            weapon.assumed_job == Some(self.number / 100 * 100)
                || self.own_skills().any(|skill| skill.weapons.contains(&weapon.key))
        };
        catalog().weapons().iter().filter(is_used).collect()
    }

    /// Whether one player could choose between two types of weapon.
    #[doc(hidden)]
    pub fn any_uses_both(first: &Weapon, second: &Weapon) -> bool {
        Self::playable().map(Self::weapons).any(|own| own.contains(&first) && own.contains(&second))
    }

    /// The passive that lengthens its shots, if it has one.
    pub fn range_passive(self) -> Option<&'static RangePassive> {
        catalog().range_passive(self.skills().find_map(|skill| skill.range_passive)?)
    }
}
