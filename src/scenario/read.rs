use super::{AttackChoice, Label, Monster, MonsterBody, Ruler, Scenario, VERSION};
use crate::catalog::{Figures, RangePassive};
use crate::geometry::{Facing, Point, Stance};
use crate::json::{self, Field};
use crate::targeting::{Piece, PieceKind, Reading};
use crate::{InputError, limits, text};

type Read<T> = Result<T, InputError>;

impl Scenario {
    /// Reads and checks a scenario file, in any of the forms that people type and save.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn from_file(bytes: &[u8]) -> Read<Self> {
        Self::read(&Field::root(&json::parse(text::unfenced(&text::decode(bytes)?))?))
    }

    pub(crate) fn read(file: &Field) -> Read<Self> {
        // The version goes first, because a newer file's new keys are no mistake.
        let version = file.get("version");
        match version.optional(Field::integer)? {
            Some(newer) if newer > VERSION.into() => return Err(InputError::Newer(newer)),
            _ => {
                file.keys("version title note rules player attack monsters terrain drops compare labels rulers view imported")?
            }
        }
        if version.optional(Field::integer)? != Some(VERSION.into()) {
            return Err(version.wrong("a scenario must have \"version\": 1"));
        }
        let imported = file.get("imported").optional(Figures::read_object)?.unwrap_or_default();
        let mut scenario = Self::new(attack(&file.get("attack"), &imported)?);
        scenario.title = file.get("title").text_or_empty()?;
        scenario.note = file.get("note").text_or_empty()?;
        scenario.reading =
            file.get("rules").optional(|rules| rules.keyword(&Reading::ALL, Reading::keyword))?.unwrap_or_default();
        scenario.player = file.get("player").optional(player)?.unwrap_or(Self::DEFAULT_PLAYER);
        scenario.monsters = file.get("monsters").each(limits::MONSTERS, "monsters", |field| monster(field, &imported))?;
        scenario.terrain = file.get("terrain").each(limits::TERRAIN, "pieces of terrain", piece)?;
        scenario.drops = file.get("drops").each(limits::DROPS, "drops", |field| field.point())?;
        scenario.compare = file.get("compare").each(limits::COMPARED, "compared attacks", |field| attack(field, &imported))?;
        scenario.labels = file.get("labels").each(limits::ANNOTATIONS, "labels", |label| {
            label.keys("x y text")?;
            Ok(Label { at: position(label)?, text: label.get("text").text()? })
        })?;
        scenario.rulers = file.get("rulers").each(limits::ANNOTATIONS, "rulers", |ruler| {
            ruler.keys("from to")?;
            Ok(Ruler { from: ruler.get("from").point()?, to: ruler.get("to").point()? })
        })?;
        scenario.view = file.get("view").optional(Field::rect)?;
        scenario.imported = imported;
        scenario.scene()?;
        scenario.drop_unused_imports();
        Ok(scenario)
    }
}

fn position(field: &Field) -> Read<Point> {
    Ok(Point::new(field.get("x").coordinate()?, field.get("y").coordinate()?))
}

fn facing(field: &Field, default: Facing) -> Read<Facing> {
    Ok(field.get("facing").optional(|facing| facing.keyword(&Facing::ALL, Facing::keyword))?.unwrap_or(default))
}

fn player(field: &Field) -> Read<Stance> {
    field.keys("x y facing")?;
    let coordinate = |key| field.get(key).optional(Field::coordinate).map(Option::unwrap_or_default);
    Ok(Stance::new(coordinate("x")?, coordinate("y")?, facing(field, Facing::Right)?))
}

fn attack(field: &Field, imported: &Figures) -> Read<AttackChoice> {
    if !field.is_given() {
        return Err(field.wrong("missing; give one such as {\"skill\": 3201004} or {\"weapon\": \"spear\"}"));
    }
    field.keys("skill level weapon set action level_100 ammo range_passive imported_skill imported_set")?;
    let typed = AttackChoice {
        skill: field.get("skill").optional(Field::number)?,
        level: field.get("level").optional(Field::number)?,
        weapon: field.get("weapon").optional(Field::text)?,
        set: field.get("set").optional(Field::text)?,
        action: field.get("action").optional(Field::text)?,
        level_100: field.get("level_100").flag()?,
        no_ammo: !field.get("ammo").flag_or(true)?,
        range_passive: field.get("range_passive").optional(|level| level.number_in(0, RangePassive::MAX_LEVEL))?.unwrap_or(0),
        imported_skill: field.get("imported_skill").flag()?,
        imported_set: field.get("imported_set").flag()?,
    };
    typed.spelt_right(imported).map_err(|error| error.under(&field.place()))
}

fn monster(field: &Field, imported: &Figures) -> Read<Monster> {
    field.keys("monster boxes x y facing pose frame name undead imported spawn assumed")?;
    let body = match (field.get("monster").optional(Field::number)?, field.get("boxes").is_given()) {
        (Some(_), true) => return Err(field.wrong("it has both monster and boxes; keep one")),
        (None, false) => return Err(field.wrong("give either monster (an id, such as 6 for Stump) or its own boxes")),
        (Some(id), false) => known_body(field, id, imported)?,
        (None, true) => {
            if let Some(stray) = ["pose", "frame", "imported"].map(|key| field.get(key)).iter().find(|member| member.is_given()) {
                return Err(stray.wrong("a monster with its own boxes has none; leave it out"));
            }
            MonsterBody::Custom {
                boxes: field.get("boxes").each(limits::BOXES, "boxes", |area| area.rect())?,
                undead: field.get("undead").flag()?,
            }
        }
    };
    Ok(Monster {
        body,
        name: field.get("name").optional(Field::text)?,
        stance: Stance { feet: position(field)?, facing: facing(field, Facing::Left)? },
        spawn: field.get("spawn").optional(Field::number)?,
        assumed: field.get("assumed").flag()?,
    })
}

fn known_body(field: &Field, id: u32, figures: &Figures) -> Read<MonsterBody> {
    let imported = field.get("imported").flag()?;
    let mut pose = field.get("pose").optional(Field::text)?;
    if let Some(kind) = MonsterBody::known(id, imported).kind(figures) {
        if field.get("undead").flag_or(kind.undead)? != kind.undead {
            return Err(field
                .get("undead")
                .wrong("the monster's id settles whether it is undead; leave this out, or give boxes in place of the id"));
        }
        if let Some(typed) = &mut pose {
            *typed = kind.pose(Some(typed)).map_err(|error| error.under(&field.place()))?.0.clone();
        }
    }
    Ok(MonsterBody::Known { id, imported, pose, frame: field.get("frame").optional(Field::number)?.unwrap_or(0) })
}

fn piece(field: &Field) -> Read<Piece> {
    field.keys("kind from to group")?;
    Ok(Piece {
        kind: field.get("kind").keyword(&PieceKind::ALL, PieceKind::keyword)?,
        from: field.get("from").point()?,
        to: field.get("to").point()?,
        group: field.get("group").optional(Field::number)?.unwrap_or(0),
    })
}
