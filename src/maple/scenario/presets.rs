//! The named scenes in `data/presets.json`. Each is an example, a figure in the rules, and a test.

use crate::maple::targeting::Switch;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Scenario;

#[derive(Deserialize)]
pub struct Preset {
    pub key: String,
    /// The verdicts that its note describes, which a test holds it to.
    pub verdicts: String,
    /// The switch that the scene is there to show, if any.
    pub switch: Option<Switch>,
    pub scenario: Scenario,
}

#[derive(Deserialize)]
struct PresetsFile {
    presets: Vec<Preset>,
}

/// The first is the default.
pub fn presets() -> &'static [Preset] {
    static FILE: LazyLock<PresetsFile> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../data/presets.json"))
            .expect("the data is tested")
    });
    &FILE.presets
}

pub fn preset(key: &str) -> Option<&'static Preset> {
    presets().iter().find(|preset| preset.key == key)
}
