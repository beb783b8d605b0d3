//! Diagrams, and the presets that they show.

use hitlens::internal::Keyword;
use hitlens::internal::diagram::{Chances, DrawOptions, draw, framing, poster};
use hitlens::internal::picture::{Camera, Mark, Px, PxRect, ViewArea, Viewport};
use hitlens::internal::presets::presets;
use hitlens::targeting::Rules;
use hitlens::{Answer, Verdict};
use serde_json::json;

use crate::scenes::answer;

const PHONE: Viewport = Viewport::fixed(320.0, 250.0);

#[test]
fn presets_show_what_they_claim() {
    for preset in presets() {
        let answer = Answer::new(preset.scenario.clone()).unwrap();
        let verdicts: Vec<_> =
            answer.trace().monsters.iter().map(|outcome| outcome.verdict).collect();
        assert_eq!(answer.scenario().rules, Rules::RELEASE);
        assert_eq!(
            verdicts.into_iter().map(Verdict::keyword).collect::<Vec<_>>().join(" "),
            preset.verdicts
        );
        let decides = |switch| {
            (0..answer.trace().monsters.len())
                .flat_map(|monster| answer.switches_that_decide(monster))
                .any(|(own, _)| own == switch)
        };
        assert!(preset.switch().is_none_or(decides), "{}", preset.key);
    }
}

#[test]
fn no_label_overlaps_another_or_leaves_the_picture() {
    let frame = |mark: &Mark| match *mark {
        Mark::Text { at, size, room, .. } => {
            Some(PxRect { x: at.x, y: at.y - size * 0.8, width: room, height: size })
        }
        _ => None,
    };
    for preset in presets() {
        let answer = Answer::new(preset.scenario.clone()).unwrap();
        for viewport in [Viewport::fixed(288.0, 216.0), Viewport::fixed(1000.0, 560.0)] {
            let picture =
                draw(&answer, &DrawOptions::default(), Camera::new(framing(&answer), viewport));
            let texts: Vec<_> = picture.marks.iter().filter_map(frame).collect();
            assert!(texts.len() > 1, "{}", preset.key);
            for (index, text) in texts.iter().enumerate() {
                let corners = [text.at(0.0, 0.0), text.at(1.0, 1.0)];
                assert!(corners.iter().all(|&at| viewport.frame().contains(at)), "{}", preset.key);
                assert!(
                    !texts[..index].iter().any(|other| other.overlaps(*text)),
                    "{}",
                    preset.key
                );
            }
        }
    }
}

#[test]
fn what_users_write_stays_text_in_svg() {
    let answer = answer(&json!({
        "version": 1, "title": "<img onerror=\"a()\">", "note": "a & b\0", "attack": {"weapon": "bow"},
        "labels": [{"x": 90, "y": -60, "text": "</text><script>"}]
    }));
    let svg = poster(&answer, &DrawOptions::default(), Camera::new(framing(&answer), PHONE), "")
        .svg("<b>");
    assert!(["<img", "<script", "<b>", "\0"].iter().all(|markup| !svg.contains(markup)));
    for text in ["&lt;img onerror=&quot;a()&quot;&gt;", "a &amp; b", "&lt;/text&gt;&lt;script&gt;"]
    {
        assert!(svg.contains(text), "{text}");
    }
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let camera =
        Camera::new(ViewArea::from_edges([-100, -50, 300, 50]), Viewport::fixed(800.0, 400.0));
    let pointer = Px::new(620.0, 120.0);
    let zoomed = Camera::new(camera.dragged(pointer, pointer, 3.0), camera.viewport);
    assert_eq!((zoomed.to_scene(pointer), zoomed.scale.round()), ([210, -40], 6.0));
}

fn texts(picture: &hitlens::internal::picture::Picture) -> Vec<(String, Px, f64)> {
    let text = |mark: &Mark| match mark {
        Mark::Text { at, text, room, .. } => Some((text.clone(), *at, *room)),
        _ => None,
    };
    picture.marks.iter().filter_map(text).collect()
}

#[test]
fn a_long_label_wraps_and_whatever_is_on_screen_is_whole_in_the_saved_picture() {
    let long = "word ".repeat(24);
    for viewport in [PHONE, Viewport::fixed(1010.0, 560.0), Viewport::fixed(2100.0, 400.0)] {
        let camera = Camera::new(ViewArea::from_edges([-100, -100, 300, 50]), viewport);
        for corner in [(0.01, 0.01), (0.99, 0.99), (0.5, 0.5)] {
            let [x, y] = camera.to_scene(viewport.frame().at(corner.0, corner.1));
            let answer = answer(
                &json!({"version": 1, "attack": {"weapon": "bow"}, "labels": [{"x": x, "y": y, "text": long}]}),
            );
            let options = DrawOptions::default();
            for (picture, frame) in [
                (draw(&answer, &options, camera), viewport.frame()),
                (
                    poster(&answer, &options, camera.for_poster(), ""),
                    camera.for_poster().viewport.frame(),
                ),
            ] {
                let mut lines = texts(&picture);
                lines.retain(|(text, ..)| text.starts_with("word"));
                assert_eq!(lines.iter().map(|line| line.0.as_str()).collect::<String>(), long);
                assert!(lines.iter().all(
                    |&(_, at, room)| frame.contains(at) && frame.contains(at.moved(room, 0.0))
                ));
            }
        }
    }
}

#[test]
fn no_label_covers_the_players_head() {
    for preset in presets().iter().filter(|preset| preset.scenario.labels.is_empty()) {
        let answer = Answer::new(preset.scenario.clone()).unwrap();
        let camera = Camera::new(framing(&answer), Viewport::fixed(358.0, 268.0));
        let feet = preset.scenario.player.feet;
        let head = camera.to_screen(feet.x, feet.y - 46);
        for (text, at, room) in texts(&draw(&answer, &DrawOptions::default(), camera)) {
            assert!(
                !PxRect { x: at.x, y: at.y - 12.0, width: room, height: 16.0 }.contains(head),
                "{text} in {}",
                preset.key
            );
        }
    }
}

#[test]
fn the_picture_of_the_odds_shows_chances() {
    let answer = Answer::new(presets()[0].scenario.clone()).unwrap();
    let options = DrawOptions { odds: Some(Chances::of(&answer).into()), ..DrawOptions::default() };
    let svg = poster(&answer, &options, Camera::new(framing(&answer), PHONE), "").svg("");
    assert!(
        svg.contains(">86%<") && svg.contains("0.86 hit on average") && !svg.contains("blocked")
    );
}
