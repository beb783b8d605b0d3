use leptos::prelude::*;
use strum::VariantArray;

use super::document::{Card, Layout, Page};
use super::downloads::FILES;
use super::live::Live;
use crate::common::Keyword;
use crate::maple::catalog::{Credit, catalog};
use crate::maple::scenario::presets::preset;
use crate::maple::targeting::{Step, Switch};
use crate::web::island::ContentIsland;
use crate::web::ui::dom::href;

/// Each step's preset and its guide.
const STEPS: [(Step, &str, [&str; 2]); 4] = [
    (
        Step::Search,
        "touching-is-not-overlap",
        [
            "The attack's shape is placed from your feet. Every monster whose box shares area \
             with it is a candidate.",
            "One shared pixel is enough, and edges that only touch are not. Sprites, effects and \
             the flight of an arrow play no part.",
        ],
    ),
    (
        Step::Order,
        "nearest-first",
        [
            "The candidates queue. Cones take the nearest first.",
            "Most other attacks go by arrival: the order in which the monsters appeared on your \
             screen, which you cannot see.",
        ],
    ),
    (
        Step::Cut,
        "first-six-to-arrive",
        [
            "The first few keep a slot, and the rest are cut.",
            "A basic attack has one slot, and a skill has its own count. Nothing takes more than \
             15.",
        ],
    ),
    (
        Step::Terrain,
        "crowd-behind-a-wall",
        [
            "Only now do basic shots and some skills look at terrain. A straight check line is tested from you \
 to each kept monster, and a blocked one is dropped.",
            "Nobody takes its slot, so a crowd behind a wall can shield a monster in the open. \
             Floors stop only lines that go down.",
        ],
    ),
];

const ASSUMED: [&str; 4] = [
    "Nearest is measured from your feet to the monster's feet.",
    "A skill's check line that starts at your feet ends half way up the near edge of the \
     monster's box.",
    "A splash is placed on the feet of the monster that the shot hit.",
    "A splash does not check terrain.",
];

const NOT_MODELLED: [&str; 3] = [
    "Accuracy and damage. A hit here means that the monster is targeted.",
    "A moving monster's box covering its previous position.",
    "Heal's slots being taken by players.",
];

pub(super) fn page() -> Page {
    Page {
        path: "rules/".into(),
        title: "How targeting works".into(),
        description: "Search, order, cut, terrain: the four steps by which MapleStory Classic \
            World picks who is hit, with live scenes, and where the sources disagree."
            .into(),
        layout: Layout::Content,
        body: Body.into(),
        card: Card::of_preset("lucky-seven-from-a-ledge"),
    }
}

fn step(
    (number, (step, key, guide)): (usize, (Step, &'static str, [&'static str; 2])),
) -> impl IntoView {
    let preset = preset(key).expect("the preset exists");
    view! {
        <section class="lesson">
            <div>
                <h2>
                    <span class="number">{number + 1}</span>
                    " "
                    {step.keyword()}
                </h2>
                {guide.map(|text| view! { <p>{text}</p> })}
            </div>
            <Live island=ContentIsland::Preset(preset, step) />
        </section>
    }
}

