//! A character's dump as a table of moves, alone and against another.

use hitlens::editor::lab::{Lab, Panel};
use hitlens::lab::move_table::{Column, DummyTrial, MoveTable, Query};
use hitlens::lab::{Opponent, Rows, Side};
use serde_json::Value;

use super::*;
use crate::lab::rows::DUMP;

fn opened(dump: &str) -> Lab {
    let mut editor: Lab = Tab::default().load();
    editor.receive("old.json", dump.as_bytes());
    editor
}

fn table(editor: &Lab) -> MoveTable {
    MoveTable::new(editor.scene(), Some(&DummyTrial::of(editor.scene()).run()))
}

fn cells(editor: &Lab, query: &Query, column: Column) -> Vec<String> {
    table(editor).lines(query).iter().map(|line| line.cell(column)).collect()
}

/// A dump in which each move has a plain row for each of its changes.
fn dump(moves: Value) -> String {
    let plain = &serde_json::from_str::<Value>(DUMP).unwrap()["TWO_KICKS"][0];
    let row = |changes: &Value| {
        let mut row = plain.clone();
        row["Type"] = "NORMAL".into();
        row.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        row
    };
    let moves = moves.as_object().unwrap().iter();
    let moves = moves
        .map(|(name, rows)| (name, rows.as_array().unwrap().iter().map(row).collect::<Value>()));
    moves.collect::<Value>().to_string()
}

fn three_moves() -> String {
    dump(json!({
        "SWEEP": [{"Type": "PROXIMITY"}, {"StartFrame": 9, "EndFrame": 11, "ID": 1, "HitLevel": "LOW"}],
        "TAUNT": [{"Type": "PROXIMITY"}],
        "RUSH": [
            {"StartFrame": 10, "EndFrame": 12, "ID": 1, "HitFlags": "BREAK_ARMOR=0x8"},
            {"StartFrame": 20, "EndFrame": 22, "ID": 2, "HitFlags": "", "Type": "GRAB"}
        ]
    }))
}

#[test]
fn a_dump_opens_as_a_table_whose_rows_open_their_moves() {
    let mut editor = opened(&three_moves());
    assert_eq!(editor.tools.panel, Panel::Moves);
    let expected = r#""Move","First active frame","Active frames","Hits on the dummy","Types","Levels","Flags"
"SWEEP",9,2,1,"normal","low",""
"TAUNT","","",0,"proximity","",""
"RUSH",10,12,2,"normal, grab","mid","BREAK_ARMOR, unknown"
"#;
    assert_eq!(table(&editor).csv(&Query::default()), expected);
    let trial = DummyTrial::of(editor.scene());
    editor.open_move("RUSH");
    assert_eq!((editor.tools.panel, editor.tools.action), (Panel::Boxes, 2));
    assert_eq!(file(&editor)["fighters"][0]["acts"][0]["move"], "RUSH");
    assert!(trial == DummyTrial::of(editor.scene()));
}

#[test]
fn numbers_sort_as_numbers_with_blanks_last_and_a_search_looks_in_every_column() {
    let editor = opened(&three_moves());
    let names = |query: Query| cells(&editor, &query, Column::Name);
    let by =
        |is_falling| Query { sort_by: Some(Column::FirstActive), is_falling, ..Query::default() };
    assert_eq!(names(by(false)), ["SWEEP", "RUSH", "TAUNT"]);
    assert_eq!(names(by(true)), ["RUSH", "SWEEP", "TAUNT"]);
    assert_eq!(names(Query { search: "armor grab".into(), ..Query::default() }), ["RUSH"]);
}

