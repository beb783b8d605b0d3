//! The guided flow, the backdrop, and the bitmaps that scenes share.

use hitlens::catalog::{Job, catalog};
use hitlens::editor::backup::Backup;
use hitlens::editor::sandbox::screenshot::{Findings, Proposal};
use hitlens::editor::sandbox::{BackdropEdit, Brush, Edit, Question, Tool};
use hitlens::editor::{NoticeKind, Received, Upkeep};
use hitlens::geometry::Facing;
use hitlens::interaction::settings::Settings;
use hitlens::internal::diagram::draw;
use hitlens::internal::picture::{Bitmap, Mark};
use hitlens::internal::{Character, Item};
use hitlens::{AttackChoice, Verdict, limits};

use super::*;
use crate::screenshots::png;

fn bitmap(width: u32, height: u32) -> Bitmap {
    Bitmap::new(&png(width, height)).unwrap()
}

fn character(job: &str) -> Character {
    Character::of(Job::named(job).unwrap())
}

fn bring(editor: &mut Sandbox, width: u32, height: u32) {
    let settings = Settings { character: character("Hunter"), ..Settings::default() };
    editor.take_screenshot(
        bitmap(width, height),
        [width, height].map(|side| side as usize),
        &settings,
    );
}

fn area(editor: &Sandbox) -> [i32; 4] {
    serde_json::from_value(file(editor)["backdrop"]["area"].clone()).unwrap()
}

/// The place in the scene of a pixel of a picture that is this wide.
fn pixel(editor: &Sandbox, width: u32, (x, y): (f64, f64)) -> (i32, i32) {
    let [left, top, right, _] = area(editor);
    let share = f64::from(right - left) / f64::from(width);
    (left + (x * share).round() as i32, top + (y * share).round() as i32)
}

fn tap(editor: &mut Sandbox, at: (i32, i32)) {
    stroke(editor, at, at, true);
}

fn name(editor: &mut Sandbox, monster: &str) {
    editor.confirm_monster(Brush::of(catalog().monster_named(monster).unwrap(), false));
}

fn attack(skill: &str) -> AttackChoice {
    AttackChoice::skill(catalog().skill_named(skill).unwrap().id)
}

/// The whole flow on a picture at one pixel to each of the map's, with the player at (0, 0).
fn marked(tab: &Tab, skill: &str, stump: (i32, i32)) -> Sandbox {
    let mut editor: Sandbox = tab.load();
    bring(&mut editor, 1366, 768);
    tap(&mut editor, (0, 0));
    editor.confirm_size();
    editor.confirm_player(Facing::Right);
    editor.confirm_attack(attack(skill));
    tap(&mut editor, stump);
    name(&mut editor, "Stump");
    editor
}

fn floors(editor: &Sandbox) -> Vec<[i32; 3]> {
    editor.scene().terrain.iter().map(|floor| [floor.from.x, floor.to.x, floor.from.y]).collect()
}

#[test]
fn a_whole_screen_proposes_its_scale_and_a_crop_only_guesses() {
    for (size, scale, is_whole) in [
        ([1366, 768], 1.0, true),
        ([1368, 800], 1.0, true),
        ([1920, 1080], 1.406, true),
        ([2732, 1592], 2.0, true),
        ([2560, 1440], 1.875, true),
        ([1280, 720], 1.0, true),
        ([800, 600], 1.0, true),
        ([700, 330], 1.0, false),
        ([640, 360], 1.0, false),
    ] {
        assert_eq!(Proposal::of(size), Proposal { scale, is_whole }, "{size:?}");
    }
}

