//! What an author drew, and the verdicts' tags, are in a picture at every size and crop.

use hitlens::internal::Item;
use hitlens::internal::diagram::{DrawOptions, draw, framing, story_view};
use hitlens::internal::picture::palette::{ANNOTATION, BACKGROUND};
use hitlens::internal::picture::{Camera, Mark, Picture, PxRect, Viewport};
use hitlens::picture::{self, Options};
use hitlens::{Answer, Verdict};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::scenes::{answer, scenario, scene, seeded};

/// The size of a tag's text and a ruler's, which no caption has.
const SMALL_TEXT: f64 = 11.5;

/// A line of text in a diagram.
struct Line<'a> {
    text: &'a str,
    frame: PxRect,
    is_tag: bool,
}

fn lines(picture: &Picture) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for mark in &picture.marks {
        if let Mark::Text { at, text, size, bold, color, room } = mark
            && (*size == SMALL_TEXT || *color == BACKGROUND)
        {
            let frame = PxRect { x: at.x, y: at.y - size * 0.8, width: *room, height: *size };
            lines.push(Line { text, frame, is_tag: *bold });
        }
    }
    lines
}

fn assert_has_everything(picture: &Picture, answer: &Answer) {
    let scenario = answer.scenario();
    let Mark::Boxes { frames, .. } = &picture.marks[0] else { panic!("no background") };
    let diagram = frames[0];
    let mut lines = lines(picture);
    lines.retain(|line| {
        diagram.contains(line.frame.at(0.0, 0.0)) && diagram.contains(line.frame.at(1.0, 1.0))
    });

    let all_text: String = lines.iter().map(|line| line.text).collect();
    for label in &scenario.labels {
        assert!(all_text.contains(&label.text), "{} is left out", label.text);
    }
    for ruler in &scenario.rulers {
        let number = match [ruler.to.x - ruler.from.x, ruler.to.y - ruler.from.y].map(i32::abs) {
            [length, 0] | [0, length] => format!("{length} px"),
            [across, down] => format!("{across} × {down} px"),
        };
        assert!(lines.iter().any(|line| line.text == number), "{number} is left out");
    }

    // The tag of a group starts with its count.
    let tags = lines.iter().filter(|line| line.is_tag).map(|line| line.text);
    let tags = tags.filter(|tag| !tag.contains("not reached") && !tag.starts_with("outside"));
    let tagged = tags.map(|tag| tag.split(' ').next().unwrap().parse().unwrap_or(1));
    let outcomes = answer.trace().monsters.iter();
    let reached = outcomes.filter(|outcome| outcome.verdict != Verdict::Outside);
    // A lone question mark is also the tag of a disputed monster that is out of reach.
    let lone_marks = lines.iter().filter(|line| line.is_tag && line.text == "?").count();
    let (tagged, reached) = (tagged.sum::<usize>(), reached.count());
    assert!((tagged - lone_marks..=tagged).contains(&reached), "{tagged} tags for {reached}");

    let is_whole_drawing = |mark: &&Mark| match mark {
        Mark::Polygon { corners, fill: Some(ANNOTATION), .. } => diagram.contains(corners[0]),
        Mark::Curve { corners, stroke: Some(stroke), .. } if stroke.color == ANNOTATION => {
            Mark::arcs(corners).all(|(_, end)| diagram.grown(2.0).contains(end))
        }
        _ => false,
    };
    let drawings = picture.marks.iter().filter(is_whole_drawing).count();
    assert_eq!(drawings, scenario.arrows.len() + scenario.circles.len(), "arrows and circles");
}

fn assert_export_has_everything(file: &Value, options: &Options) {
    let answer = answer(file);
    let (whole, _) = picture::compose(answer.scenario(), options, &DrawOptions::default()).unwrap();
    let Mark::Part { picture, .. } = &whole.marks[1] else { panic!("no slide") };
    assert_has_everything(picture, &answer);
    let lines = lines(picture);
    for (index, line) in lines.iter().enumerate() {
        let covered = lines[..index].iter().find(|other| other.frame.overlaps(line.frame));
        assert_eq!(covered.map(|other| other.text), None, "under {}", line.text);
    }
}

