//! `hitlens patrol`: one place among monsters that walk, and the best ones.

use hitlens::patrol::{Patrols, Survey, Threat};
use hitlens::{Scenario, words};
use serde::Serialize;

use crate::Fallible;

#[derive(Serialize)]
struct Printed {
    expected_hits: f64,
    error: f64,
    reaches: usize,
    safe: bool,
    threats: Vec<Threat>,
    beats: Vec<Option<[i32; 2]>>,
    #[serde(flatten)]
    survey: Option<Survey>,
}

pub fn run(scenario: &Scenario, with_spots: bool, as_json: bool) -> Fallible<String> {
    let patrols = Patrols::new(scenario)?;
    let outlook = patrols.outlook(scenario.player)?;
    let survey = with_spots.then(|| patrols.survey()).transpose()?;
    if !as_json {
        return Ok(words::patrol_report(&patrols, &outlook, survey.as_ref()));
    }
    Ok(serde_json::to_string(&Printed {
        expected_hits: outlook.expected_hits,
        error: outlook.error,
        reaches: outlook.reaches,
        safe: outlook.safe,
        threats: outlook.threats,
        beats: patrols.beats(),
        survey,
    })?)
}
