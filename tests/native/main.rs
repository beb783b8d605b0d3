//! Tests of the public library and the command line. One binary, so that it is linked once.

mod certainty;
mod cli;
mod editor;
mod engine;
mod files;
mod fixes;
mod import_limits;
mod imports;
mod lab;
mod layers;
mod library;
mod links;
mod odds;
mod open;
mod pictures;
mod released_api;
mod released_output;
mod round_trip;
mod samples;
mod scenes;
mod sentences;
mod spots;
mod stated_limits;
