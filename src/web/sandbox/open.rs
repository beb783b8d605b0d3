//! The sandbox's Examples and Open dialogs.

use leptos::prelude::*;

use super::Sandbox;
use crate::Scenario;
use crate::scenario::presets::presets;
use crate::web::editing::entries;
use crate::web::ui::*;

pub fn examples(sandbox: Sandbox) -> AnyView {
    let first = &presets()[0].scenario;
    let floors = first.terrain.iter().copied().filter(|piece| piece.is_floor()).collect();
    let blank = Scenario { terrain: floors, ..Scenario::new(first.attack.clone()) };
    let mut examples = vec![("Empty scene".into(), "A floor and the player, to build on.".into(), blank)];
    examples.extend(
        presets().iter().map(|preset| (preset.scenario.title.clone(), preset.scenario.note.clone(), preset.scenario.clone())),
    );
    entries::examples(sandbox, examples)
}

pub fn view(sandbox: Sandbox) -> AnyView {
    vec![
        entries::intake("Paste a link, a scenario or a game export"),
        paragraph("quiet", "You can also drop or paste files on any page: scenarios, or XML and JSON exports of maps, monsters, skills and weapons from HaRepacker. Nothing is uploaded."),
        entries::saved(sandbox),
    ]
    .into_any()
}
