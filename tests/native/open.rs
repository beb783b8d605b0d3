//! Telling what an input is.

use hitlens::open::{Kind, Product, identify};

use crate::files::utf16;

const CROWD: &str = include_str!("../fixtures/v1/crowd.json");
const LINK: &str = include_str!("../fixtures/v1/crowd.link");

#[test]
fn each_kind_is_told_in_any_wrapping_and_encoding() {
    let with_link_in_note =
        CROWD.replacen('{', &format!(r#"{{"note": "see {}", "#, LINK.trim()), 1);
    let embed_code = format!(
        r#"<iframe src="{}" title="A scene"></iframe>"#,
        LINK.trim().replace("sandbox", "embed")
    );
    let inputs = [
        (CROWD, Kind::Scene(Product::Maple)),
        (&with_link_in_note, Kind::Scene(Product::Maple)),
        (r#"{"version": 1, "title": "<imgdir>", "attack": "#, Kind::Scene(Product::Maple)),
        (include_str!("../fixtures/lab/everything.json"), Kind::Scene(Product::Lab)),
        (r#"{"version": 2}"#, Kind::EitherScene),
        (LINK, Kind::Link(Product::Maple)),
        (&embed_code, Kind::Link(Product::Maple)),
        (include_str!("../fixtures/lab/everything.link"), Kind::Link(Product::Lab)),
        (include_str!("../fixtures/lab/rows.json"), Kind::Rows),
        (&"1\t".repeat(24), Kind::Rows),
        (include_str!("../fixtures/exports/900000001.img.xml"), Kind::Export),
        (include_str!("../fixtures/exports/900000001.img.json"), Kind::Export),
        ("Scene", Kind::Unknown),
        ("Meet me at https://example.org/news#today", Kind::Unknown),
        ("", Kind::Unknown),
    ];
    for (text, kind) in inputs {
        let forms = [
            text.into(),
            format!("\u{FEFF}\r\n{text}").into_bytes(),
            format!("```json\n{text}\n```").into_bytes(),
            utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        ];
        for (form, bytes) in forms.iter().enumerate() {
            assert_eq!(identify(bytes), kind, "form {form} of {text:.60}");
        }
    }
    assert_eq!(identify(b"\x89PNG\r\n\x1a\n\t\t\t\t\t\t\t\t\t1"), Kind::Picture);
}
