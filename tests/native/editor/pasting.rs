//! Whatever is pasted gets a response.

use hitlens::editor::Received;
use hitlens::editor::lab::Lab;

use super::*;

fn refusal<D: Document>(editor: &mut Editor<D>, text: &str) -> String {
    assert_eq!(editor.receive("Pasted text", text.as_bytes()), Received::Refused, "{text}");
    editor.notices.last().unwrap().text.clone()
}

#[test]
fn text_that_opens_nothing_is_refused_with_its_true_cause() {
    let mut sandbox: Sandbox = Tab::default().load();
    let mut lab: Lab = Tab::default().load();
    for (text, cause) in [
        ("", "it is empty"),
        ("See you at nine", "it holds no link to a scene"),
        (r#"{"a": 1}"#, "it holds no link to a scene"),
        (r#"0, "y": 0}]}"#, "its start is cut off"),
        ("{version: 1}", "not valid JSON"),
        ("https://a.org/sandbox/#S1cut and more", "This link is damaged"),
    ] {
        for told in [refusal(&mut sandbox, text), refusal(&mut lab, text)] {
            assert!(told.contains(cause), "{text}: {told}");
        }
    }
}

#[test]
fn a_direction_override_that_is_typed_or_pasted_into_a_field_is_dropped() {
    let mut editor = sandbox_with(&[]);
    retitle(&mut editor, "a\u{202E}b");
    assert_eq!(editor.scene().title, "ab");
}
