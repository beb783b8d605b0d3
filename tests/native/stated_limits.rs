//! No figure on a skill's or a weapon's page contradicts the engine. Each stated limit is tried,
//! and so is the pixel past it, by moving the monster as a reader would.

use hitlens::catalog::{SkillShape, WeaponGroup, catalog};
use hitlens::geometry::{Point, Rect};
use hitlens::interaction::attack_page::{Param, at_distance, without_first_place};
use hitlens::interaction::figure::keeping_in_view;
use hitlens::internal::diagram::demo_view;
use hitlens::internal::picture::{Camera, Viewport};
use hitlens::words::{self, distances};
use hitlens::{Answer, AttackChoice, Monster, Scenario};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::scenes::seeded;

const PHONE: Viewport = Viewport::fixed(288.0, 216.0);

fn pages() -> Vec<AttackChoice> {
    let skills = catalog().distinct_skills().map(|skill| AttackChoice::skill(skill.id));
    skills
        .chain(catalog().weapons().iter().map(|weapon| AttackChoice::basic(&weapon.key)))
        .collect()
}

/// The numbers before each "px". One that is "behind" is negative.
fn distances_in(text: &str) -> Vec<i32> {
    let words: Vec<_> = text.split([' ', '.', ',']).chain(["", ""]).collect();
    let distance = |three: &[&str]| {
        let number: i32 = three[0].parse().ok().filter(|_| three[1] == "px")?;
        Some(if three[2] == "behind" { -number } else { number })
    };
    words.windows(3).filter_map(distance).collect()
}

fn moved(page: &Answer, distance: i32) -> Answer {
    Answer::new(at_distance(page.scenario(), &distance.to_string()).unwrap()).unwrap()
}

fn with_param(page: &Answer, param: Param, text: &str) -> Option<Answer> {
    Answer::new(param.applied(page.scenario(), text).ok()?).ok()
}

fn is_hit(page: &Answer, distance: i32) -> bool {
    moved(page, distance).trace().hits.contains(&0)
}

fn check_span(text: &str, is_hit: impl Fn(i32) -> bool, context: &str) {
    let ends = distances_in(text);
    for run in ends.chunks(2) {
        let tried = [run[0] - 1, run[0], (run[0] + run[1]) / 2, run[1], run[1] + 1].map(&is_hit);
        assert_eq!(tried, [false, true, true, true, false], "{text} for {context}");
    }
    for distance in (-450..600).step_by(15) {
        let is_stated = ends.chunks(2).any(|run| (run[0]..=run[1]).contains(&distance));
        assert_eq!(is_hit(distance), is_stated, "{text} at {distance} for {context}");
    }
}

fn check_page(page: &Answer) {
    let context = serde_json::to_string(page.scenario()).unwrap();
    let placeless = Answer::new(without_first_place(page.scenario())).unwrap();
    let (finding, remarks) = distances::summary(&placeless);
    check_span(&finding, |distance| is_hit(page, distance), &context);
    if let Some((_, rest)) = remarks.split_once("Alone, it") {
        let mut alone = page.scenario().clone();
        alone.monsters.truncate(1);
        let alone = Answer::new(alone).unwrap();
        check_span(rest.split('.').next().unwrap(), |distance| is_hit(&alone, distance), &context);
    }
    let visible = Camera::new(demo_view(&placeless), PHONE).visible();
    for distance in distances_in(&finding).into_iter().flat_map(|end| [end - 1, end + 1]) {
        let x = moved(page, distance).scenario().monsters[0].x;
        assert!(
            visible.contains(Point::new(x, 0)),
            "{distance} is out of the picture in {context}"
        );
    }
    for row in distances::by_animation(&placeless) {
        let actions = crate::scenes::animations(&serde_json::json!(placeless.scenario().attack));
        let actions = actions.iter().filter_map(|action| action.as_str()).chain(["proneStab"]);
        let name = row[0].trim_end_matches(", when too close");
        let action = actions.clone().find(|action| catalog().action_name(action) == name);
        let page =
            action.map_or(page.clone(), |action| with_param(page, Param::Action, action).unwrap());
        // Only a shot has a check line.
        let is_hit = |distance| {
            let answer = moved(&page, distance);
            let was_shot = answer.trace().monsters[0].check_line.is_some();
            answer.trace().hits.contains(&0) && was_shot == (row[0] == "Shot")
        };
        check_span(&row[1], is_hit, &context);
        let name = page.monster_name(0);
        let is_listed = |list: &str| {
            list.split(" and ").flat_map(|part| part.split(", ")).any(|own| own == name)
        };
        if catalog().ordinary_monsters().any(|kind| Some(kind.id) == page.scenario().monsters[0].id)
        {
            assert_eq!(
                [is_listed(&row[2]), is_listed(&row[3])],
                [row[1] == "too low", row[1] == "too high"],
                "{row:?} in {context}"
            );
        }
    }
}

