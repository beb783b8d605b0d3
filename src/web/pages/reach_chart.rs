use leptos::prelude::*;

use crate::maple::catalog::WeaponGroup;
use crate::web::ui::{Badge, dom};

/// "Shot 300 · Lying down 55".
pub fn special_reaches(group: WeaponGroup) -> String {
    let reaches =
        group.special_reaches().into_iter().map(|(name, reach)| format!("{name} {reach}"));
    reaches.collect::<Vec<_>>().join(" · ")
}

/// One bar of the chart of reaches.
#[component]
pub fn ReachRow(
    /// The weapons that it stands for.
    group: WeaponGroup,
    /// The names under their type.
    #[prop(into)]
    items: Signal<String>,
) -> impl IntoView {
    let WeaponGroup { weapon, set, .. } = group;
    let ((farthest, shortest), (longest, _)) = (group.reach(), WeaponGroup::all()[0].reach());
    let query = if set.key == weapon.set { String::new() } else { format!("?set={}", set.key) };
    let is_from_beta = weapon.actions.iter().any(|action| set.is_beta_only(action));
    view! {
        <div class="who">
            <a href=dom::href(
                &format!("weapons/{}/{query}", weapon.page),
            )>{weapon.name.as_str()}</a>
            {is_from_beta.then(|| view! { <Badge text="beta only" /> })}
            <small>{items}</small>
        </div>
        <svg
            class="bar"
            viewBox=format!("0 0 {longest} 1")
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <rect class="farthest" width=farthest height="1"></rect>
            <rect class="shortest" width=shortest height="1"></rect>
        </svg>
        <div class="amount">
            <strong>{format!("{farthest} px")}</strong>
            <small>{format!("shortest {shortest}")}</small>
        </div>
    }
}
