//! The named scenes in `data/presets.json`. Each is an example, a figure in the rules, and a test.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Scenario;
use crate::maple::catalog::read_data;

#[derive(Deserialize)]
pub struct Preset {
    pub key: String,
    /// The verdicts that its note describes, which a test holds it to.
    pub verdicts: String,
    /// Present if the scene shows a disagreement between the readings.
    pub dispute: Option<Dispute>,
    pub scenario: Scenario,
}

#[derive(Deserialize)]
pub struct Dispute {
    pub topic: String,
    pub release: String,
    pub bands: String,
    /// How a player could settle it in the game.
    #[serde(rename = "try")]
    pub try_it: String,
}

#[derive(Deserialize)]
struct PresetsFile {
    presets: Vec<Preset>,
}

/// The first is the default.
pub fn presets() -> &'static [Preset] {
    static FILE: LazyLock<PresetsFile> =
        LazyLock::new(|| read_data(include_str!("../../../data/presets.json")));
    &FILE.presets
}

pub fn preset(key: &str) -> Option<&'static Preset> {
    presets().iter().find(|preset| preset.key == key)
}
