use serde::{Deserialize, Serialize};

use crate::common::file::is_default;
use crate::common::file::named::{self, Named};
use crate::common::text::quoted;
use crate::common::{InputError, Result, check_length, check_limit, limits};
use crate::maple::geometry::{Rect, Stored};

/// The one animation of a basic attack lying down.
pub(crate) const PRONE: &str = "proneStab";

/// A type of weapon, such as Spear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// What files call it, such as `1h_sword`.
    pub key: String,
    /// What people call it.
    pub name: String,
    /// The last part of its page's address, which never changes.
    pub page: String,
    /// The key of its usual box set.
    pub set: String,
    /// The animations that an ordinary swing draws from.
    pub actions: Vec<String>,
    /// The animations of Final Attack.
    #[serde(default)]
    pub final_attack_actions: Vec<String>,
    /// How far it shoots, if it does.
    pub range: Option<i32>,
    /// It can shoot in a jump. Every weapon can swing in one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shoots_in_air: bool,
    /// The id of the passive that lengthens its shot.
    pub range_passive: Option<u32>,
    /// The items on each of its box sets.
    #[serde(with = "named")]
    pub items: Named<Vec<String>>,
    /// Items of this type whose box set no source gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unplaced_items: Vec<String>,
    /// The number of a job that is assumed to use it, since none of that job's skills names a weapon.
    #[serde(skip_serializing_if = "is_default")]
    pub assumed_job: Option<u32>,
}

impl Weapon {
    /// The keys of its box sets.
    pub fn sets(&self) -> Vec<&str> {
        self.items.iter().map(|(set, _)| set.as_str()).collect()
    }

    /// The address of its page, from the site's top, for one of its sets.
    pub(crate) fn path(&self, set: &str) -> String {
        let query = if self.items.len() > 1 { format!("?set={set}") } else { String::new() };
        format!("weapons/{}/{query}", self.page)
    }

    /// Its name, with one of the set's items if the type has more than one reach.
    pub(crate) fn title(&self, set: &str) -> String {
        match self.items.iter().find(|(key, _)| key == set).and_then(|(_, items)| items.first()) {
            Some(item) if self.items.len() > 1 => format!("{} ({item})", self.name),
            _ => self.name.clone(),
        }
    }
}

/// A weapon's box for each animation. The game calls it an afterimage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BoxSet {
    /// The game's name for it.
    pub key: String,
    /// Each animation and its box.
    #[serde(default, with = "named")]
    pub boxes: Named<Rect<Stored>>,
    /// The boxes that are different at level 100.
    #[serde(default, with = "named")]
    pub level_100: Named<Rect<Stored>>,
    /// Animations whose box no release source confirms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beta_only: Vec<String>,
}

impl BoxSet {
    pub(super) fn check(&self) -> Result<()> {
        check_length("key", &self.key, limits::NAME_CHARS)?;
        check_limit("beta_only", self.beta_only.len(), named::MOST_NAMES, "names")?;
        if self.boxes.is_empty() {
            return Err(InputError::invalid("boxes", "a set needs at least one animation's box"));
        }
        for (place, boxes) in [("boxes", &self.boxes), ("level_100", &self.level_100)] {
            for (action, area) in boxes {
                area.check().map_err(|error| error.under(&format!("{place}.{action}")))?;
            }
        }
        for action in self.level_100.iter().map(|(action, _)| action).chain(&self.beta_only) {
            if self.area(action, false).is_none() {
                let problem = format!("{} is not one of its boxes", quoted(action));
                return Err(InputError::because(problem));
            }
        }
        Ok(())
    }

    /// The animations that it has a box for.
    pub fn actions(&self) -> Vec<&str> {
        self.boxes.iter().map(|(action, _)| action.as_str()).collect()
    }

    /// An animation's box, in its level 100 form if that is asked for and there is one.
    pub fn area(&self, action: &str, level_100: bool) -> Option<Rect<Stored>> {
        let larger = if level_100 { self.level_100.as_slice() } else { &[] };
        larger.iter().chain(&self.boxes).find(|(name, _)| name == action).map(|&(_, area)| area)
    }

    pub(crate) fn is_beta_only(&self, action: &str) -> bool {
        self.beta_only.iter().any(|name| name == action)
    }
}
