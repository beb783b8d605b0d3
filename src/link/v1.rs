//! Version 1 of the payload. It is frozen: a new feature adds a section, and no existing one ever changes.

use super::LinkError;
use super::bits::{Decoded, ID, Reader, SMALL, Writer};
use super::sections::{push_length, take_section};
use crate::catalog::{Figures, MonsterKind};
use crate::geometry::{Facing, Point, Stance};
use crate::json::{self, Field};
use crate::scenario::{AttackChoice, Label, Monster, MonsterBody, Ruler, Scenario};
use crate::targeting::{Piece, PieceKind, Reading};

const CORE: u8 = 1;
const WORDS: u8 = 2;
const DROPS: u8 = 3;
const COMPARE: u8 = 4;
const ANNOTATIONS: u8 = 5;
const VIEW: u8 = 6;
const IMPORTED_MONSTERS: u8 = 7;
const IMPORTED_ATTACKS: u8 = 8;

// Permanent codes for common words. They belong to the format, so the order of `data/` never matters.
const WEAPONS: [&str; 15] = [
    "1h_sword",
    "1h_axe",
    "1h_blunt",
    "dagger",
    "wand",
    "staff",
    "bare_hands",
    "2h_sword",
    "2h_axe",
    "2h_blunt",
    "spear",
    "polearm",
    "bow",
    "crossbow",
    "claw",
];
const SETS: [&str; 10] = ["axe", "barehands", "crossBow", "mace", "poleArm", "spear", "swordOL", "swordOS", "swordTL", "swordTS"];
const ACTIONS: [&str; 18] = [
    "swingO1",
    "swingO2",
    "swingO3",
    "swingOF",
    "swingT1",
    "swingT2",
    "swingT3",
    "swingTF",
    "swingP1",
    "swingP2",
    "swingPF",
    "stabO1",
    "stabO2",
    "stabOF",
    "stabT1",
    "stabT2",
    "stabTF",
    "proneStab",
];
const POSES: [&str; 5] = ["stand", "move", "jump", "fly", "hit1"];
const KINDS: [PieceKind; 3] = [PieceKind::Platform, PieceKind::Wall, PieceKind::Foothold];

pub(super) fn encode(scenario: &Scenario, edition: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut section = |tag: u8, wanted: bool, write: &dyn Fn(&mut Writer)| {
        if wanted {
            let mut out = Writer::default();
            write(&mut out);
            bytes.push(tag);
            push_length(&mut bytes, out.bytes.len());
            bytes.extend(out.bytes);
        }
    };
    let Scenario { title, note, drops, compare, labels, rulers, view, imported, .. } = scenario;
    section(CORE, true, &|out| write_core(out, scenario, edition));
    section(WORDS, !title.is_empty() || !note.is_empty(), &|out| [title, note].into_iter().for_each(|text| out.text(text)));
    section(DROPS, !drops.is_empty(), &|out| out.list(drops, |out, &drop| out.point(drop)));
    section(COMPARE, !compare.is_empty(), &|out| out.list(compare, write_attack));
    section(ANNOTATIONS, !labels.is_empty() || !rulers.is_empty(), &|out| {
        out.list(labels, |out, label| {
            out.point(label.at);
            out.text(&label.text);
        });
        out.list(rulers, |out, ruler| [ruler.from, ruler.to].into_iter().for_each(|end| out.point(end)));
    });
    section(VIEW, view.is_some(), &|out| view.iter().for_each(|&area| out.rect(area)));
    section(IMPORTED_MONSTERS, !imported.monsters.is_empty(), &|out| out.list(&imported.monsters, write_kind));
    // These are rare and have many fields, so they travel in the file's own form.
    let attacks = Figures { skills: imported.skills.clone(), sets: imported.sets.clone(), ..Figures::default() };
    section(IMPORTED_ATTACKS, !attacks.is_empty(), &|out| out.text(&attacks.json().compact()));
    bytes
}

