//! Chaining moves, in the Move panel.

use leptos::prelude::*;

use super::fighter::ActRows;
use super::settings::Lab;
use crate::editor::lab::NextHit;
use crate::web::ui::*;

/// The moves that the edited move's performer chains, and the button that adds one.
#[component]
pub fn ComboFields() -> impl IntoView {
    let editor = Lab::get();
    let fighter = editor.watch(|editor| editor.chained_fighter());
    let is_chain =
        editor.watch(|editor| editor.scene().fighters[editor.chained_fighter()].acts.len() > 1);
    let hits = editor.watch(|editor| editor.next_hits());
    let choices = Memo::new(move |_| {
        hits.get().into_iter().map(|(next, name)| Choice::new(next, &name)).collect::<Vec<_>>()
    });
    let picked = RwSignal::new(None);
    let next = move || {
        let hits = hits.read();
        let is_offered = |picked: &NextHit| hits.iter().any(|(next, _)| next == picked);
        picked.get().filter(is_offered).unwrap_or(hits[0].0)
    };
    let control = Control::new(next, move |next| picked.set(Some(next)));
    let add = move || editor.update(|editor| editor.add_next_hit(next()));
    view! {
        <div class="fields combo" role="group" aria-label="Combo">
            <SelectField label="Next hit" control choices />
            <Button label="Add next hit" repeats=true on_click=add />
            <Show when=move || is_chain.get()>
                <div class="statuses acts">
                    <For each=move || [fighter.get()] key=|fighter| *fighter let:fighter>
                        <ActRows fighter />
                    </For>
                </div>
            </Show>
        </div>
    }
}
