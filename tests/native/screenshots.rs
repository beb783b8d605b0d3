//! Scenes from a screenshot: the picture in a file, and verdicts that are too close to call.

use hitlens::analysis::CloseCall;
use hitlens::internal::picture::Bitmap;
use hitlens::open::{Kind, identify};
use hitlens::{Scenario, Verdict, limits, link, picture, words};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::{answer, scenario, seeded, verdicts};

/// The header of a PNG, which is all that is read outside a browser.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    [&start[..], &width.to_be_bytes(), &height.to_be_bytes(), b"\x08\x02\0\0\0"].concat()
}

pub fn backdrop() -> Value {
    let picture = Bitmap::new(&png(1366, 768)).unwrap().to_text();
    json!({"area": [-683, -384, 683, 384], "opacity": 85, "picture": picture})
}

/// Savage Blow, which hits a Stump at 125 px and misses one at 126.
fn marked(x: i32) -> Value {
    json!({
        "version": 1, "attack": {"skill": "Savage Blow"}, "from_screenshot": true, "backdrop": backdrop(),
        "monsters": [{"monster": 6, "x": x, "y": 0, "pose": "stand"}],
        "terrain": [{"kind": "platform", "from": [-45, 0], "to": [x + 45, 0]}]
    })
}

fn refusal(picture: &str) -> String {
    let mut file = marked(90);
    file["backdrop"]["picture"] = picture.into();
    Scenario::from_file(file.to_string().as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_file_keeps_the_picture_and_a_link_keeps_all_else() {
    let whole = scenario(&marked(127));
    assert_eq!(whole.to_file().parse::<Value>().unwrap()["backdrop"], backdrop());
    let mut bare = marked(127);
    bare["backdrop"] = Value::Null;
    let linked = link::read(&link::write(&whole, "").unwrap()).unwrap().scenario;
    assert_eq!(linked, scenario(&bare));
    assert_eq!(json!(answer(&bare)), json!(answer(&marked(127))));
    assert!(!picture::svg(&whole, &Default::default()).unwrap().contains("data:"));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_gives_the_library_s_verdicts() {
    let file = marked(127).to_string();
    let run = |arguments: &[&str]| crate::cli::hitlens(arguments, &file).unwrap();
    let printed: Value = run(&["explain", "-", "--json"]).parse().unwrap();
    assert_eq!(printed, json!(answer(&marked(127))));
    assert_eq!(printed["monsters"][0]["close_call"], "slip");
    assert!(run(&["explain", "-"]).contains("Too close to call."));
    assert_eq!(run(&["scenario", "-"]).parse::<Value>().unwrap()["backdrop"], backdrop());
}

#[test]
fn a_file_holds_only_a_picture_s_own_bytes() {
    for address in
        ["https://example.org/a.png", "a.png", "blob:null/1", "data:image/svg+xml,<svg/>"]
    {
        let refusal = refusal(address);
        assert!(
            refusal.starts_with("backdrop.picture: expected the picture's own bytes"),
            "{refusal}"
        );
    }
    // This is "<svg xmlns='a'/>", whichever type it claims.
    for kind in ["svg+xml", "png"] {
        let svg = format!("data:image/{kind};base64,PHN2ZyB4bWxucz0nYScvPg==");
        assert!(refusal(&svg).contains("not a PNG, JPEG or WebP"));
    }
    assert!(refusal("data:image/png;base64,iVBOR").contains("base64 is damaged"));
}

#[test]
fn an_opacity_is_read_as_any_other_number_is() {
    let mut file = marked(90);
    file["backdrop"]["opacity"] = "85".into();
    assert_eq!(scenario(&file), scenario(&marked(90)));
    file["backdrop"]["opacity"] = 300.into();
    let refusal = Scenario::from_file(file.to_string().as_bytes()).unwrap_err().to_string();
    assert!(refusal.starts_with("backdrop.opacity: expected a whole number from 0 to 100"));
}

#[test]
fn base64_may_be_in_lines_and_lack_its_padding() {
    let own = Bitmap::new(&png(9, 9)).unwrap();
    let text = own.to_text();
    let (start, end) = text.trim_end_matches('=').split_at(40);
    assert!(text.ends_with('='));
    assert_eq!(Bitmap::from_text(&format!("{start}\r\n{end}\n")), Ok(own));
}

#[test]
fn a_picture_is_refused_by_its_header_once_it_is_past_a_limit() {
    let problem = |bytes: &[u8]| Bitmap::measure(bytes).unwrap_err().to_string();
    assert_eq!(Bitmap::measure(&png(8000, 5000)), Ok([8000, 5000]));
    assert!(problem(&png(8000, 5001)).contains("8,000 by 5,001 px, which is over 40 megapixels"));
    assert!(problem(&png(u32::MAX, u32::MAX)).contains("40 megapixels"));
    assert!(problem(&png(0, 10)).contains("damaged"));
    assert!(problem(&png(9, 9)[..18]).contains("damaged"));
    assert!(problem(b"GIF89a\x09\0\x09\0\0\0\0").contains("not a PNG, JPEG or WebP"));
    let mut heavy = png(9, 9);
    heavy.resize(limits::PICTURE_BYTES, 0);
    assert!(Bitmap::measure(&heavy).is_ok());
    heavy.push(0);
    assert!(problem(&heavy).contains("over 25 MB"));
    assert!(Bitmap::new(&png(3840, 2160)).is_ok());
    assert!(Bitmap::new(&png(3841, 2160)).unwrap_err().to_string().contains("4K"));
    assert_eq!(identify(&png(9, 9)), Kind::Picture);
}

#[test]
fn a_verdict_within_3_px_and_3_percent_of_the_edge_is_too_close_to_call() {
    let close: Vec<_> = (60..200).filter(|&x| answer(&marked(x)).close_call(0).is_some()).collect();
    assert_eq!(close, Vec::from_iter(120..=131));
    let (outcome, cause) = words::headline(&answer(&marked(128)));
    assert_eq!(outcome, "Too close to call.");
    assert!(cause.starts_with("As marked it is a miss"), "{cause}");
    let mut exact = marked(128);
    exact["from_screenshot"] = false.into();
    assert_eq!(words::headline(&answer(&exact)).0, "0 of 1 hit.");
}

#[test]
fn so_is_one_that_the_animation_or_the_frame_decides_until_that_is_named() {
    let calls = |change: &dyn Fn(&mut Value)| -> Vec<_> {
        let call = |x| {
            let mut file = marked(x);
            change(&mut file);
            answer(&file).close_call(0)
        };
        (60..200).filter_map(call).collect()
    };
    assert!(
        calls(&|file| file["attack"] = json!({"weapon": "spear"})).contains(&CloseCall::Animation)
    );
    let stab = calls(&|file| file["attack"] = json!({"weapon": "spear", "action": "stabT1"}));
    assert!(stab.iter().all(|&call| call == CloseCall::Slip));
    let pig = calls(&|file| {
        file["monsters"][0] =
            json!({"monster": "Orange Mushroom", "x": file["monsters"][0]["x"], "y": 0})
    });
    assert!(pig.len() > calls(&|_| ()).len());
}

#[test]
fn a_shot_along_a_shared_floor_is_no_close_call() {
    let mut file = marked(200);
    file["attack"] = json!({"skill": "Arrow Blow"});
    assert_eq!((verdicts(&file), answer(&file).close_call(0)), (vec![Verdict::Hit], None));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_verdict_that_is_called_survives_any_slip(
        skill in prop::sample::select(vec!["Savage Blow", "Arrow Blow", "Power Strike", "Magic Claw"]),
        (x, y) in (30..360, -140..-12),
        (dx, dy, percent) in (-3..=3, -3..=3, -3..=3),
    ) {
        let at = |x: i32, y: i32| json!({
            "version": 1, "attack": {"skill": skill}, "from_screenshot": true, "monsters": [{"monster": 6, "x": x, "y": y}]
        });
        if answer(&at(x, y)).close_call(0).is_none() {
            let slipped = at(x + x * percent / 100 + dx, y + y * percent / 100 + dy);
            prop_assert_eq!(verdicts(&slipped), verdicts(&at(x, y)));
        }
    }

    #[test]
    fn no_header_panics(
        start in prop::sample::select(vec![&b"\xFF\xD8\xFF"[..], b"RIFF\0\0\0\0WEBPVP8", b"\x89PNG\r\n\x1a\n", b"\0\0\0\x18ftyp", b""]),
        rest in prop::collection::vec(prop_oneof![Just(0u8), Just(255), Just(b'X'), any::<u8>()], 0..60),
    ) {
        let bytes = [start, &rest].concat();
        prop_assert!(Bitmap::new(&bytes).is_err() || Bitmap::is_picture(&bytes));
        identify(&bytes);
    }

    #[test]
    fn no_more_is_kept_than_a_4k_screen_has(width in 1..20_000usize, height in 1..20_000usize) {
        let kept = Bitmap::kept_size([width, height]);
        prop_assert!(kept[0] * kept[1] <= limits::KEPT_PIXELS && kept[0] <= width);
        prop_assert_eq!(Bitmap::kept_size(kept), kept);
    }
}