#[test]
fn names_stay_text_in_csv() {
    let editor = opened(&dump(json!({"=1+1": [{}], "-2": [{}], "a;@b \"c\"": [{}]})));
    let csv = table(&editor).csv(&Query::default());
    let names: Vec<_> = csv.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(names, [r#""'=1+1""#, r#""'-2""#, r#""a;@b ""c""""#]);
}

#[test]
fn a_move_that_outlasts_a_scene_has_unknown_hits() {
    let editor = opened(&dump(json!({"A": [{}], "B": [{"StartFrame": 5000, "EndFrame": 5001}]})));
    assert_eq!(cells(&editor, &Query::default(), Column::Hits), ["1", "unknown"]);
}

#[test]
fn two_dumps_are_compared_move_by_move() {
    let second = json!({"StartFrame": 20, "EndFrame": 22, "ID": 2});
    let mut editor = opened(&dump(json!({
        "SAME": [{}], "SLOWER": [{"StartFrame": 4}], "DOUBLE": [second], "CUT": [{}]
    })));
    let patched = dump(json!({
        "ADDED": [{}], "SAME": [{"X": 0.9}], "SLOWER": [{"StartFrame": 6, "Width": 0.5}], "DOUBLE": [{}, second]
    }));
    editor.tools.compares_rows = true;
    editor.receive("new.json", patched.as_bytes());
    let query = Query { only_changes: true, ..Query::default() };
    for side in [Side::Before, Side::After] {
        editor.show(side);
        assert_eq!(
            table(&editor).sentence(),
            "Of 5 moves, 2 are changed, 1 is new, 1 is gone and 1 is the same."
        );
        assert_eq!(cells(&editor, &query, Column::Name), ["ADDED", "SLOWER", "DOUBLE", "CUT"]);
        assert_eq!(cells(&editor, &query, Column::Hits), ["1", "1", "1 → 2", "1"]);
        assert_eq!(
            cells(&editor, &query, Column::Change),
            ["New", "Box 1: S 4 → 6, Width 0.9 → 0.5", "Boxes: 1 → 2. Box 1 is new", "Gone"]
        );
    }
    let shown = |editor: &Lab| {
        let file = file(editor);
        json!([file["title"], file["fighters"][0]["acts"][0]["move"]])
    };
    editor.open_move("SLOWER");
    editor.show(Side::Before);
    assert_eq!((shown(&editor), editor.tools.action), (json!(["old.json", "SLOWER"]), 1));
    editor.open_move("ADDED");
    assert_eq!(shown(&editor), json!(["new.json", "ADDED"]));
    editor.open_move("DOUBLE");
    editor.show(Side::Before);
    assert_eq!(editor.tools.action, 2);
}

/// The table runs each move on lighter bodies than `hitlens lab --dummy` does.
fn assert_hits_are_the_dummys(dump: &str) {
    let rows = Rows::from_file(dump.as_bytes()).unwrap();
    let hits = |name| {
        let scene = rows.only(Some(name)).unwrap().scene(Opponent::Dummy, false).unwrap();
        scene.run().unwrap().hits().to_string()
    };
    let expected: Vec<_> = rows.scripts().into_iter().map(hits).collect();
    assert_eq!(cells(&opened(dump), &Query::default(), Column::Hits), expected);
}

#[test]
fn the_hits_are_those_of_a_whole_run_whatever_the_flags_and_the_type() {
    let mut moves = serde_json::Map::new();
    for kind in ["NORMAL", "GRAB", "PROJECTILE", "REFLECT"] {
        for bit in 0..16 {
            let flags = format!("{:#x}", 1 << bit);
            let row = json!({"Type": kind, "HitFlags": flags, "Hits": 1 + bit % 3, "Width": 0, "Unknown1": bit});
            moves.insert(format!("{kind} {bit}"), json!([row]));
        }
    }
    assert_hits_are_the_dummys(&dump(moves.into()));
}

#[test]
#[ignore = "skipped: it needs real exports in the folder that HITLENS_SAMPLES names"]
fn every_real_move_has_the_hits_of_a_whole_run() {
    let folder = std::env::var_os("HITLENS_SAMPLES").expect("HITLENS_SAMPLES is set");
    for entry in std::fs::read_dir(std::path::Path::new(&folder).join("ono")).unwrap() {
        assert_hits_are_the_dummys(&std::fs::read_to_string(entry.unwrap().path()).unwrap());
    }
}
