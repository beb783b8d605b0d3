//! Links and files, as chat programs and the people in them pass them on.

use hitlens::import::Library;
use hitlens::lab::{self, Rows};
use hitlens::link::{self, LinkError};
use hitlens::open::{Kind, Product, identify};
use hitlens::{Answer, Monster, Scenario, picture, words};
use proptest::prelude::*;
use serde_json::json;

use crate::scenes::seeded;

const CROWD: &str = include_str!("../fixtures/v1/crowd.json");
const CROWD_LINK: &str = include_str!("../fixtures/v1/crowd.link");
const LAB_LINK: &str = include_str!("../fixtures/lab/everything.link");

fn crowd() -> Scenario {
    Scenario::from_file(CROWD.as_bytes()).unwrap()
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

fn messages_with_link(link: &str) -> Vec<String> {
    let link = link.trim();
    let (start, end) = link.split_at(link.len() - 20);
    vec![
        format!("{link} what do you think"),
        format!("See #2 and S1 of this:\n{link}\nThanks Bob"),
        quoted(&format!("{start}\n{end}\nwhy did it miss")),
        format!("<{link}|scene>"),
        format!("[url={link}]my scene[/url]"),
        format!("||{link}|| _and_ https://example.org/lab/#news"),
        format!("{} thanks", link.replace('#', "?panel=odds%23")),
        format!("{} thanks", link.split_once('#').unwrap().1),
        words::chat_text(&Answer::new(crowd()).unwrap(), Some(link)),
    ]
}

fn curly(json: &str) -> String {
    let parts = json.split('"').zip(["“", "”"].into_iter().cycle());
    let curled: String = parts.flat_map(|(part, quote)| [part, quote]).collect();
    curled.trim_end_matches('“').into()
}

fn messages_with_json(json: &str) -> Vec<String> {
    vec![
        format!("[12:03] Bob: here is my \"scene\": \n{json}"),
        format!("Try this {json}, it misses :)"),
        format!("// saved on Monday\n{json}"),
        format!("Mine:\n```json\n{json}\n```\nAny idea?"),
        format!("`{json}`"),
        quoted(json),
        curly(json),
        json.replace("\": ", "\":\u{A0}"),
    ]
}

#[test]
fn a_whole_link_opens_whatever_is_around_it() {
    for message in messages_with_link(CROWD_LINK) {
        assert_eq!(identify(message.as_bytes()), Kind::Link(Product::Maple), "{message}");
        assert_eq!(link::read(&message).map(|opened| opened.scenario), Ok(crowd()), "{message}");
    }
    for message in messages_with_link(LAB_LINK).into_iter().take(8) {
        assert_eq!(identify(message.as_bytes()), Kind::Link(Product::Lab), "{message}");
        assert_eq!(lab::link::read(&message).unwrap(), lab::link::read(LAB_LINK).unwrap());
    }
}

#[test]
fn a_cut_link_is_damaged_whatever_is_around_it() {
    for message in messages_with_link(&CROWD_LINK[..CROWD_LINK.len() - 9]) {
        assert_eq!(identify(message.as_bytes()), Kind::Link(Product::Maple), "{message}");
        assert_eq!(link::read(&message), Err(LinkError::Damaged), "{message}");
    }
    for other in ["https://a.org/manual/lab/#the-log", "https://a.org/main.rs#L12"] {
        assert_eq!(identify(other.as_bytes()), Kind::Unknown);
    }
}

#[test]
fn every_reader_finds_its_json_in_a_message() {
    let scenario = crowd().to_file();
    for message in messages_with_json(&scenario) {
        assert_eq!(identify(message.as_bytes()), Kind::Scene(Product::Maple), "{message}");
        assert_eq!(Scenario::from_file(message.as_bytes()), Ok(crowd()), "{message}");
    }
    let scene = lab::presets()[0].after();
    for message in messages_with_json(&scene.to_file()) {
        assert_eq!(identify(message.as_bytes()), Kind::Scene(Product::Lab), "{message}");
        assert_eq!(lab::Scene::from_file(message.as_bytes()).as_ref(), Ok(&scene), "{message}");
    }
    let dump = include_str!("../fixtures/lab/rows-with-a-large-attack-row.json");
    for message in messages_with_json(dump) {
        assert_eq!(identify(message.as_bytes()), Kind::Rows, "{message}");
        assert_eq!(Rows::from_file(message.as_bytes()).unwrap().scripts(), ["ODD", "FINE"]);
    }
    for message in messages_with_json(include_str!("../fixtures/exports/0000999.img.json")) {
        assert_eq!(identify(message.as_bytes()), Kind::Export, "{message}");
        let reports = Library::default().add([("Pasted text", message.as_bytes())]);
        assert_eq!(reports[0].found.as_deref(), Ok("A monster with 1 frame in 1 pose"));
    }
}

#[test]
fn a_users_own_curly_quotes_and_brackets_stay() {
    let mut scenario = crowd();
    scenario.title = "The “best” } `spot` > all".into();
    let message = format!("Here:\n{}\nThanks", scenario.to_file());
    assert_eq!(Scenario::from_file(message.as_bytes()), Ok(scenario));
}

#[test]
fn a_file_whose_start_is_cut_off_is_said_to_be() {
    let file = crowd().to_file();
    for cut in 1..file.rfind("\"from\"").unwrap() - 3 {
        let rest = &file.as_bytes()[cut..];
        assert!(matches!(identify(rest), Kind::Scene(Product::Maple) | Kind::EitherScene), "{cut}");
        let refusal = Scenario::from_file(rest).unwrap_err().to_string();
        assert!(refusal.starts_with("its start is cut off"), "{cut}: {refusal}");
    }
}

#[test]
fn a_mistake_keeps_its_line_and_an_early_bracket_loses_nothing() {
    let refusal = |text: &str| Scenario::from_file(text.as_bytes()).unwrap_err().to_string();
    assert!(refusal("Mine:\n\n{\"version\": 1,\n}").contains("line 4 column 1"));
    let early = r#"{"version": 1, "attack": {"weapon": "bow"}}, "drops": [[1, 2]]}"#;
    assert!(refusal(early).contains("a closing bracket too many at or before line 1, column 44"));
    assert!(refusal("See you at nine").starts_with("it holds no link to a scene"));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_reads_a_message_from_standard_input_or_as_its_argument() {
    use crate::cli::hitlens;
    let file = crowd().to_file();
    for message in [&messages_with_link(CROWD_LINK)[8], &messages_with_json(&file)[3]] {
        assert_eq!(hitlens(&["scenario", "-"], message).as_ref(), Ok(&file));
        assert_eq!(hitlens(&["scenario", message], "").as_ref(), Ok(&file));
    }
}

#[test]
fn a_direction_override_never_reaches_our_sentences() {
    let file = |text: &str| {
        json!({"version": 1, "title": text, "note": text, "attack": {"weapon": "spear"},
            "monsters": [{"monster": 6, "name": text, "x": 90, "y": 0}],
            "labels": [{"x": 0, "y": -90, "text": text}]})
    };
    let read = |text| Scenario::from_file(file(text).to_string().as_bytes()).unwrap();
    assert_eq!(read("a\u{202E}b\u{2067} שלום"), read("ab שלום"));

    let mut built = read("ab");
    built.monsters = vec![Monster::new(6, 90, 0)];
    built.monsters[0].name = Some("a\u{202E}b".into());
    let opened = link::read(&link::write(&built, "").unwrap()).unwrap().scenario;
    assert_eq!(opened.monsters[0].name.as_deref(), Some("ab"));
    let drawn = picture::svg(&built, &Default::default()).unwrap();
    let told = words::explanation(&Answer::new(built).unwrap());
    assert!(told.contains("#1 ab") && !(told + &drawn).contains('\u{202E}'));

    let lab_file = lab::presets()[0].after().to_file();
    let reversed = lab_file.replace("Defender", "De\u{202E}fender");
    assert_ne!(reversed, lab_file);
    assert_eq!(lab::Scene::from_file(reversed.as_bytes()).unwrap().to_file(), lab_file);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_words_around_a_link_or_a_file_change_nothing(
        before in "[a-zA-Z0-9 #.,:é🍁\n]{0,40}",
        after in "[a-zA-Z0-9 #.,:é🍁\n]{0,40}",
    ) {
        let message = |inside: &str| format!("{before} {} {after}", inside.trim());
        prop_assert_eq!(link::read(&message(CROWD_LINK)).unwrap().scenario, crowd());
        prop_assert_eq!(Scenario::from_file(message(CROWD).as_bytes()), Ok(crowd()));
    }

    #[test]
    fn scraps_of_json_and_links_are_refused(text in r#"([{}\[\]"“”\\:,>`# \né%]|S1|"a":|```){0,24}"#) {
        prop_assert!(!matches!(identify(text.as_bytes()), Kind::Scene(_) | Kind::Rows));
        prop_assert!(Scenario::from_file(text.as_bytes()).is_err() && link::read(&text).is_err());
        prop_assert!(Rows::from_file(text.as_bytes()).is_err());
    }
}