#[test]
fn every_page_is_right_as_it_opens_and_with_a_snail_and_a_stone_golem() {
    for attack in pages() {
        let page = Answer::demo(attack);
        check_page(&page);
        for name in ["Snail", "Stone Golem"] {
            let id = catalog().monster_named(name).unwrap().id;
            check_page(&with_param(&page, Param::Monster, &id.to_string()).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_page_is_right_under_any_settings(picks in prop::collection::vec(any::<[Index; 10]>(), pages().len())) {
        for (attack, picks) in pages().into_iter().zip(picks) {
            let group = picks[0].get(WeaponGroup::all());
            let mut scene = Answer::demo(attack).scenario().clone();
            scene.rules = picks[6].get(&["release", "bands", "too_close.swings", "shot.cone-extend.any"]).parse().unwrap();
            let second_place = match scene.monsters.len() + scene.drops.len() {
                1 => String::new(),
                _ => format!("_{}_0", picks[9].index(300)),
            };
            let settings = [
                (Param::Level, (1 + picks[1].index(20)).to_string()),
                (Param::Weapon, group.weapon.key.clone()),
                (Param::Set, group.set.key.clone()),
                (Param::Action, picks[2].get(&group.weapon.actions).clone()),
                (Param::Passive, picks[3].index(16).to_string()),
                (Param::Level100, picks[4].get(&["true", "false"]).to_string()),
                (Param::Ammo, picks[5].get(&["true", "true", "false"]).to_string()),
                (Param::Facing, picks[7].get(&["left", "right"]).to_string()),
                (Param::Monster, picks[8].get(catalog().monsters()).id.to_string()),
                (Param::At, format!("0_0{second_place}")),
            ];
            let apply = |page: Answer, (param, text): (Param, String)| with_param(&page, param, &text).unwrap_or(page);
            check_page(&settings.into_iter().fold(Answer::new(scene).unwrap(), apply));
        }
    }
}

/// A pole one pixel wide, `x` pixels ahead.
fn pole(x: i32) -> Monster {
    let mut pole = Monster::custom(vec![Rect::new(0, -300, 1, 300)], x, 0);
    pole.undead = Some(true);
    pole
}

fn hits_pole(attack: &AttackChoice, x: i32, opener: Option<i32>) -> bool {
    let mut scenario = Scenario::new(attack.clone());
    scenario.monsters = [x].into_iter().chain(opener).map(pole).collect();
    Answer::new(scenario).unwrap().trace().hits.contains(&0)
}

#[test]
fn a_skills_reach_in_words_is_its_reach_at_every_level() {
    for skill in catalog().distinct_skills() {
        let mut before: Option<Vec<i32>> = None;
        for level in 1..=skill.max_level {
            let mut attack = AttackChoice::skill(skill.id);
            attack.level = Some(level);
            let text = words::skill_reach(skill, level);
            let far = distances_in(&text).first().copied();
            match skill.shape {
                SkillShape::Cone | SkillShape::Strip | SkillShape::ConeThenSplash => {
                    let (near, far) =
                        (text.split(' ').next().unwrap().parse::<i32>().unwrap(), far.unwrap());
                    assert_eq!(
                        [near - 1, near, far - 1, far].map(|x| hits_pole(&attack, x, None)),
                        [false, true, true, false],
                        "{}",
                        skill.name
                    );
                }
                SkillShape::OwnBox => assert_eq!(
                    [1, 0].map(|short| hits_pole(&attack, far.unwrap() - short, None)),
                    [true, false],
                    "{}",
                    skill.name
                ),
                SkillShape::ExtendedSwing => {
                    let groups = WeaponGroup::all()
                        .iter()
                        .filter(|group| skill.weapons.contains(&group.weapon.key));
                    let mut reaches = Vec::new();
                    for (group, action) in groups.flat_map(|group| {
                        group.weapon.actions.iter().map(move |action| (group, action))
                    }) {
                        (attack.weapon, attack.set, attack.action) = (
                            Some(group.weapon.key.clone()),
                            Some(group.set.key.clone()),
                            Some(action.clone()),
                        );
                        let swing = group.boxes(std::slice::from_ref(action))[0];
                        let reach = swing.right.max(far.unwrap_or(0));
                        assert_eq!(
                            [1, 0].map(|short| hits_pole(&attack, reach - short, Some(swing.left))),
                            [true, false],
                            "{text} for {attack:?}"
                        );
                        reaches.push(reach);
                    }
                    let gains =
                        before.iter().flatten().zip(&reaches).map(|(before, now)| now - before);
                    let stated = words::level_changes(skill, level)
                        .into_iter()
                        .find(|change| change.contains("reach"));
                    assert_eq!(
                        stated.map_or(0, |change| distances_in(&change)[0]),
                        gains.max().unwrap_or(0),
                        "{} {level}",
                        skill.name
                    );
                    before = Some(reaches);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_area_that_always_hits_does_to_its_edge() {
    for (group, ammo) in WeaponGroup::all().iter().flat_map(|group| [(group, true), (group, false)])
    {
        let mut attack = AttackChoice::basic(&group.weapon.key);
        (attack.set, attack.ammo) = (Some(group.set.key.clone()), ammo);
        let text = words::swing_summary(&Answer::demo(attack.clone()).loadout());
        let Some(&far) = distances_in(&text).first() else { continue };
        let swings_at = |x| {
            let all = group.weapon.actions.iter().map(|action| {
                let mut scenario = Scenario::new(attack.clone()).with_monster(pole(x));
                scenario.attack.action = Some(action.clone());
                Answer::new(scenario).unwrap().trace().monsters[0].clone()
            });
            all.into_iter().all(|outcome| outcome.rank.is_some() && outcome.check_line.is_none())
        };
        assert_eq!([far - 1, far].map(swings_at), [true, false], "{text}");
    }
}

#[test]
fn a_monster_that_is_put_far_away_stays_in_the_picture() {
    let page = moved(&Answer::demo(AttackChoice::basic("dagger")), -999);
    let view = keeping_in_view(demo_view(&page), PHONE, page.scenario());
    assert!(Camera::new(view, PHONE).visible().contains(Point::new(-999, 0)));
}

#[test]
fn a_weapon_is_credited_only_with_boxes_that_it_draws() {
    let draws = |key: &str, action| {
        WeaponGroup::all().iter().any(|group| group.weapon.key == key && group.draws(action))
    };
    assert_eq!(
        [draws("wand", "swingOF"), draws("bow", "stabO1"), draws("1h_blunt", "swingOF")],
        [false, false, true]
    );
}
