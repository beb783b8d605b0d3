//! The named scenes in `data/presets.json`. They serve as examples, as figures in the rules, and as tests.

use std::sync::OnceLock;

use super::Scenario;
use crate::InputError;
use crate::json::{self, Field};

pub(crate) struct Preset {
    pub key: String,
    pub scenario: Scenario,
    /// Present if the scene shows a disagreement between the readings.
    pub dispute: Option<Dispute>,
}

pub(crate) struct Dispute {
    pub topic: String,
    pub release: String,
    pub bands: String,
    /// How a player could settle it in the game.
    pub try_it: String,
}

/// The first is the default.
pub(crate) fn presets() -> &'static [Preset] {
    static PRESETS: OnceLock<Vec<Preset>> = OnceLock::new();
    PRESETS.get_or_init(|| read().unwrap_or_else(|error| panic!("data/presets.json is wrong at {error}")))
}

pub(crate) fn preset(key: &str) -> Option<&'static Preset> {
    presets().iter().find(|preset| preset.key == key)
}

fn read() -> Result<Vec<Preset>, InputError> {
    let file = json::parse(include_str!("../../data/presets.json"))?;
    Field::root(&file).get("presets").each(usize::MAX, "presets", |preset| {
        preset.keys("key verdicts dispute scenario")?;
        let dispute = preset.get("dispute").optional(|dispute| {
            let text = |key| dispute.get(key).text();
            Ok(Dispute { topic: text("topic")?, release: text("release")?, bands: text("bands")?, try_it: text("try")? })
        })?;
        Ok(Preset { key: preset.get("key").text()?, scenario: Scenario::read(&preset.get("scenario"))?, dispute })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reading;

    /// Each preset lists the verdicts that its note describes.
    #[test]
    fn presets_show_what_they_claim() {
        let file: serde_json::Value = serde_json::from_str(include_str!("../../data/presets.json")).unwrap();
        for (preset, entry) in presets().iter().zip(file["presets"].as_array().unwrap()) {
            let under = |reading| {
                let trace = Scenario { reading, ..preset.scenario.clone() }.scene().unwrap().trace();
                trace.monsters.iter().map(|outcome| outcome.verdict.keyword()).collect::<Vec<_>>().join(" ")
            };
            assert_eq!(under(Reading::Release), entry["verdicts"], "{}", preset.key);
            if preset.dispute.is_some() {
                let hits = |reading| under(reading).split(' ').map(|verdict| verdict == "hit").collect::<Vec<_>>();
                assert_ne!(hits(Reading::Release), hits(Reading::Bands), "{} must look different in the game", preset.key);
            }
        }
    }
}
