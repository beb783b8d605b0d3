//! One page has one character and one set of rules, and a link shows what its sender saw.

use std::collections::HashMap;

use hitlens::catalog::{Job, catalog};
use hitlens::geometry::Rect;
use hitlens::interaction::attack_page::{AttackPage, is_any_lifted, path_to, put_down};
use hitlens::interaction::params::{read_order, read_step, read_switch};
use hitlens::interaction::player::{CharacterSetting, Player};
use hitlens::interaction::settings::{PageSettings, Settings};
use hitlens::interaction::slider::SliderPress;
use hitlens::internal::Character;
use hitlens::internal::headlines::{skill_headline, weapon_headline};
use hitlens::internal::level_table::level_table;
use hitlens::internal::picture::Px;
use hitlens::internal::reach_table::Column;
use hitlens::internal::summary::Summary;
use hitlens::targeting::{Rules, Step, Switch};
use hitlens::{Answer, AttackChoice, Monster, Verdict, words};

const IRON_ARROW: u32 = 3201004;
const DOUBLE_SHOT: u32 = 3001002;
const RUSH: u32 = 1101005;
const CROSSBOWMAN: &str = "320-crossbow.crossBow-5-3201004.12";
const ALL_SIX: &str =
    "shot.cone-cone.banded-order.nearest-extend.any-check_from.chest-too_close.swings";

fn player(character: &str, rules: &str) -> Player {
    let stored = HashMap::from([("hitlens.character", character), ("hitlens.rules", rules)]);
    Player::read(|key| stored.get(key).copied().unwrap_or_default().into())
}

fn settings(character: &str, rules: &str) -> Settings {
    Settings::of(&player(character, rules))
}

/// Opens a query as the site does, for a visitor who has `player` stored.
fn open(attack: &AttackChoice, player: Player, query: &str) -> (AttackPage, Settings, Vec<String>) {
    let params: HashMap<_, _> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let character = params.get("as").map(|text| text.parse().unwrap());
    let rules = params.get("rules").map(|text| text.parse().unwrap());
    let settings = PageSettings::new(player, character, rules).shown();
    let param = |key: &str| params.get(key).map(|text| text.to_string());
    let (page, problems) = AttackPage::open(attack.clone(), &settings, param);
    (page, settings, problems)
}

fn every_attack() -> impl Iterator<Item = AttackChoice> {
    let skills = catalog().distinct_skills().map(|skill| AttackChoice::skill(skill.id));
    skills.chain(catalog().weapons().iter().map(|weapon| AttackChoice::basic(&weapon.key)))
}

/// Each job with its last weapon, a range passive of 5 and every skill at level 1.
fn every_character() -> impl Iterator<Item = Character> {
    Job::playable().map(|job| {
        let mut character = Character::of(job);
        character.weapon = character.weapons().pop();
        character.set_range_passive(5);
        job.skills().for_each(|skill| character.set_skill_level(skill.id, 1));
        character
    })
}

#[test]
fn a_crossbowman_reads_370_px_everywhere() {
    let settings = settings(CROSSBOWMAN, "");
    let crossbow = catalog().weapon("crossbow").unwrap();
    assert_eq!(settings.shot_reach(crossbow), Some(370));
    let headline = weapon_headline(crossbow, 5, settings.rules);
    assert!(headline.starts_with("It shoots from 65 to 370 px with The Eye of Amazon 5."));
    let scene = AttackPage::new(AttackChoice::skill(IRON_ARROW)).scenario(&settings);
    assert_eq!(
        skill_headline(catalog().skill(IRON_ARROW).unwrap(), &scene.attack, scene.rules),
        "65 to 370 px ahead at skill level 12 with The Eye of Amazon 5, for 6 targets. \
         Terrain can block it."
    );
}

