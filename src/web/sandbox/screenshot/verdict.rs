//! The flow's last screen: the verdict, what would have hit, and ways to correct the marks.

use leptos::prelude::*;

use crate::common::Keyword;
use crate::editor::sandbox::screenshot::{AttackOutcome, Findings};
use crate::editor::sandbox::{Edit, Question, Tool};
use crate::editor::{Editor, SaveState};
use crate::interaction::Key;
use crate::interaction::attack_form::attack_label;
use crate::interaction::player::Player;
use crate::maple::scenario::Item;
use crate::maple::targeting::Status;
use crate::maple::words;
use crate::web::editing::Dialog;
use crate::web::sandbox::Sandbox;
use crate::web::ui::*;

/// Each button that nudges, with the key that it stands for.
const NUDGES: [(&str, Glyph, &str); 4] = [
    ("Nudge left", Glyph::LEFT, "arrowleft"),
    ("Nudge up", Glyph::UP, "arrowup"),
    ("Nudge down", Glyph::DOWN, "arrowdown"),
    ("Nudge right", Glyph::RIGHT, "arrowright"),
];

#[component]
pub fn VerdictScreen() -> impl IntoView {
    let editor = Sandbox::get();
    let player = expect_context::<RwSignal<Player>>();
    let monster = editor.watch(Editor::monster_in_question);
    let findings = Memo::new(move |_| {
        let answer = editor.settled.get();
        let monster = monster.get().filter(|&monster| monster < answer.scenario.monsters.len())?;
        Some(Findings::of(&answer, monster, player.read().character()))
    });
    let fixes = Memo::new(move |_| findings.get().map(|found| found.fixes).unwrap_or_default());
    let remarks = move || {
        let remarks = findings.get().into_iter().flat_map(|found| found.remarks);
        remarks.map(|text| view! { <p class="quiet">{text}</p> }).collect_view()
    };
    let attack_button = move |AttackOutcome { attack, is_in_use, .. }| {
        let label = attack_label(&attack);
        let choose = move || editor.edit(Edit::UseAttack(attack.clone()));
        view! { <Button label class="small" pressed=is_in_use on_click=choose /> }
    };
    let attacks = move || {
        findings.get().into_iter().flat_map(|found| found.attacks).map(attack_button).collect_view()
    };
    let saved = editor.watch(|editor| match editor.save_state() {
        SaveState::Saved if !editor.is_bitmap_unkept() => {
            "Saved in this browser. The picture never leaves it."
        }
        _ => "Not saved in this browser. Share can save it as a file.",
    });
    view! {
        <Headline answer=editor.shown />
        <Monsters />
        <Show when=move || !fixes.read().is_empty()>
            <div class="would-hit">
                <h2>"What would have hit it"</h2>
                <ul>
                    {move || {
                        fixes.get().into_iter().map(|fix| view! { <li>{fix}</li> }).collect_view()
                    }}
                </ul>
            </div>
        </Show>
        {remarks}
        <Corrections />
        <div class="choices attacks" role="group" aria-label="The attack that you used">
            {attacks}
        </div>
        <div class="fields">
            <Button
                label="Share"
                icon=Glyph::SHARE
                class="primary"
                on_click=editor.opens(Dialog::Share)
            />
            <Button label="Edit" on_click=editor.does(Editor::leave_flow) />
            <button type="button" data-pick="picture">
                "New screenshot"
            </button>
        </div>
        <p class="quiet saved">
            {move || {
                format!("{}. {}", words::attack_title(&editor.settled.get().loadout()), saved.get())
            }}
        </p>
    }
}

/// Each monster's verdict and reason, once there are several for the headline to sum up.
#[component]
fn Monsters() -> impl IntoView {
    let editor = Sandbox::get();
    let in_question = editor.watch(Editor::monster_in_question);
    let rows = move || {
        let answer = editor.settled.get();
        let count = answer.trace.monsters.len();
        let row = |monster: usize| {
            let verdict = answer.trace.monsters[monster].verdict;
            let (status, instead) = match answer.close_call(monster) {
                Some(_) => (Status::Kept, Some((Glyph::DOT, "too close to call"))),
                None => (Status::Settled(verdict), None),
            };
            let select =
                move |_| editor.update(|editor| editor.select(vec![Item::Monster(monster)]));
            view! {
                <li
                    class:selected=move || in_question.get() == Some(monster)
                    data-monster=monster
                    data-verdict=verdict.keyword()
                >
                    <button type="button" on:click=select>
                        <b>{answer.monster_title(monster)}</b>
                        <VerdictBadge status instead />
                        <span class="evidence">{words::reason(&answer, monster)}</span>
                    </button>
                </li>
            }
        };
        (count > 1)
            .then(|| view! { <ol class="rows">{(0..count).rev().map(row).collect_view()}</ol> })
    };
    view! { {rows} }
}

/// Adds what the marks lack, and nudges or deletes whatever is selected.
#[component]
fn Corrections() -> impl IntoView {
    let editor = Sandbox::get();
    let in_hand = editor.watch(|editor| editor.tools.tool);
    let selected =
        editor.watch(|editor| editor.only_selected().map(|item| (item, editor.describe(item))));
    let tool_button = move |(label, tool): (&'static str, Tool)| {
        let is_held = move || in_hand.get() == tool;
        let toggle = move || {
            editor.update(|editor| editor.pick_up(if is_held() { Tool::Select } else { tool }))
        };
        view! { <Button label icon=Glyph::PLUS pressed=is_held on_click=toggle /> }
    };
    let nudge_button = move |(label, icon, name): (&'static str, Glyph, &'static str)| {
        let key = Key { name: name.into(), ..Key::default() };
        view! {
            <IconButton
                label
                icon
                repeats=true
                on_click=move || _ = editor.update(|editor| editor.key(&key))
            />
        }
    };
    let advice = move || {
        String::from(match in_hand.get() {
            Tool::Platform => "Drag along the ledge, where feet would stand on it.",
            Tool::Wall => "Drag up the face of the wall, or tap its foot.",
            _ if selected.read().is_some() => "",
            _ => "Drag any mark to correct it, or tap it to nudge it.",
        })
    };
    view! {
        <div class="choices corrections" role="group" aria-label="Add to the picture">
            <Button
                label="Monster"
                icon=Glyph::PLUS
                on_click=move || editor.update(|editor| editor.ask(Question::Monster))
            />
            {[("Ledge", Tool::Platform), ("Wall", Tool::Wall)].map(tool_button)}
            <span class="history">
                <IconButton
                    label="Undo"
                    icon=Glyph::UNDO
                    repeats=true
                    on_click=editor.does(Editor::undo)
                />
                <IconButton
                    label="Redo"
                    icon=Glyph::REDO
                    repeats=true
                    on_click=editor.does(Editor::redo)
                />
            </span>
        </div>
        <Paragraph class="quiet" text=advice />
        <Show when=move || selected.read().is_some() && !in_hand.get().adds()>
            <div class="choices nudges" role="group" aria-label="Nudge">
                <b>{move || selected.get().map(|(_, name)| name)}</b>
                {NUDGES.map(nudge_button)}
                <Show when=move || {
                    selected.read().as_ref().is_some_and(|(item, _)| *item != Item::Player)
                }>
                    <Button label="Delete" on_click=move || editor.edit(Edit::Delete) />
                </Show>
            </div>
        </Show>
    }
}
