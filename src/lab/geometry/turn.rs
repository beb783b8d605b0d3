//! Turning a vector, with whole numbers only.

use super::{Vector, share};

/// Angles are whole millionths of a degree, anticlockwise.
pub const DEGREE: i64 = 1_000_000;
/// 1 in a sine or cosine.
const ONE: i64 = 1 << 30;
/// π/2, on the same scale.
const QUARTER_TURN: i64 = 1_686_629_713;

/// An angle's sine and cosine, which are worked out once for all the points that it turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    sine: i64,
    cosine: i64,
}

impl Turn {
    pub const NONE: Self = Self { sine: 0, cosine: ONE };

    pub fn by(angle: i64) -> Self {
        Self { sine: sine(angle), cosine: sine(angle + 90 * DEGREE) }
    }

    pub fn of(self, vector: Vector) -> Vector {
        vector.share(self.cosine, ONE) + Vector::new(-vector.y, vector.x).share(self.sine, ONE)
    }
}

impl Vector {
    pub fn turned(self, angle: i64) -> Self {
        Turn::by(angle).of(self)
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
            let turned = arm.turned(angle * DEGREE);
            let (sin, cos) = (angle as f64).to_radians().sin_cos();
            assert!(
                (turned.x as f64 - cos * 1e8).abs() < 2.0
                    && (turned.y as f64 - sin * 1e8).abs() < 2.0,
                "{angle}"
            );
        }
    }
}