#[test]
fn each_way_of_setting_the_size_recovers_a_known_distance() {
    type Fit = fn(&mut Sandbox, (i32, i32), f64);
    let as_proposed: Fit = |_, _, _| {};
    let by_scalp: Fit =
        |editor, (x, y), scale| stroke(editor, (x, y - 64), (x, y - (64.0 * scale) as i32), true);
    let by_pinch: Fit = |editor, (x, y), scale| {
        let first = Pointer { is_touch: true, ..mouse(editor, (x - 50, y + 20)) };
        let second = Pointer { id: 1, is_extra: true, at: first.at.moved(100.0, 0.0), ..first };
        editor.press(first);
        editor.press(second);
        editor.slide(Pointer { at: first.at.moved(100.0 * scale, 0.0), ..second });
        editor.release();
    };
    let by_tiles: Fit = |editor, (x, y), scale| {
        editor.measure_by(Some(2));
        stroke(editor, (x, y), (x + (180.0 * scale) as i32, y + 4), true);
    };
    for (width, height, scale, fit) in [
        (1366, 768, 1.0, as_proposed),
        (1920, 1080, 1.406, as_proposed),
        (2732, 1592, 2.0, as_proposed),
        (900, 400, 1.406, by_scalp),
        (900, 400, 2.0, by_pinch),
        (900, 400, 0.6, by_tiles),
    ] {
        let mut editor: Sandbox = Tab::default().load();
        bring(&mut editor, width, height);
        let soles = pixel(&editor, width, (200.0, 300.0));
        tap(&mut editor, soles);
        fit(&mut editor, soles, scale);
        editor.confirm_size();
        editor.confirm_player(Facing::Right);
        editor.confirm_attack(attack("Arrow Blow"));
        let stump = pixel(&editor, width, (200.0 + 250.0 * scale, 300.0 - 60.0 * scale));
        tap(&mut editor, stump);
        name(&mut editor, "Stump");
        assert_eq!(editor.question(), Some(Question::Verdict));
        let (player, (x, y)) = (editor.scene().player.feet, feet(&editor)[0]);
        let error = (x - player.x - 250).abs().max((y - player.y + 60).abs());
        assert!(error <= 3, "{error} px out at {width} by {height}");
    }
}

#[test]
fn a_crop_must_be_measured_and_the_scene_that_was_open_is_kept() {
    let mut editor: Sandbox = Tab::default().load();
    retitle(&mut editor, "Mine");
    bring(&mut editor, 700, 330);
    editor.confirm_size();
    assert_eq!(editor.question(), Some(Question::Size));
    assert_eq!(titles(&editor, List::Saved), ["Mine"]);
}

#[test]
fn marks_at_one_height_share_a_floor_and_any_other_takes_its_own_along() {
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 5));
    assert_eq!((feet(&editor), floors(&editor)), (vec![(200, 0)], vec![[-180, 245, 0]]));
    editor.select(vec![Item::Monster(0)]);
    editor.key(&key("arrowdown"));
    assert_eq!((editor.scene().player.feet.y, floors(&editor)), (1, vec![[-180, 245, 1]]));

    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, -60));
    stroke(&mut editor, (200, -80), (230, -85), true);
    assert_eq!(floors(&editor), [[-180, 245, 0], [185, 275, -65]]);
    editor.pick_up(Tool::Platform);
    stroke(&mut editor, (-100, -3), (120, 2), true);
    assert_eq!(floors(&editor)[2], [-100, 120, 0]);
}

#[test]
fn a_wall_and_a_second_monster_change_the_verdict() {
    let verdicts = |editor: &Sandbox| {
        Vec::from_iter(editor.settled.trace().monsters.iter().map(|one| one.verdict))
    };
    let mut editor = marked(&Tab::default(), "Arrow Blow", (250, 0));
    let found = Findings::of(&editor.settled, 0, &character("Hunter"));
    assert!(found.fixes.is_empty() && found.remarks[0].contains("accuracy"));
    editor.pick_up(Tool::Wall);
    tap(&mut editor, (180, 0));
    assert_eq!(verdicts(&editor), [Verdict::Blocked]);
    editor.ask(Question::Monster);
    tap(&mut editor, (120, 0));
    name(&mut editor, "Stump");
    assert_eq!(verdicts(&editor), [Verdict::Hit, Verdict::Cut]);
    assert_eq!(editor.monster_in_question(), Some(1));
    (0..3).for_each(|_| editor.undo());
    assert_eq!(editor.question(), Some(Question::Monster));
}

