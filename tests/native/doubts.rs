//! Every part of a screen tells the same story of what is disputed or assumed.

use hitlens::analysis::Caveat;
use hitlens::catalog::catalog;
use hitlens::editor::sandbox::{Edit, Panel};
use hitlens::interaction::attack_form::{AttackForm, SkillChoice};
use hitlens::internal::Character;
use hitlens::internal::diagram::{Chances, DrawOptions, draw, framing, poster};
use hitlens::internal::picture::{Camera, Mark, Picture, Viewport};
use hitlens::internal::presets::preset;
use hitlens::{Answer, AttackChoice, Scenario, words};
use serde_json::{Value, json};

use crate::editor::sandbox_of;
use crate::scenes::{answer, scenario};
use crate::sentences::rows;

fn scene_of(attack: Value, monsters: &[(&str, i32)]) -> Value {
    let monsters = monsters.iter().map(|(name, x)| json!({"monster": name, "x": x, "y": 0}));
    json!({"version": 1, "attack": attack, "monsters": Vec::from_iter(monsters)})
}

fn texts(picture: Picture) -> Vec<String> {
    let text = |mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None };
    picture.marks.into_iter().filter_map(text).collect()
}

fn example(key: &str) -> Answer {
    Answer::new(preset(key).unwrap().scenario.clone()).unwrap()
}

#[test]
fn an_assumption_is_named_only_where_it_decides() {
    let behind_wall = |top: i32| {
        let file = format!(
            r#"{{"version": 1, "attack": {{"skill": 3001001}}, "monsters": [{{"monster": 6, "x": 231, "y": 0}}],
                    "terrain": [{{"kind": "wall", "from": [100, {top}], "to": [100, 0]}}]}}"#
        );
        Answer::new(Scenario::from_file(file.as_bytes()).unwrap()).unwrap()
    };
    assert_eq!(behind_wall(-20).caveats(0), [Caveat::CheckLineHeight]);
    assert_eq!(behind_wall(-120).caveats(0), []);
    assert_eq!(example("nearest-first").caveats(0), [Caveat::NearestByFeet]);
    let mut crowd = preset("crowd-behind-a-wall").unwrap().scenario.clone();
    crowd.monsters[1].y = -30;
    let crowd = Answer::new(crowd).unwrap();
    assert!(matches!((&crowd.caveats(0)[..], &crowd.caveats(1)[..]), ([], [Caveat::Doubt(_)])));
}

#[test]
fn a_switch_that_has_no_bearing_on_the_attack_changes_no_doubt() {
    let monsters = [("Stump", 140), ("Snail", 55), ("Pig", 95), ("Snail", 220)];
    let mut file = scene_of(json!({"skill": "Slash Blast"}), &monsters);
    let said = |file: &Value| {
        let answer = answer(file);
        let odds = rows(file, Panel::Odds).remove(0);
        let other = answer.under_other_rules().hits.clone();
        (
            words::headline(&answer),
            words::odds_summary(&answer),
            odds.evidence,
            odds.heading.is_disputed,
            other,
        )
    };
    let before = said(&file);
    file["rules"] = json!({"shot": "cone"});
    assert_eq!(said(&file), before);
    let (_, summary, working, is_marked, _) = before;
    let accounts = &words::disputes(&answer(&file))[0].accounts;
    assert!(accounts[1].contains("#1 Stump is hit") && is_marked, "{accounts:?}");
    assert!(summary.contains("Under MeowDB's rules") && working.ends_with("under MeowDB's rules"));
}

#[test]
fn the_picture_marks_the_verdicts_that_its_caption_counts() {
    let snails = [120, 170, 220, 270].map(|x| ("Snail", x));
    let answer = answer(&scene_of(json!({"weapon": "bow"}), &snails));
    let camera = Camera::new(framing(&answer), Viewport::POSTER);
    let marks = |options: &DrawOptions| {
        let mut texts = texts(draw(&answer, options, camera));
        texts.retain(|text| text.ends_with('?'));
        texts
    };
    let caption = |options: &DrawOptions| texts(poster(&answer, options, camera, "")).join(" ");
    assert!(caption(&DrawOptions::simple()).contains("4 verdicts, marked with a question mark."));
    assert_eq!(marks(&DrawOptions::simple()), ["4 not reached?"]);
    assert_eq!(marks(&DrawOptions::default()).len(), 4);
    let odds = DrawOptions { odds: Some(Chances::of(&answer).into()), ..DrawOptions::default() };
    assert_eq!(marks(&odds), ["0%?"; 4]);
    assert!(caption(&odds).contains("disagree on 4 verdicts."));
}

