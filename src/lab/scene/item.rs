/// The things in a lab scene that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Fighter(usize),
    Wall(usize),
    /// A wall, and 0 or 1 for its end.
    WallEnd(usize, usize),
}
