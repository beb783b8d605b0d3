//! Street Fighter IV rows in and out. The rows here are invented; real ones are read from
//! `HITLENS_SAMPLES`.

use std::path::PathBuf;

use hitlens::lab::{self, Opponent, Rows, Scene, presets};
use hitlens::open::{Kind, identify};
use serde_json::{Value, json};

const TITLES: &str = "S E X Y Rotation Width Height Unused ID Juggle Type HitLevel HitFlags UnkByte1 UnkByte2 Hits JugglePotential \
                      JuggleIncrement JuggleIncrementLimit HitboxEffect UnkByte3 Unused2 HitboxData RawString";
const USUAL: &str = "2,3,0.8,0,0,0.1,0.1,0,1,-1,NORMAL,MID,0x0,0,-1,1,0,1,1,0,0,0,0,";
pub const DUMP: &str = include_str!("../../fixtures/lab/rows.json");

pub fn grid_row(cells: &[(&str, &str)]) -> String {
    assert!(cells.iter().all(|(title, _)| TITLES.split(' ').any(|known| known == *title)));
    let cell = |(title, usual): (&str, &str)| {
        cells.iter().find(|(own, _)| *own == title).map_or(usual, |(_, cell)| cell).to_owned()
    };
    TITLES.split(' ').zip(USUAL.split(',')).map(cell).collect::<Vec<_>>().join("\t") + "\n"
}

