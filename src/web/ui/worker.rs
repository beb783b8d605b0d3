//! Running a job off the page's thread. The worker is fetched on first use.

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Blob, Worker, WorkerOptions, WorkerType};

use super::dom;
use crate::common::file;
use crate::jobs::{Job, Reply};

/// Why the worker did not start or did not finish, as far as a page can tell.
fn failure() -> Reply {
    let problem = if window().navigator().on_line() {
        "the part of Hitlens that does this could not be loaded, or ran out of memory. Hitlens may \
         have been updated since you opened this page, so reload it and try again"
    } else {
        "the part of Hitlens that does this could not be loaded, since this device is offline"
    };
    Reply::Failed(problem.into())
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

    /// Ends the worker, whether it is running a job or idle.
    pub fn stop(self) {
        self.cancel();
        if let Some(worker) = self.worker.write_value().take() {
            worker.terminate();
        }
    }

    /// Gets the worker ready for a map that is about to come.
    pub fn prepare(self) {
        if self.worker.read_value().is_none() {
            self.worker.set_value(start().inspect(|worker| post(worker, &Job::WarmUp, None)));
        }
    }

    /// Runs a job in place of any other, and gives its last reply, or nothing if it is cancelled.
    /// The replies before that go to `on_the_way`.
    pub async fn run(
        self,
        job: &Job,
        file: Option<&Blob>,
        mut on_the_way: impl FnMut(Reply),
    ) -> Option<Reply> {
        // Its owner can leave the page between asking for a job and the job's start.
        if self.running.is_disposed() {
            return None;
        }
        self.cancel();
        let Some(worker) = self.worker.get_value().or_else(start) else {
            return Some(failure());
        };
        let (sender, mut messages) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| {
                _ = sender.unbounded_send(dom::property(event, "data").as_string())
            })
        });
        post(&worker, job, file);
        self.worker.set_value(Some(worker));
        self.running.set_value(Some(sender.clone()));
        loop {
            let message = messages.next().await?;
            if sender.is_closed() || self.running.is_disposed() {
                return None;
            }
            match message.as_deref().map(Reply::read) {
                Some(reply) if !reply.ends_the_job() => on_the_way(reply),
                Some(reply) => {
                    self.running.set_value(None);
                    return Some(reply);
                }
                None => {
                    self.cancel();
                    return Some(failure());
                }
            }
        }
    }
}

fn start() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&dom::page_data("worker")?, &options).ok()
}

fn post(worker: &Worker, job: &Job, file: Option<&Blob>) {
    _ = worker.post_message(&Array::of2(&file::compact(job).into(), &JsValue::from(file.cloned())));
}
