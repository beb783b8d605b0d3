//! Changing a phase's length, and changing it back.

use hitlens::lab::Phase;
use hitlens::lab::templates::templates;
use serde_json::json;

#[test]
fn typing_a_phases_old_length_gives_the_old_timing_back() {
    for original in templates().moves.iter().map(|template| &template.action) {
        let mut action = original.clone();
        let phases = [Phase::Startup, Phase::Active, Phase::Recovery];
        for length in [3, 41, 4, 7] {
            phases.into_iter().for_each(|phase| action.retime(phase, length).unwrap());
        }
        for phase in phases {
            action.retime(phase, original.phase_length(phase).unwrap()).unwrap();
        }
        assert_eq!(action, *original);
    }
}

#[test]
fn a_swing_still_ends_on_its_last_active_frame_after_it_is_saved() {
    let slash = &templates().moves[1].action;
    let mut action = slash.clone();
    action.retime(Phase::Active, 3).unwrap();
    action = serde_json::from_value(json!(action)).unwrap();
    action.retime(Phase::Active, 5).unwrap();
    assert_eq!(action, *slash);
}
