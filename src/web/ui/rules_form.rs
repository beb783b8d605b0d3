use leptos::prelude::*;
use strum::VariantArray;

use super::{Change, Checkbox, Choice, Control, Segmented};
use crate::common::text::capitalised;

use crate::maple::targeting::{Rules, Switch};
use crate::maple::words;

/// The choice of rules, folded away under their name.
#[component]
pub fn RuleSettings(
    /// The rules.
    control: Control<Rules>,
) -> impl IntoView {
    let rules = move || control.get().unwrap_or_default();
    let checkbox = move |&switch: &Switch| {
        let set = move |is_on| control.set(rules().with(switch, is_on), Change::Final);
        let label = capitalised(words::switch_claim(switch, true));
        view! { <Checkbox label control=Control::new(move || rules().has(switch), set) /> }
    };
    let sources = vec![Choice::new(Rules::RELEASE, "OSMS"), Choice::new(Rules::BANDS, "MeowDB")];
    view! {
        <details class="rule-settings">
            <summary>{move || format!("Using {}", words::rules_name(rules()))}</summary>
            <Segmented label="Two fan sites give different rules. Follow" control choices=sources />
            {Switch::VARIANTS.iter().map(checkbox).collect_view()}
        </details>
    }
}
