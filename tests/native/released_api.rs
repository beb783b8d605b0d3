//! A program written against the first release. It names every public item of that release, and
//! must keep compiling and passing without an edit.

use hitlens::analysis::{Chance, Fix, Odds, Spots, Stretch};
use hitlens::geometry::{Ahead, Facing, Map, Point, Rect, Stance, Stored};
use hitlens::import::{Diff, Difference, ImportError, Library, Report, SkillRule};
use hitlens::lab::{self, Contents, Event, Log, Opponent, Preset, Replay, Rows, Run, Snapshot};
use hitlens::link::{self, LinkError, Opened};
use hitlens::targeting::{self, CheckLine, Gap, Outcome, Overlap, Rank, Stop};
use hitlens::{Answer, InputError, Reading, Scenario, Scene, Trace, Verdict, limits, words};

type Tested = Result<(), Box<dyn std::error::Error + Send + Sync>>;

const CROWD: &[u8] = include_bytes!("../fixtures/v1/crowd.json");

fn is_data<T: Clone + std::fmt::Debug + Send + Sync>(_: &T) {}
fn is_value<T: Clone + std::fmt::Debug + Eq + Send + Sync>(_: &T) {}
fn is_key<T: Copy + std::fmt::Debug + Eq + std::hash::Hash>(_: T) {}

#[test]
fn geometry() {
    let area: Rect<Map> = Rect::new(0, 0, 10, 10);
    assert_eq!(area.edges(), [area.left, area.top, area.right, area.bottom]);
    assert!(area.meets(area) && area.contains(Point::default()));
    let stance = Stance { feet: Point::new(1, 2), facing: Facing::Left.turned() };
    assert_eq!(stance, Stance::new(stance.feet.x, stance.feet.y, Facing::Right));
    assert_eq!(format!("{area} {}", stance.feet), "[0, 0, 10, 10] (1, 2)");
    assert_eq!(stance.facing.keyword(), "right");
    is_key((area, stance, Point::<Ahead>::new(0, 0), Rect::<Stored>::new(0, 0, 1, 1)));
}

#[test]
fn verdicts_and_evidence() -> Tested {
    let mut scenario = Scenario::from_file(CROWD)?;
    (scenario.title, scenario.note) = (String::from("Title"), String::from("Note"));
    (scenario.reading, scenario.player) = (Reading::default(), Stance::new(0, 0, Facing::Right));
    is_value(&scenario);
    let scene: Scene = scenario.scene()?;
    let answer = Answer::new(scenario.cropped()?)?;
    is_data(&(scene.clone(), answer.clone()));
    assert_eq!(Scenario::from_file(scenario.to_file().as_bytes())?, scenario);
    assert_eq!(scene.hits_from(Stance::new(420, 0, Facing::Left)), [0usize, 1, 2, 3, 4, 5]);
    assert_eq!([Reading::Release, Reading::Bands].map(Reading::keyword), ["release", "bands"]);

    let trace: Trace = scene.trace();
    let _: (&targeting::Trace, targeting::Reading, &targeting::Scene) =
        (answer.other_reading(), answer.scenario().reading, &scene);
    assert_eq!((&trace.hits, &trace.monsters), (&answer.trace().hits, &answer.trace().monsters));
    let Outcome { verdict, overlap, gap, rank, check_line, .. } = trace.monsters[0].clone();
    match verdict as targeting::Verdict {
        Verdict::Blocked => assert_eq!(verdict.keyword(), "blocked"),
        Verdict::Outside | Verdict::Immune | Verdict::Cut | Verdict::Hit => panic!("{verdict:?}"),
    }
    let Overlap { body, attack, shared, .. } = overlap.unwrap();
    assert_eq!((body.left, attack.left, shared.top), (169, 65, -38));
    let Gap { beyond, before, above, below, .. } = gap.unwrap_or_default();
    assert_eq!([beyond, before, above, below], [None::<i32>; 4]);
    let Rank { place, of, slots, splash, .. } = rank.unwrap();
    assert_eq!((place, of, slots, splash), (1usize, 7usize, 6usize, false));
    let CheckLine { from, to, stop, .. } = check_line.unwrap();
    let Stop { piece, at, .. } = stop.unwrap();
    assert_eq!((from.x, to.x, piece, at), (0, 169, 1usize, Point::new(155, -24)));
    Ok(())
}

