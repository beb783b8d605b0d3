//! The named scenes in `data/presets.json`. Each is an example, a figure in the rules, and a test.

use crate::maple::targeting::Switch;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Scenario;
use crate::common::file::read_own;

#[derive(Deserialize)]
pub struct Preset {
    pub key: String,
    /// The verdicts that its note describes, which a test holds it to.
    pub verdicts: String,
    /// The switch that the scene is there to show, if any.
    pub switch: Option<Switch>,
    #[serde(deserialize_with = "super::plain::scenario")]
    pub scenario: Scenario,
}

#[derive(Deserialize)]
struct PresetsFile {
    presets: Vec<Preset>,
}

/// The first is the default.
pub fn presets() -> &'static [Preset] {
    static FILE: LazyLock<PresetsFile> =
        LazyLock::new(|| read_own(include_str!("../../../data/presets.json")));
    &FILE.presets
}

pub fn preset(key: &str) -> Option<&'static Preset> {
    presets().iter().find(|preset| preset.key == key)
}
