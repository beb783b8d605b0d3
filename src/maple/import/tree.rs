//! The tree that every encoding is read into.

use std::borrow::Cow;
use std::cell::Cell;

use super::ImportError;
use crate::common::text::{one_line, quoted, shortened, whole_number};
use crate::common::{InputError, check_limit, limits};
use crate::maple::geometry::{Point, Rect, Stored};

pub(super) type Imported<T> = Result<T, ImportError>;

/// Links that one look-up may follow. Real chains are one or two long.
const MOST_LINKS: u32 = 32;
/// Links can make a small file look vast, so reading may take only this many steps. A real 30 MB
/// map needs under a million.
const MOST_VISITS: usize = 30_000_000;
/// This bounds the tree's memory. A real 30 MB map has about a million.
const MOST_NODES: usize = 2_000_000;
/// Boxes in a file, or in all the monsters together, counting each use of a link. A real monster
/// has about fifty.
pub(super) const MOST_BOXES: usize = 200_000;

#[derive(Clone, Debug)]
pub(super) enum Value<'a> {
    None,
    Number(i64),
    Fraction(f64),
    Text(Cow<'a, str>),
    Vector(i64, i64),
    Link(Cow<'a, str>),
}

struct Entry<'a> {
    name: Cow<'a, str>,
    value: Value<'a>,
    parent: usize,
    children: Vec<usize>,
}

pub(super) struct Tree<'a> {
    entries: Vec<Entry<'a>>,
    visits: Cell<usize>,
    boxes: Cell<usize>,
    broken_link: Cell<Option<usize>>,
}

impl<'a> Tree<'a> {
    pub(super) const ROOT: usize = 0;

    pub(super) fn new() -> Self {
        let root =
            Entry { name: "".into(), value: Value::None, parent: Self::ROOT, children: Vec::new() };
        Self {
            entries: vec![root],
            visits: Cell::new(0),
            boxes: Cell::new(0),
            broken_link: Cell::new(None),
        }
    }

    pub(super) fn add(&mut self, parent: usize, name: Cow<'a, str>, value: Value<'a>) -> usize {
        let index = self.entries.len();
        self.entries.push(Entry { name, value, parent, children: Vec::new() });
        self.entries[parent].children.push(index);
        index
    }

    pub(super) fn check_size(&self) -> Imported<()> {
        Ok(check_limit("the file", self.entries.len(), MOST_NODES, "nodes")?)
    }

    /// Gives the last child of `parent` its value. With none, the child is taken out again.
    pub(super) fn finish_last_child(&mut self, parent: usize, value: Option<Value<'a>>) {
        let Some(&child) = self.entries[parent].children.last() else { return };
        if let Some(value) = value {
            self.entries[child].value = value;
        } else {
            self.entries[parent].children.pop();
            self.entries.truncate(child);
        }
    }

    /// The first link that has led nowhere since this was last asked, with its target.
    pub(super) fn take_broken_link(&self) -> Option<String> {
        let node = self.root().at(self.broken_link.take()?);
        if let Value::Link(target) = &node.entry().value {
            Some(format!("{} to {}", node.path(), quoted(target)))
        } else {
            None
        }
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { tree: self, index: Self::ROOT }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    tree: &'t Tree<'t>,
    index: usize,
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry<'t> {
        &self.tree.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub(super) fn name(self) -> &'t str {
        &self.entry().name
    }

    /// Its place in its image, for a message.
    pub(super) fn path(self) -> String {
        let (parent, name) = (self.at(self.entry().parent), one_line(&shortened(self.name(), 40)));
        if parent.index == Tree::ROOT || parent.name().ends_with(".img") {
            name
        } else {
            format!("{}/{name}", parent.path())
        }
    }

    pub(super) fn wrong(self, problem: impl Into<String>) -> ImportError {
        InputError::invalid(self.path(), problem).into()
    }

    fn visit(self, count: usize) -> Imported<()> {
        self.tree.visits.set(self.tree.visits.get().saturating_add(count));
        let visits = self.tree.visits.get();
        Ok(check_limit("the file, with its links followed", visits, MOST_VISITS, "steps")?)
    }

    /// The children as they are written, with links not followed.
    pub(super) fn written_children(self) -> Imported<impl Iterator<Item = Self>> {
        let children = &self.entry().children;
        self.visit(children.len())?;
        Ok(children.iter().map(move |&index| self.at(index)))
    }

    /// Each child's name and what it leads to. A link to nowhere is left out.
    pub(super) fn children(self) -> Imported<Vec<(&'t str, Self)>> {
        let mut found = Vec::new();
        for child in self.written_children()? {
            found.extend(child.followed(&mut 0)?.map(|target| (child.name(), target)));
        }
        Ok(found)
    }