#[test]
fn a_banded_cone_starts_at_50_px_in_the_headline_and_the_table() {
    let claw = catalog().skill_named("Magic Claw").unwrap();
    let attack = AttackChoice::skill(claw.id);
    let rules = settings("", "cone.banded").rules;
    assert!(skill_headline(claw, &attack, rules).starts_with("50 to 300 px ahead"));
    assert_eq!(level_table(claw, &attack, rules).rows[0][2], "50 to 300 px ahead");
}

#[test]
fn every_headline_table_and_card_has_the_figures_of_its_pages_scene() {
    for character in every_character() {
        let settings = Settings { character, rules: ALL_SIX.parse().unwrap() };
        for attack in every_attack() {
            let answer = AttackPage::new(attack.clone()).answer(&settings);
            let scene = answer.scenario();
            assert_eq!(scene.rules, settings.rules);
            let card = settings.summary(attack.clone());
            assert_eq!(card.area, Summary::new(&scene.attack, scene.rules).area);
            if let Some(skill) = card.skill {
                let level = if settings.character.has(skill) { 1 } else { skill.max_level };
                let headline = skill_headline(skill, &scene.attack, scene.rules);
                assert!(headline.contains(&format!("at skill level {level}")), "{headline}");
                if card.passive.is_some() || card.weapon.is_none() && skill.splash.at(1).is_none() {
                    assert!(headline.starts_with(&words::span(card.area)), "{headline}");
                    let rows = level_table(skill, &scene.attack, scene.rules).rows;
                    assert!(rows.iter().any(|row| row[2] == words::span(card.area)), "{headline}");
                }
                continue;
            }
            let weapon = catalog().weapon(attack.weapon.as_ref().unwrap()).unwrap();
            if let Some(reach) = settings.shot_reach(weapon) {
                let hits_post_at = |x| {
                    let mut scene = scene.clone();
                    scene.monsters = vec![Monster::custom(vec![Rect::new(0, -60, 1, 0)], x, 0)];
                    Answer::new(scene).unwrap().trace().hits == [0]
                };
                assert_eq!([reach - 1, reach].map(hits_post_at), [true, false]);
                let headline = weapon_headline(weapon, scene.attack.range_passive, scene.rules);
                assert!(headline.starts_with(&format!("It shoots from 65 to {reach} px")));
            }
        }
    }
}

#[test]
fn every_card_on_a_class_page_leads_to_its_own_figures() {
    for character in ["", CROSSBOWMAN, "110-2h_sword.swordTL-15-1101005.10"] {
        let settings = settings(character, ALL_SIX);
        for card in Job::playable().flat_map(|job| settings.class_attacks(job)) {
            let link = path_to(&card, &settings);
            let (path, query) = link.split_once('?').unwrap_or((&link, ""));
            let is_there =
                |attack: &AttackChoice| settings.summary(attack.clone()).path.starts_with(path);
            let attack = every_attack().find(is_there).unwrap();
            let (page, _, problems) = open(&attack, player(character, ALL_SIX), query);
            assert_eq!(problems, [""; 0], "{link}");
            let there = Summary::new(&page.scenario(&settings).attack, settings.rules);
            assert_eq!(
                (there.reach(), there.settings()),
                (card.reach(), card.settings()),
                "{link}"
            );
        }
    }
}

#[test]
fn a_link_shows_the_same_to_any_other_player() {
    let players = [("", ""), (CROSSBOWMAN, ALL_SIX), ("120-2h_sword.swordTL-0-1001002.4", "")];
    for attack in every_attack() {
        for (character, rules) in players {
            let settings = settings(character, rules);
            let mut page = AttackPage::new(attack.clone());
            let mut scene = page.scenario(&settings);
            scene.monsters[0].x = 77;
            scene.attack.level_100 = true;
            page.show(&settings, &scene);
            assert_eq!(page.scenario(&settings), scene);
            for (character, rules) in players {
                let (theirs, shown, problems) =
                    open(&attack, player(character, rules), &page.whole_query(&settings));
                assert_eq!((theirs.scenario(&shown), problems), (scene.clone(), Vec::new()));
            }
        }
    }
}

