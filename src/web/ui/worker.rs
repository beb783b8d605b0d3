//! Running a job off the page's thread. The worker is fetched on first use.

use crate::editor::survey_job::SurveyReply;
use crate::maple::Scenario;
use crate::maple::patrol::Plan;
use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Worker, WorkerOptions, WorkerType};

use super::dom;
use crate::common::file;
use crate::editor::jobs::Message;

const FAILED: &str = "the part of Hitlens that does this could not be loaded, or ran out of \
    memory. Reload, and try again";

#[wasm_bindgen]
extern "C" {
    /// In a worker, this sends a reply to the page.
    #[wasm_bindgen(js_name = postMessage)]
    pub fn post_message(message: &str);
}

/// One worker, which runs one job at a time.
#[derive(Clone, Copy, Default)]
pub struct Background {
    worker: StoredValue<Option<Worker>, LocalStorage>,
    /// Where the messages of the running job go.
    running: StoredValue<Option<UnboundedSender<Option<String>>>>,
}

impl Background {
    /// Stops any job that is running. The next one gets a new worker.
    pub fn cancel(self) {
        let Some(running) = self.running.write_value().take() else { return };
        running.close_channel();
        if let Some(worker) = self.worker.write_value().take() {
            worker.terminate();
        }
    }

    /// The same, and it ends an idle worker too.
    pub fn stop(self) {
        self.cancel();
        if let Some(worker) = self.worker.write_value().take() {
            worker.terminate();
        }
    }

    /// Starts fetching the worker for a job that is about to come.
    pub fn prepare<Reply: Message>(self) {
        self.worker.set_value(self.worker.get_value().or_else(start::<Reply>));
    }

    /// Runs a job in place of any other, and gives its last reply, or nothing if it is cancelled.
    /// The replies before that go to `on_the_way`.
    pub async fn run<Reply: Message>(
        self,
        job: &impl Serialize,
        file: Option<&Blob>,
        mut on_the_way: impl FnMut(Reply),
    ) -> Option<Reply> {
        // Its owner can leave the page between asking for a job and the job's start.
        if self.running.is_disposed() {
            return None;
        }
        self.cancel();
        let Some(worker) = self.worker.get_value().or_else(start::<Reply>) else {
            return Some(Reply::failed(FAILED.into()));
        };
        let (sender, mut messages) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| {
                _ = sender.unbounded_send(dom::property(event, "data").as_string())
            })
        });
        let _ = worker
            .post_message(&Array::of2(&file::compact(job).into(), &JsValue::from(file.cloned())));
        self.worker.set_value(Some(worker));
        self.running.set_value(Some(sender.clone()));
        loop {
            let is_wanted = || !sender.is_closed() && !self.running.is_disposed();
            let message = messages.next().await.filter(|_| is_wanted())?;
            match message.as_deref().map(Reply::read) {
                Some(reply) if !reply.is_last() => on_the_way(reply),
                Some(reply) => {
                    self.running.set_value(None);
                    return Some(reply);
                }
                None => {
                    self.cancel();
                    return Some(Reply::failed(FAILED.into()));
                }
            }
        }
    }

    /// Searches a scene whose monsters walk.
    pub async fn survey(
        self,
        scenario: &Scenario,
        on_the_way: impl FnMut(SurveyReply),
    ) -> Option<SurveyReply> {
        match Plan::of(scenario) {
            Ok(plan) => self.run(&plan, None, on_the_way).await,
            Err(error) => Some(SurveyReply::Failed(error.to_string())),
        }
    }
}

fn start<Reply: Message>() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(Reply::WORKER);
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&format!("{}worker.js", dom::page_data("assets")?), &options).ok()
}