#[test]
fn a_disputed_monster_past_the_limit_on_tags_is_still_marked() {
    let mut snails = vec![("Snail", 120); 40];
    snails.push(("Snail", 280));
    let answer = answer(&scene_of(json!({"weapon": "bow"}), &snails));
    let camera = Camera::new(framing(&answer), Viewport::POSTER);
    let far = camera.point(hitlens::geometry::Point::new(280, 0));
    let is_its_mark = |mark: &Mark| matches!(mark, Mark::Text { at, text, .. } if text == "?" && (at.x - far.x).abs() < 20.0);
    assert!(draw(&answer, &DrawOptions::default(), camera).marks.iter().any(is_its_mark));
}

#[test]
fn no_hidden_setting_decides_the_swing_of_a_shooting_skill() {
    let double_shot = catalog().skill_named("Double Shot").unwrap().id;
    let reached_from = |attack: Value| {
        let mut file = scene_of(attack, &[("Snail", 25), ("Stump", 200), ("Stump", 260)]);
        file["rules"] = json!({"too_close": "swings"});
        let mut editor = sandbox_of(&file);
        let skill = SkillChoice::Listed(double_shot);
        assert!(editor.edit(Edit::ChooseSkill { slot: 0, skill, character: Character::default() }));
        editor.settled.clone()
    };
    let from_stab = reached_from(json!({"weapon": "crossbow", "action": "stabT1"}));
    assert_eq!(from_stab.trace().hits, [1, 2]);
    assert_eq!(reached_from(json!({"skill": "Slash Blast"})).trace().hits, [1, 2]);

    // A file can still name the stab. It then shows, in the form and in the words.
    let mut stabbing = from_stab.scenario().clone();
    stabbing.attack.action = Some("stabT1".into());
    let swung = Answer::new(stabbing.clone()).unwrap();
    let form = AttackForm::of(&swung.loadout());
    assert_eq!(swung.trace().hits, [0]);
    assert_eq!(form.weapon.unwrap().weapon, "crossbow");
    assert_eq!(form.animation.as_deref(), Some("stabT1"));
    assert!(words::explanation(&swung).starts_with("Double Shot, skill level 20, Crossbow, "));
    stabbing.rules = Default::default();
    let cast = Answer::new(stabbing).unwrap();
    assert_eq!(AttackForm::of(&cast.loadout()).animation, None);
    assert!(words::disagreement(&cast, 1).unwrap().contains("at arm's length (Crossbow, "));
}

#[test]
fn a_compared_attack_has_its_assumptions_named() {
    let mut file = scene_of(json!({"skill": "Rush"}), &[("Stump", 120), ("Stump", 230)]);
    file["compare"] = json!([{"skill": "Arrow Bomb"}]);
    file["terrain"] = json!([{"kind": "wall", "from": [175, -90], "to": [175, 0]}]);
    let assumption = format!("For attack B: {}", Caveat::SplashIgnoresTerrain);
    assert!(rows(&file, Panel::Sure)[1].evidence.contains(&assumption));
    assert!(words::explanation(&answer(&file)).contains(&assumption));
}

#[test]
fn with_patrols_each_figure_says_whether_it_is_for_one_moment() {
    let mut map = Scenario::example_map();
    map.compare.push(AttackChoice::basic("spear"));
    let answer = Answer::new(map).unwrap();
    assert!(words::headline(&answer).0.ends_with("hit at this moment."));
    let odds = words::odds_table(&answer, &answer.odds());
    assert!(odds.contains("on average at this moment.") && odds.contains(words::FROZEN));
    let compared = words::explanation(&answer).lines().last().unwrap().to_owned();
    assert!(compared.starts_with("Compared") && compared.contains("at this moment"), "{compared}");
    let picture = hitlens::picture::svg(answer.scenario(), &Default::default()).unwrap();
    assert!(picture.contains(words::FROZEN));
    assert!(!words::explanation(&example("nearest-first")).contains("moment"));
}

#[test]
fn a_cropped_scene_keeps_the_monster_that_may_be_too_close() {
    let file = scene_of(json!({"skill": "Lucky Seven"}), &[("Snail", 35), ("Stump", 150)]);
    let whole = words::disputes(&answer(&file));
    assert!(
        whole.iter().any(|one| one.switch == hitlens::targeting::Switch::TooClose),
        "{whole:?}"
    );
    assert_eq!(words::disputes(&Answer::new(scenario(&file).cropped().unwrap()).unwrap()), whole);
}
