//! The 24 columns of the Ono! editor's table, and how a cell of each is spelt in its grid and in a
//! JSON dump.

use strum::VariantArray;

use crate::common::Keyword;
use crate::common::text::{listed, quoted, range_text, same_keyword, whole_number};
use crate::lab::geometry::units;
use crate::lab::limits;
use crate::lab::scene::check::{FRAMES, LENGTHS, ROWS, SIZES, position_of};
use crate::lab::scene::{Flags, HitBox, Kind, Level, STAGE, UNKNOWN_PART, stand_in};

/// The stand-in body's first bones are the table's parts, in order. This one comes after them.
const STAGE_PART: i64 = 0x14;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Grid,
    Dump,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Frame,
    Length,
    Size,
    Byte,
    /// A byte that the grid shows in hex.
    HexByte,
    Type,
    Level,
    Flags,
    Part,
    Row,
    /// Nothing reads it. It has this value unless another is kept.
    Unknown(&'static str),
}

#[derive(Debug)]
pub struct Column {
    /// In a dump.
    pub key: &'static str,
    /// In the editor.
    pub title: &'static str,
    pub cell: Cell,
    /// It gives nothing for flags that are unknown.
    get: fn(&HitBox) -> Option<i64>,
    set: fn(&mut HitBox, Option<i64>),
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

macro_rules! number {
    ($key:literal, $title:literal, $cell:ident, $field:ident) => {
        Column {
            key: $key,
            title: $title,
            cell: Cell::$cell,
            get: |own| Some(own.$field),
            set: |own, value| own.$field = value.unwrap_or(0),
        }
    };
}

const fn unknown(key: &'static str, title: &'static str, usual: &'static str) -> Column {
    Column { key, title, cell: Cell::Unknown(usual), get: |_| None, set: |_, _| {} }
}

/// Ends the key under which a grid's spelling of a cell is kept.
const IN_THE_GRID: &str = " in the grid";

pub const RAW_STRING: &str = "RawString";

/// All but the last, RawString, which is always written empty.
pub static COLUMNS: [Column; 23] = [
    number!("StartFrame", "S", Frame, start),
    number!("EndFrame", "E", Frame, end),
    number!("X", "X", Length, x),
    number!("Y", "Y", Length, y),
    unknown("Z?", "Rotation", "0.0"),
    number!("Width", "Width", Size, half_width),
    number!("Height", "Height", Size, half_height),
    unknown("Depth?", "Unused", "0"),
    number!("ID", "ID", Byte, id),
    number!("Juggle", "Juggle", Byte, juggle),
    Column {
        key: "Type",
        title: "Type",
        cell: Cell::Type,
        get: |own| Some(own.kind() as i64),
        set: |own, kind| {
            own.kind = Some(Kind::VARIANTS[kind.unwrap_or(0) as usize])
                .filter(|&kind| kind != Kind::Normal)
        },
    },
    Column {
        key: "HitLevel",
        title: "HitLevel",
        cell: Cell::Level,
        get: |own| Some(own.level as i64),
        set: |own, level| own.level = Level::VARIANTS[level.unwrap_or(0) as usize],
    },
    Column {
        key: "HitFlags",
        title: "HitFlags",
        cell: Cell::Flags,
        get: |own| own.flags.map(|flags| flags.0.into()),
        set: |own, bits| own.flags = bits.map(|bits| Flags(bits as u32)),
    },
    Column {
        key: "Unknown1",
        title: "UnkByte1",
        cell: Cell::Part,
        get: |own| Some(part_of(&own.bone).unwrap_or(0)),
        set: |own, part| own.bone = bone_of(part.unwrap_or(0), 0),
    },
    Column {
        key: "Unknown2",
        title: "UnkByte2",
        cell: Cell::Part,
        get: |own| Some(part_of(&own.second_bone).unwrap_or(-1)),
        set: |own, part| own.second_bone = bone_of(part.unwrap_or(-1), -1),
    },
    number!("Hits", "Hits", Byte, hits),
    number!("JugglePotential", "JugglePotential", Byte, potential),
    number!("JuggleIncrement", "JuggleIncrement", Byte, increment),
    number!("JuggleIncrementLimit", "JuggleIncrementLimit", Byte, increment_limit),
    number!("HitboxEffect", "HitboxEffect", Byte, effect),
    number!("Unknown3", "UnkByte3", HexByte, reflect),
    unknown("Unused2", "Unused2", "0"),
    number!("HitboxData", "HitboxData", Row, attack_row),
];

/// The number of the body part that a bone is, if it is one.
pub(super) fn part_of(bone: &str) -> Option<i64> {
    let unknown = bone.strip_prefix(UNKNOWN_PART).and_then(|hex| u8::from_str_radix(hex, 16).ok());
    let unknown = unknown.map(|part| (part as i8).into());
    let named =
        position_of(bone, &stand_in().bone_names()[..STAGE_PART as usize]).map(|part| part as i64);
    named.or(same_keyword(bone, STAGE).then_some(STAGE_PART)).or(unknown)
}

fn bone_of(part: i64, usual: i64) -> String {
    match part {
        _ if part == usual => String::new(),
        0..STAGE_PART => stand_in().bones[part as usize].name.clone(),
        STAGE_PART => STAGE.into(),
        _ => format!("{UNKNOWN_PART}{:02X}", part as u8),
    }
}

fn integer(text: &str) -> Option<i64> {
    text.strip_prefix("0x")
        .or(text.strip_prefix("0X"))
        .map_or_else(|| whole_number(text), |hex| i64::from_str_radix(hex, 16).ok())
}

pub(super) fn is_raw_flags(text: &str) -> bool {
    text.len() == 4 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// A decimal as JSON spells it, from the ways that people and locales do.
fn json_decimal(text: &str) -> Option<(String, f64)> {
    let text = text.trim_start_matches('+').replace(',', ".");
    let text = text.replace('\u{2212}', "-").replace("-.", "-0.");
    let text =
        format!("{}{}", if text.starts_with('.') { "0" } else { "" }, text.trim_end_matches('.'));
    serde_json::from_str(&text).ok().map(|value| (text, value))
}

/// Table units as whole thousandths.
pub fn thousandths(text: &str) -> Option<i64> {
    json_decimal(text.trim()).map(|(_, value)| (value * 1000.0).round() as i64)
}

/// The text inside a JSON string, or any other JSON as it is.
pub fn bare(json: &str) -> String {
    serde_json::from_str(json)
        .unwrap_or_else(|_| if json == "null" { String::new() } else { json.into() })
}

/// A cell of the grid as JSON.
pub(super) fn as_json(text: &str) -> String {
    json_decimal(text).map_or_else(|| crate::common::file::compact(text), |(number, _)| number)
}

fn enumeration<T: Keyword>(text: &str) -> Result<i64, String> {
    let words: Vec<_> = T::VARIANTS.iter().map(|variant| variant.keyword()).collect();
    let named = words.iter().position(|word| same_keyword(&text.replace(' ', "_"), word));
    let named = named.map(|index| index as i64);
    let names = || listed(words.iter().map(|word| word.to_ascii_uppercase()), "or");
    named
        .or(integer(text).filter(|number| (0..5).contains(number)))
        .ok_or_else(|| format!("{}, or 0 to 4", names()))
}

impl Cell {
    fn parse(self, text: &str, form: Form) -> Result<Option<i64>, String> {
        let is_byte = |number: &i64| (-128..=255).contains(number);
        let byte = |number: Option<i64>| number.filter(is_byte).map(|byte| i64::from(byte as i8));
        let most = units(limits::LENGTH);
        let value = match self {
            Self::Unknown(_) => return Ok(None),
            // With "Raw Display?" ticked, the editor writes four hex digits and no 0x.
            Self::Flags if form == Form::Grid && is_raw_flags(text) => {
                return Ok(i64::from_str_radix(text, 16).ok());
            }
            Self::Flags => return Ok(Flags::parse(text)?.map(|flags| flags.0.into())),
            Self::Frame => integer(text)
                .filter(|frame| FRAMES.contains(frame))
                .ok_or_else(|| format!("a frame {}", range_text(&FRAMES))),
            Self::Length => thousandths(text)
                .filter(|length| LENGTHS.contains(length))
                .ok_or_else(|| format!("a number from -{most} to {most}")),
            Self::Size => thousandths(text)
                .filter(|size| SIZES.contains(size))
                .ok_or_else(|| format!("a half size from 0 to {most}")),
            Self::Part | Self::HexByte
                if form == Form::Grid && !text.starts_with("0x") && text != "255" =>
            {
                let digits = text.strip_suffix(".0").unwrap_or(text).replace('\u{2212}', "-");
                let right = if self == Self::Part {
                    "a body part in hex, from 0 to 14, or -1"
                } else {
                    "a byte in hex, from 0 to FF"
                };
                byte(i64::from_str_radix(&digits, 16).ok()).ok_or_else(|| right.into())
            }
            Self::Byte | Self::HexByte | Self::Part => {
                byte(integer(text)).ok_or_else(|| "a whole number from -128 to 255".into())
            }
            Self::Type => enumeration::<Kind>(text),
            Self::Level => enumeration::<Level>(text),
            // The editor shows this one as its number and then a name.
            Self::Row => (text
                .trim_start_matches('#')
                .split_whitespace()
                .next()
                .and_then(integer)
                .filter(|row| ROWS.contains(row)))
            .ok_or_else(|| format!("a row number {}", range_text(&ROWS))),
        };
        value.map(Some).map_err(|right| {
            if text.is_empty() {
                format!("missing; give {right}")
            } else {
                format!("expected {right}, but found {}", quoted(text))
            }
        })
    }

    fn print(self, value: Option<i64>, form: Form) -> String {
        let quote = |text: String| if form == Form::Dump { format!("\"{text}\"") } else { text };
        match (self, value, form) {
            (Self::Unknown(usual), ..) => usual.into(),
            (_, None, _) => quote(String::new()),
            (Self::Length | Self::Size, Some(length), _) => units(length),
            (Self::Byte | Self::HexByte | Self::Part, Some(byte), Form::Dump) => {
                (byte as u8).to_string()
            }
            (Self::Part | Self::HexByte, Some(part), _) if part != -1 => {
                format!("{:X}", part as u8)
            }
            (Self::Type, Some(kind), _) => {
                quote(Kind::VARIANTS[kind as usize].keyword().to_ascii_uppercase())
            }
            (Self::Level, Some(level), _) => {
                quote(Level::VARIANTS[level as usize].keyword().to_ascii_uppercase())
            }
            (Self::Flags, Some(bits), Form::Grid) => format!("{bits:#x}"),
            (Self::Flags, Some(bits), _) => {
                quote(format!("{}={bits:#x}", Flags(bits as u32).words().join("|")))
            }
            (_, Some(number), _) => number.to_string(),
        }
    }
}

impl Column {
    pub fn titled(title: &str) -> &'static Self {
        COLUMNS.iter().find(|column| column.title == title).expect("the column exists")
    }

    /// Where a spelling is kept.
    fn kept_key(&self, form: Form) -> String {
        if form == Form::Grid { format!("{}{IN_THE_GRID}", self.key) } else { self.key.into() }
    }

    pub(super) fn owns(&self, key: &str) -> bool {
        key.strip_suffix(IN_THE_GRID).unwrap_or(key) == self.key
    }

    /// Sets the value from a cell, which in a dump is JSON. Digits past thousandths are kept.
    pub fn set(&self, hit_box: &mut HitBox, cell: &str, form: Form) -> Result<(), String> {
        let text = if form == Form::Dump { bare(cell) } else { cell.into() };
        let text = text.trim();
        let value = self.cell.parse(text, form)?;
        (self.set)(hit_box, value);
        let is_finer = json_decimal(text)
            .is_some_and(|(_, exact)| Some(exact) != value.map(|value| value as f64 / 1000.0));
        let spelling = match (form, self.cell) {
            (Form::Dump, _) => Some(cell.into()),
            (_, Cell::Length | Cell::Size) => is_finer.then(|| as_json(text)),
            (_, Cell::Unknown(_)) => Some(as_json(text)),
            _ => None,
        };
        hit_box.kept.retain(|(key, _)| !self.owns(key));
        let spelling = spelling.filter(|json| *json != self.cell.print(value, Form::Dump));
        hit_box.kept.extend(spelling.map(|json| (self.key.into(), json)));
        Ok(())
    }

    /// Sets the value, and keeps its spelling if writing it out again would change that.
    pub(super) fn import(
        &self,
        hit_box: &mut HitBox,
        cell: &str,
        form: Form,
    ) -> Result<(), String> {
        self.set(hit_box, cell, form)?;
        if form == Form::Grid && self.write(hit_box, form) != cell {
            hit_box.kept.push((self.kept_key(form), crate::common::file::compact(cell)));
        }
        Ok(())
    }

    /// As it was imported, unless its value has been changed since.
    pub(super) fn write(&self, hit_box: &HitBox, form: Form) -> String {
        let value = (self.get)(hit_box);
        let kept = |form| {
            let (_, json) = hit_box.kept.iter().find(|(key, _)| *key == self.kept_key(form))?;
            (self.cell.parse(bare(json).trim(), form) == Ok(value)).then_some(json)
        };
        let is_alike_in_both = matches!(self.cell, Cell::Length | Cell::Size | Cell::Unknown(_));
        let spelt = match form {
            Form::Dump => kept(form).cloned(),
            Form::Grid if is_alike_in_both => {
                kept(form).or(kept(Form::Dump)).map(|json| bare(json))
            }
            Form::Grid => kept(form).map(|json| bare(json)),
        };
        spelt.unwrap_or_else(|| self.cell.print(value, form))
    }

    /// As the page's table shows it: lengths as the engine uses them.
    pub fn shown(&self, hit_box: &HitBox) -> String {
        if matches!(self.cell, Cell::Unknown(_)) {
            self.write(hit_box, Form::Grid)
        } else {
            self.cell.print((self.get)(hit_box), Form::Grid)
        }
    }
}
