//! Every way in which the sandbox changes a scenario.

use super::backdrop::BackdropEdit;
use super::fields::{Field, gone, own_boxes};
use super::tools::{Brush, ToolUse};
use crate::common::text::shortened;
use crate::common::{InputError, Result, limits};
use crate::interaction::attack_form::{AttackSetting, FALLBACK_WEAPON, SkillChoice};
use crate::interaction::drag::Drag;
use crate::maple::Scenario;
use crate::maple::analysis::Fix;
use crate::maple::catalog::{BoxSet, Figures, Skill, catalog};
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::scenario::{AttackChoice, Character, Item, Monster};
use crate::maple::targeting::Rules;

#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a text box this text.
    Set(Field, String),
    Rules(Rules),
    Face(Facing),
    /// Pixels that the player has risen.
    Jump(u32),
    /// 0 is the scenario's own attack, and the compared ones follow.
    Attack(usize, AttackSetting),
    Monster(usize, MonsterSetting),
    PointLabel {
        label: usize,
        monster: Option<usize>,
    },
    /// Keeps this percent of a map's spawns in the scene.
    KeepSpawns(u32),
    /// Sets an attack's skill, and then the settings that a character gives it.
    ChooseSkill {
        slot: usize,
        skill: SkillChoice,
        character: Character,
    },
    Add(ToolUse),

    // These act on the selection.
    Drag {
        drag: Drag,
        to: Point,
        snap: i32,
    },
    Shift(i32, i32),
    Turn,
    Ground,
    Duplicate,
    Delete,
    ChangeKind(Brush),
    GivePatrols,

    Reorder {
        monster: usize,
        place: usize,
    },
    Fix {
        monster: usize,
        fix: Fix,
    },
    FixOnNewSlide {
        monster: usize,
        fix: Fix,
    },
    ShowSlide(usize),
    AddSlide,
    DeleteSlide,
    SlideEarlier,
    /// Makes the boxes of a monster's kind its own, so that they can be changed.
    OwnBoxes {
        monster: usize,
    },
    AddBox {
        monster: usize,
    },
    RemoveBox {
        monster: usize,
        index: usize,
    },

    Stand(Stance),
    /// Stands the player on the floor nearest to a point.
    BringPlayer(Point),
    AddCompared,
    /// 1 is the first compared attack.
    RemoveCompared(usize),

    Backdrop(BackdropEdit),
    /// Whether the positions count as marked on a screenshot, or as exact.
    FromScreenshot(bool),
    /// Scales the backdrop together with all that is marked on it.
    Scale {
        centre: Point,
        factor: f64,
    },
    UseAttack(AttackChoice),
    // Each of these assumes a floor under the feet.
    MarkPlayer(Point, Facing),
    MarkMonster(Point, Brush),
    MoveMark(Item, Point),
    NudgeMark(Item, i32, i32),

    TrySkill(Box<Skill>),
    TrySet(BoxSet),
    /// Gives every spawn with this id another body.
    Reassign(u32, Brush),
    Replace(Box<Scenario>),
}

/// A new value for something that a monster has.
#[derive(Clone, Debug)]
pub enum MonsterSetting {
    Pose(String),
    Frame(u32),
    Undead(bool),
    Patrols(bool),
    Occasional(bool),
    /// 0 is the left end, and 1 the right.
    PatrolEnd {
        end: usize,
        x: i32,
    },
}

impl MonsterSetting {
    fn apply(self, monster: &mut Monster) -> Result<()> {
        match self {
            Self::Pose(pose) => (monster.pose, monster.frame) = (Some(pose), 0),
            Self::Frame(frame) => monster.frame = frame,
            Self::Undead(is_on) => monster.undead = is_on.then_some(true),
            Self::Patrols(is_on) => monster.set_patrolling(is_on),
            Self::Occasional(is_on) => monster.occasional = is_on,
            Self::PatrolEnd { end, x } => monster.patrol.as_mut().ok_or_else(gone)?[end] = x,
        }
        Ok(())
    }
}

impl Edit {
    /// Whether it changes the slide that is shown, and does not put another in its place.
    pub(super) fn is_to_one_slide(&self) -> bool {
        !matches!(self, Self::ShowSlide(_) | Self::DeleteSlide | Self::Replace(_))
    }

