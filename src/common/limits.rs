//! How large an input may be. Within these, no sum overflows and every answer is quick.

/// Monsters in a scenario.
pub const MONSTERS: usize = 2_000;
/// Boxes in one frame of a monster.
pub const BOXES: usize = 16;
/// Platforms, walls and footholds together.
pub const TERRAIN: usize = 20_000;
/// Ropes, and also portals.
pub const LANDMARKS: usize = 500;
/// Dropped mesos.
pub const DROPS: usize = 500;
/// Slides in a story.
pub const SLIDES: usize = 12;
/// Monsters on all of its slides together.
pub const STORY_MONSTERS: usize = 4_000;
/// Characters in a slide's caption.
pub const CAPTION_CHARS: usize = 300;
/// Text labels, and also rulers, arrows and circles.
pub const ANNOTATIONS: usize = 200;
/// Attacks compared with the scenario's own.
pub const COMPARED: usize = 3;
/// Pixels from zero, in either direction.
pub const COORDINATE: i32 = 100_000;
/// Pixels of range in an imported skill: a cone is measured and drawn step by step.
pub const RANGE: i32 = 5_000;
/// Characters in a title, name or label.
pub const NAME_CHARS: usize = 120;
/// Characters in a note.
pub const NOTE_CHARS: usize = 2_000;
/// Bytes in a file: 32 MB.
pub const FILE_BYTES: usize = 32 * 1024 * 1024;
/// Bytes in a screenshot as it is brought: 25 MB.
pub const PICTURE_BYTES: usize = 25 * 1024 * 1024;
/// Pixels in a screenshot as it is brought.
pub const PICTURE_PIXELS: usize = 40_000_000;
/// Pixels in a screenshot as it is kept, which are those of a 4K screen.
pub const KEPT_PIXELS: usize = 3840 * 2160;
/// Pixels along either side of a screenshot as it is kept. A phone's canvas allows no more.
pub const KEPT_SIDE: usize = 8192;
/// Levels of nesting in a file.
pub const DEPTH: usize = 64;
/// Items in any one list of a file. It bounds memory until that list's own limit is checked.
pub const LIST_ITEMS: usize = 1_000_000;
/// Characters in a link.
pub const LINK_CHARS: usize = 200_000;
/// Places to stand that one search will try.
pub const POSITIONS: usize = 1_000_000;
