//! The search of a map whose monsters walk, as the messages that its worker takes and gives.

use serde::{Deserialize, Serialize};

use super::jobs::Message;
use crate::common::{InputError, file};

use crate::maple::patrol::{Patrols, Strip, Survey};

#[derive(Serialize, Deserialize)]
pub enum SurveyReply {
    /// A rough one comes at once, and then the finished one.
    Colouring(Vec<Strip>),
    Found(Survey),
    Failed(String),
}

impl Message for SurveyReply {
    const WORKER: &str = "hitlens-survey";

    fn failed(problem: String) -> Self {
        Self::Failed(problem)
    }

    fn is_last(&self) -> bool {
        !matches!(self, Self::Colouring(_))
    }

    fn read(message: &str) -> Self {
        serde_json::from_str(message).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }
}

/// Searches the [`Plan`](crate::maple::patrol::Plan) in a message, and sends each reply as a message.
pub fn run(message: &str, send: impl Fn(String)) {
    let reply = |reply: SurveyReply| send(file::compact(&reply));
    let patrols = serde_json::from_str(message)
        .map_err(|error| InputError::because(error.to_string()))
        .and_then(Patrols::following);
    let survey = patrols.and_then(|patrols| {
        patrols.survey_in_stages(|strips| reply(SurveyReply::Colouring(strips)))
    });
    reply(survey.map_or_else(|error| SurveyReply::Failed(error.to_string()), SurveyReply::Found));
}