#[test]
fn no_way_through_the_flow_skips_the_attack() {
    let tab = Tab::default();
    let mut editor: Sandbox = tab.load();
    bring(&mut editor, 1366, 768);
    tap(&mut editor, (0, 0));
    editor.confirm_size();
    editor.confirm_player(Facing::Right);
    assert!(!editor.can_ask(Question::Monster));
    let mut reloaded: Sandbox = tab.load();
    reloaded.resume_flow();
    assert_eq!(reloaded.question(), Some(Question::Attack));
}

#[test]
fn undo_and_redo_go_through_the_questions() {
    use Question::{Attack, Monster, Size, Verdict};
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    let whole = file(&editor);
    let mut questions = |step: fn(&mut Sandbox)| {
        [(); 4].map(|()| {
            step(&mut editor);
            editor.question().unwrap()
        })
    };
    assert_eq!(questions(Sandbox::undo), [Monster, Attack, Size, Size]);
    assert_eq!(questions(Sandbox::redo), [Attack, Attack, Verdict, Verdict]);
    assert_eq!(file(&editor), whole);
}

#[test]
fn the_verdict_follows_a_change_of_weapon() {
    let mut editor = marked(&Tab::default(), "Power Strike", (120, 0));
    let spearman: Character = "130-polearm.poleArm".parse().unwrap();
    editor.ask(Question::Attack);
    editor.refit_attack(&spearman);
    assert_eq!(editor.scene().attack.weapon.as_deref(), Some("polearm"));
    assert_eq!(editor.scene().attack.skill, attack("Power Strike").skill);
}

#[test]
fn a_mark_still_takes_its_floor_along_after_the_size_is_corrected() {
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 100));
    editor.ask(Question::Size);
    editor.resize_figure(1.25);
    editor.confirm_size();
    editor.confirm_player(Facing::Right);
    assert_eq!(feet(&editor), [(160, 80)]);
    stroke(&mut editor, (160, 60), (260, 100), true);
    assert_eq!(floors(&editor), [[-45, 45, 0], [215, 305, 120]]);
}

#[test]
fn a_light_picture_changes_the_caption_and_keeps_the_marks_over_the_art() {
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    let [dark, light] = [false, true].map(|light| {
        editor.choose_picture(|choices| choices.light = light);
        let mut picture = editor.picture(String::new(), None).0;
        let whole = picture.svg("");
        while let Some(Mark::Part { picture: inner, .. }) =
            picture.marks.iter().find(|mark| matches!(mark, Mark::Part { .. }))
        {
            picture = inner.clone();
        }
        assert!(picture.has_bitmap());
        (whole, picture.svg(""))
    });
    assert_ne!(dark.0, light.0);
    assert_eq!(dark.1, light.1);
}

#[test]
fn a_tab_forgets_a_bitmap_only_when_it_cannot_need_it_from_memory() {
    let [first, second, third] = [(1366, 768), (1920, 1080), (800, 600)];
    let id = |(width, height)| bitmap(width, height).id();
    let held = |editor: &mut Sandbox, stored: &[_]| {
        editor.forget_bitmaps(stored);
        [first, second, third].map(|size| editor.bitmap(id(size)).is_some())
    };
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    editor.leave_flow();
    editor.pick_up(Tool::Picture);
    bring(&mut editor, second.0, second.1);
    // Undo can still reach the first.
    assert_eq!(held(&mut editor, &[id(first), id(second)]), [true, true, false]);
    editor.pick_up(Tool::Select);
    bring(&mut editor, third.0, third.1);
    assert_eq!(held(&mut editor, &[id(first)]), [false, true, true]);
    assert_eq!(held(&mut editor, &[id(first), id(second)]), [false, false, true]);

    let full = Tab::default();
    full.browser().quota = Some(0);
    let mut editor = marked(&full, "Arrow Blow", (200, 0));
    bring(&mut editor, third.0, third.1);
    assert_eq!(held(&mut editor, &[]), [true, false, true]);
}

#[test]
fn another_of_the_player_s_attacks_is_among_the_fixes() {
    let editor = marked(&Tab::default(), "Power Strike", (190, 0));
    let fixes = Findings::of(&editor.settled, 0, &character("Fighter")).fixes;
    assert!(fixes[0].starts_with("Step") && fixes[1].starts_with("Use Rush"), "{fixes:?}");
}

