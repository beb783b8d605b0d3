//! Many exports at once, from which the listed maps' terrain is taken.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::kept::{Gathering, map_key};
use super::{ImportError, read_export};
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;

/// A folder's worth of exports. They complete each other just as those that a browser keeps do.
#[derive(Clone, Debug, Default)]
pub struct MapFolder {
    /// Each export in its kept form, by key.
    texts: HashMap<String, String>,
}

impl MapFolder {
    /// Reads one file, and gives the reason for each export in it that is of no use.
    pub fn add(&mut self, file_name: &str, bytes: &[u8]) -> Vec<ImportError> {
        let mut refusals = Vec::new();
        for mut image in read_export(file_name, bytes) {
            refusals.extend(image.check_map(image.name.parse().ok()).err());
            match image.kept() {
                Ok(kept) => _ = self.texts.insert(kept.key, kept.text),
                Err(error) => refusals.push(error),
            }
        }
        refusals
    }

    /// A listed map as a scenario, if the folder has it.
    ///
    /// # Errors
    /// If its file is only a link, to a map that is missing or has other monsters.
    pub fn terrain(&self, map: &HuntingMap) -> Result<Option<Scenario>, ImportError> {
        let fetch = async |key: &str| Ok::<_, Infallible>(self.texts.get(key).cloned());
        let gathering = pin!(Gathering::of(map_key(map.id), fetch));
        match gathering.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(gathering)) => gathering.scenario(),
            Poll::Pending => unreachable!("nothing is waited for"),
        }
    }
}
