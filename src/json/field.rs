use super::Json;
use crate::geometry::{Point, Rect};
use crate::text::{listed, one_line, quoted, same_keyword, shortened, thousands, whole_number};
use crate::{InputError, limits};

type Read<T> = Result<T, InputError>;

/// A value and its place in the file. A member that is missing reads as null.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    value: &'a Json<'a>,
    /// The place is spelt out only for a mistake, so reading a sound file builds no text.
    place: Place<'a>,
}

#[derive(Clone, Copy)]
enum Place<'a> {
    Root,
    Member(&'a Field<'a>, &'a str),
    Item(&'a Field<'a>, usize),
}

impl Field<'_> {
    pub(crate) fn root<'a>(value: &'a Json<'a>) -> Field<'a> {
        Field { value, place: Place::Root }
    }

    pub(crate) fn place(&self) -> String {
        match self.place {
            Place::Root => "the file".into(),
            Place::Member(Field { place: Place::Root, .. }, key) => one_line(&shortened(key, 40)),
            Place::Member(parent, key) => format!("{}.{}", parent.place(), one_line(&shortened(key, 40))),
            Place::Item(parent, index) => format!("{}[{index}]", parent.place()),
        }
    }

    fn check_limit(&self, count: usize, limit: usize, unit: &'static str) -> Read<()> {
        InputError::check_limit("", count, limit, unit).map_err(|error| error.under(&self.place()))
    }

    pub(crate) fn wrong(&self, problem: impl Into<String>) -> InputError {
        InputError::invalid(self.place(), problem)
    }

    pub(crate) fn expected(&self, right: &str) -> InputError {
        let found = match self.value {
            Json::Null => return self.wrong(format!("missing; give {right}")),
            Json::Bool(_) | Json::Int(_) => self.value.compact(),
            Json::OtherNumber => "a fraction or a vast number".into(),
            Json::Text(text) => quoted(text),
            Json::List(items) => format!("a list of {}", items.len()),
            Json::Object(_) => "an object".into(),
        };
        self.wrong(format!("expected {right}, but found {found}"))
    }

    pub(crate) fn is_given(&self) -> bool {
        *self.value != Json::Null
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.value, Json::List(_))
    }

    fn member<'a>(&'a self, key: &'a str, value: &'a Json<'a>) -> Field<'a> {
        Field { value, place: Place::Member(self, key) }
    }

    pub(crate) fn get<'a>(&'a self, key: &'a str) -> Field<'a> {
        let found = self.value.members().iter().find(|(name, _)| same_keyword(name, key));
        self.member(key, found.map_or(&Json::Null, |(_, value)| value))
    }

    /// Checks that this is an object with no keys but the space-separated `known`, each at most once.
    pub(crate) fn keys(&self, known: &str) -> Read<()> {
        let Json::Object(members) = self.value else { return Err(self.expected("an object in { }")) };
        for (index, (key, value)) in members.iter().enumerate() {
            let Some(name) = known.split(' ').find(|name| same_keyword(key, name)) else {
                return Err(self
                    .member(key, value)
                    .wrong(format!("unknown key; the keys here are {}", listed(known.split(' '), "and"))));
            };
            if members[..index].iter().any(|(earlier, _)| same_keyword(earlier, name)) {
                return Err(self.member(name, value).wrong("given twice; keep one"));
            }
        }
        Ok(())
    }

    pub(crate) fn optional<T>(&self, read: impl FnOnce(&Self) -> Read<T>) -> Read<Option<T>> {
        self.is_given().then(|| read(self)).transpose()
    }

    fn items(&self, limit: usize, unit: &'static str) -> Read<Vec<Field<'_>>> {
        let items = match self.value {
            Json::Null => &[],
            Json::List(items) => items.as_slice(),
            _ => return Err(self.expected("a list in [ ]")),
        };
        self.check_limit(items.len(), limit, unit)?;
        Ok(items.iter().enumerate().map(|(index, value)| Field { value, place: Place::Item(self, index) }).collect())
    }

    /// Reads each item of a list of at most `limit`. A missing list is empty.
    pub(crate) fn each<T>(&self, limit: usize, unit: &'static str, read: impl Fn(&Field) -> Read<T>) -> Read<Vec<T>> {
        let mut out = Vec::new();
        for item in self.items(limit, unit)? {
            out.push(read(&item)?);
        }
        Ok(out)
    }

    /// Reads each member of an object whose keys are names. A missing object is empty.
    pub(crate) fn named<T>(&self, read: impl Fn(&Field) -> Read<T>) -> Read<Vec<(String, T)>> {
        const MOST: usize = 200;
        if !matches!(self.value, Json::Null | Json::Object(_)) {
            return Err(self.expected("an object in { }"));
        }
        self.check_limit(self.value.members().len(), MOST, "entries")?;
        let mut out: Vec<(String, T)> = Vec::new();
        for (key, value) in self.value.members() {
            let member = self.member(key, value);
            member.check_limit(key.chars().count(), limits::NAME_CHARS, "characters")?;
            if out.iter().any(|(earlier, _)| same_keyword(key, earlier)) {
                return Err(member.wrong("given twice; keep one"));
            }
            out.push((key.trim().into(), read(&member)?));
        }
        Ok(out)
    }

    pub(crate) fn tuple(&self, length: usize, form: &str) -> Read<Vec<Field<'_>>> {
        match self.value {
            Json::List(items) if items.len() == length => self.items(length, "items"),
            _ => Err(self.expected(form)),
        }
    }

    pub(crate) fn integer(&self) -> Read<i64> {
        match self.value {
            Json::Int(number) => Some(*number),
            Json::Text(text) => whole_number(text),
            _ => None,
        }
        .ok_or_else(|| self.expected("a whole number"))
    }

    pub(crate) fn number_in(&self, least: u32, most: u32) -> Read<u32> {
        let number = u32::try_from(self.integer()?).ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.expected(&format!("a whole number from {least} to {}", thousands(most as usize))))
    }

    /// A whole number whose upper end is checked later, when it is known what it belongs to.
    pub(crate) fn number(&self) -> Read<u32> {
        u32::try_from(self.integer()?).map_err(|_| self.expected("a whole number, not negative and below four billion"))
    }

    pub(crate) fn coordinate(&self) -> Read<i32> {
        let number =
            i32::try_from(self.integer()?).ok().filter(|number| (-limits::COORDINATE..=limits::COORDINATE).contains(number));
        number.ok_or_else(|| {
            self.expected(&format!("a coordinate within the limit of ±{}", thousands(limits::COORDINATE as usize)))
        })
    }

    pub(crate) fn point(&self) -> Read<Point> {
        let pair = self.tuple(2, "a point, [x, y]")?;
        Ok(Point::new(pair[0].coordinate()?, pair[1].coordinate()?))
    }

    pub(crate) fn rect<S: Copy>(&self) -> Read<Rect<S>> {
        let edges = self.tuple(4, "a box, [left, top, right, bottom]")?;
        let area = Rect::new(edges[0].coordinate()?, edges[1].coordinate()?, edges[2].coordinate()?, edges[3].coordinate()?);
        if area.is_empty() {
            Err(self.wrong(format!("the box {area} is empty; left must be less than right, and top less than bottom")))
        } else {
            Ok(area)
        }
    }

    pub(crate) fn flag_or(&self, default: bool) -> Read<bool> {
        match self.value {
            Json::Null => Ok(default),
            Json::Bool(value) => Ok(*value),
            Json::Text(text) if same_keyword(text, "true") => Ok(true),
            Json::Text(text) if same_keyword(text, "false") => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    pub(crate) fn flag(&self) -> Read<bool> {
        self.flag_or(false)
    }

    pub(crate) fn text(&self) -> Read<String> {
        match self.value {
            Json::Text(text) => Ok(text.to_string()),
            _ => Err(self.expected("text in double quotes")),
        }
    }

    /// Text that may be left out.
    pub(crate) fn text_or_empty(&self) -> Read<String> {
        Ok(self.optional(Self::text)?.unwrap_or_default())
    }

    /// Text of a name's length.
    pub(crate) fn name(&self) -> Read<String> {
        let name = self.text()?;
        self.check_limit(name.chars().count(), limits::NAME_CHARS, "characters")?;
        Ok(name)
    }

    pub(crate) fn keyword<T: Copy>(&self, options: &[T], word: fn(T) -> &'static str) -> Read<T> {
        let words: Vec<_> = options.iter().map(|&option| word(option)).collect();
        match self.value {
            Json::Text(typed) => {
                choose("", typed, &words).map(|index| options[index]).map_err(|error| error.under(&self.place()))
            }
            _ => Err(self.expected(&listed(words, "or"))),
        }
    }
}

/// Finds a typed keyword among `words`, whatever its letter case and stray spaces.
pub(crate) fn choose(place: &str, typed: &str, words: &[&str]) -> Read<usize> {
    let found = words.iter().position(|word| same_keyword(typed, word));
    found.ok_or_else(|| InputError::invalid(place, format!("expected {}, but found {}", listed(words, "or"), quoted(typed))))
}
