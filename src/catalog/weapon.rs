use crate::InputError;
use crate::geometry::{Rect, Stored};
use crate::json::{Field, Json};

/// The one animation of a basic attack lying down.
pub(crate) const PRONE: &str = "proneStab";

pub(crate) struct Weapon {
    pub key: String,
    pub name: String,
    /// The last part of its page's address. Permanent.
    pub page: String,
    /// The usual box set.
    pub set: String,
    pub actions: Vec<String>,
    pub final_attack_actions: Vec<String>,
    /// How far it shoots, if it does.
    pub range: Option<i32>,
    pub range_passive: Option<u32>,
    /// The items on each of its box sets.
    pub items: Vec<(String, Vec<String>)>,
}

impl Weapon {
    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys("key name page set actions final_attack_actions range range_passive items")?;
        let names = |field: &Field| field.each(usize::MAX, "names", |item| item.name());
        Ok(Self {
            key: field.get("key").name()?,
            name: field.get("name").name()?,
            page: field.get("page").name()?,
            set: field.get("set").name()?,
            actions: names(&field.get("actions"))?,
            final_attack_actions: names(&field.get("final_attack_actions"))?,
            range: field.get("range").optional(Field::coordinate)?,
            range_passive: field.get("range_passive").optional(Field::number)?,
            items: field.get("items").named(names)?,
        })
    }

    pub(crate) fn sets(&self) -> Vec<&str> {
        self.items.iter().map(|(set, _)| set.as_str()).collect()
    }
}

/// A weapon's box for each animation. The game calls it an afterimage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoxSet {
    pub key: String,
    pub boxes: Vec<(String, Rect<Stored>)>,
    pub level_100: Vec<(String, Rect<Stored>)>,
    /// Animations whose box no release source confirms.
    pub beta_only: Vec<String>,
}

impl BoxSet {
    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys("key boxes level_100 beta_only")?;
        let set = Self {
            key: field.get("key").name()?.trim().into(),
            boxes: field.get("boxes").named(|area| area.rect())?,
            level_100: field.get("level_100").named(|area| area.rect())?,
            beta_only: field.get("beta_only").each(200, "names", |item| item.name())?,
        };
        if set.boxes.is_empty() {
            return Err(field.get("boxes").wrong("a set needs at least one animation's box"));
        }
        match set
            .level_100
            .iter()
            .map(|(action, _)| action)
            .chain(&set.beta_only)
            .find(|action| set.area(action, false).is_none())
        {
            Some(action) => Err(field.wrong(format!("{} is not one of its boxes", crate::text::quoted(action)))),
            None => Ok(set),
        }
    }

    pub(crate) fn json(&self) -> Json<'_> {
        fn boxes(boxes: &[(String, Rect<Stored>)]) -> Json<'_> {
            Json::object(boxes.iter().map(|(action, area)| (action.as_str(), (*area).into())).collect())
        }
        Json::object(vec![
            ("key", (&self.key).into()),
            ("boxes", boxes(&self.boxes)),
            ("level_100", boxes(&self.level_100)),
            ("beta_only", Json::list(&self.beta_only)),
        ])
    }

    pub(crate) fn actions(&self) -> Vec<&str> {
        self.boxes.iter().map(|(action, _)| action.as_str()).collect()
    }

    /// An animation's box, in its level 100 form if that is asked for and there is one.
    pub(crate) fn area(&self, action: &str, level_100: bool) -> Option<Rect<Stored>> {
        let larger = if level_100 { self.level_100.as_slice() } else { &[] };
        larger.iter().chain(&self.boxes).find(|(name, _)| name == action).map(|&(_, area)| area)
    }

    pub(crate) fn is_beta_only(&self, action: &str) -> bool {
        self.beta_only.iter().any(|name| name == action)
    }
}
