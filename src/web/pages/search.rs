use leptos::prelude::*;

use crate::common::text::counted;
use crate::maple::catalog::LONGEST_QUERY;
use crate::maple::search::{Entry, Index};
use crate::web::ui::*;

/// More would only be scrolled past.
const MOST_LISTED: usize = 30;

/// The search and its results.
#[component]
pub fn Search() -> impl IntoView {
    let settings = Viewer::get().settings;
    let text = address::text_signal("q");
    let index = move |_: Option<&_>| {
        let settings = settings.get();
        Index::new(&settings.character, settings.rules)
    };
    let index = Memo::new_with_compare(index, |_, _| true);
    let found = Memo::new(move |_| index.read().find(&text.read()));
    Effect::new(|| dom::focus("main input"));
    let tally = move || match found.read().len() {
        _ if text.read().trim().is_empty() => {
            "Try a skill, a class, a weapon, a monster, a map, or a miss such as \"slope\".".into()
        }
        0 => "Nothing matches. Party buffs, summons and Mortal Blow are not listed.".into(),
        count if count > MOST_LISTED => format!("The best {MOST_LISTED} of {count} results"),
        count => counted(count, "result"),
    };
    let result = |Entry { kind, name, detail, path, .. }| {
        view! {
            <li>
                <a class="card" href=dom::href(&path)>
                    <strong>{name}" "<Badge text=kind.into() /></strong>
                    <small>{detail}</small>
                </a>
            </li>
        }
    };
    let open_first = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        address::flush();
        // Following the link itself gives the next page this one's settings.
        request_animation_frame(|| {
            if let Some(first) = dom::find(".results a") {
                first.click();
            }
        });
    };
    view! {
        <form class="filters" on:submit=open_first>
            <TextField label="Search for" kind="search" most=LONGEST_QUERY control=text />
        </form>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <ul class="results">
            {move || found.get().into_iter().take(MOST_LISTED).map(result).collect_view()}
        </ul>
    }
}
