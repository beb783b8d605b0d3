//! Every way in which the sandbox changes a scenario.

use super::tools::ToolUse;
use super::{Brush, Drag, Field};
use crate::common::text::shortened;
use crate::common::{Result, limits};
use crate::editor::attack::{AttackField, FALLBACK_WEAPON};
use crate::maple::Scenario;
use crate::maple::analysis::Fix;
use crate::maple::catalog::{BoxSet, Boxes, Skill, catalog};
use crate::maple::geometry::{Point, Stance};
use crate::maple::scenario::{AttackChoice, Character, Item, Monster};

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Field, String),
    /// Sets an attack's skill, as its field does, and then the settings that a character gives it.
    ChooseSkill {
        slot: usize,
        skill: String,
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

    TrySkill(Box<Skill>),
    TrySet(BoxSet),
    /// Gives every spawn with this id another body.
    Reassign(u32, Brush),
    Replace(Box<Scenario>),
}

impl Edit {
    pub(super) fn apply(&self, scenario: &mut Scenario, selection: &mut Vec<Item>) -> Result<()> {
        match self {
            Self::Set(field, text) => return field.write(scenario, selection, text),
            Self::ChooseSkill { slot, skill, character } => {
                Field::Attack(*slot, AttackField::Skill).write(scenario, selection, skill)?;
                let attack = slot
                    .checked_sub(1)
                    .map_or(&mut scenario.attack, |index| &mut scenario.compare[index]);
                let basic =
                    character.weapon.filter(|_| skill.is_empty()).map(AttackChoice::with_group);
                *attack = character.fitted(basic.unwrap_or_else(|| attack.clone()));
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
            Self::TrySkill(skill) => try_skill(scenario, skill),
            Self::TrySet(set) => try_set(scenario, set),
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

/// A monster's boxes, which are first made its own if they were its kind's.
pub(super) fn own_boxes(scenario: &mut Scenario, index: usize) -> Option<&mut Boxes> {
    let monster = scenario.monsters.get_mut(index)?;
    let (boxes, undead) = monster.figures(&scenario.imported).ok()?;
    let edited = |name| shortened(&format!("{name} (edited)"), limits::NAME_CHARS);
    let name =
        monster.name.clone().or(monster.kind(&scenario.imported).map(|kind| edited(&kind.name)));
    let custom =
        Monster { name, undead: undead.then_some(true), ..Monster::custom(boxes.to_vec(), 0, 0) };
    monster.take_body_of(&custom);
    monster.boxes.as_mut()
}

/// Something to compare that does not hide under an attack already there: level 1, or else a basic
/// attack.
fn another_attack(scenario: &Scenario) -> AttackChoice {
    let Scenario { attack, imported, .. } = scenario;
    let figures =
        |choice: &AttackChoice| choice.loadout(imported).ok().map(|loadout| loadout.attack());
    let weakest = AttackChoice { level: Some(1), ..attack.clone() };
    let mut choices = vec![weakest, attack.with_skill(None, false, imported)];
    choices.extend(catalog().weapons().iter().map(|weapon| AttackChoice::basic(&weapon.key)));
    choices.retain(|choice| scenario.attacks().all(|held| figures(held) != figures(choice)));
    choices.first().unwrap_or(attack).clone()
}

fn try_skill(scenario: &mut Scenario, skill: &Skill) {
    scenario.imported.put_skill(skill.clone());
    let with_skill =
        |is_imported| scenario.attack.with_skill(Some(skill.id), is_imported, &scenario.imported);
    let (theirs, ours) = (with_skill(true), catalog().skill(skill.id).map(|_| with_skill(false)));
    try_attack(scenario, theirs, ours);
}

fn try_set(scenario: &mut Scenario, set: &BoxSet) {
    scenario.imported.put_set(set.clone());
    let owner = catalog().weapons().iter().find(|weapon| weapon.sets().contains(&set.key.as_str()));
    let weapon = owner.map_or(FALLBACK_WEAPON, |weapon| &weapon.key);
    let ours = AttackChoice { set: Some(set.key.clone()), ..AttackChoice::basic(weapon) };
    try_attack(scenario, AttackChoice { imported_set: true, ..ours.clone() }, owner.map(|_| ours));
}

/// Uses an imported attack. The compared attacks stay. While there is room, they are joined by an
/// imported attack that this one replaces, and by the catalogue's version of this one.
fn try_attack(scenario: &mut Scenario, theirs: AttackChoice, ours: Option<AttackChoice>) {
    let replaced = std::mem::replace(&mut scenario.attack, theirs);
    let replaced = Some(replaced).filter(|attack| attack.imported_skill || attack.imported_set);
    for attack in replaced.into_iter().chain(ours) {
        if scenario.compare.len() < limits::COMPARED
            && scenario.attacks().all(|held| *held != attack)
        {
            scenario.compare.push(attack);
        }
    }
}
