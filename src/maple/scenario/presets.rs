//! The named scenes in `data/presets.json`. Each is an example, a figure in the rules, and a test.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::Scenario;
use crate::maple::targeting::Switch;

#[derive(Deserialize)]
pub struct Preset {
    pub key: String,
    /// The verdicts that its note describes, which a test holds it to.
    pub verdicts: String,
    pub scenario: Scenario,
}

impl Preset {
    /// The switch that the scene is there to show, if any.
    pub fn switch(&self) -> Option<Switch> {
        Switch::VARIANTS.iter().copied().find(|switch| switch.about().example == self.key)
    }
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
