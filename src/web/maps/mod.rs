//! The maps' pages: the list, and each map with its monsters and its places to stand.

mod download;
mod keeping;
mod list;
mod monsters;
mod page;
mod places;
mod sources;
mod stage;
mod surveys;

use leptos::prelude::*;

use self::list::MapList;
use self::page::{MapPage, Subject};
use super::ui::later::{Fetch, Later};
use super::ui::{dom, files};
use crate::maple::catalog::HuntingMap;

pub use places::LaterParts;

pub fn list_island(name: &str) -> Option<AnyView> {
    (name == "maps").then(|| MapList().into_any())
}

pub fn map_island(name: &str) -> Option<AnyView> {
    let subject = match name.strip_prefix("map/")? {
        "example" => Subject::Example,
        "view" => Subject::InAddress,
        id => Subject::Listed(HuntingMap::with_id(id.parse().ok()?)?),
    };
    Some(view! { <MapPage subject /> }.into_any())
}

/// Takes over a map's page.
pub fn start(fetch: Fetch<LaterParts>) {
    dom::take_over(move |name| {
        provide_context(Later::new(fetch));
        map_island(name)
    });
    dom::on_paste(|file, _| files::deliver(&file));
}
