//! What was found in the exports that the user brought, and what can be done with it.

use std::sync::Arc;

use leptos::prelude::*;

use super::picker::Purpose;
use super::{Dialog, Sandbox, import_figures};
use crate::Answer;
use crate::catalog::MonsterKind;
use crate::import::spawns::thinned;
use crate::import::{Library, Report};
use crate::scenario::Monster;
use crate::text::counted;
use crate::web::editing::{Editor, Slot, session};
use crate::web::ui::*;

#[derive(Default)]
pub struct Imports {
    pub library: Library,
    /// The latest batch first.
    pub reports: Vec<Report>,
    /// What is being read, and how far along in percent.
    pub reading: Option<(String, usize)>,
    /// The scene before thinning, and the share kept. It holds only while the scene has just those monsters.
    thinning: Option<(Arc<Answer>, u32)>,
}

impl Sandbox {
    /// Opens the first new map, or else lets the new figures complete the open scene's spawns.
    pub fn finish_import(self, reports: Vec<Report>, maps_before: usize, monsters_before: &[MonsterKind]) {
        let found_any = reports.iter().any(|report| report.found.is_ok());
        self.imports.update(|imports| {
            imports
                .reports
                .retain(|held| held.found.is_ok() || matches!(held.found, Err(crate::import::ImportError::MonsterLink(_))));
            imports.reports.splice(0..0, reports);
            imports.library.settle_links(&mut imports.reports);
            imports.reading = None;
        });
        if !self.open_map(maps_before) && found_any && self.desk.has_scene.get_untracked() {
            self.edit(|scenario| self.imports.read_untracked().library.dress(scenario, monsters_before));
        }
        self.dialog.set(Some(Dialog::Imports));
        dom::find("dialog .body").into_iter().for_each(|body| body.set_scroll_top(0));
    }

    /// The player keeps the attack in hand.
    fn open_map(self, map: usize) -> bool {
        let Some(mut scenario) = self.imports.read_untracked().library.scenario(map, 100) else { return false };
        let before = self.scenario();
        (scenario.attack, scenario.reading, scenario.imported.skills, scenario.imported.sets) =
            (before.attack, before.reading, before.imported.skills, before.imported.sets);
        self.load(scenario, Slot::default());
        session::save(self);
        true
    }
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let imports = sandbox.imports;
    let progress = move || {
        let reading = imports.read().reading.clone();
        reading.map(|(text, percent)| view! { <label class="intro" role="status">{text}<progress max="100" value=percent.to_string()></progress></label> }).into_any()
    };
    let reports = move || imports.read().reports.iter().map(report).collect::<Vec<_>>().into_any();
    let maps = move || {
        let titles: Vec<String> = imports.read().library.map_titles().into_iter().map(Into::into).collect();
        let open = |(map, title): (usize, &String)| {
            Button::new(format!("Open {title}"), move || _ = sandbox.open_map(map)).class("small").view()
        };
        (titles.len() > 1).then(|| group("choices", titles.iter().enumerate().map(open).collect())).into_any()
    };
    let has_spawns = move || {
        sandbox.desk.has_scene.get() && unthinned(sandbox).0.scenario.monsters.iter().any(|monster| monster.spawn.is_some())
    };
    view! {
        {dynamic(progress)}
        <ul class="reports">{dynamic(reports)}</ul>
        {dynamic(maps)}
        {when(has_spawns, move || spawns(sandbox))}
        {dynamic(move || import_figures::view(sandbox))}
        {paragraph("quiet", "What the scene uses is saved with it. Other imports last until you leave this page.")}
        <div class="choices end">
            <button type="button" data-pick="">"Add files"</button>
            {Button::new("Done", move || sandbox.dialog.set(None)).class("primary").view()}
        </div>
    }
    .into_any()
}

fn report(report: &Report) -> AnyView {
    let outcome = match &report.found {
        Ok(found) => paragraph("", format!("{found}.")),
        Err(error) => view! { <p class="doubt" role="alert">{format!("Not used: {error}.")}</p> }.into_any(),
    };
    let skipped: Vec<_> = report.skipped.iter().map(|skipped| paragraph("quiet", format!("Skipped {skipped}."))).collect();
    view! { <li><b>{report.file.clone()}</b>{outcome}{skipped}</li> }.into_any()
}

/// The scene that thinning starts from, and the share of its spawns that are left.
fn unthinned(sandbox: Sandbox) -> (Arc<Answer>, u32) {
    let (now, thinning) = (sandbox.settled.get(), sandbox.imports.read_untracked().thinning.clone());
    thinning.filter(|(whole, percent)| thinned(&whole.scenario.monsters, *percent) == now.scenario.monsters).unwrap_or((now, 100))
}

fn spawns(sandbox: Sandbox) -> AnyView {
    let thin = move |percent: u32| {
        let (whole, _) = unthinned(sandbox);
        sandbox.imports.write_untracked().thinning = Some((whole.clone(), percent));
        sandbox.edit_as(Some("thin"), &mut |scenario| {
            scenario.monsters = thinned(&whole.scenario.monsters, percent);
            scenario.imported.monsters.clone_from(&whole.scenario.imported.monsters);
        });
        sandbox.selection.set(Vec::new());
    };
    let has_guesses = move || sandbox.settled.get().scenario.monsters.iter().any(|monster| monster.assumed);
    let kinds = move || {
        let scenario = &sandbox.settled.get().scenario;
        let with_id = |id: u32| scenario.monsters.iter().filter(move |monster| monster.spawn == Some(id));
        let firsts = scenario.monsters.iter().filter_map(|monster| Some((monster.spawn?, monster)));
        let row = |(id, monster): (u32, &Monster)| {
            let basis = match (monster.assumed, monster.body.kind(&scenario.imported).is_some()) {
                (true, true) => badge("warn", "assumed from its id"),
                (true, false) => badge("warn", "stand-in box"),
                (false, _) => monster.body.imported_id().map(|_| badge("", "from its export")).into_any(),
            };
            let change =
                Button::new(format!("Reassign id {id}"), move || sandbox.dialog.set(Some(Dialog::Picker(Purpose::Spawns(id)))))
                    .class("small");
            vec![
                id.to_string().into_any(),
                view! { {monster.name(&scenario.imported).to_owned()}" "{basis} }.into_any(),
                counted(with_id(id).count(), "spawn").into_any(),
                change.view(),
            ]
        };
        let rows = firsts
            .filter(|&(id, monster)| with_id(id).next().is_some_and(|first| std::ptr::eq(first, monster)))
            .map(row)
            .collect();
        table("Spawns by id", headings(&["Id", "Body", "Count", "Change"]), rows)
    };
    view! {
        <h3>"Spawns"</h3>
        {paragraph("quiet", "Spawn points are not all alive at once.")}
        {when(has_guesses, || paragraph("doubt", "Ids differ between game versions. Add the monsters' exports, or String/Mob.img, to be sure of the marked bodies."))}
        {slider(get(|| "Percent of spawns kept".into()), 0, get(|| 100), (get(move || unthinned(sandbox).1), set(thin)))}
        {dynamic(kinds)}
    }
    .into_any()
}
