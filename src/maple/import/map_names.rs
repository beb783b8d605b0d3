//! The names in `String/Map.img`, for maps that the list does not have.

use serde::{Deserialize, Serialize};

use super::identity::unlisted_title;
use super::tree::{Imported, Node};

/// Each map's id and name, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MapNames(Vec<(u32, String)>);

impl MapNames {
    /// Nothing if the image is no such table. The game sorts its maps into regions.
    pub(super) fn read(image: Node) -> Imported<Option<Self>> {
        let regions = image.children()?.into_iter().map(|(_, region)| region);
        let mut names = Vec::new();
        for parent in regions.chain([image]) {
            for (id, entry) in parent.numbered()? {
                let name = entry.text("mapName")?.filter(|name| !name.is_empty());
                names.extend(name.map(|name| (id, name)));
            }
        }
        names.sort_by_key(|&(id, _)| id);
        Ok((!names.is_empty()).then_some(Self(names)))
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// The name for a map that is only called "Map" and its id. Any other title stays.
    pub fn title(&self, title: &str) -> String {
        let name = || {
            let id = title.strip_prefix("Map ")?.parse().ok()?;
            let index = self.0.binary_search_by_key(&id, |&(id, _)| id).ok()?;
            Some(unlisted_title(&self.0[index].1, Some(id)))
        };
        name().unwrap_or_else(|| title.into())
    }
}
