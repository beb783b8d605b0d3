use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// Angles are whole millionths of a degree, anticlockwise.
pub const DEGREE: i64 = 1_000_000;
/// 1 in a sine or cosine.
const ONE: i64 = 1 << 30;
/// π/2, on the same scale.
const QUARTER_TURN: i64 = 1_686_629_713;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    let (size, sign) = (thousandths.unsigned_abs(), if thousandths < 0 { "-" } else { "" });
    let fraction = format!("{:03}", size % 1000);
    format!("{sign}{}.{:0<1}", size / 1000, fraction.trim_end_matches('0'))
}

/// `value` times `part` over `whole`. Halves round away from zero, so that facing left is an exact
/// mirror image.
pub fn share(value: i64, part: i64, whole: i64) -> i64 {
    let rounded = |product: i128, whole: i128| (product + product.signum() * (whole / 2)) / whole;
    match value.checked_mul(part).filter(|product| product.unsigned_abs() < 1 << 62) {
        Some(product) => (product + product.signum() * (whole / 2)) / whole,
        None => rounded(i128::from(value) * i128::from(part), whole.into()) as i64,
    }
}

/// By its series, because the last digit of a floating-point sine differs between platforms.
fn sine(angle: i64) -> i64 {
    let turned = angle.rem_euclid(360 * DEGREE);
    let half = turned % (180 * DEGREE);
    let radians = share(half.min(180 * DEGREE - half), QUARTER_TURN, 90 * DEGREE);
    let square = radians * radians / ONE;
    let series = [210, 156, 110, 72, 42, 20, 6]
        .into_iter()
        .fold(ONE, |inner, divisor| ONE - square * inner / ONE / divisor);
    let size = if half == 90 * DEGREE { ONE } else { radians * series / ONE };
    if turned == half { size } else { -size }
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

    pub fn turned(self, angle: i64) -> Self {
        if angle == 0 || self == Self::default() {
            return self;
        }
        self.share(sine(angle + 90 * DEGREE), ONE)
            + Self::new(-self.y, self.x).share(sine(angle), ONE)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_is_exact_at_right_angles_and_close_between() {
        let arm = Vector::new(100_000_000, 0);
        assert_eq!(
            [90, 180, -90].map(|angle| arm.turned(angle * DEGREE)),
            [(0, 1), (-1, 0), (0, -1)].map(|(x, y)| Vector::new(x, y) * arm.x)
        );
        for angle in -720..720 {
            let (turned, (sin, cos)) =
                (arm.turned(angle * DEGREE), (angle as f64).to_radians().sin_cos());
            assert!(
                (turned.x as f64 - cos * 1e8).abs() < 2.0
                    && (turned.y as f64 - sin * 1e8).abs() < 2.0,
                "{angle}"
            );
        }
    }
}
