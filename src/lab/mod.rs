//! The move lab: hit boxes over time, for fighting and action games. `docs/lab.md` gives its rules
//! and its file.
//!
//! ```
//! use hitlens::lab::{Reason, Scene, Status};
//!
//! let scene = Scene::from_file(br#"{
//!     "version": 1,
//!     "fighters": [
//!         {"name": "Attacker", "acts": [{"move": "Jab"}]},
//!         {"name": "Defender", "x": 900, "facing": "left", "dodge": [0, 4]}
//!     ],
//!     "moves": [{"name": "Jab", "boxes": [
//!         {"start": 3, "end": 5, "x": 800, "half_width": 50, "half_height": 50}
//!     ]}]
//! }"#)?;
//! let log = scene.run()?;
//! assert_eq!((log.events[0].tick, log.events[0].cause()), (3, &Reason::Off(Status::Dodge)));
//! assert_eq!(log.hits(), 1);
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod advantage;
mod caveats;
mod combo;
mod defences;
#[doc(hidden)]
pub mod diagram;
mod duel;
pub(crate) mod engine;
mod frames;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod handles;
mod headline;
pub mod limits;
pub mod link;
mod log;
mod missing;
pub mod move_check;
#[doc(hidden)]
pub mod move_table;
#[allow(missing_docs)]
pub(crate) mod presets;
mod reason;
mod replay;
#[allow(missing_docs)]
pub(crate) mod rows;
#[allow(missing_docs)]
pub(crate) mod scene;
#[doc(hidden)]
pub mod templates;
#[doc(hidden)]
pub mod timeline;
pub mod window;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub use advantage::{Advantage, Punish};
#[doc(hidden)]
pub use combo::{Combo, Gap};
pub use engine::{Run, Snapshot};
pub use log::{Event, Log};
#[doc(hidden)]
pub use missing::Missing;
pub use presets::{Preset, presets};
pub use reason::{Reason, Remark};
#[doc(hidden)]
pub use replay::Headline;
pub use replay::Replay;
pub use rows::{Opponent, Rows};
#[doc(hidden)]
pub use scene::{BodyBox, BodyBoxId, BoxForm, Comparison, Item, MaybeTicks, Measure, Phase, Side};
pub use scene::{Scene, Status};
