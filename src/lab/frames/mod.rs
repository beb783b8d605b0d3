//! Every move as plain shapes for each tick, for a game to load. `docs/lab-frames.md` gives the format.

mod recording;
mod schema;
