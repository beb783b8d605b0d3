//! Whose scene a file or a link holds.

/// The two things that Hitlens does. Each has its own scenes, links and editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// Targeting in MapleStory Classic World, which is edited in the sandbox.
    Maple,
    /// Timed hit boxes, which are edited in the move lab.
    Lab,
}

impl Product {
    /// The folder of its editor on the site.
    pub fn page(self) -> &'static str {
        match self {
            Self::Maple => "sandbox",
            Self::Lab => "lab",
        }
    }

    /// Whose payload this is, by its first letter.
    pub fn of_payload(payload: &str) -> Option<Self> {
        [Self::Maple, Self::Lab].into_iter().find(|product| payload.starts_with(product.letter()))
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Maple => 'S',
            Self::Lab => 'L',
        }
    }
}
