//! How large a lab scene may be. Within these, no sum overflows and every run is quick.

/// Ticks in a scene: twenty seconds.
pub const TICKS: i64 = 1_200;
/// The highest frame number in a move.
pub const FRAMES: i64 = 32_767;
/// Fighters and props together.
pub const FIGHTERS: usize = 8;
/// Bones in a skeleton, and also a fighter's hurt boxes and its acts.
pub const PARTS: usize = 32;
/// Walls.
pub const WALLS: usize = 32;
/// Layers.
pub const LAYERS: usize = 16;
/// Moves, and also rows of the attack table.
pub const MOVES: usize = 1_000;
/// Hit boxes in a move.
pub const HIT_BOXES: usize = 64;
/// Keyframes of one bone, and also points of a path.
pub const KEYS: usize = 120;
/// Shapes in a group, and also corners of a polygon.
pub const SHAPES: usize = 16;
/// Thousandths from zero, in either direction.
pub const LENGTH: i64 = 100_000;
/// Thousandths that a projectile flies in a tick, along each axis.
pub const VELOCITY: i64 = 10_000;
/// Ticks of latency.
pub const LATENCY: i64 = 60;
/// Ticks of hit stun, block stun or hit stop.
pub const STUN: i64 = 300;
/// Bytes in a file: 4 MB.
pub const FILE_BYTES: usize = 4 * 1024 * 1024;
/// Events in a log.
pub const EVENTS: usize = 20_000;
/// Steps in a run. Placing or testing a shape takes about one for each corner.
pub const WORK: usize = 5_000_000;
/// Steps in a run on the page, which stops there and shows the ticks that it has played.
pub const PAGE_WORK: usize = 1_000_000;
/// Steps in each further run that only explains the first.
pub const EXPLAINING_WORK: usize = 400_000;

/// Steps in all the runs of a window chart together.
pub const WINDOW_WORK: usize = 60_000_000;
/// Steps in all the runs that check one move, and also in all those of an export of frames.
pub const CHECK_WORK: usize = 15_000_000;
/// Shapes in an export of frames.
pub const EXPORTED_SHAPES: usize = 500_000;
/// Milliseconds of reaction time.
pub const REACTION: i64 = 2_000;