/// The scenario, not yet checked, and the edition of the figures that it was made with.
pub(super) fn decode(mut bytes: &[u8]) -> Decoded<(Scenario, u32)> {
    let mut scenario = Scenario::new(AttackChoice::default());
    let (mut edition, mut last_tag) = (None, 0);
    while let [tag, rest @ ..] = bytes {
        let (section, rest) = take_section(rest).filter(|_| *tag > last_tag).ok_or(LinkError::Damaged)?;
        let input = &mut Reader::new(section);
        match *tag {
            CORE => edition = Some(read_core(input, &mut scenario)?),
            WORDS => (scenario.title, scenario.note) = (input.text()?, input.text()?),
            DROPS => scenario.drops = input.list(Reader::point)?,
            COMPARE => scenario.compare = input.list(read_attack)?,
            ANNOTATIONS => {
                scenario.labels = input.list(|input| Ok(Label { at: input.point()?, text: input.text()? }))?;
                scenario.rulers = input.list(|input| Ok(Ruler { from: input.point()?, to: input.point()? }))?;
            }
            VIEW => scenario.view = Some(input.rect()?),
            IMPORTED_MONSTERS => {
                // The file reader holds the checks for figures.
                let unchecked = Figures { monsters: input.list(read_kind)?, ..Figures::default() };
                scenario.imported.monsters = Figures::read_object(&Field::root(&unchecked.json()))?.monsters;
            }
            IMPORTED_ATTACKS => {
                let attacks = Figures::read_object(&Field::root(&json::parse(&input.text()?)?))?;
                (scenario.imported.skills, scenario.imported.sets) = (attacks.skills, attacks.sets);
            }
            _ => return Err(LinkError::Newer),
        }
        input.finish()?;
        (bytes, last_tag) = (rest, *tag);
    }
    Ok((scenario, edition.ok_or(LinkError::Damaged)?))
}

/// Seven bits a byte, lowest first.
fn write_core(out: &mut Writer, scenario: &Scenario, edition: u32) {
    out.number(edition, SMALL);
    out.flag(scenario.reading == Reading::Bands);
    write_stance(out, scenario.player);
    write_attack(out, &scenario.attack);
    out.list(&scenario.monsters, write_monster);
    // Real footholds run in chains within a group, so each piece says only how it differs from the last.
    let mut last = None;
    out.list(&scenario.terrain, |out, piece| {
        out.bits(KINDS.iter().position(|&kind| kind == piece.kind).unwrap_or(0) as u32, 2);
        out.optional(Some(piece.from).filter(|&from| last.map(|(end, _)| end) != Some(from)), Writer::point);
        out.point(piece.to.moved(-piece.from.x, -piece.from.y));
        out.optional(Some(piece.group).filter(|&group| group != last.map_or(0, |(_, group)| group)), |out, group| {
            out.number(group, SMALL)
        });
        last = Some((piece.to, piece.group));
    });
}

fn read_core(input: &mut Reader, scenario: &mut Scenario) -> Decoded<u32> {
    let edition = input.number(SMALL)?;
    scenario.reading = if input.flag()? { Reading::Bands } else { Reading::Release };
    scenario.player = read_stance(input)?;
    scenario.attack = read_attack(input)?;
    scenario.monsters = input.list(read_monster)?;
    let (mut end, mut group) = (Point::default(), 0);
    scenario.terrain = input.list(|input| {
        let kind = *KINDS.get(input.bits(2)? as usize).ok_or(LinkError::Damaged)?;
        let (from, run) = (input.optional(Reader::point)?.unwrap_or(end), input.point()?);
        end = Point::new(from.x.saturating_add(run.x), from.y.saturating_add(run.y));
        group = input.optional(|input| input.number(SMALL))?.unwrap_or(group);
        Ok(Piece { kind, from, to: end, group })
    })?;
    Ok(edition)
}

fn write_stance(out: &mut Writer, stance: Stance) {
    out.point(stance.feet);
    out.flag(stance.facing == Facing::Right);
}