    pub(super) fn apply(&self, scenario: &mut Scenario, selection: &mut Vec<Item>) -> Result<()> {
        match self {
            Self::Set(field, text) => return field.write(scenario, selection, text),
            Self::Rules(rules) => scenario.rules = *rules,
            Self::Face(facing) => scenario.player.facing = *facing,
            Self::Jump(height) => scenario.player.jump = *height,
            Self::Attack(slot, setting) => {
                let (attack, imported) = attack_in(scenario, *slot)?;
                setting.clone().apply(attack, imported);
            }
            Self::Monster(index, setting) => {
                setting.clone().apply(scenario.monsters.get_mut(*index).ok_or_else(gone)?)?;
            }
            Self::PointLabel { label, monster } => {
                scenario.labels.get_mut(*label).ok_or_else(gone)?.monster = *monster;
            }
            Self::KeepSpawns(percent) => {
                scenario.keep_spawns(*percent);
                selection.clear();
            }
            Self::ChooseSkill { slot, skill, character } => {
                let (attack, imported) = attack_in(scenario, *slot)?;
                *attack = character.fitted(match (skill, character.weapon) {
                    (SkillChoice::Basic, Some(group)) => AttackChoice::with_group(group),
                    _ => attack.with_skill(*skill, imported),
                });
            }
            Self::Add(tool_use) => *selection = tool_use.apply(scenario),
            Self::Drag { drag, to, snap } if selection.contains(&drag.item) => {
                drag.apply(scenario, selection, *to, *snap)
            }
            Self::Drag { drag, to, snap } => drag.apply(scenario, &[drag.item], *to, *snap),
            Self::ShowSlide(slide) => {
                (*scenario, *selection) = (scenario.at_slide(*slide), Vec::new())
            }
            Self::AddSlide => *scenario = scenario.clone().with_slide(""),
            Self::DeleteSlide => (*scenario, *selection) = (scenario.without_slide(), Vec::new()),
            Self::SlideEarlier if scenario.slide == 0 => {}
            Self::SlideEarlier => {
                scenario.slides.swap(scenario.slide - 1, scenario.slide);
                scenario.slide -= 1;
            }
            Self::FixOnNewSlide { monster, fix } => {
                *scenario = scenario.clone().with_slide(shortened(
                    &format!("{}.", fix.description()),
                    limits::CAPTION_CHARS,
                ));
                fix.apply(scenario, *monster);
                selection.clear();
            }
            Self::Shift(dx, dy) => scenario.shift(selection, *dx, *dy),
            Self::Turn => scenario.turn(selection),
            Self::Ground => scenario.ground(selection),
            Self::Duplicate => *selection = scenario.duplicate(selection),
            Self::Delete => scenario.delete(&std::mem::take(selection)),
            Self::ChangeKind(brush) => {
                let kind = brush.monster_for(scenario);
                for index in selection.iter().filter_map(|item| item.monster()) {
                    scenario.monsters[index].take_body_of(&kind);
                }
            }
            Self::GivePatrols => {
                for index in selection.iter().filter_map(|item| item.monster()) {
                    scenario.monsters[index].set_patrolling(true);
                }
            }
            Self::Reorder { monster, place } => *selection = scenario.reorder(*monster, *place),
            Self::Fix { monster, fix } => {
                *selection = vec![Item::Monster(fix.apply(scenario, *monster))]
            }
            Self::OwnBoxes { monster } => _ = own_boxes(scenario, *monster),
            Self::AddBox { monster } => {
                if let Some(boxes) = own_boxes(scenario, *monster) {
                    boxes.extend(boxes.last().map(|last| last.moved(0, -last.height())));
                }
            }
            Self::RemoveBox { monster, index } => {
                if let Some(boxes) =
                    own_boxes(scenario, *monster).filter(|boxes| *index < boxes.len())
                {
                    boxes.remove(*index);
                }
            }
            Self::Stand(stance) => scenario.player = *stance,
            Self::BringPlayer(near) => scenario.player.feet = scenario.grounded(*near, i32::MAX),
            Self::AddCompared => scenario.compare.push(another_attack(scenario)),
            Self::RemoveCompared(slot) if *slot > scenario.compare.len() => {}
            Self::RemoveCompared(slot) => _ = scenario.compare.remove(slot - 1),
            Self::Backdrop(edit) => edit.apply(scenario)?,
            Self::FromScreenshot(is_on) => scenario.from_screenshot = *is_on,
            Self::Scale { centre, factor } => scenario.scale_marks(*centre, *factor),
            Self::UseAttack(attack) => scenario.attack = attack.clone(),
            Self::MarkPlayer(feet, facing) => scenario.mark_player(*feet, *facing),
            Self::MarkMonster(feet, brush) => {
                let monster = brush.monster_for(scenario);
                scenario.mark_monster(monster, *feet);
            }
            Self::MoveMark(item, to) => scenario.move_mark(*item, *to),
            Self::NudgeMark(item, dx, dy) => scenario.nudge_mark(*item, *dx, *dy),
            Self::TrySkill(skill) => try_skill(scenario, skill)?,
            Self::TrySet(set) => try_set(scenario, set)?,
            Self::Reassign(id, brush) => {
                let kind = brush.monster_for(scenario);
                for monster in scenario.all_monsters_mut().filter(|one| one.spawn == Some(*id)) {
                    monster.take_body_of(&kind);
                }
            }
            Self::Replace(other) => scenario.clone_from(other),
        }
        Ok(())
    }
}