fn dispute(&switch: &Switch) -> impl IntoView {
    let about = switch.about();
    let preset = preset(about.example).expect("each switch's example is tested");
    let position = |(name, meaning): (&'static str, &'static str)| {
        view! {
            <dt>{name}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! {
        <div class="lesson">
            <div>
                <h3>{about.heading}" "<code>{switch.keyword()}</code></h3>
                <dl class="facts">
                    {about.positions.into_iter().zip(about.accounts).map(position).collect_view()}
                </dl>
                <p>
                    <a href=href(&format!("settle/#{}", switch.keyword()))>"Test it in the game"</a>
                </p>
            </div>
            <Live island=ContentIsland::Preset(preset, Step::Terrain) />
        </div>
    }
}

#[component]
fn Body() -> impl IntoView {
    let item = |text: &'static str| view! { <li>{text}</li> };
    let sources = catalog().edition().sources.iter().map(|(_, text)| item(text)).collect_view();
    let downloads = FILES.map(|(name, what)| {
        view! {
            <li>
                <a href=href(&format!("data/{name}")) download="">
                    {name}
                </a>
                ": "
                {what}
                "."
            </li>
        }
    });
    view! {
        <h1>"How targeting works"</h1>
        <p class="lead">
            "An attack is decided in one instant, in four steps, always in this order. Every \
             figure here is live, so drag things about."
        </p>
        {STEPS.into_iter().enumerate().map(step).collect_view()}
        <section id="readings">
            <h2>"Where the sources disagree"</h2>
            <p class="prose">
                "Two fan sites have published the rules, and this project has tried neither's in \
                 the game. Hitlens follows OSMS Data Explorer, which read the release client. \
                 MeowDB's account of 4 October 2026, filled in from older clients, differs on \
                 some points, and so does an older client. Each point is a switch, \
                 and a verdict that a switch would change gets a question mark."
            </p>
            {Switch::VARIANTS.iter().map(dispute).collect_view()}
        </section>
        <div class="columns">
            <section id="assumed">
                <h2>"What is assumed"</h2>
                <p class="quiet">
                    "No source speaks on these. The sandbox says so where one decides a verdict."
                </p>
                <ul class="plain">{ASSUMED.map(item)}</ul>
            </section>
            <section>
                <h2>"What is not modelled"</h2>
                <ul class="plain">{NOT_MODELLED.map(item)}</ul>
            </section>
            <section id="sources">
                <h2>"Sources"</h2>
                <p class="quiet">
                    "Nobody on this project has read the game client. Every figure is second \
                     hand, and each skill's page names its source."
                </p>
                <ul class="plain">
                    {sources}
                    <li>
                        "Weapon names: the betas, with those that v2.0.0 added. Weapon boxes: the first beta's client. A box that no release source \
                         confirms is marked beta only."
                    </li>
                    <li>
                        "Monsters: all those of v2.1.0, with their level, HP and EXP. Their boxes: release exports or the first beta, which agreed for all \
                         20 monsters compared. Frames other than the idle one are mostly from the \
                         beta."
                    </li>
                    <li>
                        "Jump heights: the first beta's physics. Skill points, and which attacks \
                         work in a jump: MeowDB, for the second beta."
                    </li>
                    <li>"The exact tests for floors, walls and their joints: older clients."</li>
                </ul>
            </section>
            <section id="downloads">
                <h2>"Download the catalogue"</h2>
                <p class="quiet">
                    "Boxes are left, top, right and bottom, in pixels from the feet, with y down, \
                     facing left."
                </p>
                <ul class="plain">{downloads}</ul>
            </section>
        </div>
        <Credits />
    }
}

/// Whose work this is built on. Every footer links here.
#[component]
fn Credits() -> impl IntoView {
    let edition = catalog().edition();
    let credit = |credit: &'static Credit| {
        view! {
            <li>
                <a href=credit.url.as_str()>{credit.name.as_str()}</a>
                {format!(": {}.", credit.thanks_for)}
            </li>
        }
    };
    view! {
        <section id="credits" class="prose">
            <h2>"Credits and licence"</h2>
            <ul class="plain">
                {edition.credits.iter().map(credit).collect_view()} <li>
                    <a href="https://github.com/dantarion/ssf4ae-tools">"The Ono! editor"</a>
                    ": the columns of the move lab's hit box table, which is that of Capcom's Street Fighter IV."
                </li>
            </ul>
            <p>
                {edition.notice.as_str()}" OSMS's licence is "
                <a href="https://creativecommons.org/licenses/by/4.0/">"CC BY 4.0"</a>
                ", and the code of Hitlens is under MIT or Apache-2.0."
            </p>
        </section>
    }
}
