//! Which map: the maps that suit a level, and their ranking.

use hitlens::catalog::{HuntingMap, Job, catalog};
use hitlens::import::MapFolder;
use hitlens::internal::Character;
use hitlens::patrol::Patrols;
use hitlens::targeting::Rules;
use hitlens::training::{Basis, Floor, RankedMap, Training};
use hitlens::{AttackChoice, Scenario};

use crate::maps::reply_for;

const ANT_TUNNEL: u32 = 10005060;

pub fn skill(name: &str) -> AttackChoice {
    AttackChoice::skill(catalog().skill_named(name).unwrap().id)
}

fn map_named(name: &str) -> &'static HuntingMap {
    HuntingMap::all().iter().find(|map| map.name == name).unwrap()
}

fn suited_levels(name: &str) -> (u32, u32) {
    let levels: Vec<_> = (1..=200).filter(|&level| map_named(name).suits(level)).collect();
    (levels[0], levels[levels.len() - 1])
}

#[test]
fn a_map_suits_the_levels_around_most_of_its_ordinary_spawns() {
    // 15 Horny Mushrooms of level 22, and 11 Zombie Mushrooms of level 24.
    assert_eq!(suited_levels("Ant Tunnel I"), (17, 32));
    // Its one Iron Hog is timed, and so does not keep a beginner away.
    assert!(map_named("L Forest I").suits(6));
    let never = |name| !(1..=200).any(|level| map_named(name).suits(level));
    assert!(never("East Entrance to Mushroom Town") && never("The Cursed Sanctuary"));
    for map in HuntingMap::all() {
        let strongest = map.ordinary_spawns().iter().map(|(kind, _)| kind.level).max().unwrap_or(0);
        assert!(!(1..strongest.saturating_sub(15)).any(|level| map.suits(level)), "{}", map.name);
    }
}

#[test]
fn the_skill_is_at_the_highest_level_that_the_character_can_have() {
    let mut hunter = Character::of(Job::named("Hunter").unwrap());
    hunter.level = Some(33);
    let training = Training::new(33, skill("Arrow Bomb")).unwrap();
    assert_eq!(training.attack().level, Some(10));
    assert!(hunter.attacks().contains(training.attack()));
    let refusal = |level| Training::new(level, skill("Arrow Bomb")).unwrap_err().to_string();
    assert!(refusal(29).contains("nobody has Arrow Bomb before level 30"));
    assert!(refusal(0).contains("level") && refusal(999).contains("level"));
    assert!(training.with_damage(0).unwrap_err().to_string().contains("damage"));
}

