use std::sync::Arc;

use leptos::prelude::*;

use super::dom::href;
use crate::common::Keyword;
use crate::maple::Answer;
use crate::maple::scenario::trials::trial;
use crate::maple::words::{self, Dispute};

/// The chip that follows a verdict on which the sources disagree. It opens their two accounts, and
/// the test that settles them.
#[component]
pub fn Unconfirmed(
    /// The run that the verdict is from.
    answer: Signal<Arc<Answer>>,
) -> impl IntoView {
    view! { <Disputes disputes=Memo::new(move |_| words::disputes(&answer.get())) /> }
}

/// The Unconfirmed chip for any statement. It is left out while nothing is disputed.
#[component]
pub fn Disputes(
    /// The rules that would change the statement.
    disputes: Memo<Vec<Dispute>>,
) -> impl IntoView {
    let dispute = |Dispute { switch, accounts }| {
        let trial = trial(switch);
        view! {
            <div>
                <b>{switch.about().heading}</b>
                <ul>{accounts.map(|account| view! { <li>{account}</li> })}</ul>
                <p>
                    "A test in the game settles it: "
                    <a href=href(
                        &format!("settle/#{}", switch.keyword()),
                    )>{trial.title.as_str()}</a>
                </p>
            </div>
        }
    };
    view! {
        <Show when=move || !disputes.read().is_empty()>
            <details class="unconfirmed">
                <summary>"Unconfirmed"</summary>
                {move || disputes.get().into_iter().map(dispute).collect_view()}
            </details>
        </Show>
    }
}
