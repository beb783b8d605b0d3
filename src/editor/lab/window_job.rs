//! The window chart, as the messages that its worker takes and gives.

use serde::{Deserialize, Serialize};

use crate::common::file;
use crate::editor::jobs::Message;
use crate::lab::Scene;
use crate::lab::scene::Draft;
use crate::lab::window::{Defence, Window};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WindowJob(Draft, Defence);

impl WindowJob {
    pub fn new(scene: &Scene, defence: Defence) -> Self {
        Self(scene.draft(), defence)
    }
}

/// Each is a chart, or why there is none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Charts {
    pub shown: Result<Window, String>,
    /// Of the scene's other version, if it has one.
    pub other: Option<Result<Window, String>>,
}

impl Message for Charts {
    const WORKER: &str = "hitlens-window";

    fn failed(problem: String) -> Self {
        Self { shown: Err(problem), other: None }
    }

    fn is_last(&self) -> bool {
        true
    }

    fn read(message: &str) -> Self {
        serde_json::from_str(message).unwrap_or_else(|error| Self::failed(error.to_string()))
    }
}

/// Charts the [`WindowJob`] in a message, and gives the reply.
pub fn run(message: &str) -> String {
    let charts = serde_json::from_str(message).map(|WindowJob(scene, defence)| {
        let chart = |scene: Draft| {
            scene
                .checked()
                .and_then(|scene| scene.window(defence))
                .map_err(|error| error.to_string())
        };
        let other = scene.comparison.as_ref().map(|comparison| chart(comparison.other.clone()));
        Charts { shown: chart(scene), other }
    });
    file::compact(&charts.unwrap_or_else(|error| Charts::failed(error.to_string())))
}