#[test]
fn other_animations_are_one_piece_of_advice() {
    let mut editor = marked(&Tab::default(), "Power Strike", (155, 0));
    editor.refit_attack(&character("Spearman"));
    let fixes = Findings::of(&editor.settled, 0, &character("Spearman")).fixes;
    let about_animations = Vec::from_iter(fixes.iter().filter(|fix| fix.contains("animation")));
    assert_eq!(about_animations, ["Attack again, since some of its animations reach it"]);
}

#[test]
fn a_monster_on_a_ledge_can_be_stepped_up_to_and_one_below_is_not_walled_off() {
    let editor = marked(&Tab::default(), "Power Strike", (230, -60));
    let fixes = Findings::of(&editor.settled, 0, &character("Fighter")).fixes;
    assert!(fixes[0].starts_with("Step"), "{fixes:?}");
    let editor = marked(&Tab::default(), "Arrow Blow", (230, 60));
    assert_eq!(floors(&editor), [[-45, 45, 0], [185, 275, 60]]);
}

#[test]
fn the_monsters_that_are_hunted_at_the_player_s_level_are_offered_first() {
    let editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    let mut kinds: Vec<_> = catalog().ordinary_monsters().collect();
    editor.sort_by_likelihood(&mut kinds, 30);
    assert_eq!(kinds[0].name, "Stump");
    assert!(
        kinds[1..7].iter().all(|kind| kind.level.abs_diff(30) <= 5 && kind.name != "Moon Bunny")
    );
    // The Fairies are nearest in level, but few players meet them.
    assert!(kinds[1..7].iter().all(|kind| !kind.name.starts_with("Fairy")));
}

#[test]
fn a_magnifier_shows_what_is_under_the_finger() {
    let mut editor: Sandbox = Tab::default().load();
    bring(&mut editor, 1366, 768);
    editor.press(Pointer { is_touch: true, ..mouse(&editor, (300, 100)) });
    let picture = draw(&editor.shown, &editor.draw_options(), editor.camera().unwrap());
    let is_magnifier =
        |mark: &Mark| matches!(mark, Mark::Part { picture, .. } if picture.has_bitmap());
    assert!(picture.marks.iter().any(is_magnifier));
    assert_eq!(editor.draw_options().magnified.map(|at| (at.x, at.y)), Some((300, 100)));
}

#[test]
fn the_backdrop_is_moved_scaled_faded_replaced_and_removed_and_undo_takes_each_back() {
    let mut editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    editor.leave_flow();
    editor.pick_up(Tool::Picture);
    let changes: [fn(&mut Sandbox); 5] = [
        |editor| stroke(editor, (200, -20), (230, -10), false),
        |editor| editor.set_field(Field::BackdropWidth, "683", Change::Final),
        |editor| _ = editor.edit(Edit::Backdrop(BackdropEdit::Fade(30))),
        |editor| bring(editor, 1920, 1080),
        |editor| _ = editor.edit(Edit::Backdrop(BackdropEdit::Remove)),
    ];
    let mut versions = Vec::new();
    for change in changes {
        versions.push(file(&editor));
        change(&mut editor);
        assert_ne!(Some(&file(&editor)), versions.last());
        assert_eq!(feet(&editor), [(200, 0)]);
    }
    assert_eq!(versions[1]["backdrop"]["area"], json!([-653, -374, 713, 394]));
    assert_eq!(versions[4]["backdrop"]["area"], versions[3]["backdrop"]["area"]);
    for version in versions.iter().rev() {
        editor.undo();
        assert_eq!(&file(&editor), version);
    }
    assert_eq!(editor.bitmap_to_decode(), Some(bitmap(1366, 768).id()));
}

