//! A scenario, as something that is saved and shared.

use crate::json::{Field, Json};
use crate::link::{self, LinkError};
use crate::scenario::presets::presets;
use crate::text::counted;
use crate::web::editing::Document;
use crate::{InputError, Scenario, words};

impl Document for Scenario {
    const PREFIX: &str = "hitlens.scene.";
    const RELEASED: &str = "hitlens.released";

    fn first() -> Self {
        presets()[0].scenario.clone()
    }

    fn from_json(file: &Field) -> Result<Self, InputError> {
        Self::read(file)
    }

    fn to_json(&self) -> Json<'_> {
        self.json()
    }

    fn from_link(link: &str) -> Result<(Self, Option<String>), LinkError> {
        link::read(link).map(|opened| (opened.scenario, opened.notice))
    }

    fn payload(&self) -> Result<String, LinkError> {
        link::payload(self)
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn summary(&self) -> String {
        let attack = self.loadout().map(|loadout| words::attack_title(&loadout)).unwrap_or_default();
        format!("{attack} · {}", counted(self.monsters.len(), "monster"))
    }
}