#[test]
fn analysis_and_words() -> Tested {
    let mut scenario = Scenario::from_file(CROWD)?;
    let answer = Answer::new(scenario.clone())?;
    let odds: Odds = answer.odds();
    let Chance { chance, reached_by, slot_chance, .. } = odds.monsters[6];
    assert_eq!((chance, slot_chance, odds.expected_hits), (6.0 / 7.0, 6.0 / 7.0, 6.0 / 7.0));
    assert_eq!((reached_by, odds.animations, Chance::default().chance), (1usize, 1usize, 0.0));
    let spots: Spots = scenario.scene()?.spots()?;
    let Stretch { from, to, facing, hits, .. } = spots.stretches[0];
    assert_eq!((from.x, to.x, facing, hits), (310, 530, Facing::Left, spots.best));
    assert_eq!((spots.positions, spots.stretches[0].positions().len()), (1001, 221));
    let fix: Fix = answer.fixes(6).pop().unwrap();
    is_value(&(fix.clone(), spots.clone()));
    assert_eq!((fix.description(), fix.apply(&mut scenario, 6)), ("Remove #6 Stump", 5));
    assert!(words::explanation(&answer).contains("0 of 7 hit"));
    assert!(words::odds_table(&answer, &odds).contains("6 in 7"));
    assert!(words::spots_table(&answer, &spots).contains("310 to 530"));
    Ok(())
}