#[test]
fn a_bitmap_is_stored_once_and_freed_when_no_entry_names_it() {
    let tab = Tab::default();
    let mut editor = marked(&tab, "Arrow Blow", (200, 0));
    editor.leave_flow();
    editor.edit(Edit::AddSlide);
    editor.edit(Edit::Backdrop(BackdropEdit::Remove));
    let (own, id) = (bitmap(1366, 768), bitmap(1366, 768).id());
    assert!(tab.browser().storage.values().all(|entry| !entry.contains("base64")));
    assert_eq!(editor.upkeep(&[]), Upkeep { keep: vec![own], free: Vec::new() });
    assert_eq!(editor.upkeep(&[id]), Upkeep::default());
    for entry in editor.list(List::Earlier).unwrap() {
        editor.delete(&entry);
    }
    assert_eq!(editor.upkeep(&[id]), Upkeep { keep: Vec::new(), free: vec![id] });
    editor.undo();
    assert_eq!(editor.upkeep(&[]).keep.len(), 1);
}

#[test]
fn with_storage_full_the_flow_still_ends_and_says_that_nothing_was_saved() {
    let tab = Tab::default();
    tab.browser().quota = Some(0);
    let editor = marked(&tab, "Arrow Blow", (200, 0));
    assert_eq!(editor.question(), Some(Question::Verdict));
    assert!(editor.notices.iter().any(|notice| notice.kind == NoticeKind::Storage));
    assert_eq!(editor.upkeep(&[]), Upkeep::default());
    assert!(editor.with_bitmap(editor.shared()).to_file().contains("data:image/png;base64,"));
}

#[test]
fn a_file_and_a_backup_carry_the_picture_to_another_browser() {
    let editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    let own = bitmap(1366, 768);
    assert_eq!(editor.saved_bitmaps(), [own.id()]);
    let backup = editor.backup(std::slice::from_ref(&own)).concat();
    for file in [editor.with_bitmap(editor.shared()).to_file(), backup] {
        let mut elsewhere: Sandbox = Tab::default().load();
        assert_ne!(elsewhere.receive("a.json", file.as_bytes()), Received::Refused);
        let entry = &elsewhere.list(List::Saved).unwrap()[0];
        assert_eq!(Sandbox::scene_in(entry).as_ref(), Some(editor.scene()));
        assert_eq!(elsewhere.upkeep(&[]).keep, std::slice::from_ref(&own));
    }
}

#[test]
fn a_backup_that_could_not_be_opened_whole_comes_in_parts_that_can() {
    let editor = marked(&Tab::default(), "Arrow Blow", (200, 0));
    let mut heavy = png(9, 9);
    heavy.resize(limits::FILE_BYTES * 2 / 5, 0);
    let heavy = Bitmap::new(&heavy).unwrap();
    let files = editor.backup(&[heavy.clone(), heavy, bitmap(9, 9)]);
    assert!(files.len() == 2 && files.iter().all(|file| file.len() <= limits::FILE_BYTES));
    let last = Backup::from_file(files[1].as_bytes()).unwrap();
    assert_eq!((last.scenes.len(), last.bitmaps.len()), (1, 2));
}

#[test]
fn a_step_goes_far_enough_for_a_sure_hit_or_else_says_that_the_swing_decides() {
    let mut editor = marked(&Tab::default(), "Power Strike", (230, 0));
    editor.refit_attack(&character("Spearman"));
    let mut stepped = editor.scene().clone();
    editor.settled.fixes(0)[0].apply(&mut stepped, 0);
    let stepped = hitlens::Answer::new(stepped).unwrap();
    assert_eq!((&stepped.trace().hits[..], stepped.close_call(0)), (&[0][..], None));

    let mut editor = marked(&Tab::default(), "Power Strike", (230, -60));
    editor.refit_attack(&character("Spearman"));
    let fixes = Findings::of(&editor.settled, 0, &character("Spearman")).fixes;
    assert!(fixes[0].starts_with("Step") && fixes[0].ends_with("(with some swings)"), "{fixes:?}");
}

#[test]
fn another_class_does_not_keep_the_last_one_s_attack() {
    let mut editor = marked(&Tab::default(), "Power Strike", (230, 0));
    editor.refit_attack(&character("Assassin"));
    assert_eq!(editor.scene().attack, character("Assassin").main_attacks()[0]);
}