/// One of the scenario's attacks, with the imported figures that it may name.
fn attack_in(scenario: &mut Scenario, slot: usize) -> Result<(&mut AttackChoice, &Figures)> {
    let mut attacks = std::iter::once(&mut scenario.attack).chain(&mut scenario.compare);
    Ok((attacks.nth(slot).ok_or_else(gone)?, &scenario.imported))
}

/// Something to compare that does not hide under an attack already there: level 1, or else a basic
/// attack.
fn another_attack(scenario: &Scenario) -> AttackChoice {
    let Scenario { attack, imported, .. } = scenario;
    let figures =
        |choice: &AttackChoice| choice.loadout(imported).ok().map(|loadout| loadout.attack());
    let weakest = AttackChoice { level: Some(1), ..attack.clone() };
    let mut choices = vec![weakest, attack.with_skill(SkillChoice::Basic, imported)];
    choices.extend(catalog().weapons().iter().map(|weapon| AttackChoice::basic(&weapon.key)));
    choices.retain(|choice| scenario.attacks().all(|held| figures(held) != figures(choice)));
    choices.first().unwrap_or(attack).clone()
}

fn try_skill(scenario: &mut Scenario, skill: &Skill) -> Result<()> {
    scenario.imported.put_skill(skill.clone());
    let with_skill = |choice| scenario.attack.with_skill(choice, &scenario.imported);
    let theirs = with_skill(SkillChoice::Imported(skill.id));
    let ours = catalog().skill(skill.id).map(|ours| with_skill(SkillChoice::Listed(ours.id)));
    try_attack(scenario, theirs, ours)
}

fn try_set(scenario: &mut Scenario, set: &BoxSet) -> Result<()> {
    scenario.imported.put_set(set.clone());
    let owner = catalog().weapons().iter().find(|weapon| weapon.sets().contains(&set.key.as_str()));
    let weapon = owner.map_or(FALLBACK_WEAPON, |weapon| &weapon.key);
    let ours = AttackChoice { set: Some(set.key.clone()), ..AttackChoice::basic(weapon) };
    try_attack(scenario, AttackChoice { imported_set: true, ..ours.clone() }, owner.map(|_| ours))
}

/// Uses an imported attack, and drops none that was imported before: the one that it replaces
/// joins the compared attacks. The catalogue's version of this one joins them if there is room.
fn try_attack(
    scenario: &mut Scenario,
    theirs: AttackChoice,
    ours: Option<AttackChoice>,
) -> Result<()> {
    let figures = |attack: &AttackChoice| match attack {
        AttackChoice { imported_skill: true, skill, .. } => (*skill, None),
        AttackChoice { imported_set: true, set, .. } => (None, set.clone()),
        _ => (None, None),
    };
    let replaced = std::mem::replace(&mut scenario.attack, theirs);
    let is_imported = replaced.imported_skill || replaced.imported_set;
    if is_imported && scenario.attacks().all(|held| figures(held) != figures(&replaced)) {
        if scenario.compare.len() == limits::COMPARED {
            return Err(InputError::because(
                "Compare is full, so the imported attack in use would be lost. Remove one of the \
                 compared attacks, and try this one again",
            ));
        }
        scenario.compare.push(replaced);
    }
    if let Some(ours) = ours
        && scenario.compare.len() < limits::COMPARED
        && scenario.attacks().all(|held| *held != ours)
    {
        scenario.compare.push(ours);
    }
    Ok(())
}
