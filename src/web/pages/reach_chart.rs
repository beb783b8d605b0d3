use leptos::prelude::*;

use crate::maple::catalog::WeaponGroup;
use crate::maple::targeting::SHOT_NEAR;
use crate::web::ui::{Badge, dom};

/// "Shot 300 · Lying down 55", with the shot only if its reach is given.
pub fn special_reaches(group: WeaponGroup, shot: Option<i32>) -> String {
    let mut reaches = Vec::from_iter(shot.map(|reach| ("Shot", reach)));
    reaches.extend(group.special_reaches().into_iter().filter(|&(name, _)| name != "Shot"));
    let reaches = reaches.into_iter().map(|(name, reach)| format!("{name} {reach}"));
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
    /// The far edge of its shot, if the bar is to show that and not its swing.
    shot: Option<i32>,
    /// The reach that fills the bar.
    scale: i32,
) -> impl IntoView {
    let WeaponGroup { weapon, set, .. } = group;
    let (farthest, shortest) = group.reach();
    let (start, farthest, shortest, remark) = match shot {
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
            viewBox=format!("0 0 {scale} 1")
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
