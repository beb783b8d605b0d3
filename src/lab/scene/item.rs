use super::Grip;

/// The things in a lab scene that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Fighter(usize),
    Wall(usize),
    /// A wall, and 0 or 1 for its end.
    WallEnd(usize, usize),
    /// A part of one of a move's hit boxes.
    HitBox {
        action: usize,
        index: usize,
        grip: Grip,
    },
    /// One of a fighter's bones, as a move poses it at a frame.
    Bone {
        fighter: usize,
        bone: usize,
        action: usize,
        frame: i64,
    },
}
