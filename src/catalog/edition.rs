use crate::InputError;
use crate::json::Field;

/// Which figures this build has, where they came from, and what changed in each edition since the first.
pub(crate) struct Edition {
    pub number: u32,
    pub game_version: String,
    pub changes: Vec<Change>,
    pub sources: Vec<(String, String)>,
    pub credits: Vec<Credit>,
    pub notice: String,
}

/// What one edition changed. A changed range passive is listed under the skills and weapons that use it.
pub(crate) struct Change {
    pub edition: u32,
    pub skills: Vec<u32>,
    pub monsters: Vec<u32>,
    /// Keys of weapon types and of box sets.
    pub weapons: Vec<String>,
}

pub(crate) struct Credit {
    pub name: String,
    pub url: String,
    pub thanks_for: String,
}

impl Edition {
    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys("edition game_version changes sources credits notice")?;
        Ok(Self {
            number: field.get("edition").number()?,
            game_version: field.get("game_version").text()?,
            changes: field.get("changes").each(usize::MAX, "editions", |change| {
                change.keys("edition skills monsters weapons")?;
                Ok(Change {
                    edition: change.get("edition").number()?,
                    skills: change.get("skills").each(usize::MAX, "ids", |item| item.number())?,
                    monsters: change.get("monsters").each(usize::MAX, "ids", |item| item.number())?,
                    weapons: change.get("weapons").each(usize::MAX, "keys", |item| item.name())?,
                })
            })?,
            sources: field.get("sources").named(|item| item.text())?,
            credits: field.get("credits").each(usize::MAX, "credits", |credit| {
                Ok(Credit {
                    name: credit.get("name").text()?,
                    url: credit.get("url").text()?,
                    thanks_for: credit.get("for").text()?,
                })
            })?,
            notice: field.get("notice").text()?,
        })
    }

    pub(crate) fn source(&self, key: &str) -> Option<&str> {
        self.sources.iter().find(|(name, _)| name == key).map(|(_, text)| text.as_str())
    }
}
