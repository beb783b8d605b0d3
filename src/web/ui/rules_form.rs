use leptos::prelude::*;
use strum::VariantArray;

use super::{Checkbox, Choice, Control, Segmented};
use crate::common::Keyword;
use crate::common::text::capitalised;
use crate::editor::Entry;
use crate::maple::targeting::{Reading, Switch};
use crate::maple::words;

/// The choice of rules, folded away under their name.
#[component]
pub fn RuleSettings(
    /// The rules, as an address holds them.
    control: Control,
) -> impl IntoView {
    let reading = move || control.text().parse::<Reading>().unwrap_or_default();
    let checkbox = move |&switch: &Switch| {
        let set = move |text: String| {
            control.set(reading().with(switch, text == "true").to_string(), Entry::Chosen);
        };
        let label =
            format!("{} ({})", capitalised(words::switch_claim(switch, true)), switch.keyword());
        view! { <Checkbox label control=Control::new(move || reading().has(switch).to_string(), set) /> }
    };
    let sources =
        vec![Choice::new(Reading::Release, "OSMS"), Choice::new(Reading::Bands, "MeowDB")];
    view! {
        <details class="rule-settings">
            <summary>{move || format!("Using {}", words::rules(reading()))}</summary>
            <Segmented label="Two fan sites give different rules. Follow" control choices=sources />
            {Switch::VARIANTS.iter().map(checkbox).collect_view()}
        </details>
    }
}
