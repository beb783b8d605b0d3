use hitlens::analysis::Caveat;
use hitlens::internal::presets::preset;
use hitlens::{Answer, Scenario};

fn answer(key: &str) -> Answer {
    Answer::new(preset(key).unwrap().scenario.clone()).unwrap()
}

#[test]
fn an_assumption_is_named_only_where_it_decides() {
    let behind_wall = |top: i32| {
        let file = format!(
            r#"{{"version": 1, "attack": {{"skill": 3001001}}, "monsters": [{{"monster": 6, "x": 231, "y": 0}}],
                    "terrain": [{{"kind": "wall", "from": [100, {top}], "to": [100, 0]}}]}}"#
        );
        Answer::new(Scenario::from_file(file.as_bytes()).unwrap()).unwrap()
    };
    assert_eq!(behind_wall(-20).caveats(0), [Caveat::CheckLineHeight]);
    assert_eq!(behind_wall(-120).caveats(0), []);
    assert_eq!(answer("nearest-first").caveats(0), [Caveat::NearestByFeet]);
    let mut crowd = preset("crowd-behind-a-wall").unwrap().scenario.clone();
    crowd.monsters[1].y = -30;
    let crowd = Answer::new(crowd).unwrap();
    assert!(matches!((&crowd.caveats(0)[..], &crowd.caveats(1)[..]), ([], [Caveat::Doubt(_)])));
}
