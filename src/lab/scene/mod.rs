//! What a lab scene holds. These types are the schema of the lab file, which `docs/lab-file.md`
//! describes.

mod attack;
mod body;
pub mod check;
mod checked;
mod comparison;
mod draft;
mod fighter;
mod flags;
mod hit_box;
mod item;
mod layers;
mod maybe_ticks;
mod moves;
mod network;
mod outlining;
mod posing;
mod reaction;
mod roles;
mod status;
mod stretch;
mod timing;
mod volume;
mod wall;

pub use attack::Attack;
pub use body::{Body, Bone, HurtBox, Pose, stand_in};
pub(crate) use checked::REST_TICKS;
pub use checked::Scene;
pub use draft::{Comparison, Draft, Side};
pub use fighter::{Act, Fighter, NamedAct, Stance};
pub use flags::Flags;
pub use hit_box::{Flight, HitBox, Kind, Level, STAGE, UNKNOWN_PART};
pub use item::{BodyBox, BodyBoxId, Item};
pub use layers::{ATTACK_LAYER, BODY_LAYER, PROP_LAYER};
pub use maybe_ticks::MaybeTicks;
pub use moves::{Keyframe, Move, Search};
pub use network::{Judge, Network};
pub use outlining::{BoxForm, Grip, Measure};
pub use reaction::{Reaction, TICKS_A_SECOND, milliseconds};
pub use status::{Span, Status, When};
pub use timing::{Edge, Phase};
pub use volume::{Outline, Volume};
pub use wall::Wall;
