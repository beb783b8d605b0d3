//! Work that takes too long for a page, as the messages that the worker takes and gives.

mod window;

use serde::{Deserialize, Serialize};

use crate::common::file;
use crate::lab::move_check::MoveCheck;
use crate::lab::move_table::{DummyTrial, HitCounts};
use crate::lab::scene::Draft;
use crate::lab::window::Defence;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::Kept;
use crate::maple::import::{Image, read_export};
use crate::maple::patrol::{Outlook, Patrols, StillSurvey, Strip, Survey};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;
use crate::maple::training::Rating;

pub use window::Charts;

/// What a page asks of the worker.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Reads the export whose bytes come beside the message.
    ReadExport { name: String },
    /// Reads an export only to keep what it holds. A map in it that has no id is held against `map`.
    KeepExport { name: String, map: Option<u32> },
    /// Reads what the service at `host` sent for a listed map, and refuses anything else.
    KeepReply { map: u32, host: String },
    /// Searches a few steps of the example map, so that the figures are read and the code is compiled
    /// before a real map comes. Nobody waits for it, and it ends with [`Reply::Progress`].
    WarmUp,
    /// Rates every map that suits a level, without terrain.
    EstimateMaps { level: u32, attack: AttackChoice, rules: Rules },
    /// Rates one map by its terrain.
    RateMap(Box<Scenario>),
    /// Finds where to stand among monsters that hold still.
    FindSpots(Box<Scenario>),
    /// Finds where to stand among monsters that walk.
    SurveyMap(Box<Scenario>),
    /// Finds what the player's own place offers among monsters that walk.
    FindOutlook(Box<Scenario>),
    /// Counts the hits of each of a lab scene's moves on a dummy.
    CountHits(Box<DummyTrial>),
    /// Charts a defence in a lab scene, and in its other version if it has one.
    ChartWindow { scene: Box<Draft>, defence: Defence },
    /// Checks the first attacker's first move in a lab scene.
    CheckMove(Box<Draft>),
    /// Writes a lab scene's moves as frames: all of them, or the one with this name.
    ExportFrames { scene: Box<Draft>, only: Option<String> },
}

/// What the worker sends back. A job may send many of the first six, and ends with one of the rest.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// How far a search has got, in percent.
    Progress(u32),
    /// One of a file's exports. Each is a message, so that a page reads a large dump in short steps.
    Image(Box<Image>),
    /// An export in the form that the browser keeps.
    Kept(Kept),
    /// Why one of a file's exports cannot be kept.
    Refused(String),
    /// Why a map is not the listed one that it was taken for. It is kept all the same, under its own key.
    OtherMap(String),
    /// A map's colours. A rough set comes at once, and then the finished one.
    Colouring(Vec<Strip>),

    /// Why the job could not be done.
    Failed(String),
    /// Every export in the file has been sent.
    FileRead,
    Spots(Box<StillSurvey>),
    Survey(Box<Survey>),
    Outlook(Outlook),
    /// Each map's id and its rating.
    Estimates(Vec<(u32, Rating)>),
    Rating(Rating),
    HitCounts(HitCounts),
    Charts(Box<Charts>),
    MoveCheck(Box<MoveCheck>),
    /// The file of frames.
    Frames(String),
}

impl Reply {
    /// Reads a message that [`run`] sent.
    pub fn read(message: &str) -> Self {
        serde_json::from_str(message).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }

    pub fn ends_the_job(&self) -> bool {
        match self {
            Self::Progress(_)
            | Self::Image(_)
            | Self::Kept(_)
            | Self::Refused(_)
            | Self::OtherMap(_)
            | Self::Colouring(_) => false,
            Self::Failed(_)
            | Self::FileRead
            | Self::Spots(_)
            | Self::Survey(_)
            | Self::Outlook(_)
            | Self::Estimates(_)
            | Self::Rating(_)
            | Self::HitCounts(_)
            | Self::Charts(_)
            | Self::MoveCheck(_)
            | Self::Frames(_) => true,
        }
    }
}

/// Does the job in a message, and sends each reply as a message.
pub fn run(message: &str, bytes: &[u8], send: impl Fn(String)) {
    let tell = |reply: Reply| send(file::compact(&reply));
    let last = answer(message, bytes, &tell);
    tell(last.unwrap_or_else(|error| Reply::Failed(error.to_string())));
}

/// Gives a job's last reply, and passes those before it to `tell`.
fn answer(
    message: &str,
    bytes: &[u8],
    tell: &dyn Fn(Reply),
) -> Result<Reply, Box<dyn std::error::Error>> {
    match serde_json::from_str(message)? {
        Job::ReadExport { name } => {
            for image in read_export(&name, bytes) {
                if let Ok(kept) = image.kept() {
                    tell(Reply::Kept(kept));
                }
                tell(Reply::Image(image.into()));
            }
            Ok(Reply::FileRead)
        }
        Job::KeepExport { name, map } => {
            for mut image in read_export(&name, bytes) {
                if let Err(reason) = image.check_map(map) {
                    tell(Reply::OtherMap(reason.to_string()));
                }
                tell(match image.kept() {
                    Ok(kept) => Reply::Kept(kept),
                    Err(error) => Reply::Refused(error.to_string()),
                });
            }
            Ok(Reply::FileRead)
        }
        Job::KeepReply { map, host } => {
            let map = HuntingMap::with_id(map).ok_or("that map is not listed")?;
            tell(Reply::Kept(Kept::from_reply(bytes, map, &host)?));
            Ok(Reply::FileRead)
        }
        Job::EstimateMaps { level, attack, rules } => {
            let mut ratings = Vec::new();
            for map in HuntingMap::all().iter().filter(|map| map.suits(level)) {
                ratings.push((map.id, Rating::estimated(map, &attack, rules)?));
            }
            Ok(Reply::Estimates(ratings))
        }
        Job::RateMap(scenario) => Ok(Reply::Rating(Rating::searched(&Patrols::new(&scenario)?)?)),
        Job::FindSpots(scenario) => {
            let progress = |percent| tell(Reply::Progress(percent));
            let spots = scenario.scene()?.spots_with_progress(progress)?;
            Ok(Reply::Spots(StillSurvey::new(&scenario, &spots)?.into()))
        }
        Job::WarmUp => {
            let example = Scenario::example_map();
            let patrols = Patrols::new(&example)?;
            patrols.directions(example.player.feet)?;
            patrols.glance(example.player)?;
            Ok(Reply::Progress(0))
        }
        Job::SurveyMap(scenario) => {
            let patrols = Patrols::new(&scenario)?;
            let survey = patrols.survey_in_stages(|strips| tell(Reply::Colouring(strips)))?;
            Ok(Reply::Survey(survey.into()))
        }
        Job::FindOutlook(scenario) => {
            Ok(Reply::Outlook(Patrols::new(&scenario)?.outlook_around(scenario.player)?))
        }
        Job::CountHits(trial) => Ok(Reply::HitCounts(trial.run())),
        Job::CheckMove(scene) => Ok(Reply::MoveCheck(scene.checked()?.check_move(None)?.into())),
        Job::ExportFrames { scene, only } => {
            Ok(Reply::Frames(scene.checked()?.to_frames(only.as_deref())?))
        }
        Job::ChartWindow { scene, defence } => {
            Ok(Reply::Charts(Charts::of(*scene, defence).into()))
        }
    }
}