#[test]
fn links_errors_and_limits() -> Tested {
    let scenario = Scenario::from_file(CROWD)?;
    let address: String = link::write(&scenario, link::LOCAL_SITE)?;
    let Opened { scenario: opened, notice, .. } = link::read(&address)?;
    assert_eq!((opened, notice), (scenario, None::<String>));
    assert!(link::looks_like_link(&address) && address.len() < link::CHAT_CHARS);
    assert_eq!((link::in_file(address.as_bytes()), link::in_file(CROWD)), (Some(address), None));
    assert_eq!(link::read("S1abc"), Err(LinkError::Damaged));
    let invalid = LinkError::from(InputError::Newer(2i64));
    assert!(matches!(invalid, LinkError::Invalid(_)));
    is_value(&[LinkError::Newer, LinkError::TooLong, LinkError::IsLab, LinkError::IsScenario]);

    let refusal = |text: &str| Scenario::from_file(text.as_bytes()).unwrap_err();
    assert!(matches!(refusal("{"), InputError::Unreadable(text) if text.contains("line 1")));
    assert_eq!(refusal(r#"{"version": 2}"#), InputError::Newer(2));
    assert!(matches!(
        refusal(r#"{"version": 1, "attack": {"weapon": "bow", "amo": true}}"#),
        InputError::Invalid { place, problem } if place == "attack.amo" && !problem.is_empty()
    ));
    let title = "a".repeat(121);
    assert_eq!(
        refusal(&format!(r#"{{"version": 1, "attack": {{"weapon": "bow"}}, "title": "{title}"}}"#)),
        InputError::PastLimit { place: "title".into(), limit: 120, unit: "characters" }
    );

    use limits::*;
    let counts: [usize; 6] = [MONSTERS, BOXES, TERRAIN, DROPS, ANNOTATIONS, COMPARED];
    assert_eq!(counts, [2_000, 16, 20_000, 500, 200, 3]);
    let sizes: [usize; 6] = [NAME_CHARS, NOTE_CHARS, FILE_BYTES, DEPTH, LINK_CHARS, POSITIONS];
    assert_eq!(sizes, [120, 2_000, 32 << 20, 64, 200_000, 1_000_000]);
    assert_eq!([COORDINATE, RANGE], [100_000i32, 5_000]);
    Ok(())
}

#[test]
fn imports() -> Tested {
    let map: &[u8] = include_bytes!("../fixtures/exports/900000001.img.xml");
    let skills: &[u8] = include_bytes!("../fixtures/exports/110.img.xml");
    let mut library = Library::default();
    let reports = library.add([("map", map), ("skills", skills), ("shot", b"\x89PNG")]);
    let Report { file, found, skipped, .. } = reports[0].clone();
    assert!(file == "map" && found?.contains("5 footholds") && !skipped.is_empty());
    assert_eq!(reports[2].found, Err(ImportError::Picture));
    assert_eq!(library.map_titles(), ["Map 900000001"]);
    assert_eq!(library.scenario(0, 100).unwrap().scene()?.trace().hits, [0, 1]);
    assert_eq!(library.unknown_skills(), [1_109_999u32]);
    assert!(library.entries(Some(SkillRule::new("cone", true)?)).contains("\"cone\""));

    let diff: Diff = library.diff();
    assert_eq!((diff.added, diff.changed, diff.unchanged), (1, 1, 0));
    let Difference { kind, id, name, figure, levels, ours, theirs, .. } =
        diff.differences[0].clone();
    assert_eq!([kind, &id, &name, &figure], ["skill", "1101005", "Rush", "box"]);
    assert_eq!((levels, ours.as_deref()), (Some((19u32, 20u32)), Some("[-220, -50, 0, 0]")));
    assert!(diff.differences[0].to_string().ends_with(&theirs) && !diff.summary().is_empty());
    is_data(&library);
    is_value(&(diff, reports));
    is_value(&[
        ImportError::Binary,
        ImportError::Archive,
        ImportError::Entities,
        ImportError::Xml { line: 1, problem: String::new() },
        ImportError::Input(InputError::Newer(2)),
        InputError::Newer(2).into(),
        ImportError::MapLink(String::new()),
        ImportError::MonsterLink(String::new()),
        ImportError::Cycle(String::new()),
        ImportError::Unrecognised(""),
    ]);
    Ok(())
}

#[test]
fn the_lab() -> Tested {
    let preset: &'static Preset = &lab::presets()[0];
    assert_eq!((preset.key.as_str(), preset.before().run()?.hits()), ("swept-blade", 0));
    let scene: lab::Scene = lab::Scene::from_file(preset.after().cropped().to_file().as_bytes())?;
    assert_eq!(link::read_lab(&link::write_lab(&scene, link::LOCAL_SITE)?)?, scene);
    let mut run: Run = scene.start();
    let saved: Snapshot = run.save();
    assert!(run.step()? && run.tick() == 1u32 && *run.log() == Log::default());
    run.restore(&saved);
    let log: Log = run.finish()?;
    let hit: &Event = log.events.iter().find(|event| event.outcome == Verdict::Hit).unwrap();
    assert_eq!((hit.tick, hit.hit_box, hit.damage), (13u32, 0usize, Some(200u32)));
    assert_eq!([&hit.attacker, &hit.attack, &hit.defender], ["Attacker", "Slash", "Defender"]);
    assert_eq!((hit.region.as_str(), hit.reason()), ("head", String::from("landed")));
    assert!(hit.explanation().contains("200%") && log.to_json().contains("\"hits\": 1"));
    let replay = Replay::new(scene.clone())?;
    assert!(*replay.log() == log && replay.explanation().contains("1 hit"));
    is_data(&(preset.clone(), replay, run, saved));

    let dump: &[u8] = include_bytes!("../fixtures/lab/rows.json");
    let contents = [scene.to_file().as_bytes(), dump, CROWD].map(Contents::of);
    assert_eq!(contents, [Contents::Scene, Contents::Rows, Contents::Other]);
    let rows = Rows::from_file(dump)?;
    assert_eq!((rows.scripts(), rows.warnings().len()), (vec!["TWO_KICKS", "WITH_A_STICK"], 0));
    let one = rows.only(Some("TWO_KICKS"))?;
    assert_eq!(one.scene(Opponent::Dummy, false)?.run()?.hits(), 2);
    assert_eq!(Rows::of(&rows.scene(Opponent::StandIn, true)?).to_json(), rows.to_json());
    assert_eq!(one.to_grid().lines().count(), 3);

    use lab::limits::*;
    let numbers: [i64; 5] = [TICKS, FRAMES, LENGTH, VELOCITY, LATENCY];
    assert_eq!(numbers, [1_200, 32_767, 100_000, 10_000, 60]);
    let counts: [usize; 8] = [FIGHTERS, PARTS, WALLS, LAYERS, MOVES, HIT_BOXES, KEYS, SHAPES];
    assert_eq!(counts, [8, 32, 32, 16, 1_000, 64, 120, 16]);
    assert_eq!([FILE_BYTES, EVENTS, WORK], [4usize << 20, 20_000, 5_000_000]);
    Ok(())
}
