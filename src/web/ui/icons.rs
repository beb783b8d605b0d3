use leptos::prelude::*;

/// A stroke on a 20 by 20 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const SELECT: Self = Self("M5 3l10 7-4.5 1L8 16z");
    pub const SELECT_MANY: Self =
        Self("M3 6V3h3M9 3h2M14 3h3v3M17 9v2M17 14v3h-3M11 17H9M6 17H3v-3M3 11V9");
    pub const PAN: Self =
        Self("M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2");
    pub const MONSTER: Self = Self("M4 16V10a6 6 0 0 1 12 0v6zM8 10v1M12 10v1");
    pub const CROWD: Self =
        Self("M2 16v-4a4 4 0 0 1 8 0v4zM10 16h8v-4a4 4 0 0 0-8 0M6.5 7a3.5 3.5 0 0 1 7 0");
    pub const PLATFORM: Self = Self("M2 9h16M6 9l-3 4M11 9l-3 4M16 9l-3 4");
    pub const WALL: Self = Self("M8 3h4v14H8zM3 17h14");
    pub const MESO: Self = Self("M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M10 8v4");
    pub const LABEL: Self = Self("M4 6V4h12v2M10 4v12M8 16h4");
    pub const RULER: Self = Self("M2 7h16v6H2zM6 7v3M10 7v3M14 7v3");
    pub const ARROW: Self = Self("M4 16L16 4M9 4h7v7");
    pub const CIRCLE: Self = Self("M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0");
    pub const PICTURE: Self = Self("M3 4h14v12H3zM3 14l4-4 4 4 2-2 4 3M13 7.5v.5");
    pub const LEFT: Self = Self("M12 5l-5 5 5 5");
    pub const RIGHT: Self = Self("M8 5l5 5-5 5");
    pub const UP: Self = Self("M5 12l5-5 5 5");
    pub const DOWN: Self = Self("M5 8l5 5 5-5");
    pub const PLUS: Self = Self("M10 4v12M4 10h12");
    pub const MINUS: Self = Self("M4 10h12");
    pub const FIT: Self = Self("M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4");
    pub const UNDO: Self = Self("M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9");
    pub const REDO: Self = Self("M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3");
    pub const SHARE: Self = Self("M10 12V3M7 6l3-3 3 3M4 11v6h12v-6");
    pub const CLOSE: Self = Self("M5 5l10 10M15 5L5 15");
    pub const KEYS: Self = Self("M7 7a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M10 15.5v.5");
    pub const HIT: Self = Self("M4 10.5l4 4 8-9");
    pub const CUT: Self = Self("M17 4L7 13H3v4h4v-4M17 16L7 7H3V3h4v4");
    pub const IMMUNE: Self = Self("M10 4l6 6-6 6-6-6z");
    pub const PLAY: Self = Self("M6 4l10 6-10 6z");
    pub const PAUSE: Self = Self("M7 4v12M13 4v12");
    pub const BACK: Self = Self("M14 5l-6 5 6 5zM5 5v10");
    pub const FORWARD: Self = Self("M6 5l6 5-6 5zM15 5v10");
    pub const SEARCH: Self = Self("M3 8.5a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M12.5 12.5L17 17");
    pub const SKIP: Self = Self("M4 5l5 5-5 5M11 5l5 5-5 5");
    pub const DOT: Self = Self("M9 10h2");
}

/// A glyph as a picture beside text, which screen readers pass over.
#[component]
pub fn Icon(
    /// Which one.
    glyph: Glyph,
) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
            <path d=glyph.0></path>
        </svg>
    }
}
