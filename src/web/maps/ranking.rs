//! The ranked maps: five large cards, the offer of their real terrain, and then the rest.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::cards::RankedCard;
use super::ratings::{LEADERS, Ratings};
use super::service::{Service, ServiceQuestion};
use crate::common::text::counted;
use crate::maple::catalog::HuntingMap;
use crate::maple::training::RankedMap;
use crate::maple::words::maps::NOT_MODELLED;
use crate::web::ui::*;

#[component]
pub fn Ranking(
    /// Best first.
    maps: Signal<Vec<RankedMap>>,
    /// The key of the attack that they are ranked for.
    attack: Signal<String>,
    /// The page's.
    ratings: Ratings,
    /// The service, if the page may ask one.
    service: Option<Service>,
) -> impl IntoView {
    let cards = move |is_large: bool| {
        let numbered = maps.get().into_iter().zip(1..);
        let own = numbered.filter(|(_, number)| (*number <= LEADERS) == is_large);
        own.map(|(map, number)| view! { <RankedCard map number attack=attack.get() is_large /> })
            .collect_view()
    };
    let lacking = Memo::new(move |_| {
        let (maps, at_hand) = (maps.read(), ratings.at_hand.read());
        let leaders = maps.iter().take(LEADERS).filter(|map| !at_hand.contains(&map.id));
        leaders.filter_map(|map| HuntingMap::with_id(map.id)).collect::<Vec<_>>()
    });
    let searching = move || match ratings.unsearched.get() {
        0 => String::new(),
        count => format!("Searching the real terrain of {}…", counted(count, "map")),
    };
    view! {
        <ol class="cards maps leaders">{move || cards(true)}</ol>
        <div class="under-leaders">
            <p class="quiet">
                "A figure with \"about\" is an estimate, from the map's most crowded floors. "
                {NOT_MODELLED}" "<span role="status">{searching}</span>
            </p>
            {service.map(|service| view! { <RealTerrain service lacking /> })}
        </div>
        <Show when=move || { maps.read().len() > LEADERS }>
            <h2>"The rest for your level"</h2>
            <ol class="cards maps">{move || cards(false)}</ol>
        </Show>
    }
}

/// Gets the leaders' terrain from the service, one map at a time.
#[component]
fn RealTerrain(
    /// The page's.
    service: Service,
    /// The leaders whose terrain is not here.
    lacking: Memo<Vec<&'static HuntingMap>>,
) -> impl IntoView {
    let (is_wanted, problems) = (RwSignal::new(false), RwSignal::new(String::new()));
    let fetch_all = move || {
        let maps = lacking.get_untracked();
        problems.set(String::new());
        spawn_local(async move {
            for map in maps.into_iter().take_while(|_| !is_wanted.is_disposed()) {
                let Err(no_map) = service.fetch(map).await else { continue };
                problems.try_update(|problems| *problems += &format!("{} ", no_map.message));
                if !no_map.is_about_map {
                    break;
                }
            }
            is_wanted.try_set(false);
        });
    };
    // The ranking that it was for is gone.
    on_cleanup(move || service.cancel());
    let begin = move || {
        is_wanted.set(true);
        if service.is_allowed.get_untracked() {
            fetch_all();
        }
    };
    view! {
        <Show when=move || !is_wanted.get() && !lacking.read().is_empty()>
            <p class="links">
                <Button label="Check these for safe spots" on_click=begin />
            </p>
        </Show>
        <Show when=move || is_wanted.get()>
            <ServiceQuestion service on_yes=fetch_all />
        </Show>
        <Paragraph class="try" text=problems is_alert=true />
    }
}
