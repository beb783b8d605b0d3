use crate::maple::catalog::{WeaponGroup, catalog};
use crate::maple::targeting::SHOT_NEAR;
use leptos::prelude::*;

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
    /// A weapon that shoots shows its shot, and every bar is on the scale of the longest shot.
    #[prop(optional)]
    with_shots: bool,
) -> impl IntoView {
    let WeaponGroup { weapon, set, .. } = group;
    let ((farthest, shortest), (longest, _)) = (group.reach(), WeaponGroup::all()[0].reach());
    let shots = catalog().weapons().iter().filter_map(|weapon| weapon.range);
    let longest = shots.filter(|_| with_shots).fold(longest, i32::max);
    let (start, farthest, shortest, remark) = match weapon.range.filter(|_| with_shots) {
        Some(range) => (SHOT_NEAR, range, range, format!("swing {farthest}")),
        None => (0, farthest, shortest, format!("shortest {shortest}")),
    };

    let is_from_beta = weapon.actions.iter().any(|action| set.is_beta_only(action));
    view! {
        <div class="who">
            <a href=dom::href(&weapon.path(&set.key))>{weapon.name.as_str()}</a>
            {is_from_beta.then(|| view! { <Badge text="beta only" /> })}
            <small>{items}</small>
        </div>
        <svg
            class="bar"
            viewBox=format!("0 0 {longest} 1")
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <rect class="farthest" x=start width=farthest - start height="1"></rect>
            <rect class="shortest" x=start width=shortest - start height="1"></rect>
        </svg>
        <div class="amount">
            <strong>{format!("{farthest} px")}</strong>
            <small>{remark}</small>
        </div>
    }
}
