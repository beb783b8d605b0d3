//! What someone who is new to the lab may have come to do.

use strum::{IntoStaticStr, VariantArray};

/// Their keywords go in addresses, and are permanent.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WayIn {
    Lesson,
    Move,
    Rows,
}

impl WayIn {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson => "See a lesson",
            Self::Move => "Build a move",
            Self::Rows => "Open rows",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Lesson => "One fault, before and after its cure",
            Self::Move => "From a jab, a slash, a shot or a roll",
            Self::Rows => "Street Fighter IV hit box tables",
        }
    }
}
