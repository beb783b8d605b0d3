use hitlens::link::{self, LinkError};
use hitlens::open::{Kind, Product, identify};
use hitlens::targeting::Rules;
use hitlens::{Answer, Scenario};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::files::EVERYTHING;
use crate::scenes::*;

const EVERYTHING_LINK: &str = include_str!("../fixtures/v1/everything.link");
const CROWD_LINK: &str = include_str!("../fixtures/v1/crowd.link");

fn payload(link: &str) -> &str {
    link.trim().split_once('#').unwrap().1
}

#[test]
fn frozen_version_1_links_open_whole() {
    for (link, file) in
        [(EVERYTHING_LINK, EVERYTHING), (CROWD_LINK, include_str!("../fixtures/v1/crowd.json"))]
    {
        assert_eq!(
            link::read(link).unwrap().scenario,
            Scenario::from_file(file.as_bytes()).unwrap()
        );
    }
}

#[test]
fn every_prefix_and_every_one_character_change_is_damaged() {
    let whole = payload(CROWD_LINK);
    let read = |payload: &str| link::read(&format!("https://example.org/sandbox/#{payload}"));
    for place in 0..whole.len() {
        assert_eq!(read(&whole[..place]), Err(LinkError::Damaged));
        for other in (' '..='~').chain(['é']).filter(|&other| !whole[place..].starts_with(other)) {
            assert_eq!(
                read(&format!("{}{other}{}", &whole[..place], &whole[place + 1..])),
                Err(LinkError::Damaged),
                "{other} at {place}"
            );
        }
    }
}

#[test]
fn what_chat_programs_do_changes_nothing() {
    let whole = payload(EVERYTHING_LINK);
    let (start, end) = whole.split_at(30);
    let encoded: String = whole.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let mut forms: Vec<_> =
        [".", ")", ",", ">", "\"", "'", "”", ").", "%22", "?utm_source=x", "&utm=1"]
            .map(|tail| format!("https://a.org/sandbox/#{whole}{tail}"))
            .into();
    forms.extend([
        format!("https://a.org/sandbox/#{start} \r\n{end}"),
        format!("https://a.org/sandbox/#{start}%20%0A{end}"),
        format!("https://a.org/sandbox/#{encoded}"),
        format!("https://a.org/sandbox/?utm_source=chat#{whole}"),
        format!("https://a.org/sandbox#{whole}"),
        format!("https://a.org/sandbox/%23{whole}"),
        format!("https%3A%2F%2Fa.org%2Fembed%2F%23{whole}"),
        format!("[scene #2](<https://a.org/sandbox/#{whole}>)"),
        whole.into(),
        format!("{whole}."),
    ]);
    for form in forms {
        assert_eq!(identify(form.as_bytes()), Kind::Link(Product::Maple), "{form}");
        assert_eq!(link::read(&form), link::read(EVERYTHING_LINK), "{form}");
    }
}

#[test]
fn the_worst_15_monsters_and_3_walls_fit_240_characters() {
    let file = json!({"version": 1, "player": {"x": -2000, "y": 2000},
        "attack": {"skill": 1001002, "level": 20, "weapon": "2h_sword", "set": "swordTL", "action": "stabO2", "range_passive": 15},
        "monsters": vec![json!({"monster": 9990005, "pose": "hit1", "x": -2000, "y": 2000}); 15],
        "terrain": vec![json!({"kind": "wall", "from": [2000, -2000], "to": [2000, 2000]}); 3]});
    let mut posed = file.clone();
    posed["monsters"] = json!(vec![
        json!({"monster": 800024, "pose": "fly", "frame": 7, "x": -2000, "y": 2000});
        15
    ]);
    for file in [file, posed] {
        let length = payload(&link::write(&scenario(&file), "").unwrap()).len();
        assert!(length <= 240, "{length}");
    }
}

#[test]
fn too_large_a_scene_is_refused_with_the_offer_of_a_file() {
    let monsters = vec![json!({"name": "n".repeat(120), "monster": 6, "x": 0, "y": 0}); 2000];
    let refusal = link::write(
        &scenario(&json!({"version": 1, "attack": {"weapon": "bow"}, "monsters": monsters})),
        "",
    )
    .unwrap_err();
    assert!(refusal.to_string().ends_with("200,000 characters. Share the scene as a file."));
    assert_eq!(link::read(&"S".repeat(200_001)), Err(LinkError::TooLong));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_scenario_survives_a_link_and_a_file(mut file in scene(10), title in ".{0,30}", note in "(?s).{0,60}") {
        (file["title"], file["note"]) = (json!(title), json!(note));
        let scenario = scenario(&file);
        prop_assert_eq!(&link::read(&link::write(&scenario, link::LOCAL_SITE).unwrap()).unwrap().scenario, &scenario);
        prop_assert_eq!(&Scenario::from_file(scenario.to_file().as_bytes()).unwrap(), &scenario);
    }

    #[test]
    fn random_text_is_damaged(text in ".*", letters in "S1[0-9A-Za-z%#?]{0,80}") {
        prop_assert_eq!((link::read(&text), link::read(&letters)), (Err(LinkError::Damaged), Err(LinkError::Damaged)));
    }

    #[test]
    fn a_cropped_link_keeps_every_remaining_verdict(mut file in scene(14), spread in 1..4) {
        for (index, monster) in file["monsters"].as_array_mut().unwrap().iter_mut().enumerate() {
            (monster["name"], monster["x"]) = (json!(index.to_string()), json!(int(&monster["x"]) * spread));
        }
        let cropped = link::read(&link::write(&scenario(&file).cropped().unwrap(), "").unwrap()).unwrap().scenario;
        let written: Value = serde_json::from_str(&cropped.to_file()).unwrap();
        let kept: Vec<usize> = list(&written["monsters"]).iter().map(|monster| monster["name"].as_str().unwrap().parse().unwrap()).collect();
        for rules in [Rules::RELEASE, Rules::BANDS] {
            let [whole, part] = [scenario(&file), cropped.clone()].map(|mut scenario| {
                scenario.rules = rules;
                Answer::new(scenario).unwrap().trace().clone()
            });
            for (index, outcome) in whole.monsters.iter().enumerate() {
                let remaining = kept.iter().position(|&kept| kept == index).map(|place| part.monsters[place].verdict);
                prop_assert_eq!(remaining.unwrap_or(hitlens::Verdict::Outside), outcome.verdict);
            }
        }
    }
}
