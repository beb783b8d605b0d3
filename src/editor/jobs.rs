//! Work that takes too long for a page, as the messages that a worker takes and gives.

use serde::{Deserialize, Serialize};

use crate::common::file;
use crate::maple::Answer;
use crate::maple::analysis::Runs;
use crate::maple::import::{Image, read_export};
use crate::maple::targeting::{Attack, Reading, Scene, World};

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The file with this name, whose bytes come beside the message.
    ReadExport(String),
    FindSpots(SpotQuestion),
}

/// Only what decides where to stand. Its figures are looked up, so the worker needs no catalogue.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SpotQuestion(Reading, Attack, World);

impl SpotQuestion {
    pub fn of(answer: &Answer) -> Self {
        let Scene { reading, attack, world, .. } = answer.scene.clone();
        Self(reading, attack, world)
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u32),
    /// Each is a message to itself, so that a page reads a large dump in short steps.
    Image(Box<Image>),
    // Each of these is a job's last reply.
    Failed(String),
    Done,
    /// How many places were tried, and the stretches among them.
    Spots(usize, Vec<Runs>),
}

/// Does the job in a message, and sends each reply as a message.
pub fn run(message: &str, bytes: &[u8], send: impl Fn(String)) {
    // The page wrote this, so it needs no forgiving, which is slower.
    let reply = match serde_json::from_str(message) {
        Ok(Job::ReadExport(name)) => {
            let send_all = |images: Vec<Image>| {
                images
                    .into_iter()
                    .for_each(|image| send(file::compact(&Reply::Image(image.into()))));
                Reply::Done
            };
            read_export(&name, bytes).map(send_all).map_err(|error| error.to_string())
        }
        Ok(Job::FindSpots(SpotQuestion(reading, attack, world))) => {
            let scene = Scene { reading, player: Default::default(), attack, world };
            let found =
                scene.search_floors(|percent| send(file::compact(&Reply::Progress(percent))));
            found
                .map(|(positions, found)| Reply::Spots(positions, found))
                .map_err(|error| error.to_string())
        }
        Err(error) => Err(error.to_string()),
    };
    send(file::compact(&reply.unwrap_or_else(Reply::Failed)));
}

impl Reply {
    pub fn read(message: &str) -> Self {
        file::read(message).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }
}
