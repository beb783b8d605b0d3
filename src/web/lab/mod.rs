//! The move lab's page: a scene over time, its controls and its log.

mod app;
mod body;
mod box_fields;
mod chart;
mod check;
mod combo;
mod dialogs;
mod fighter;
mod frames;

mod hit_boxes;
mod keys;
mod log;
mod move_table;
mod moves;
mod panels;
mod pose_fields;
mod sent_view;
mod settings;
mod share;
mod stage;
mod tables;
mod timeline;
mod track_handles;
mod tracks;
mod versions;
mod ways_in;
mod window;

pub use self::app::App;
