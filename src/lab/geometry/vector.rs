use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "Pair", into = "Pair")]
pub struct Vector {
    pub x: i64,
    pub y: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a pair of whole thousandths, [x, y]")]
struct Pair(i64, i64);

impl From<Pair> for Vector {
    fn from(Pair(x, y): Pair) -> Self {
        Self { x, y }
    }
}

impl From<Vector> for Pair {
    fn from(Vector { x, y }: Vector) -> Self {
        Self(x, y)
    }
}

/// Thousandths as table units: "0.45", "-1.2", "3.0".
pub fn units(thousandths: i64) -> String {
    let size = thousandths.unsigned_abs();
    let sign = if thousandths < 0 { "-" } else { "" };
    let fraction = format!("{:03}", size % 1000);
    format!("{sign}{}.{:0<1}", size / 1000, fraction.trim_end_matches('0'))
}

/// `value` times `part` over `whole`. Halves round away from zero, so that facing left is an exact
/// mirror image.
pub fn share(value: i64, part: i64, whole: i64) -> i64 {
    // Wide numbers are slow in WASM, and rarely needed.
    if value.unsigned_abs().leading_zeros() + part.unsigned_abs().leading_zeros() >= 66 {
        let product = value * part;
        return (product + product.signum() * (whole / 2)) / whole;
    }
    let (product, whole) = (i128::from(value) * i128::from(part), i128::from(whole));
    ((product + product.signum() * (whole / 2)) / whole) as i64
}

impl Vector {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    /// Rounded down.
    pub fn length(self) -> i64 {
        (i128::from(self.x).pow(2) + i128::from(self.y).pow(2)).unsigned_abs().isqrt() as i64
    }

    pub fn share(self, part: i64, whole: i64) -> Self {
        Self::new(share(self.x, part, whole), share(self.y, part, whole))
    }

    /// Flipped left to right if `sign` is -1.
    pub fn facing(self, sign: i64) -> Self {
        Self::new(self.x * sign, self.y)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Vector {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
