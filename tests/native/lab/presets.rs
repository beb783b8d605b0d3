//! What each preset claims, and that every log is the same every time.

use hitlens::lab::{Log, Replay, Scene, presets};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::hits;

fn scenes() -> impl Iterator<Item = Scene> {
    presets().iter().flat_map(|preset| [preset.before(), preset.after()])
}

/// Who each hit lands on, and then the reason that shows the lesson.
fn check(log: &Log, (struck, reason): (&[&str], &str), name: &str) {
    assert_eq!(hits(log).iter().map(|hit| hit.1).collect::<Vec<_>>(), struck, "{name}");
    let json: Value = serde_json::from_str(&log.to_json()).unwrap();
    let says = |event: &Value| {
        event["reason"] == reason || event["remarks"].as_array().unwrap().contains(&reason.into())
    };
    assert!(
        if reason.is_empty() {
            log.events.is_empty()
        } else {
            json["events"].as_array().unwrap().iter().any(says)
        },
        "{name}: {json}"
    );
}

#[test]
fn each_preset_shows_what_it_claims() {
    type Claim = (&'static [&'static str], &'static str);
    const D: &str = "Defender";
    let claims: [(&str, Claim, Claim); 14] = [
        ("swept-blade", (&[], ""), (&[D], "landed")),
        ("wall-check", (&[D], "landed"), (&[], "wall")),
        ("scenery", (&[], "no_slot"), (&[D], "landed")),
        ("regions", (&[D], "landed"), (&[D], "multiplier")),
        ("hit-once", (&[D; 14], "landed"), (&[D], "already_hit")),
        ("tunnelling", (&[], ""), (&[D], "landed")),
        ("dodge", (&[D], "landed"), (&[], "dodge")),
        ("parry", (&[D], "landed"), (&[], "parried")),
        ("friendly-fire", (&["Ally", "Enemy"], "landed"), (&["Enemy"], "team")),
        ("juggle", (&[D], "juggle_order"), (&[D, D], "juggle_order")),
        ("guard", (&[D], "low"), (&[D], "overhead")),
        ("cross-up", (&[], "no_crossup"), (&[D], "crossup")),
        ("reflect", (&[], "absorbed"), (&["Attacker"], "reflected")),
        ("rewind", (&[], ""), (&[D], "landed")),
    ];
    assert_eq!(presets().len(), claims.len());
    for (preset, (key, before, after)) in presets().iter().zip(claims) {
        assert_eq!(preset.key, key);
        check(&preset.before().run().unwrap(), before, key);
        check(&preset.after().run().unwrap(), after, key);
    }
}

#[test]
fn a_miss_with_no_overlap_is_explained_too() {
    let told = |key: &str| {
        Replay::new(presets().iter().find(|preset| preset.key == key).unwrap().before())
            .unwrap()
            .explanation()
    };
    assert!(told("swept-blade").contains("At its nearest, on tick 14, it is 0.141 from Defender."));
    assert!(told("tunnelling").contains("It passes through Defender between ticks 9 and 10"));
    assert!(told("rewind").contains(
        "The attacker's screen: 1 hit, 50 damage.\nThe server, now (shown): No \
                hit.\nThe server, rewound: 1 hit"
    ));
}

/// `tests/browser/lab.spec.js` checks the browser against the same file.
#[test]
fn all_the_logs_have_the_pinned_hash() {
    let hash =
        Sha256::digest(scenes().map(|scene| scene.run().unwrap().to_json()).collect::<String>());
    assert_eq!(format!("{hash:x}"), include_str!("../../fixtures/lab/presets.sha256").trim());
}

#[test]
fn restoring_at_any_tick_gives_the_same_log() {
    for scene in scenes().chain([super::files::everything()]) {
        let (mut run, mut saved) = (scene.start(), Vec::new());
        loop {
            saved.push(run.save());
            if !run.step().unwrap() {
                break;
            }
        }
        let whole = run.log().clone();
        assert_eq!(whole, scene.run().unwrap());
        for (tick, snapshot) in saved.iter().enumerate().rev() {
            run.restore(snapshot);
            assert_eq!((run.tick() as usize, &run.finish().unwrap()), (tick, &whole));
        }
    }
}
