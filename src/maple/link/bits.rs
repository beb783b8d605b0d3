//! Packing values into bits. Whole bytes for each value would not fit 15 monsters into 240
//! characters.

use crate::common::link::LinkError;
use crate::common::text::without_overrides;
use crate::maple::geometry::{Point, Rect};

pub(super) type Decoded<T> = Result<T, LinkError>;

/// A number is two bits that choose one of these widths, and then that many bits.
#[derive(Clone, Copy)]
pub(super) struct Widths([u32; 4]);

pub(super) const SMALL: Widths = Widths([0, 4, 8, 32]);
pub(super) const ID: Widths = Widths([7, 20, 24, 32]);
/// For a signed distance of up to ±127, ±2,047 or ±262,143.
const DISTANCE: Widths = Widths([0, 8, 12, 19]);

#[derive(Default)]
pub(super) struct Writer {
    pub bytes: Vec<u8>,
    spare: u32,
}

impl Writer {
    pub(super) fn bits(&mut self, value: u32, width: u32) {
        for place in (0..width).rev() {
            if self.spare == 0 {
                self.bytes.push(0);
                self.spare = 8;
            }
            self.spare -= 1;
            if let Some(last) = self.bytes.last_mut() {
                *last |= ((value >> place & 1) as u8) << self.spare;
            }
        }
    }

    pub(super) fn flag(&mut self, set: bool) {
        self.bits(set.into(), 1);
    }

    pub(super) fn number(&mut self, value: u32, Widths(widths): Widths) {
        let choice = widths.iter().position(|&width| u64::from(value) >> width == 0).unwrap_or(3);
        self.bits(choice as u32, 2);
        self.bits(value, widths[choice]);
    }

    pub(super) fn distance(&mut self, value: i32) {
        self.number(((value << 1) ^ (value >> 31)) as u32, DISTANCE);
    }

    pub(super) fn point(&mut self, point: Point) {
        self.distance(point.x);
        self.distance(point.y);
    }

    pub(super) fn rect<S: Copy>(&mut self, area: Rect<S>) {
        area.edges().into_iter().for_each(|edge| self.distance(edge));
    }

    pub(super) fn text(&mut self, text: &str) {
        self.list(text.as_bytes(), |out, &byte| out.bits(byte.into(), 8));
    }

    /// A word as its code in a frozen table, or spelt out if it has none.
    pub(super) fn word(&mut self, word: &str, table: &[&str]) {
        let code = table.iter().position(|known| *known == word);
        self.bits(code.unwrap_or(table.len()) as u32, code_width(table));
        if code.is_none() {
            self.text(word);
        }
    }

    pub(super) fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }

    pub(super) fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u32, SMALL);
        for item in items {
            write(self, item);
        }
    }
}

fn code_width(table: &[&str]) -> u32 {
    usize::BITS - table.len().leading_zeros()
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    taken: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, taken: 0 }
    }

    /// Fails if more than padding is left.
    pub(super) fn finish(&self) -> Decoded<()> {
        if self.taken.div_ceil(8) == self.bytes.len() { Ok(()) } else { Err(LinkError::Damaged) }
    }

    pub(super) fn bits(&mut self, width: u32) -> Decoded<u32> {
        let mut value = 0;
        for _ in 0..width {
            let byte = self.bytes.get(self.taken / 8).ok_or(LinkError::Damaged)?;
            value = value << 1 | u32::from(byte >> (7 - self.taken % 8) & 1);
            self.taken += 1;
        }
        Ok(value)
    }

    pub(super) fn flag(&mut self) -> Decoded<bool> {
        Ok(self.bits(1)? == 1)
    }

    pub(super) fn number(&mut self, Widths(widths): Widths) -> Decoded<u32> {
        let choice = self.bits(2)?;
        self.bits(widths[choice as usize])
    }

    pub(super) fn distance(&mut self) -> Decoded<i32> {
        let value = self.number(DISTANCE)? as i32;
        Ok((value >> 1) ^ -(value & 1))
    }

    pub(super) fn point(&mut self) -> Decoded<Point> {
        Ok(Point::new(self.distance()?, self.distance()?))
    }

    pub(super) fn rect<S: Copy>(&mut self) -> Decoded<Rect<S>> {
        Ok(Rect::new(self.distance()?, self.distance()?, self.distance()?, self.distance()?))
    }

    pub(super) fn text(&mut self) -> Decoded<String> {
        let bytes = self.list(|input| Ok(input.bits(8)? as u8))?;
        str::from_utf8(&bytes).map(without_overrides).map_err(|_| LinkError::Damaged)
    }

    pub(super) fn word(&mut self, table: &[&str]) -> Decoded<String> {
        match table.get(self.bits(code_width(table))? as usize) {
            Some(&word) => Ok(word.into()),
            None => self.text(),
        }
    }

    pub(super) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Decoded<T>,
    ) -> Decoded<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Ok(None) }
    }

    /// Every item takes at least a bit, so a false count runs out of input before it runs out of
    /// memory.
    pub(super) fn list<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Decoded<T>,
    ) -> Decoded<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number(SMALL)? {
            items.push(read(self)?);
        }
        Ok(items)
    }
}
