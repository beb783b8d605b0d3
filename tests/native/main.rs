//! Tests of the public library and the command line. One binary, so that it is linked once.

mod cli;
mod engine;
mod files;
mod fixes;
mod imports;
mod lab;
mod links;
mod odds;
mod released_api;
mod released_output;
mod samples;
mod scenes;
mod spots;
