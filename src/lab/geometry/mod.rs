//! The lab's plane: whole thousandths of a table unit, with x to the right, y up, and the floor at
//! y = 0.

#[cfg(test)]
mod oracle;
mod solid;
mod turn;
mod vector;

pub use solid::{Bounds, Solid};
pub use turn::{DEGREE, Turn};
pub use vector::{Vector, share, units};
