//! Slides, silhouettes and exported pictures.

use hitlens::catalog::catalog;
use hitlens::internal::diagram::{DrawOptions, Silhouette, draw, framing};
use hitlens::internal::picture::{Camera, Mark, Viewport};
use hitlens::internal::presets::presets;
use hitlens::picture::{self, Options};
use hitlens::{Answer, AttackChoice, Scenario, link};
use serde_json::{Value, json};

use crate::scenes::scenario;

/// Fifteen monsters, of which every one moves from slide to slide.
pub fn story() -> Value {
    let crowd = |step: i32| {
        (0..15).map(|one| json!({"monster": 22, "x": 100 + one * step, "y": 0})).collect::<Value>()
    };
    json!({
        "version": 1, "title": "Why Iron Arrow missed", "attack": {"skill": 3201004}, "monsters": crowd(13),
        "terrain": [{"kind": "platform", "from": [-400, 0], "to": [900, 0]}, {"kind": "wall", "from": [60, -90], "to": [60, 0]}],
        "slides": [
            {"caption": "Nothing is hit, though they are all in range."},
            {"caption": "The wall is in the way.", "monsters": crowd(17), "labels": [{"x": 0, "y": -90, "text": "Blocked", "monster": 1}]},
            {"caption": "Get past it.", "monsters": crowd(23), "player": {"x": 70}}
        ]
    })
}

#[test]
fn each_slide_starts_from_the_scenario_and_they_fit_one_short_link() {
    let story = scenario(&story());
    let hits = |slide| Answer::new(story.at_slide(slide)).unwrap().trace().hits.len();
    assert_eq!((story.slide_count(), [0, 1, 2].map(hits)), (3, [0, 0, 6]));
    assert_eq!((story.at_slide(2).labels.len(), story.at_slide(2).at_slide(0)), (0, story.clone()));
    let link = link::write(&story, "https://example.org/hitlens").unwrap();
    assert!(link.len() < link::CHAT_CHARS / 2, "{}", link.len());
    assert_eq!(link::read(&link).unwrap().scenario, story);
    assert_eq!(Scenario::from_file(story.to_file().as_bytes()), Ok(story.clone()));
    assert_eq!(story.to_file().matches("\"wall\"").count(), 1);
}

#[test]
fn a_mistake_on_any_slide_is_refused_with_its_place() {
    for (pointer, value, place) in [
        ("/slides/2/monsters/3/monster", json!(999), "slides[2].monsters[3].monster"),
        ("/slides/1/labels/0/monster", json!(15), "slides[1].labels[0].monster"),
        ("/slides/0/caption", json!("x".repeat(301)), "slides[0].caption"),
        ("/slides", json!(vec![json!({}); 13]), "slides"),
    ] {
        let mut file = story();
        *file.pointer_mut(pointer).unwrap() = value;
        let error = Scenario::from_file(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(place), "{error}");
    }
}

#[test]
fn monsters_and_weapons_have_their_silhouettes() {
    let family = |name| Silhouette::of_monster(catalog().monster_named(name), false).name.as_str();
    assert_eq!(
        ["Mano", "Zombie Mushmom", "Wild Boar", "Stirge", "Turkey"].map(family),
        ["snail", "mushroom", "pig", "bat", "plain"]
    );
    let held = |attack| {
        Silhouette::of_weapon(&Answer::demo(attack).loadout()).map(|shape| shape.name.as_str())
    };
    assert_eq!(
        [3201004, 2001003, 1000].map(|id| held(AttackChoice::skill(id))),
        [Some("crossbow"), Some("staff"), None]
    );
    let mut unarmed =
        catalog().weapons().iter().map(|weapon| weapon.key.as_str()).collect::<Vec<_>>();
    unarmed.retain(|key| held(AttackChoice::basic(key)).is_none());
    assert_eq!(unarmed, ["bare_hands"]);
}

#[test]
fn the_simple_picture_says_what_happened_and_keeps_each_body_in_its_box() {
    let answer = Answer::new(presets()[0].scenario.clone()).unwrap();
    let camera = Camera::new(framing(&answer), Viewport::fixed(358.0, 268.0));
    let marks = draw(&answer, &DrawOptions::simple(), camera).marks;
    let texts = marks.iter().filter_map(|mark| {
        if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None }
    });
    assert_eq!(texts.collect::<Vec<_>>(), ["cut: no slot left", "6 blocked by the wall", "Stump"]);
    let boxes =
        answer.trace().monsters.iter().map(|outcome| camera.frame(outcome.overlap.unwrap().body));
    let boxes: Vec<_> = boxes.collect();
    let curves = marks.iter().filter_map(|mark| {
        if let Mark::Curve { corners, .. } = mark { Some(corners) } else { None }
    });
    assert!(curves.clone().count() >= 7);
    assert!(curves.into_iter().all(|corners| {
        boxes.iter().any(|frame| Mark::arcs(corners).all(|(_, end)| frame.contains(end)))
    }));
}

#[test]
fn a_picture_follows_its_options_and_credits_the_site() {
    let (story, mut options) = (scenario(&story()), Options::default());
    options.site = "https://example.org/hitlens/".into();
    let whole = picture::svg(&story, &options).unwrap();
    assert!(
        ["1 of 3", "Get past it.", "Made with Hitlens · example.org/hitlens<"]
            .iter()
            .all(|text| whole.contains(text))
    );
    assert!(whole.contains("#10141b") && !whole.contains("check line"));
    (options.slide, options.light, options.full, options.width) = (Some(1), true, true, 480);
    let one = picture::svg(&story, &options).unwrap();
    assert!(
        one.contains("width=\"480\"")
            && one.contains("check line")
            && !one.contains("Get past it.")
            && !one.contains("#2f3a4c")
    );
    options.slide = Some(3);
    assert!(picture::svg(&story, &options).unwrap_err().to_string().starts_with("slide"));
}

#[test]
fn each_slide_of_a_picture_names_its_own_rules() {
    let mut file = story();
    (file["note"], file["slides"][0]["rules"]) = (json!("Seen in Perion."), json!("bands"));
    let svg = picture::svg(&scenario(&file), &Options::default()).unwrap();
    let count = |text| svg.matches(text).count();
    assert_eq!(["· MeowDB", "· OSMS", "Seen in Perion."].map(count), [1, 2, 1]);
}
