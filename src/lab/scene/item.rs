use super::Grip;

/// One of the boxes on a fighter that a hit box can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BodyBox {
    Parry,
    Block,
    Hurt(usize),
}

/// A hurt box, a block box or a parry box, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyBoxId {
    pub fighter: usize,
    pub body_box: BodyBox,
}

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
    /// A part of one of a fighter's own boxes.
    BodyBox(BodyBoxId, Grip),
    /// One of a fighter's bones, as a move poses it at a frame.
    Bone {
        fighter: usize,
        bone: usize,
        action: usize,
        frame: i64,
    },
}
