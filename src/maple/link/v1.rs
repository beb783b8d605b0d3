//! The bits of version 1. They are frozen: a new field travels in the patch.

use super::bits::{Decoded, ID, Reader, SMALL, Writer};
use crate::common::file;
use crate::common::link::{LinkError, Section};
use crate::maple::catalog::{Basis, Figures, MonsterKind};
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::scenario::{AttackChoice, Label, Monster, Ruler, Scenario};
use crate::maple::targeting::{Piece, PieceKind, Rules};

const CORE: u8 = 1;
const WORDS: u8 = 2;
const DROPS: u8 = 3;
const COMPARE: u8 = 4;
const ANNOTATIONS: u8 = 5;
const VIEW: u8 = 6;
const IMPORTED_MONSTERS: u8 = 7;
const IMPORTED_ATTACKS: u8 = 8;

// Permanent codes for common words. They belong to the format, so the order of `data/` never
// matters.
#[rustfmt::skip]
const WEAPONS: [&str; 15] = [
    "1h_sword", "1h_axe", "1h_blunt", "dagger", "wand", "staff", "bare_hands", "2h_sword", "2h_axe",
    "2h_blunt", "spear", "polearm", "bow", "crossbow", "claw",
];
const SETS: [&str; 10] = [
    "axe",
    "barehands",
    "crossBow",
    "mace",
    "poleArm",
    "spear",
    "swordOL",
    "swordOS",
    "swordTL",
    "swordTS",
];
#[rustfmt::skip]
const ACTIONS: [&str; 18] = [
    "swingO1", "swingO2", "swingO3", "swingOF", "swingT1", "swingT2", "swingT3", "swingTF",
    "swingP1", "swingP2", "swingPF", "stabO1", "stabO2", "stabOF", "stabT1", "stabT2", "stabTF",
    "proneStab",
];
const POSES: [&str; 5] = ["stand", "move", "jump", "fly", "hit1"];
const KINDS: [PieceKind; 3] = [PieceKind::Platform, PieceKind::Wall, PieceKind::Foothold];

pub(super) fn encode(scenario: &Scenario, edition: u32) -> Vec<Section> {
    let mut sections = scene_sections(scenario, edition);
    let Figures { monsters, skills, sets } = scenario.imported.clone();
    if !monsters.is_empty() {
        sections.push(section(IMPORTED_MONSTERS, &|out| out.list(&monsters, write_kind)));
    }
    // These are rare and have many fields, so they travel in the file's own form.
    let attacks = Figures { skills, sets, ..Figures::default() };
    if attacks != Figures::default() {
        sections.push(section(IMPORTED_ATTACKS, &|out| out.text(&file::compact(&attacks))));
    }
    sections
}

fn section(tag: u8, write: &dyn Fn(&mut Writer)) -> Section {
    let mut out = Writer::default();
    write(&mut out);
    (tag, out.bytes)
}

/// The sections for everything but the imported figures.
fn scene_sections(scenario: &Scenario, edition: u32) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut add = |tag: u8, wanted: bool, write: &dyn Fn(&mut Writer)| {
        if wanted {
            sections.push(section(tag, write));
        }
    };
    let Scenario { title, note, drops, compare, labels, rulers, view, .. } = scenario;
    add(CORE, true, &|out| write_core(out, scenario, edition));
    add(WORDS, !title.is_empty() || !note.is_empty(), &|out| {
        [title, note].into_iter().for_each(|text| out.text(text))
    });
    add(DROPS, !drops.is_empty(), &|out| out.list(drops, |out, &drop| out.point(drop)));
    add(COMPARE, !compare.is_empty(), &|out| out.list(compare, write_attack));
    add(ANNOTATIONS, !labels.is_empty() || !rulers.is_empty(), &|out| {
        out.list(labels, |out, label| {
            out.point(label.at());
            out.text(&label.text);
        });
        out.list(rulers, |out, ruler| {
            [ruler.from, ruler.to].into_iter().for_each(|end| out.point(end))
        });
    });
    add(VIEW, view.is_some(), &|out| view.iter().for_each(|&area| out.rect(area)));
    sections
}

