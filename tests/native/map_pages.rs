//! A map's page without a browser: the attack that it opens on, its pins, its taps and its links.

use std::sync::LazyLock;

use hitlens::catalog::{HuntingMap, Job};
use hitlens::geometry::{Facing, Point, Stance};
use hitlens::import::Library;
use hitlens::interaction::map::{Framing, Move, action_at, is_cut_off, stance_near};
use hitlens::interaction::map_attacks::{Wish, best_attack, usual_attack};
use hitlens::interaction::map_sharing::SharedMap;
use hitlens::interaction::settings::Settings;
use hitlens::interaction::{Gesture, Pointer};
use hitlens::internal::Character;
use hitlens::internal::diagram::{PIN_RADIUS, pin_centres, residents, whole_map};
use hitlens::internal::map_picture::map_picture;
use hitlens::internal::picture::{Camera, ViewArea, Viewport};
use hitlens::patrol::{Patrols, Place};
use hitlens::training::likely_best;
use hitlens::{AttackChoice, Monster, Scenario, link, words};
use rand::{RngExt, SeedableRng};

use crate::maps::reply_for;
use crate::training::skill;

const PHONE: Viewport = Viewport::fixed(390.0, 260.0);

static PINS: LazyLock<Vec<Place>> =
    LazyLock::new(|| Patrols::new(&Scenario::example_map()).unwrap().survey().unwrap().pins());

fn settings(job: &str) -> Settings {
    Settings { character: Character::of(Job::named(job).unwrap()), ..Settings::default() }
}

fn terrain(id: u32) -> Scenario {
    let mut library = Library::default();
    library.add([("a", reply_for(HuntingMap::with_id(id).unwrap()).to_string().as_bytes())]);
    library.scenario(0, 100).unwrap()
}

fn name(attack: &AttackChoice) -> String {
    words::short_attack_name(&Scenario::new(attack.clone()))
}

#[test]
fn a_map_opens_on_an_attack_that_hits_its_monsters_and_never_on_a_debuff() {
    let opens_on = |job, map| {
        let (settings, map) = (settings(job), terrain(map));
        let attacks = Wish::default().attacks(&settings.character, &map);
        let scenarios: Vec<_> = attacks.iter().map(|one| settings.on_map(&map, one)).collect();
        name(&attacks[likely_best(&scenarios)])
    };
    assert_ne!(opens_on("Cleric", 10001010), "Heal");
    assert_ne!(opens_on("Cleric", 10003062), "Heal");
    assert_eq!(opens_on("Cleric", 10005060), "Heal");
    assert_ne!(opens_on("Assassin", 10002021), "Basic attack");
    assert_eq!(opens_on("I/L Wizard", 10001010), "Thunder Bolt");

    let attacks = ["Magic Claw", "Slow", "Thunder Bolt"].map(skill);
    let best = |hits: [Option<f64>; 3]| best_attack(&attacks, &hits, 0);
    assert_eq!(best([Some(1.0), Some(3.0), Some(1.5)]), 2);
    assert_eq!(best([Some(1.0), Some(3.0), Some(1.01)]), 0);
    assert_eq!(best([Some(1.0), None, Some(1.5)]), 0);
}

#[test]
fn the_ranking_starts_from_the_attack_that_hits_most_and_from_heal_only_among_the_undead() {
    let usual = |job, among_undead| {
        let attacks = settings(job).character.main_attacks();
        name(&attacks[usual_attack(&attacks, Default::default(), among_undead)])
    };
    assert_eq!([usual("Hunter", false), usual("Cleric", true)], ["Arrow Bomb", "Heal"]);
    assert_eq!([usual("Archer", false), usual("Rogue", false)], ["Double Shot", "Lucky Seven"]);
    assert!(usual("Cleric", false) != "Heal" && usual("F/P Wizard", false) != "Slow");
}

#[test]
fn a_scenes_attack_is_never_mixed_with_a_characters() {
    let map = Scenario::example_map();
    let wish = Wish { attack: "3101004".into(), skill_level: Some(99) };
    assert_eq!(wish.attacks(&Character::default(), &map), std::slice::from_ref(&map.attack));
    let attacks = wish.attacks(&settings("Hunter").character, &map);
    assert!(attacks.iter().all(|attack| attack.skill != map.attack.skill));
    assert_eq!(attacks.iter().find_map(|attack| attack.level), Some(30));
}

