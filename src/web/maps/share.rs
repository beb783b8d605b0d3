//! Passing a map on: as a link, as text for Discord, or as a picture.

use leptos::prelude::*;

use super::open_map::OpenMap;
use crate::common::link::{CHAT_CHARS, LinkError};
use crate::common::text::thousands;
use crate::interaction::map_sharing::SharedMap;
use crate::interaction::picture::PictureChoices;
use crate::maple::map_picture::map_picture;
use crate::maple::words::maps::map_headline;
use crate::web::ui::export::ExportStatus;
use crate::web::ui::*;

#[derive(Clone, PartialEq)]
struct Links {
    /// Nothing for a map that has no page of its own.
    short: Option<String>,
    whole: Result<String, LinkError>,
}

impl Links {
    fn first(&self) -> String {
        self.short.clone().or(self.whole.clone().ok()).unwrap_or_default()
    }

    fn about_whole(&self) -> String {
        let opens = "A link with the terrain opens for anyone, with no request.";
        match &self.whole {
            Ok(link) if link.len() <= CHAT_CHARS => opens.into(),
            Ok(link) => format!(
                "{opens} This one has {} characters, and Discord takes {}.",
                thousands(link.len()),
                thousands(CHAT_CHARS)
            ),
            Err(error) => error.to_string(),
        }
    }
}

fn with_shared<T>(map: OpenMap, read: impl FnOnce(SharedMap) -> T) -> T {
    read(SharedMap {
        scenario: &map.shared(),
        settings: &Viewer::get().settings.get(),
        skill_level: map.attacks.named.get().and(map.attacks.wish.read().skill_level),
        site: &address::site(),
    })
}

#[component]
pub fn Share(
    /// The address of the map's own page, if it has one.
    path: Option<String>,
) -> impl IntoView {
    let map = OpenMap::get();
    let status = ExportStatus::default();
    let has_page = path.is_some();
    let is_dragging = Memo::new(move |_| map.is_dragging.get());
    let links = Memo::new(move |before: Option<&Links>| match before {
        Some(before) if is_dragging.get() => before.clone(),
        _ => with_shared(map, |shared| Links {
            short: path.as_deref().map(|path| shared.short_link(path)),
            whole: shared.whole_link(),
        }),
    });
    let link = move || links.read().first();
    let text = move || with_shared(map, |shared| shared.chat_text(&map.pins.read(), &link()));
    let draw = move |choices: PictureChoices, headline: String| {
        let (strips, options) = (map.chosen_survey().strips, choices.options(address::site(), 0));
        (map_picture(&map.shared(), &strips, &map.pins.read(), &headline, &options), headline)
    };
    let is_unsearched = move || map.chosen_survey().found().is_none();
    view! {
        <div class="findings share">
            <label class="field">
                <span>"Link"</span>
                <input type="text" readonly prop:value=link />
            </label>
            <p class="links">
                <Button
                    label="Copy link"
                    disabled=move || link().is_empty()
                    on_click=move || status.copy(link(), "Link")
                />
                <Button
                    label="Copy for Discord"
                    disabled=is_unsearched
                    on_click=move || status.copy(text(), "Text")
                />
                <PictureDialog headline=move || map.with_scenario(map_headline) draw />
                <Show when=move || has_page>
                    <Button
                        label="Copy link with the terrain"
                        disabled=move || links.read().whole.is_err()
                        on_click=move || status.copy(links.get().whole.unwrap_or_default(), "Link")
                    />
                </Show>
            </p>
            {status.view()}
            <small>{move || links.read().about_whole()}</small>
        </div>
    }
}