/// The scenario, not yet checked, and the edition of the figures that it was made with.
pub(super) fn decode(sections: &[Section]) -> Decoded<(Scenario, u32)> {
    let mut scenario = Scenario::new(AttackChoice::default());
    let mut edition = None;
    for (tag, section) in sections {
        let input = &mut Reader::new(section);
        match *tag {
            CORE => edition = Some(read_core(input, &mut scenario)?),
            WORDS => (scenario.title, scenario.note) = (input.text()?, input.text()?),
            DROPS => scenario.drops = input.list(Reader::point)?,
            COMPARE => scenario.compare = input.list(read_attack)?,
            ANNOTATIONS => {
                scenario.labels =
                    input.list(|input| Ok(Label::new(input.point()?, input.text()?)))?;
                scenario.rulers =
                    input.list(|input| Ok(Ruler { from: input.point()?, to: input.point()? }))?;
            }
            VIEW => scenario.view = Some(input.rect()?),
            IMPORTED_MONSTERS => scenario.imported.monsters = input.list(read_kind)?,
            IMPORTED_ATTACKS => {
                let attacks: Figures = file::read(&input.text()?).map_err(|_| LinkError::Newer)?;
                (scenario.imported.skills, scenario.imported.sets) = (attacks.skills, attacks.sets);
            }
            _ => return Err(LinkError::Newer),
        }
        input.finish()?;
    }
    Ok((scenario, edition.ok_or(LinkError::Damaged)?))
}

fn write_core(out: &mut Writer, scenario: &Scenario, edition: u32) {
    out.number(edition, SMALL);
    out.flag(scenario.rules == Rules::BANDS);
    write_stance(out, scenario.player);
    write_attack(out, &scenario.attack);
    out.list(&scenario.monsters, write_monster);
    // Real footholds run in chains within a group, so each piece says only how it differs from the
    // last.
    let mut last = None;
    out.list(&scenario.terrain, |out, piece| {
        out.bits(KINDS.iter().position(|&kind| kind == piece.kind).unwrap_or(0) as u32, 2);
        let from = Some(piece.from).filter(|&from| last.map(|(end, _)| end) != Some(from));
        out.optional(from, Writer::point);
        out.point(piece.to.moved(-piece.from.x, -piece.from.y));
        let group = Some(piece.group).filter(|&group| group != last.map_or(0, |(_, group)| group));
        out.optional(group, |out, group| out.number(group, SMALL));
        last = Some((piece.to, piece.group));
    });
}

fn read_core(input: &mut Reader, scenario: &mut Scenario) -> Decoded<u32> {
    let edition = input.number(SMALL)?;
    scenario.rules = if input.flag()? { Rules::BANDS } else { Rules::RELEASE };
    scenario.player = read_stance(input)?;
    scenario.attack = read_attack(input)?;
    scenario.monsters = input.list(read_monster)?;
    let (mut end, mut group) = (Point::default(), 0);
    scenario.terrain = input.list(|input| {
        let kind = *KINDS.get(input.bits(2)? as usize).ok_or(LinkError::Damaged)?;
        let (from, run) = (input.optional(Reader::point)?.unwrap_or(end), input.point()?);
        end = Point::new(from.x.saturating_add(run.x), from.y.saturating_add(run.y));
        group = input.optional(|input| input.number(SMALL))?.unwrap_or(group);
        Ok(Piece { group, ..Piece::new(kind, from, end) })
    })?;
    Ok(edition)
}

fn write_stance(out: &mut Writer, stance: Stance) {
    out.point(stance.feet);
    out.flag(stance.facing == Facing::Right);
}

fn read_stance(input: &mut Reader) -> Decoded<Stance> {
    let (feet, faces_right) = (input.point()?, input.flag()?);
    Ok(Stance::at(feet, if faces_right { Facing::Right } else { Facing::Left }))
}