#[test]
fn pins_stay_in_the_frame_and_apart_at_any_view() {
    let dice = &mut rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..500 {
        let mut pins = PINS.clone();
        let spread = [1, 40, 3000][dice.random_range(0..3)];
        for pin in &mut pins {
            pin.at = Point::new(dice.random_range(0..spread), dice.random_range(0..spread));
        }
        let [x, y, size] = [-900..900, -900..900, 100..4000].map(|range| dice.random_range(range));
        let camera = Camera::new(ViewArea::from_edges([x, y, x + size, y + size]), PHONE);
        let centres = pin_centres(&pins, pins[dice.random_range(0..pins.len())].at, camera);
        for (index, centre) in centres.iter().enumerate() {
            assert!(PHONE.frame().grown(-PIN_RADIUS).contains(*centre));
            assert!(
                centres[..index].iter().all(|other| other.distance(*centre) > 2.0 * PIN_RADIUS)
            );
        }
    }
}

#[test]
fn a_map_opens_close_enough_to_its_best_place_to_read() {
    let whole = whole_map(&Scenario::example_map());
    assert_eq!(Framing::BestPlace.view(whole, &[]), whole);
    let tower = ViewArea::from_edges([-300, -9000, 2000, 9000]);
    for pin in PINS.chunks(1) {
        let camera = Camera::new(Framing::BestPlace.view(tower, pin), PHONE);
        assert!(
            camera.scale > 0.35 && PHONE.frame().grown(-20.0).contains(camera.point(pin[0].at))
        );
    }
}

#[test]
fn a_tap_goes_to_the_floor_that_was_tapped_even_beside_the_player() {
    let mut tower = Scenario::new(skill("Iron Arrow"));
    for y in (0..20).map(|floor| -120 * floor) {
        tower = tower.with_platform(Point::new(0, y), Point::new(600, y));
    }
    let (patrols, camera) = (Patrols::new(&tower).unwrap(), Camera::new(whole_map(&tower), PHONE));
    let player = Point::new(300, -1200);
    for y in (0..20).map(|floor| -120 * floor) {
        let at = camera.point(Point::new(300, y)).moved(0.0, -2.0);
        let finger = Pointer { at, is_touch: true, ..Pointer::default() };
        let tap = Gesture::press(None, finger, camera, || action_at(at, camera, player)).release();
        let Some(Move::Near(near)) = Move::of(tap.unwrap(), &[], player) else { panic!("at {y}") };
        assert_eq!(stance_near(&patrols, near, Facing::Left).feet.y, y);
    }
}

#[test]
fn the_legend_and_the_picture_name_the_monsters_and_the_pins() {
    let mut stirge = Monster::new(17, 0, -100);
    stirge.patrol = Some([0, 100]);
    let map = Scenario::example_map().with_monster(stirge);
    let legend = residents(&map);
    let flyer = legend.last().unwrap();
    assert_eq!((flyer.label.as_str(), flyer.colour), ("Stirge (flies anywhere)", None));
    let svg = map_picture(&map, &[], &PINS, "A map", &Default::default()).svg("");
    assert!(legend.len() > 2 && legend.iter().all(|resident| svg.contains(&resident.label)));
    assert!((1..=PINS.len()).all(|number| svg.contains(&format!(">{number}. "))));
}

#[test]
fn links_name_every_setting_and_the_text_fits_discord() {
    let mut scenario = Scenario::example_map();
    scenario.player = Stance::new(120, -60, Facing::Left);
    scenario.title = "@everyone **look**".into();
    let (settings, site) = (&Settings::default(), "https://example.org/");
    let shared = SharedMap { scenario: &scenario, settings, skill_level: Some(7), site };
    let query = "?as=nobody&rules=release&attack=3201004&skill_level=7";
    let short = shared.short_link("maps/40/");
    assert_eq!(short, format!("{site}maps/40/{query}&at=120.-60.left"));
    let whole = shared.whole_link().unwrap();
    assert!(whole.starts_with(&format!("{site}maps/view/{query}#")));
    assert_eq!(link::read(&whole).unwrap().scenario, scenario);

    let text = shared.chat_text(&PINS, &short);
    assert!(text.ends_with(&short) && PINS.iter().all(|pin| text.contains(&pin.directions)));
    assert!(!text.contains("@everyone") && !text.contains("**look"));
    assert!(shared.chat_text(&PINS, &"x".repeat(1990)).chars().count() <= link::CHAT_CHARS);
}

#[test]
fn a_floor_with_no_way_up_says_so() {
    let mut map = terrain(40).with_platform(Point::new(100, -400), Point::new(400, -400));
    map.portals.push(Point::new(30, 0));
    let mut strips = Vec::new();
    Patrols::new(&map).unwrap().survey_in_stages(|latest| strips = latest).unwrap();
    assert_eq!([-400, 0].map(|y| is_cut_off(&strips, Point::new(200, y))), [true, false]);
}