#[test]
fn maps_are_ranked_by_hits_or_by_exp_and_those_with_no_figures_come_last() {
    let training = Training::new(33, skill("Arrow Bomb")).unwrap();
    let by_hits = training.rank(|_| None).unwrap();
    assert_eq!(by_hits.len(), HuntingMap::all().iter().filter(|map| map.suits(33)).count());
    assert!(by_hits.is_sorted_by(|a, b| a.expected_hits >= b.expected_hits));
    let last = by_hits.last().unwrap();
    assert_eq!((last.basis, last.expected_hits), (Basis::None, None));

    let by_exp = training.with_damage(200).unwrap().rank(|_| None).unwrap();
    assert!(by_exp.is_sorted_by(|a, b| a.exp_per_attack >= b.exp_per_attack));
    let mut checked = 0;
    for RankedMap { id, expected_hits, exp_per_attack, .. } in by_exp {
        let spawns = HuntingMap::with_id(id).unwrap().ordinary_spawns();
        if let ([(kind, _)], Some(hits), Some(exp)) = (&spawns[..], expected_hits, exp_per_attack) {
            let worth = f64::from(kind.exp) / f64::from(kind.hp.div_ceil(200));
            assert!((exp - hits * worth).abs() < 1e-6, "{id}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn an_estimate_is_near_what_a_search_of_the_same_floor_finds() {
    let attacks = ["Arrow Bomb", "Iron Arrow", "Slash Blast", "Thunder Bolt", "Lucky Seven"];
    let maps = HuntingMap::all().iter().filter(|map| !map.floors.is_empty()).step_by(19);
    for (map, name) in maps.zip(attacks.iter().cycle()) {
        let training = Training::new(70, skill(name)).unwrap();
        let floor = Floor::of_map(map, &map.floors[0], training.attack(), Rules::RELEASE).unwrap();
        let survey = Patrols::new(floor.scenario()).unwrap().survey().unwrap();
        let searched = survey.best.first().map_or(0.0, |place| place.expected_hits);
        let estimate: f64 = floor.hits_by_kind().unwrap().iter().map(|(_, hits)| hits).sum();
        let gap = (estimate - searched).abs();
        assert!(gap <= 0.03 + 0.05 * searched, "{name} on {}: {estimate}, {searched}", map.name);
    }
}

#[test]
fn every_listed_floor_can_be_drawn_with_the_maps_share_of_its_monsters() {
    let (mut drawn, mut expected) = (0.0, 0.0);
    for map in HuntingMap::all() {
        let Some(crowded) = map.floors.first() else { continue };
        let floor = Floor::of_map(map, crowded, &skill("Iron Arrow"), Rules::RELEASE).unwrap();
        assert!(
            floor.moment(1.0).unwrap().scenario().monsters.iter().all(|monster| monster.y == 0)
        );
        let moment = Patrols::new(floor.scenario()).unwrap().moment(map.id.into());
        drawn += moment.monsters.iter().filter(|monster| monster.y == 0).count() as f64;
        let all: u32 = map.ordinary_spawns().iter().map(|(_, count)| count).sum();
        let share = (f64::from(map.alive) / f64::from(all)).min(1.0);
        expected += share * f64::from(crowded.spawns.values().sum::<u32>());
    }
    assert!((drawn / expected - 1.0).abs() < 0.1, "{drawn} of {expected}");
}

#[test]
fn a_map_of_flyers_is_not_said_to_need_terrain_or_to_give_no_hits() {
    use hitlens::words::maps::{about_flyers, map_figures, map_verdict};

    let (transfer, mut folder) = (map_named("Transfer Area"), MapFolder::default());
    folder.add("a.json", reply_for(transfer).to_string().as_bytes());
    for folder in [MapFolder::default(), folder] {
        let training = Training::new(22, skill("Magic Claw")).unwrap();
        let ranking = training.rank(|map| folder.terrain(map).unwrap()).unwrap();
        let own = ranking.iter().find(|map| map.id == transfer.id).unwrap();
        assert_eq!((map_figures(own), map_verdict(own)), (Vec::new(), "only flyers"));
    }
    assert!(about_flyers(transfer).starts_with("No place here is better than another"));
    assert!(about_flyers(map_named("Dangerous Steam")).starts_with("No place here is safe"));
    assert_eq!(about_flyers(map_named("Ant Tunnel I")), "");
}

fn ant_tunnel() -> Scenario {
    let (map, mut folder) = (HuntingMap::with_id(ANT_TUNNEL).unwrap(), MapFolder::default());
    assert_eq!(folder.add("a.json", reply_for(map).to_string().as_bytes()), []);
    folder.terrain(map).unwrap().unwrap()
}

#[test]
fn with_terrain_the_figure_is_the_real_searchs() {
    let training = Training::new(30, skill("Iron Arrow")).unwrap();
    let ranking = training.rank(|map| (map.id == ANT_TUNNEL).then(ant_tunnel)).unwrap();
    let mut scenario = ant_tunnel();
    scenario.attack = training.attack().clone();
    let best = Patrols::new(&scenario).unwrap().survey().unwrap().best[0].expected_hits;
    let RankedMap { id, basis, expected_hits, has_safe_spot, .. } = ranking[0];
    assert_eq!(
        (id, basis, expected_hits, has_safe_spot),
        (ANT_TUNNEL, Basis::Terrain, Some(best), Some(true))
    );
}

#[test]
fn terrain_whose_monsters_are_gone_gives_no_figure() {
    let training = Training::new(30, skill("Iron Arrow")).unwrap();
    let mut old = ant_tunnel();
    let snail = hitlens::catalog::catalog().monster_named("Snail").unwrap().id;
    old.monsters.iter_mut().for_each(|monster| monster.id = Some(snail));
    let ranking = training.rank(|map| (map.id == ANT_TUNNEL).then(|| old.clone())).unwrap();
    assert_eq!(ranking, training.rank(|_| None).unwrap());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_gives_the_librarys_list() {
    use serde_json::{Value, json};

    let run = |words: &str| crate::cli::hitlens(&words.split(',').collect::<Vec<_>>(), "");
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("train");
    std::fs::create_dir_all(&folder).unwrap();
    let reply = reply_for(HuntingMap::with_id(ANT_TUNNEL).unwrap());
    std::fs::write(folder.join("a.json"), reply.to_string()).unwrap();
    let words = format!(
        "train,--level,30,--attack,iron arrow,--damage,90,--json,--exports,{}",
        folder.display()
    );
    let training = Training::new(30, skill("Iron Arrow")).unwrap().with_damage(90).unwrap();
    let ranking = training.rank(|map| (map.id == ANT_TUNNEL).then(ant_tunnel)).unwrap();
    assert_eq!(run(&words).unwrap().trim(), json!(ranking).to_string());

    let plain: Value =
        serde_json::from_str(&run("train,--level,70,--attack,3101004,--json").unwrap()).unwrap();
    assert!(plain[0]["basis"] == "floors" && plain[0].get("exp_per_attack").is_none());
    let table = run("train,--level,70,--attack,basic,--weapon,spear").unwrap();
    assert!(table.contains("with a basic attack") && table.contains("Accuracy and respawning"));
    assert!(
        run("train,--level,150,--attack,rush").unwrap().contains("No listed map suits level 150")
    );
    assert!(
        run("train,--level,30,--attack,arow").unwrap_err().contains("no skill is named \"arow\"")
    );
    assert!(run("train,--level,30,--attack,basic").unwrap_err().contains("--weapon"));
}