    /// The children whose names are numbers, in rising order.
    pub(super) fn numbered(self) -> Imported<Vec<(u32, Self)>> {
        let found = self.children()?.into_iter();
        let found = found.filter_map(|(name, node)| Some((name.parse::<u32>().ok()?, node)));
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|&(number, _)| number);
        Ok(found)
    }

    /// The node at a path such as `info/link`.
    pub(super) fn get(self, path: &str) -> Imported<Option<Self>> {
        self.walk(path, &mut 0)
    }

    pub(super) fn has(self, path: &str) -> Imported<bool> {
        Ok(self.get(path)?.is_some())
    }

    /// Whether a node with this name is anywhere under it.
    pub(super) fn has_anywhere(self, name: &str) -> Imported<bool> {
        for child in self.written_children()? {
            if child.name() == name || child.has_anywhere(name)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn walk(mut self, path: &str, links: &mut u32) -> Imported<Option<Self>> {
        for step in path.split('/').filter(|step| !matches!(*step, "" | ".")) {
            let next = match step {
                ".." => Some(self.at(self.entry().parent)),
                _ => match self.written_children()?.find(|child| child.name() == step) {
                    Some(child) => child.followed(links)?,
                    None => None,
                },
            };
            let Some(next) = next else { return Ok(None) };
            self = next;
        }
        Ok(Some(self))
    }

    fn followed(self, links: &mut u32) -> Imported<Option<Self>> {
        let Value::Link(path) = &self.entry().value else { return Ok(Some(self)) };
        *links += 1;
        if *links > MOST_LINKS {
            return Err(ImportError::Cycle(self.path()));
        }
        self.visit(path.len())?;
        let target = self.at(self.entry().parent).walk(path.trim(), links)?;
        if target.is_none() {
            self.tree.broken_link.set(self.tree.broken_link.get().or(Some(self.index)));
        }
        // A link to a node that holds it is a cycle too.
        let mut holders = std::iter::successors(Some(self), |node| {
            (node.index != Tree::ROOT).then(|| node.at(node.entry().parent))
        });
        if target.is_some_and(|target| holders.any(|holder| holder.index == target.index)) {
            Err(ImportError::Cycle(self.path()))
        } else {
            Ok(target)
        }
    }

    pub(super) fn text(self, path: &str) -> Imported<Option<String>> {
        Ok(self.get(path)?.and_then(|node| match &node.entry().value {
            Value::Text(text) => Some(one_line(&shortened(text.trim(), limits::NAME_CHARS))),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        }))
    }

    /// The children of the node at a path, which has none if it is missing.
    pub(super) fn children_of(self, path: &str) -> Imported<Vec<(&'t str, Self)>> {
        self.get(path)?.map_or(Ok(Vec::new()), Self::children)
    }

    pub(super) fn point(self, x: &str, y: &str) -> Imported<Point> {
        Ok(Point::new(self.coordinate(x)?, self.coordinate(y)?))
    }

    /// A whole number, which exports sometimes store as text.
    pub(super) fn number(self, path: &str) -> Imported<Option<i64>> {
        let Some(node) = self.get(path)? else { return Ok(None) };
        match &node.entry().value {
            Value::Number(number) => Ok(Some(*number)),
            Value::Text(text) => whole_number(text).map(Some).ok_or_else(|| {
                node.wrong(format!("expected a whole number, but found {}", quoted(text)))
            }),
            _ => Err(node.wrong("expected a whole number")),
        }
    }

    /// A number that is no place or size, so that an odd one can be passed over.
    pub(super) fn count(self, path: &str) -> Imported<Option<u32>> {
        Ok(self.text(path)?.and_then(|text| u32::try_from(whole_number(&text)?).ok()))
    }

    /// A number that need not be whole. An odd one is passed over.
    pub(super) fn fraction(self, path: &str) -> Imported<Option<f64>> {
        let number = match self.get(path)?.map(|node| &node.entry().value) {
            Some(&Value::Fraction(number)) => Some(number),
            // Exporters write numbers as their computer's language does.
            _ => self.text(path)?.and_then(|text| text.replace(',', ".").parse().ok()),
        };
        Ok(number.filter(|number| number.is_finite()))
    }

    pub(super) fn coordinate(self, path: &str) -> Imported<i32> {
        self.within_limit(
            self.number(path)?.ok_or_else(|| self.wrong(format!("it has no {path}")))?,
        )
    }

    fn within_limit(self, value: i64) -> Imported<i32> {
        let limit = i64::from(limits::COORDINATE);
        if (-limit..=limit).contains(&value) {
            Ok(value as i32)
        } else {
            Err(self.wrong(format!("{value} is past the limit of ±100,000 px")))
        }
    }

    /// The box from `lt` to `rb`, if it has both. It may be empty.
    pub(super) fn area(self) -> Imported<Option<Rect<Stored>>> {
        let (Some(first), Some(second)) = (self.get("lt")?, self.get("rb")?) else {
            return Ok(None);
        };
        self.tree.boxes.set(self.tree.boxes.get() + 1);
        check_limit(
            "the file, with its links followed",
            self.tree.boxes.get(),
            MOST_BOXES,
            "boxes",
        )?;
        let corner = |node: Self| match node.entry().value {
            Value::Vector(x, y) => Ok((node.within_limit(x)?, node.within_limit(y)?)),
            // WZ-Dumper writes a vector as a node with two children.
            Value::None if node.has("x")? => Ok((node.coordinate("x")?, node.coordinate("y")?)),
            _ => Err(node.wrong("expected a vector of two whole numbers")),
        };
        let ((left, top), (right, bottom)) = (corner(first)?, corner(second)?);
        Ok(Some(Rect::new(left, top, right, bottom)))
    }
}
