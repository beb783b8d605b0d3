//! Work that takes too long for a page, as the messages that a worker takes and gives.

use crate::maple::import::kept::Kept;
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
    /// The same, only to keep what it holds. A map in it that has no id is taken for this one.
    KeepExport(String, Option<u32>),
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
    /// An export in the form that the browser keeps.
    Kept(Kept),
    /// Why one of a file's exports cannot be kept.
    Refused(String),
    // Each of these is a job's last reply.
    Failed(String),
    Done,
    /// How many places were tried, and the stretches among them.
    Spots(usize, Vec<Runs>),
}

/// Does the job in a message, and sends each reply as a message.
pub fn run(message: &str, bytes: &[u8], send: impl Fn(String)) {
    let tell = |reply: Reply| send(file::compact(&reply));
    // The page wrote this, so it needs no forgiving, which is slower.
    let reply = match serde_json::from_str(message) {
        Ok(Job::ReadExport(name)) => each_image(&name, bytes, |image| {
            image.kept().into_iter().for_each(|kept| tell(Reply::Kept(kept)));
            tell(Reply::Image(image.into()));
        }),
        Ok(Job::KeepExport(name, map)) => each_image(&name, bytes, |mut image| {
            map.into_iter().for_each(|id| image.suppose_map(id));
            tell(image.kept().map_or_else(|error| Reply::Refused(error.to_string()), Reply::Kept));
        }),
        Ok(Job::FindSpots(SpotQuestion(reading, attack, world))) => {
            let scene = Scene { reading, player: Default::default(), attack, world };
            let found = scene.search_floors(|percent| tell(Reply::Progress(percent)));
            found
                .map(|(positions, found)| Reply::Spots(positions, found))
                .map_err(|error| error.to_string())
        }
        Err(error) => Err(error.to_string()),
    };
    tell(reply.unwrap_or_else(Reply::Failed));
}

fn each_image(name: &str, bytes: &[u8], take: impl Fn(Image)) -> Result<Reply, String> {
    read_export(name, bytes).map_err(|error| error.to_string())?.into_iter().for_each(take);
    Ok(Reply::Done)
}

/// What a worker sends back.
pub trait Message: Sized {
    /// The bundle that sends it.
    const WORKER: &str;

    fn failed(problem: String) -> Self;
    /// Whether it ends the job.
    fn is_last(&self) -> bool;
    fn read(message: &str) -> Self;
}

impl Message for Reply {
    const WORKER: &str = "hitlens-worker";

    fn failed(problem: String) -> Self {
        Self::Failed(problem)
    }

    fn is_last(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Done | Self::Spots(..))
    }

    fn read(message: &str) -> Self {
        file::read(message).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }
}
