//! Exports as old tools write them, and exports that would cost far more than their size.

use hitlens::import::{Library, Report};
use serde_json::{Value, json};

fn add(name: &str, text: &str) -> (Library, Vec<Report>) {
    let mut library = Library::default();
    let reports = library.add([(name, text.as_bytes())]);
    (library, reports)
}

fn refusal(text: &str) -> String {
    add("dump.json", text).1[0].found.clone().unwrap_err().to_string()
}

fn frame(boxes: usize) -> Value {
    json!({"rect": vec![json!({"lt": {"_x": -9, "_y": -9}, "rb": {"_x": 9, "_y": 0}}); boxes]})
}

#[test]
fn a_frame_with_too_many_boxes_costs_only_that_frame() {
    let monster =
        json!({"info": {"level": 3}, "stand": [frame(1)], "attack1": [frame(17), frame(2)]});
    let report = add("0000002.img.json", &monster.to_string()).1.remove(0);
    assert_eq!(report.found.unwrap(), "A monster with 2 frames in 2 poses");
    assert_eq!(report.skipped, ["1 frame with more than 16 boxes"]);
}

#[test]
fn names_that_are_escaped_as_in_xml_are_read_as_written() {
    let names = json!({"1": {"name": {"_value": "Tom &amp; Jerry&apos;s"}}, "2": {"name": {"_value": "A & B"}}});
    let entries: Value = add("Mob.img.json", &names.to_string()).0.entries(None).parse().unwrap();
    assert_eq!(
        entries["names"],
        json!([{"id": 1, "name": "Tom & Jerry's"}, {"id": 2, "name": "A & B"}])
    );
}

#[test]
fn json_of_an_unknown_form_is_answered_with_the_tools_that_work() {
    assert!(
        refusal(r#"{"name": "x", "children": []}"#).contains("From WzComparerR2, bring its XML")
    );
}

#[test]
fn dense_files_and_huge_dumps_are_refused_by_name() {
    assert!(
        refusal(&format!("{{\"a\": [{}0]}}", "0,".repeat(2_000_000))).contains("2,000,000 nodes")
    );
    let images: serde_json::Map<_, _> =
        (0..5_001).map(|id| (format!("{id}.img"), json!({}))).collect();
    assert!(refusal(&json!(images).to_string()).contains("5,000 .img files"));
}

#[test]
fn links_cannot_multiply_boxes_without_limit() {
    let mut dump = json!({"1000000.img": {"info": {"level": 3}, "stand": vec![frame(16); 200]}});
    for id in 1..100 {
        dump[format!("{}.img", 1_000_000 + id)] = json!({"info": {"level": 3, "link": 1_000_000}});
    }
    let (library, reports) = add("dump.json", &dump.to_string());
    assert_eq!(reports[0].file, "The last 38 monsters");
    assert_eq!(library.diff().added, 62);
}
