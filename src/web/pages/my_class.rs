use leptos::prelude::*;

use crate::maple::catalog::Job;
use crate::maple::scenario::Character;
use crate::maple::summary::Summary;
use crate::maple::words;
use crate::web::ui::player::{self, CHARACTER_KEY, Remembered};
use crate::web::ui::*;

/// The home page's question, and the reach of the player's attacks once they have answered it.
#[component]
pub fn MyClass() -> impl IntoView {
    let mine = Remembered::new(CHARACTER_KEY);
    let character = move || Character::read(&mine.text.read());
    let choose =
        move |job: Option<Job>| mine.set(job.map(Character::of).unwrap_or_default().to_string());
    let control = Control::new(move || character().job, choose);
    let choices = player::class_choices();
    let row = |attack| {
        let summary = Summary::new(&attack, player::rules());
        view! {
            <li>
                <a href=dom::href(&summary.path)>{summary.name}</a>
                <span>{words::span(summary.area)}</span>
            </li>
        }
    };
    let attacks = move || {
        character().job.map(|job| {
            view! {
                <ul>{character().attacks().into_iter().map(row).collect_view()}</ul>
                <a href=dom::href(
                    &job.path(),
                )>"See them drawn, and set your weapon and skill levels"</a>
            }
        })
    };
    view! {
        <div class="my-class needs-script">
            <SelectField label="What is your class?" control choices />
            <Paragraph class="try" text=mine.problem is_alert=true />
            {attacks}
        </div>
    }
}