fn write_attack(out: &mut Writer, attack: &AttackChoice) {
    out.optional(attack.skill, |out, id| out.number(id, ID));
    out.optional(attack.level, |out, level| out.number(level, SMALL));
    out.optional(attack.weapon.as_ref(), |out, key| out.word(key, &WEAPONS));
    out.optional(attack.set.as_ref(), |out, key| out.word(key, &SETS));
    out.optional(attack.action.as_ref(), |out, key| out.word(key, &ACTIONS));
    out.number(attack.range_passive, SMALL);
    for flag in [attack.level_100, !attack.ammo, attack.imported_skill, attack.imported_set] {
        out.flag(flag);
    }
}

fn read_attack(input: &mut Reader) -> Decoded<AttackChoice> {
    let mut attack = AttackChoice::basic("");
    attack.skill = input.optional(|input| input.number(ID))?;
    attack.level = input.optional(|input| input.number(SMALL))?;
    attack.weapon = input.optional(|input| input.word(&WEAPONS))?;
    attack.set = input.optional(|input| input.word(&SETS))?;
    attack.action = input.optional(|input| input.word(&ACTIONS))?;
    attack.range_passive = input.number(SMALL)?;
    (attack.level_100, attack.ammo) = (input.flag()?, !input.flag()?);
    (attack.imported_skill, attack.imported_set) = (input.flag()?, input.flag()?);
    Ok(attack)
}

fn write_monster(out: &mut Writer, monster: &Monster) {
    let Monster { name, id, imported, pose, frame, boxes, undead, spawn, assumed, .. } = monster;
    write_stance(out, monster.stance());
    // One bit covers the usual case: a catalogue monster with nothing added.
    let unusual = boxes.is_some() || *imported || name.is_some() || spawn.is_some() || *assumed;
    out.flag(unusual);
    if unusual {
        out.optional(name.as_deref(), Writer::text);
        out.optional(*spawn, |out, id| out.number(id, ID));
        out.flag(*assumed);
        out.flag(boxes.is_some());
        out.flag(if boxes.is_some() { *undead == Some(true) } else { *imported });
    }
    if let Some(boxes) = boxes {
        out.list(boxes, |out, &area| out.rect(area));
    } else {
        out.number(id.unwrap_or(0), ID);
        out.optional(pose.as_ref(), |out, pose| out.word(pose, &POSES));
        out.number(*frame, SMALL);
    }
}

fn read_monster(input: &mut Reader) -> Decoded<Monster> {
    let mut monster = Monster::new(0, 0, 0).standing(read_stance(input)?);
    if input.flag()? {
        monster.name = input.optional(Reader::text)?;
        monster.spawn = input.optional(|input| input.number(ID))?;
        monster.assumed = input.flag()?;
        if input.flag()? {
            let undead = input.flag()?.then_some(true);
            let boxes = Some(input.list(Reader::rect)?);
            return Ok(Monster { id: None, undead, boxes, ..monster });
        }
        monster.imported = input.flag()?;
    }
    monster.id = Some(input.number(ID)?);
    monster.pose = input.optional(|input| input.word(&POSES))?;
    monster.frame = input.number(SMALL)?;
    Ok(monster)
}

fn write_kind(out: &mut Writer, kind: &MonsterKind) {
    out.number(kind.id, ID);
    out.text(&kind.name);
    out.number(kind.level, SMALL);
    for flag in [kind.undead, kind.boss, kind.flying, kind.basis == Basis::Cot1] {
        out.flag(flag);
    }
    out.word(&kind.idle, &POSES);
    out.list(&kind.poses, |out, (pose, frames)| {
        out.word(pose, &POSES);
        out.list(frames, |out, frame| out.list(frame, |out, &area| out.rect(area)));
    });
}

fn read_kind(input: &mut Reader) -> Decoded<MonsterKind> {
    Ok(MonsterKind {
        id: input.number(ID)?,
        name: input.text()?,
        level: input.number(SMALL)?,
        undead: input.flag()?,
        boss: input.flag()?,
        flying: input.flag()?,
        basis: if input.flag()? { Basis::Cot1 } else { Basis::Release },
        idle: input.word(&POSES)?,
        poses: input.list(|input| {
            Ok((input.word(&POSES)?, input.list(|input| input.list(Reader::rect))?))
        })?,
        ..MonsterKind::default()
    })
}