#[test]
fn an_address_of_the_last_release_wins_over_the_character() {
    let query = "level=30&weapon=crossbow&passive=0&rules=release&facing=left&monster=2&at=310_-4";
    let (mut page, shown, problems) =
        open(&AttackChoice::skill(IRON_ARROW), player(CROSSBOWMAN, ALL_SIX), query);
    let scene = page.scenario(&shown);
    assert_eq!((scene.attack.level, scene.attack.range_passive), (Some(30), 0));
    assert_eq!((scene.rules, scene.monsters[0].x, problems.len()), (Rules::RELEASE, -310, 0));
    assert!(page.overrides_character(&shown));
    page.follow_character();
    let scene = page.scenario(&shown);
    assert_eq!((scene.attack.level, scene.attack.range_passive), (Some(12), 5));

    let (page, shown, _) = open(&AttackChoice::skill(1001001), player("130", ""), "action=swingO3");
    assert_eq!(page.scenario(&shown).attack.action.as_deref(), Some("swingO3"));
}

#[test]
fn what_the_visitor_has_not_set_follows_the_character() {
    let before = settings(CROSSBOWMAN, "");
    let mut page = AttackPage::new(AttackChoice::skill(IRON_ARROW));
    let mut scene = page.scenario(&before);
    scene.monsters[0].x = 200;
    page.show(&before, &scene);
    let scene = page.scenario(&settings("320--9-3201004.20", "shot.cone"));
    assert_eq!((scene.attack.level, scene.attack.range_passive), (Some(20), 9));
    assert_eq!((scene.monsters[0].x, scene.rules.has(Switch::Shot)), (200, true));
}

#[test]
fn lying_down_keeps_the_ammunition_in_the_address() {
    let (mut page, shown, _) = open(&AttackChoice::basic("bow"), Player::default(), "ammo=false");
    let mut scene = page.scenario(&shown);
    scene.attack.action = Some("proneStab".into());
    page.show(&shown, &scene);
    assert!(page.whole_query(&shown).contains("action=proneStab&ammo=false"));
}

#[test]
fn a_lifted_monster_is_put_back_on_the_floor() {
    let (page, shown, _) = open(&AttackChoice::skill(RUSH), Player::default(), "at=150_-40");
    let mut scene = page.scenario(&shown);
    assert!(is_any_lifted(&scene));
    put_down(&mut scene);
    assert_eq!((scene.monsters[0].x, scene.monsters[0].y, is_any_lifted(&scene)), (150, 0, false));
}

#[test]
fn a_value_that_cannot_be_read_is_said() {
    let rush = |query| open(&AttackChoice::skill(RUSH), Player::default(), query);
    let (page, shown, problems) = rush("level=1&monster=6&at=230_0");
    assert_eq!(
        (page.answer(&shown).trace().monsters[0].verdict, problems.len()),
        (Verdict::Hit, 0)
    );
    assert_eq!(
        rush("level=1&monster=6&at=230_0)").2,
        ["This page has left out \"at=230_0)\" from its address: expected two whole numbers for \
          each place, such as 230_0."]
    );
    let wrong = "level=99 weapon=x set=x action=x passive=16 level100=x ammo=x facing=up \
                 monster=5555 at=1 at=1_2_3_4_5_6 at=99999_0";
    for query in wrong.split(' ') {
        let (page, _, problems) = rush(query);
        assert!(problems.len() == 1 && problems[0].contains(query), "{query}: {problems:?}");
        assert!(!page.has_params());
    }
    for text in ["321", "320-spear.spear", "320--16", "320--5-3201004.12)", "320--5-1101005.3"] {
        assert!(text.parse::<Character>().is_err(), "{text}");
    }
    assert_eq!(
        ["1", "0", "1)"].map(|text| read_switch(text).ok()),
        [Some(true), Some(false), None]
    );
    assert_eq!(["1", "0", "5"].map(|text| read_step(text).ok()), [Some(Step::Search), None, None]);
    assert_eq!(read_order::<Column>("-Far").unwrap(), "-far");
    assert!(read_order::<Column>("-far.").is_err());
}