fn point() -> impl Strategy<Value = [i32; 2]> {
    // Most are near the action, where they compete for room.
    prop_oneof![4 => [-100..250, -110..20], 1 => [-900..900, -600..300]]
}

fn annotated_scene() -> impl Strategy<Value = Value> {
    let label = (point(), "[a-z]{3,9}( [a-zW]{2,9}){0,11}")
        .prop_map(|([x, y], text)| json!({"x": x, "y": y, "text": text}));
    let line = || {
        let line = (point(), point()).prop_filter("it has a length", |(from, to)| from != to);
        vec(line.prop_map(|(from, to)| json!({"from": from, "to": to})), 0..4)
    };
    let view = (point(), 20..1500, 20..700)
        .prop_map(|([x, y], width, height)| [x - width, y - height, x + width, y + height]);
    (scene(12), vec(label, 0..6), [line(), line(), line()], view).prop_map(
        |(mut file, labels, [rulers, arrows, circles], view)| {
            file["labels"] = json!(labels);
            file["rulers"] = json!(rulers);
            file["arrows"] = json!(arrows);
            file["circles"] = json!(circles);
            file["view"] = json!(view);
            file
        },
    )
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_size_and_crop_has_everything(
        file in annotated_scene(),
        width in select(vec![320, 480, 880, 2400]),
        full: bool,
        own_view: bool,
    ) {
        let mut options = Options::default();
        options.width = width;
        options.full = full;
        options.own_view = own_view;
        assert_export_has_everything(&file, &options);

        // On a phone, as the sandbox frames it and as the embed does.
        let answer = answer(&file);
        let view = if own_view { story_view(&answer) } else { framing(&answer) };
        let look = DrawOptions { simple: !full, ..DrawOptions::default() };
        let camera = Camera::new(view, Viewport::fixed(390.0, 240.0));
        assert_has_everything(&draw(&answer, &look, camera), &answer);
    }
}

fn with_labels(labels: &Value) -> Value {
    json!({
        "version": 1, "attack": {"skill": 3201004}, "labels": labels,
        "monsters": [{"monster": 6, "x": 120, "y": 0}, {"monster": 6, "x": 260, "y": 0}],
        "rulers": [{"from": [0, -70], "to": [120, -70]}]
    })
}

#[test]
fn a_small_picture_keeps_a_rulers_number_and_the_tags_beside_a_long_label() {
    let mut options = Options::default();
    options.width = 480;
    let label = json!([{"x": 130, "y": -90, "text": "word ".repeat(24)}]);
    assert_export_has_everything(&with_labels(&label), &options);
}

#[test]
fn a_far_label_is_in_the_default_crop_and_in_a_cropped_link() {
    let mut file = with_labels(&json!([{"x": -200, "y": -260, "text": "Up here", "monster": 2}]));
    file["monsters"].as_array_mut().unwrap().push(json!({"monster": 6, "x": -900, "y": 0}));
    assert_export_has_everything(&file, &Options::default());
    let whole = scenario(&file);
    assert_eq!(whole.cropped().unwrap().labels, whole.labels);
}

#[test]
fn a_picture_grows_to_hold_more_labels_than_it_has_room_for() {
    let label =
        |number| json!({"x": 100, "y": -90, "text": format!("{number}: {}", "word ".repeat(20))});
    let mut options = Options::default();
    options.width = 320;
    assert_export_has_everything(&with_labels(&(0..40).map(label).collect()), &options);
}

#[test]
fn a_label_that_made_way_is_picked_up_where_it_is_drawn() {
    let label = |text| json!({"x": 0, "y": -150, "text": text});
    let answer = answer(&with_labels(&json!([label("First"), label("Second")])));
    let camera = Camera::new(framing(&answer), Viewport::fixed(800.0, 400.0));
    let picture = draw(&answer, &DrawOptions::default(), camera);
    for (index, text) in ["First", "Second"].into_iter().enumerate() {
        let line = lines(&picture).into_iter().find(|line| line.text == text).unwrap();
        let picked = Item::at(&answer, camera, line.frame.centre(), 0.0, None);
        assert_eq!(picked, Some(Item::Label(index)));
    }
}