fn rows(text: &str) -> Rows {
    Rows::from_file(text.as_bytes()).unwrap()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// By way of a scene, its link and its file, as on the page.
fn travelled(rows: &Rows) -> Rows {
    let link = lab::link::write(&rows.scene(Opponent::StandIn, false).unwrap(), "").unwrap();
    Rows::of(&Scene::from_file(lab::link::read(&link).unwrap().to_file().as_bytes()).unwrap())
}

fn without_space(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_dump_comes_back_digit_for_digit_with_its_unknown_columns() {
    assert_eq!(without_space(&travelled(&rows(DUMP)).to_json()), without_space(DUMP));
}

#[test]
fn grid_text_comes_back_cell_for_cell() {
    let odd = [
        ("X", "0,45"),
        ("Y", "-1E-05"),
        ("Type", "0x1"),
        ("HitFlags", "BREAK_ARMOR, CAN_CROSSUP"),
        ("UnkByte1", "1f"),
        ("HitboxData", "#9 - KICK"),
    ];
    let text =
        [grid_row(&odd), grid_row(&[("HitFlags", ""), ("Unused2", "NONE"), ("Rotation", "")])]
            .concat();
    assert_eq!(travelled(&rows(&text)).to_grid(), text);
    let wide = grid_row(&[]).replace('\n', "\t\t7\n");
    assert_eq!(travelled(&rows(&wide)).to_grid(), wide);
}

#[test]
fn bytes_are_unsigned_in_a_dump_and_parts_are_hex_in_the_grid() {
    let dump = parsed(
        &rows(&grid_row(&[("UnkByte1", "11"), ("HitFlags", "0x19"), ("X", "0,4505")])).to_json(),
    )["Rows"][0]
        .take();
    let cells = ["Unknown1", "Unknown2", "Juggle", "HitFlags", "X"].map(|key| dump[key].clone());
    assert_eq!(
        cells,
        [
            json!(17),
            json!(255),
            json!(255),
            json!("BREAK_ARMOR|BREAK_COUNTER|0x1=0x19"),
            json!(0.4505)
        ]
    );
    assert!(rows(&dump.to_string()).to_grid().contains("\t-1\tNORMAL\tMID\t0x19\t11\t-1\t"));
}

#[test]
fn blank_flags_are_unknown_and_not_none() {
    let blank = rows(&grid_row(&[("HitFlags", "")]));
    assert_eq!(parsed(&blank.to_json())["Rows"][0]["HitFlags"], "");
    let told = |rows: Rows| {
        hitlens::lab::Replay::new(rows.scene(Opponent::Dummy, false).unwrap())
            .unwrap()
            .explanation()
    };
    assert!(
        told(blank).contains("flags are unknown")
            && !told(rows(&grid_row(&[]))).contains("flags are unknown")
    );
}

#[test]
fn a_raw_string_is_warned_of_and_written_empty() {
    let in_dump = DUMP.replacen("\"StartFrame\"", "\"RawString\": \"boom\", \"StartFrame\"", 1);
    for imported in [rows(&grid_row(&[("RawString", "boom")])), rows(&in_dump)] {
        assert!(imported.warnings()[0].contains("RawString holds \"boom\""));
        assert!(!(imported.to_grid() + &imported.to_json()).contains("boom"));
    }
    assert!(rows(&grid_row(&[])).warnings().is_empty());
}

#[test]
fn an_edited_value_replaces_the_imported_digits() {
    let file = rows(DUMP)
        .scene(Opponent::StandIn, false)
        .unwrap()
        .to_file()
        .replace("\"x\": 350", "\"x\": 351");
    assert_eq!(
        parsed(&Rows::of(&Scene::from_file(file.as_bytes()).unwrap()).to_json())["TWO_KICKS"][1]["X"],
        0.351
    );
}

#[test]
fn a_kept_cell_is_no_formula_and_breaks_no_line() {
    let grid = rows(&DUMP.replace("\"kept\"", "\"=SUM(A1)\\t\\n\"")).to_grid();
    assert!(grid.contains("\t'=SUM(A1)") && grid.lines().count() == 4);
}

#[test]
fn the_forms_that_a_clipboard_makes_are_accepted() {
    let (row, heading) = (grid_row(&[]), TITLES.replace(' ', "\t"));
    for text in [
        format!("{heading}\r\n{row}"),
        format!("\t{row}\n\n"),
        row.trim().into(),
        format!("```\n{row}```"),
        format!("Ryu, jab;;\n\n{heading}\n{row}").replace('\t', ";"),
        format!("sep=,\n\"Ryu, jab\",,,\n,,,\n{heading}\n{row}").replace('\t', ","),
        format!("My rows\n{row}"),
        format!("\u{1B}[32mMy rows\u{1B}[0m\n{row}"),
        format!("Here they are:\n```\n{row}```\nThanks"),
    ] {
        assert_eq!((identify(text.as_bytes()), rows(&text)), (Kind::Rows, rows(&row)));
    }
}

#[test]
fn a_spreadsheets_numbers_are_the_same_numbers() {
    let typed = grid_row(&[
        ("S", "2.0"),
        ("Juggle", "\u{2212}1"),
        ("UnkByte1", "11.0"),
        ("UnkByte2", "\u{2212}1"),
        ("X", ".80"),
    ]);
    assert_eq!(rows(&typed).to_json(), rows(&grid_row(&[("UnkByte1", "11")])).to_json());
}

#[test]
fn a_bad_cell_is_named_with_its_row_and_column() {
    for (text, message) in [
        (
            grid_row(&[]) + &grid_row(&[("Type", "KICK")]),
            "line 2, column 11 (Type): expected PROXIMITY, NORMAL, GRAB, PROJECTILE or REFLECT",
        ),
        (
            grid_row(&[("Width", "-1")]),
            "line 1, column 6 (Width): expected a half size from 0 to 100.0",
        ),
        (grid_row(&[("X", "1e999")]), "line 1, column 3 (X): expected a number"),
        (grid_row(&[]).replace('\t', " "), "line 1: it has 1 cell, and a row has 24"),
        (format!("\n{}1\t2\n", grid_row(&[])), "line 3: it has 2 cells, and a row has 24"),
        (grid_row(&[("RawString", "\"x")]) + &grid_row(&[]), "line 1: a cell opens a quote"),
        (
            TITLES.replace("X Y", "Y X").replace(' ', ",") + "\n" + USUAL,
            "line 1, column 3: its heading is \"Y\"",
        ),
        (DUMP.replacen("\"Hits\": 1, ", "", 1), "TWO_KICKS[0].Hits: missing"),
        (
            DUMP.replacen("\"ID\": 0", "\"ID\": 256", 1),
            "TWO_KICKS[0].ID: expected a whole number from -128 to 255",
        ),
        (r#"{"A": 1}"#.into(), "A: expected a list of rows"),
        (r#"{"A": []}"#.into(), "there are no hit box rows"),
        (DUMP[..200].into(), "the file is cut off"),
    ] {
        let script = Rows::from_file(text.as_bytes()).and_then(|all| all.only(Some("TWO_KICKS")));
        let told = script.unwrap_err().to_string();
        assert!(told.starts_with(message), "{told}");
    }
}

#[test]
fn the_attack_row_is_any_32_bit_number() {
    let dump = include_str!("../../fixtures/lab/rows-with-a-large-attack-row.json");
    for row in [i64::from(i32::MAX), i32::MIN.into(), u32::MAX.into()] {
        let imported = rows(&dump.replace("2147483647", &row.to_string()));
        assert_eq!((imported.scripts(), imported.warnings().len()), (vec!["ODD", "FINE"], 0));
        assert_eq!(parsed(&travelled(&imported).to_json())["ODD"][0]["HitboxData"], row);
    }
}

#[test]
fn an_odd_cell_costs_only_its_own_script() {
    let imported = rows(&DUMP.replacen("\"ID\": 0", "\"ID\": 256", 1));
    assert_eq!(imported.scripts(), ["WITH_A_STICK"]);
    let [warning] = imported.warnings() else { panic!("{:?}", imported.warnings()) };
    assert!(warning.starts_with("TWO_KICKS[0].ID") && warning.ends_with("TWO_KICKS is left out."));
    assert!(imported.only(None).is_err() && imported.only(Some("WITH_A_STICK")).is_ok());
}

#[test]
fn a_grid_may_have_every_cell_quoted_and_json_in_a_cell() {
    let plain = rows(DUMP).only(Some("TWO_KICKS")).unwrap().to_grid();
    let with_json_first: String = plain.lines().skip(1).map(|line| format!("{line}\n")).collect();
    let quoted = include_str!("../../fixtures/lab/rows-all-quoted.tsv");
    for (text, grid) in [(quoted, &plain), (&with_json_first, &with_json_first)] {
        assert_eq!((identify(text.as_bytes()), &rows(text).to_grid()), (Kind::Rows, grid));
    }
}

#[test]
fn what_rows_cannot_hold_is_warned_of() {
    let exported = Rows::of(&presets()[0].after());
    assert_eq!(exported.warnings().len(), 3);
    assert!(exported.to_grid().starts_with("10\t15\t0.49\t0.0\t0.0\t0.44\t0.03\t"));
}

#[test]
#[ignore = "skipped: it needs real exports in the folder that HITLENS_SAMPLES names"]
fn every_real_row_survives_and_the_two_ryu_moves_hit_as_they_should() {
    let folder =
        PathBuf::from(std::env::var_os("HITLENS_SAMPLES").expect("HITLENS_SAMPLES is set"));
    let mut count = 0;
    for entry in std::fs::read_dir(folder.join("ono")).unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let imported = rows(&text);
        assert!(imported.warnings().is_empty());
        assert_eq!(without_space(&travelled(&imported).to_json()), without_space(&text));
        for name in imported.scripts() {
            let script = imported.only(Some(name)).unwrap();
            // A grid spells flags as a number, so the order of their names is all that may change.
            let values = |rows: &Rows, name: &str| {
                let mut rows = parsed(&rows.to_json())[name].take();
                for row in rows.as_array_mut().unwrap() {
                    row["HitFlags"] =
                        row["HitFlags"].as_str().unwrap().split('=').next_back().into();
                }
                rows
            };
            assert_eq!(values(&rows(&script.to_grid()), "Rows"), values(&script, name));
            assert!(
                [Opponent::Dummy, Opponent::StandIn].iter().all(|&opponent| script
                    .scene(opponent, false)
                    .unwrap()
                    .run()
                    .is_ok())
            );
            count += script.to_grid().lines().count();
        }
    }
    assert_eq!(count, 313);
    let ryu = Rows::from_file(&std::fs::read(folder.join("ono/RYU.json")).unwrap()).unwrap();
    let hits = |name| {
        ryu.only(Some(name)).unwrap().scene(Opponent::Dummy, false).unwrap().run().unwrap().hits()
    };
    assert_eq!(["SYORYUKEN_H_NEW", "TATSUMAKI_EX_NEW"].map(hits), [1, 5]);
}

#[test]
fn the_raw_display_is_hex() {
    let read =
        |cell: &str| rows(&grid_row(&[("HitFlags", cell), ("UnkByte3", "10"), ("Type", "01")]));
    for (cell, bits, warnings) in [
        ("0018", "0x18", 0),
        ("0020", "0x20", 0),
        ("00C0", "0xc0", 0),
        ("1000", "0x1000", 1),
        ("24", "0x18", 1),
    ] {
        let row = parsed(&read(cell).to_json())["Rows"][0].take();
        assert!(row["HitFlags"].as_str().unwrap().ends_with(&format!("={bits}")), "{cell}");
        assert_eq!((&row["Unknown3"], read(cell).warnings().len()), (&json!(16), warnings));
    }
}

#[test]
fn a_whole_dump_and_any_piece_of_it_give_the_same_rows() {
    let list = parsed(DUMP)["TWO_KICKS"].take();
    let script =
        json!({"Name": "KICKS", "TotalFrames": 30, "CommandLists": {"FLOW": [], "HITBOX": list}});
    let wrapped = json!({"CommandLists": {"HITBOX": {"Commands": list}}});
    let idle = json!({"Name": "IDLE", "CommandLists": {"FLOW": []}});
    let whole = json!({"Floats": [[0.5]], "Scripts": {"0": idle, "7": script}, "VFXScripts": {}, "HitboxTable": {"0": {}}});
    let items = list.to_string();
    let items = &items[1..items.len() - 1];
    assert_eq!(rows(&whole.to_string()).scripts(), ["KICKS"]);
    for text in [
        whole.to_string(),
        script.to_string(),
        wrapped.to_string(),
        format!("\"KICKS\": {script},"),
        format!("\"HITBOX\": {list},"),
        format!("{items},\n"),
        format!("[{items},\n]"),
    ] {
        assert_eq!(
            (identify(text.as_bytes()), rows(&text).to_grid()),
            (Kind::Rows, rows(&list.to_string()).to_grid()),
            "{text:.60}"
        );
    }
}

#[test]
fn no_exported_cell_is_a_formula_or_swallows_another() {
    let cells = ["=1", "\"=1\"", " =1", "\t+x", "@A(1)", "-1+1", "\"x", "after"];
    let mut row = parsed(DUMP)["TWO_KICKS"][0].take();
    cells.iter().enumerate().for_each(|(index, cell)| row[format!("k{index}")] = json!(cell));
    let grid = rows(&json!([row, row]).to_string()).to_grid();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).from_reader(grid.as_bytes());
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    let last: Vec<_> = records[1].iter().skip(records[1].len() - cells.len()).collect();
    assert!(
        last[..6].iter().all(|cell| cell.starts_with('\'')) && last[6..] == cells[6..],
        "{last:?}"
    );
}
