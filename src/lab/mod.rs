//! The move lab: hit boxes over time, for fighting and action games. `docs/lab.md` gives its rules and its file.
//!
//! ```
//! let scene = hitlens::lab::Scene::from_file(br#"{
//!     "version": 1,
//!     "fighters": [
//!         {"name": "Attacker", "acts": [{"move": "Jab"}]},
//!         {"name": "Defender", "x": 900, "facing": "left", "dodge": [0, 4]}
//!     ],
//!     "moves": [{"name": "Jab", "boxes": [{"start": 3, "end": 5, "x": 800, "half_width": 50, "half_height": 50}]}]
//! }"#)?;
//! let log = scene.run()?;
//! assert_eq!((log.events[0].tick, log.events[0].reason().as_str()), (3, "dodge"));
//! assert_eq!(log.hits(), 1);
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod caveats;
pub(crate) mod edit;
pub(crate) mod engine;
pub(crate) mod geometry;
pub mod limits;
mod log;
pub(crate) mod misses;
pub(crate) mod presets;
mod reason;
pub(crate) mod replay;
pub(crate) mod rows;
pub(crate) mod scene;
mod sniff;
pub(crate) mod timeline;
pub(crate) mod words;

pub use engine::{Run, Snapshot};
pub use log::{Event, Log};
pub use presets::{Preset, presets};
pub(crate) use reason::{Reason, Remark};
pub use replay::Replay;
pub use rows::{Opponent, Rows};
pub use scene::Scene;
pub use sniff::Contents;
