//! Jobs, the player's character, and the figures that lists give for it.

use hitlens::catalog::Job;
use hitlens::editor::sandbox::{Edit, examples};
use hitlens::interaction::attack_form::{SkillChoice, skill_choices};
use hitlens::internal::Character;
use hitlens::internal::reach_table::{self, Column, SkillFilter};
use hitlens::internal::summary::Summary;
use hitlens::targeting::Rules;
use hitlens::{Answer, Monster, Scenario};
use serde_json::json;
use strum::VariantArray;

use crate::editor::sandbox_of;

const IRON_ARROW: u32 = 3201004;

#[test]
fn a_job_has_its_earlier_jobs_skills_and_its_own_weapons() {
    let job = Job::named("Crossbowman").unwrap();
    assert!(job.skills().map(|skill| &skill.name).eq([
        "Final Attack: Crossbow",
        "Iron Arrow",
        "Arrow Blow",
        "Double Shot",
        "Power Knockback",
        "Three Snails"
    ]));
    assert!(job.weapons().iter().map(|weapon| &weapon.key).eq(["crossbow"]));
    assert_eq!(
        (Job::playable().count(), Job::named("F/P Wizard").unwrap().page().as_str()),
        (15, "fp-wizard")
    );
    assert!(Job::playable().all(|job| !job.weapons().is_empty()));
}

#[test]
fn a_character_reads_back_and_nonsense_keeps_the_defaults() {
    let text = "110-2h_sword.swordTL-15-1101005.10";
    assert_eq!(Character::read(text).to_string(), text);
    assert_eq!(
        Character::read("320-spear.spear-99-3201004.31-1101005.3-x").to_string(),
        "320-crossbow.crossBow-15"
    );
    assert_eq!(["", "nobody", "321"].map(Character::read), [(); 3].map(|()| Character::default()));
}

#[test]
fn the_sandbox_starts_from_the_character() {
    let me = Character::read("320--15-3201004.20");
    assert_eq!(skill_choices(&Default::default(), &me)[2].label, "Iron Arrow");
    let empty = examples(&me, Rules::BANDS).remove(0).2;
    assert_eq!((empty.rules, empty.attack.range_passive), (Rules::BANDS, 15));
    let mut editor = sandbox_of(&json!({"version": 1, "attack": {"weapon": "spear"}}));
    let mut choose = |skill| {
        editor.edit(Edit::ChooseSkill { slot: 0, skill, character: me.clone() });
        json!(editor.scene().attack)
    };
    assert_eq!(
        choose(SkillChoice::Listed(IRON_ARROW)),
        json!({"skill": IRON_ARROW, "level": 20, "weapon": "crossbow", "range_passive": 15})
    );
    assert_eq!(choose(SkillChoice::Basic), json!({"weapon": "crossbow", "range_passive": 15}));
}

/// A tall post that is one pixel wide, with a second to open any longer box.
fn hits_post_at(summary: &Summary, x: i32) -> bool {
    let post = |x| {
        serde_json::from_value::<Monster>(
            json!({"boxes": [[0, -900, 1, 900]], "undead": true, "x": x, "y": 0}),
        )
        .unwrap()
    };
    [None, Some(62)].into_iter().any(|opener| {
        let mut scene = Scenario::new(summary.attack.clone()).with_monster(post(x));
        scene.monsters.extend(opener.map(post));
        scene.rules = summary.rules;
        Answer::new(scene).unwrap().trace().monsters[0].overlap.is_some()
    })
}

#[test]
fn every_far_edge_on_a_card_is_the_engines() {
    for (job, rules) in Job::playable().flat_map(|job| [(job, Rules::RELEASE), (job, Rules::BANDS)])
    {
        for summary in Character::of(job).attacks().iter().map(|attack| Summary::new(attack, rules))
        {
            let far = summary.area.right;
            assert_eq!(
                [far - 1, far].map(|x| hits_post_at(&summary, x)),
                [true, false],
                "{}",
                summary.name
            );
        }
    }
}

#[test]
fn the_table_is_filtered_sorted_and_copied() {
    let filter = SkillFilter { job: Job::named("Crossbowman"), with_cot2: false };
    let mut rows = reach_table::rows(filter, &Character::default(), Rules::RELEASE);
    Column::Far.sort(&mut rows, true);
    assert!(rows.len() == 6 && rows.is_sorted_by_key(|row| -row.summary.area.right));
    let sheet = reach_table::sheet(&rows, Column::VARIANTS);
    assert!(sheet.markdown().contains("| Iron Arrow | 65 | 300 | 420 |"));
    assert!(sheet.wiki().contains("|-\n| Iron Arrow || 65 || 300 || 420 ||"));
    let narrow =
        reach_table::sheet(&rows, &[Column::Skill, Column::Above, Column::Jumping]).bbcode();
    assert!(narrow.starts_with("[table]\n[tr][th]Skill[/th][th]Above[/th][th]Jumping[/th][/tr]\n"));
    assert!(narrow.contains("[tr][td]Iron Arrow[/td][td]37[/td][td]cannot[/td][/tr]"), "{narrow}");
    assert!(
        sheet
            .csv()
            .contains(r#"6,can block,Strip,Crossbowman,"skill level 30, The Eye of Amazon 15""#)
    );
    let all = reach_table::rows(SkillFilter::default(), &Character::read("420"), Rules::RELEASE);
    assert!(all[..6].iter().any(|row| row.summary.name == "Savage Blow") && all.len() == 33);
}
