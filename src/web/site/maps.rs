//! The list of maps, and a page for each.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::live::Live;
use super::{Built, Site};
use crate::common::file;
use crate::common::picture::ViewArea;
use crate::maple::catalog::HuntingMap;
use crate::maple::diagram::DrawOptions;
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::{Monster, presets::presets};
use crate::maple::{Answer, Scenario, map_list};
use crate::web::island::{MapSubject, SandboxIsland, TerrainOffer};
use crate::web::ui::dom::href;

pub(super) fn index(site: &Site) -> Page {
    let offer = site.terrain.offer(HuntingMap::all());
    let body = move || {
        view! {
            <Live island=SandboxIsland::Maps(offer.clone()) />
            <p class="quiet whose">
                <a href=href("maps/example/")>"The example map"</a>
                " shows what a map's terrain adds. The list is cut down from "
                <a href="https://osmsdataexplorer.com">"OSMS Data Explorer"</a>
                "'s, under "
                <a href="https://creativecommons.org/licenses/by/4.0/">"CC BY 4.0"</a>
                "."
            </p>
        }
    };
    Page {
        path: "maps/".into(),
        title: "The best maps for your level".into(),
        description: "The hunting maps of MapleStory Classic World, ranked for your class and level, and where to stand on each.".into(),
        layout: Layout::Maps,
        body: body.into(),
        card: Card::Map(Scenario::example_map().into()),
    }
}

/// Each map's page. It also writes the terrain that the site serves.
pub(super) fn pages(site: &Site) -> Built<Vec<Page>> {
    let example = Scenario::example_map();
    let example_card = || Card::Map(example.clone().into());
    let shared = "Where to stand among monsters that walk, and where it is safe.";
    let mut pages = vec![
        page(
            site,
            MapSubject::Example,
            &example.title,
            example.note.clone(),
            format!("{} {shared}", example.note),
            example_card(),
        ),
        page(
            site,
            MapSubject::InAddress,
            "Where to stand",
            String::new(),
            format!("{shared} The picture here is an example."),
            example_card(),
        ),
    ];
    for map in HuntingMap::all() {
        let (levels, monsters) = (map_list::levels(map), map_list::monster_names(map));
        let lead = format!(
            "{levels} · {} · {} · about {} monsters at once",
            map.street, map.region, map.alive
        );
        let has_namesake =
            HuntingMap::all().iter().any(|other| other.name == map.name && other != map);
        let name =
            if has_namesake { format!("{} (map {})", map.name, map.id) } else { map.name.clone() };
        let description = format!("{name} has {monsters}. {shared}");
        pages.push(page(site, MapSubject::Listed(map), &name, lead, description, line_up(map)));
        let hosted = TerrainOffer::hosted_path(map);
        match site.terrain.hosted.get(&map.id) {
            Some(scenario) => site.write(&hosted, file::compact(scenario))?,
            // An earlier setting may have left one.
            None => _ = std::fs::remove_file(site.folder.join(hosted)),
        }
    }
    Ok(pages)
}

/// A map's monsters in a row, since its terrain is not ours to show.
fn line_up(map: &HuntingMap) -> Card {
    let (mut scenario, mut x) = (Scenario::new(presets()[0].scenario.attack.clone()), 60);
    for kind in map.kinds().take(6) {
        let body = kind.idle_boxes()[0];
        scenario.monsters.push(Monster::new(kind.id, x - body.left, 0));
        x += body.width() + 50;
    }
    let answer = Answer::new(scenario.with_platform(Point::new(-900, 0), Point::new(x + 900, 0)))
        .expect("the catalogue is tested");
    let view = ViewArea::framing(
        answer
            .scene
            .world
            .bodies
            .iter()
            .fold(Rect::new(-30, -80, 0, 40), |area, body| area.union(body.bounds())),
    );
    Card::Answer(
        answer.into(),
        DrawOptions { overlays_only: true, ..DrawOptions::simple() }.into(),
        view,
    )
}

fn page(
    site: &Site,
    subject: MapSubject,
    name: &str,
    lead: String,
    description: String,
    card: Card,
) -> Page {
    let path = subject.own_path().unwrap_or("maps/view/".into());
    let offer = match subject {
        MapSubject::Listed(map) => site.terrain.offer(std::slice::from_ref(map)),
        MapSubject::Example | MapSubject::InAddress => TerrainOffer::default(),
    };
    let heading = name.to_owned();
    let body = move || {
        view! {
            <p class="crumbs">
                <a href=href("maps/")>"Maps"</a>
            </p>
            <h1>{heading.clone()}</h1>
            <p class="quiet map-facts">{lead.clone()}</p>
            <noscript>
                <p class="try">
                    "Where to stand is worked out in your browser, which needs JavaScript."
                </p>
            </noscript>
            <Live island=SandboxIsland::Map(subject, offer.clone()) />
        }
    };
    Page {
        path,
        title: if subject == MapSubject::InAddress {
            name.into()
        } else {
            format!("{name}: where to stand")
        },
        description,
        layout: Layout::Maps,
        body: body.into(),
        card,
    }
}