#[test]
fn a_page_follows_the_player_unless_it_shows_someone_else() {
    let mut own = PageSettings::new(player(CROSSBOWMAN, ""), CROSSBOWMAN.parse().ok(), None);
    assert_eq!((own.departure(), own.own_params()), (None, vec!["as", "rules"]));
    own.follow(player("410", ALL_SIX));
    assert_eq!(own.shown(), settings("410", ALL_SIX));

    let mut sent = PageSettings::new(player("410", ""), "320".parse().ok(), Some(Rules::BANDS));
    sent.follow(player("110", ""));
    assert_eq!(sent.shown(), Settings { rules: Rules::BANDS, ..settings("320", "") });
    assert_eq!(
        sent.departure().unwrap(),
        "This page uses the Crossbowman and the rules in its address."
    );
    assert!(sent.own_params().is_empty());
    sent.show_mine();
    assert_eq!((sent.shown(), sent.departure()), (settings("110", ""), None));
}

#[test]
fn a_scenes_own_switch_is_laid_over_the_pages_rules() {
    let settings = settings("", "cone.banded-shot.cone");
    assert_eq!(settings.scene_rules("shot.line").unwrap().to_string(), "cone.banded");
    assert_eq!(settings.scene_rules("bands").unwrap(), Rules::BANDS);
    assert!(settings.scene_rules("shot.lime").is_err());
}

fn after_a_reload(player: &Player) -> Player {
    let stored = HashMap::from(player.entries());
    Player::read(|key| stored[key].clone())
}

#[test]
fn choosing_a_class_keeps_every_saved_level() {
    let mut archer = player("300-bow.swordTS-5-3001002.7", "shot.line");
    let mut choose = |name| {
        archer.choose_job(Job::named(name));
        archer = after_a_reload(&archer);
        archer.character().to_string()
    };
    assert_eq!(choose("Archer"), "300-bow.swordTS-5-3001002.7");
    assert_eq!(choose("Crossbowman"), "320-crossbow.crossBow-5-3001002.7");
    assert_eq!(choose("no class"), "");
    assert_eq!(choose("Archer"), "300-bow.swordTS-5-3001002.7");

    archer.adjust(CharacterSetting::SkillLevel { skill: DOUBLE_SHOT, level: 9 });
    archer.choose_job(Job::named("Crossbowman"));
    assert_eq!(archer.character().to_string(), "320-crossbow.crossBow-5-3001002.9");
    assert_eq!(archer.entries()[2], ("hitlens.rules", "shot.line".into()));
}

#[test]
fn going_through_every_class_and_back_changes_nothing() {
    for character in every_character() {
        let mut player = player(&character.to_string(), "");
        for job in Job::playable() {
            player.choose_job(Some(job));
        }
        player = after_a_reload(&player);
        player.choose_job(character.job);
        assert_eq!(*player.character(), character);
    }
}

#[test]
fn only_a_tap_or_a_sideways_drag_sets_a_slider() {
    let finger = SliderPress::new(true, Px::new(100.0, 100.0));
    let is_set = |x, y| finger.moved_to(Px::new(x, y)).lifted() == SliderPress::Setting;
    assert_eq!(
        [is_set(101.0, 102.0), is_set(130.0, 105.0), is_set(105.0, 60.0)],
        [true, true, false]
    );
    let scrolled = finger.moved_to(Px::new(100.0, 60.0));
    assert_eq!(scrolled.moved_to(Px::new(300.0, 60.0)), SliderPress::Scrolling);
    assert_eq!(SliderPress::new(false, Px::default()), SliderPress::Setting);
}
