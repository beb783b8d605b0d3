//! What is said of the files that were brought to a maps' page.

use crate::common::text::{counted, listed};
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::{listed_under, page_of};

/// What came of some files that were brought together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The key and the title of each export that was read.
    pub read: Vec<(String, String)>,
    /// For each map that is not the listed one that it was taken for, the file's name and why.
    pub other_maps: Vec<String>,
    /// For each export that is of no use, the file's name and why.
    pub refusals: Vec<String>,
    pub files: usize,
    /// How many files had not been read when the reading was cancelled.
    pub left: usize,
}

impl Batch {
    fn maps(&self) -> Vec<&(String, String)> {
        self.read.iter().filter(|(key, _)| page_of(key).is_some()).collect()
    }

    /// The key and the title of its map, if it has just one.
    pub fn lone_map(&self) -> Option<&(String, String)> {
        if let [map] = self.maps()[..] { Some(map) } else { None }
    }

    /// Whether it was only the map of the page that it was brought to, which that page shows anyway.
    pub fn is_just(&self, here: &HuntingMap) -> bool {
        self.files == 1 && matches!(&self.read[..], [(key, _)] if listed_under(key) == Some(here))
    }

    /// What was read, for the page of the map `here`, and how many files were left.
    pub fn summary(&self, here: Option<&HuntingMap>) -> String {
        let maps = self.maps();
        let mut things: Vec<_> = match maps[..] {
            [] => Vec::new(),
            [(_, title)] => vec![title.clone()],
            _ => vec![counted(maps.len(), "map")],
        };
        match self.read.len() - maps.len() {
            0 => {}
            others if maps.is_empty() => things.push(counted(others, "export")),
            others => things.push(counted(others, "other export")),
        }
        let mut sentences = Vec::new();
        let lone = self.lone_map().and_then(|(key, _)| listed_under(key));
        match (lone, here) {
            (Some(map), Some(here)) if map != here && self.files == 1 => {
                sentences.push(format!("That file is {}, and not {}.", map.name, here.name));
            }
            _ if things.is_empty() => {}
            _ => sentences.push(format!("Read {}.", listed(things, "and"))),
        }
        if self.left > 0 {
            let verb = if self.left == 1 { "was" } else { "were" };
            let all = counted(self.files, "file");
            sentences.push(format!("Cancelled: {} of {all} {verb} left unread.", self.left));
        }
        sentences.join(" ")
    }
}
