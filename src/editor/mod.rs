//! Changing a scenario by hand. It knows no browser, so it is tested natively.

pub(crate) mod attack;
mod drag;
mod history;
mod item;
mod operations;
mod tool;

pub(crate) use drag::Drag;
pub(crate) use history::History;
pub(crate) use item::{Grip, Item};
pub(crate) use tool::{Brush, Tool};

#[cfg(test)]
mod tests;
