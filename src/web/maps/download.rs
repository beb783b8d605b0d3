//! One request for a map, with progress, a time limit and a size limit.

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, XmlHttpRequest, XmlHttpRequestResponseType};

use crate::web::island::MapService;
use crate::web::ui::dom::property;

/// For the whole request.
const MOST_SECONDS: u32 = 30;
const MOST_MEGABYTES: usize = MapService::MOST_MEGABYTES;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the request was cancelled")]
    Cancelled,
    #[error("it did not answer in full within {MOST_SECONDS} seconds")]
    TooSlow,
    #[error("its reply passed {MOST_MEGABYTES} MB, which is far more than any map")]
    TooLarge,
    #[error("it does not have this map (status 404)")]
    NotFound,
    #[error("it answered with an error (status {0}). Try again later")]
    Status(u16),
    #[error("it sent a web page in place of the map")]
    WebPage,
    #[error("its reply was cut short")]
    CutShort,
    #[error("this device is offline")]
    Offline,
    /// A browser does not tell a page which of these it was.
    #[error("it could not be reached, or it does not let other sites read its replies")]
    Unreachable,
}

#[derive(Clone, Copy, Default)]
pub struct Download {
    request: StoredValue<Option<XmlHttpRequest>, LocalStorage>,
    /// The bytes so far, while one is running.
    pub received: RwSignal<Option<usize>>,
}

impl Download {
    /// The terrain may have come by another way, and this be gone with its form.
    pub fn cancel(self) {
        if let Some(request) = self.request.try_get_value().flatten() {
            let _ = request.abort();
        }
    }

    pub async fn get(self, address: &str) -> Result<Blob, Failure> {
        self.received.set(Some(0));
        let outcome = self.run(address).await;
        self.cancel();
        self.received.set(None);
        outcome
    }

    async fn run(self, address: &str) -> Result<Blob, Failure> {
        let request = XmlHttpRequest::new().map_err(|_| Failure::Unreachable)?;
        request.open("GET", address).map_err(|_| Failure::Unreachable)?;
        request.set_response_type(XmlHttpRequestResponseType::Blob);
        request.set_timeout(1000 * MOST_SECONDS);
        let (sender, mut events) = mpsc::unbounded();
        let _listeners =
            ["readystatechange", "progress", "load", "error", "timeout", "abort"].map(|name| {
                let (sender, own) = (sender.clone(), request.clone());
                EventListener::new(&request, name, move |event| {
                    let bytes = property(event, "loaded").as_f64().unwrap_or(0.0) as usize;
                    _ = sender.unbounded_send((name, own.status().unwrap_or(0), bytes));
                })
            });
        request.send().map_err(|_| Failure::Unreachable)?;
        self.request.set_value(Some(request.clone()));
        let mut has_answered = false;
        while let Some((name, status, bytes)) = events.next().await {
            has_answered |= status != 0;
            let kind =
                request.get_response_header("content-type").ok().flatten().unwrap_or_default();
            return Err(match (name, status) {
                (_, 404) => Failure::NotFound,
                (_, 300..) => Failure::Status(status),
                _ if kind.contains("html") => Failure::WebPage,
                _ if bytes > MOST_MEGABYTES << 20 => Failure::TooLarge,
                ("load", _) => {
                    return request
                        .response()
                        .and_then(JsCast::dyn_into)
                        .map_err(|_| Failure::CutShort);
                }
                ("abort", _) => Failure::Cancelled,
                ("timeout", _) => Failure::TooSlow,
                ("error", _) if has_answered => Failure::CutShort,
                ("error", _) if !window().navigator().on_line() => Failure::Offline,
                ("error", _) => Failure::Unreachable,
                _ => {
                    self.received.update(|received| *received = (*received).max(Some(bytes)));
                    continue;
                }
            });
        }
        Err(Failure::Cancelled)
    }
}
