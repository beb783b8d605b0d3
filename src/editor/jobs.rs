//! Work that takes too long for a page, as the messages that a worker takes and gives.

use serde::{Deserialize, Serialize};

use crate::common::file;
use crate::maple::Scenario;
use crate::maple::analysis::{FloorRun, SpotSearch, Spots};
use crate::maple::import::{Image, read_export};

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The file with this name, whose bytes come beside the message.
    ReadExport(String),
    FindSpots(Box<Scenario>),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// In percent. Any other reply is the last.
    Progress(u32),
    Failed(String),
    Images(Vec<Image>),
    /// With the floors under each stretch, which [`Spots`] leaves out of its own JSON.
    Spots(Spots, Vec<Vec<FloorRun>>),
}

/// Does the job in a message, and sends each reply as a message.
pub fn run(message: &str, bytes: &[u8], send: impl Fn(String)) {
    // The page wrote this, so it needs no forgiving, which is slower.
    let reply = match serde_json::from_str(message) {
        Ok(Job::ReadExport(name)) => {
            read_export(&name, bytes).map(Reply::Images).map_err(|error| error.to_string())
        }
        Ok(Job::FindSpots(scenario)) => {
            find_spots(&scenario, &send).map_err(|error| error.to_string())
        }
        Err(error) => Err(error.to_string()),
    };
    send(file::compact(&reply.unwrap_or_else(Reply::Failed)));
}

fn find_spots(scenario: &Scenario, send: &impl Fn(String)) -> crate::common::Result<Reply> {
    let scene = scenario.scene()?;
    let (mut search, mut percent) = (SpotSearch::new(&scene)?, 0);
    while search.advance(&scene) {
        if search.percent() > percent {
            percent = search.percent();
            send(file::compact(&Reply::Progress(percent)));
        }
    }
    let spots = search.finish();
    let runs = spots.stretches.iter().map(|stretch| stretch.runs.clone()).collect();
    Ok(Reply::Spots(spots, runs))
}

impl Reply {
    pub fn read(message: &str) -> Self {
        let mut reply = file::read(message).unwrap_or_else(|error| Self::Failed(error.to_string()));
        if let Self::Spots(spots, runs) = &mut reply {
            for (stretch, runs) in spots.stretches.iter_mut().zip(runs.drain(..)) {
                stretch.runs = runs;
            }
        }
        reply
    }
}
