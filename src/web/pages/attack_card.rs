use leptos::prelude::*;

use crate::common::picture::ViewArea;
use crate::common::picture::palette::WHITE;
use crate::common::text::capitalised;
use crate::interaction::attack_page::path_to;
use crate::maple::diagram::{DrawOptions, Overlay};
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::scenario::demo;
use crate::maple::summary::{Summary, bounds};
use crate::maple::{Answer, Scenario, words};
use crate::web::ui::*;

/// An area that holds the player and all of these attacks, so that their pictures can share one scale.
pub fn room_for<'a>(attacks: impl IntoIterator<Item = &'a Summary>) -> Rect<Ahead> {
    let widest = |attack: &Summary| {
        attack.passive.iter().fold(attack.area, |area, passive| area.union(bounds(&passive.with)))
    };
    attacks.into_iter().map(widest).fold(Rect::new(-25, -62, 130, 8), Rect::union)
}

/// A link to an attack's page, with its picture and its reach.
#[component]
pub fn AttackCard(
    /// The attack.
    summary: Summary,
    /// What the picture holds, if that is more than this attack.
    #[prop(optional)]
    room: Option<Rect<Ahead>>,
    /// The page's character does not have it yet.
    #[prop(optional)]
    is_unlearned: bool,
) -> impl IntoView {
    let bare =
        Scenario { monsters: Vec::new(), rules: summary.rules, ..demo(summary.attack.clone()) };
    let answer = Answer::new(bare).expect("a catalogue attack's demo is valid");
    let view =
        ViewArea::framing(answer.scene.player.rect_on_map(room.unwrap_or(room_for([&summary]))));
    let other_reach = summary.passive.clone().map(|passive| {
        if summary.attack.range_passive > 0 { passive.without } else { passive.with }
    });
    let overlays =
        other_reach.map(|shape| Overlay::ghost(shape, WHITE.faded(70), "")).into_iter().collect();
    let details =
        [summary.settings(), summary.skill.map(words::classes).into_iter().collect()].concat();
    let path = path_to(&summary, &Viewer::get().settings.read());
    view! {
        <a class="card" href=dom::href(&path)>
            <Thumbnail
                answer
                view
                options=DrawOptions {
                    overlays,
                    ..DrawOptions::default()
                }
            />
            <strong>{summary.name.clone()}</strong>
            <span>{summary.reach()}</span>
            <small>{summary.condition()}</small>
            <small>{capitalised(&details.join(" · "))}</small>
            {summary.skill.is_some_and(|skill| skill.is_cot2()).then(Cot2Badge)}
            {is_unlearned.then(|| view! { <Badge text="Not learned yet" /> })}
        </a>
    }
}