fn read_stance(input: &mut Reader) -> Decoded<Stance> {
    Ok(Stance { feet: input.point()?, facing: if input.flag()? { Facing::Right } else { Facing::Left } })
}

fn write_attack(out: &mut Writer, attack: &AttackChoice) {
    out.optional(attack.skill, |out, id| out.number(id, ID));
    out.optional(attack.level, |out, level| out.number(level, SMALL));
    out.optional(attack.weapon.as_ref(), |out, key| out.word(key, &WEAPONS));
    out.optional(attack.set.as_ref(), |out, key| out.word(key, &SETS));
    out.optional(attack.action.as_ref(), |out, key| out.word(key, &ACTIONS));
    out.number(attack.range_passive, SMALL);
    [attack.level_100, attack.no_ammo, attack.imported_skill, attack.imported_set].into_iter().for_each(|flag| out.flag(flag));
}

fn read_attack(input: &mut Reader) -> Decoded<AttackChoice> {
    Ok(AttackChoice {
        skill: input.optional(|input| input.number(ID))?,
        level: input.optional(|input| input.number(SMALL))?,
        weapon: input.optional(|input| input.word(&WEAPONS))?,
        set: input.optional(|input| input.word(&SETS))?,
        action: input.optional(|input| input.word(&ACTIONS))?,
        range_passive: input.number(SMALL)?,
        level_100: input.flag()?,
        no_ammo: input.flag()?,
        imported_skill: input.flag()?,
        imported_set: input.flag()?,
    })
}

fn write_monster(out: &mut Writer, monster: &Monster) {
    write_stance(out, monster.stance);
    // One bit covers the usual case: a catalogue monster with nothing added.
    let unusual = !matches!(monster.body, MonsterBody::Known { imported: false, .. })
        || monster.name.is_some()
        || monster.spawn.is_some()
        || monster.assumed;
    out.flag(unusual);
    if unusual {
        out.optional(monster.name.as_deref(), Writer::text);
        out.optional(monster.spawn, |out, id| out.number(id, ID));
        out.flag(monster.assumed);
        out.flag(matches!(monster.body, MonsterBody::Custom { .. }));
        out.flag(matches!(monster.body, MonsterBody::Custom { undead: true, .. } | MonsterBody::Known { imported: true, .. }));
    }
    match &monster.body {
        MonsterBody::Known { id, pose, frame, .. } => {
            out.number(*id, ID);
            out.optional(pose.as_ref(), |out, pose| out.word(pose, &POSES));
            out.number(*frame, SMALL);
        }
        MonsterBody::Custom { boxes, .. } => out.list(boxes, |out, &area| out.rect(area)),
    }
}

fn read_monster(input: &mut Reader) -> Decoded<Monster> {
    let stance = read_stance(input)?;
    let unusual = input.optional(|input| {
        Ok((
            input.optional(Reader::text)?,
            input.optional(|input| input.number(ID))?,
            input.flag()?,
            input.flag()?,
            input.flag()?,
        ))
    })?;
    let (name, spawn, assumed, custom, undead_or_imported) = unusual.unwrap_or_default();
    let body = match custom {
        true => MonsterBody::Custom { boxes: input.list(Reader::rect)?, undead: undead_or_imported },
        false => MonsterBody::Known {
            id: input.number(ID)?,
            imported: undead_or_imported,
            pose: input.optional(|input| input.word(&POSES))?,
            frame: input.number(SMALL)?,
        },
    };
    Ok(Monster { body, name, stance, spawn, assumed })
}

fn write_kind(out: &mut Writer, kind: &MonsterKind) {
    out.number(kind.id, ID);
    out.text(&kind.name);
    out.number(kind.level, SMALL);
    [kind.undead, kind.boss, kind.flying, kind.from_beta].into_iter().for_each(|flag| out.flag(flag));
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
        from_beta: input.flag()?,
        body_of: None,
        idle: input.word(&POSES)?,
        poses: input.list(|input| Ok((input.word(&POSES)?, input.list(|input| input.list(Reader::rect))?)))?,
    })
}
