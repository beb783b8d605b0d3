//! Choosing how an exported picture looks, with a preview of it.

use leptos::prelude::*;

use super::Sandbox;
use super::spots::FoundSpots;
use crate::maple::diagram::DrawOptions;
use crate::maple::picture::{self, Options};
use crate::web::editing::{PictureButtons, site};
use crate::web::ui::*;

/// The Share dialog's part for pictures.
#[component]
pub fn PictureExport() -> impl IntoView {
    let (editor, spots) = (Sandbox::get(), FoundSpots::get().spots);
    let (mut scenario, camera, more) = editor
        .peek(|editor| (editor.scene().clone(), editor.picture_camera(), editor.export_options()));
    scenario.view = Some(camera.visible().grown(-1, -1)).filter(|view| !view.is_empty());
    let (slide, is_story) = (scenario.slide(), scenario.slide_count() > 1);
    let width = RwSignal::new(Options::default().width);
    let [light, full, own_view, alone] = [false; 4].map(RwSignal::new);
    let drawn = Memo::new(move |_| {
        let options = Options {
            width: width.get(),
            light: light.get(),
            full: full.get(),
            own_view: own_view.get(),
            slide: alone.get().then_some(slide),
            site: site(),
        };
        picture::drawn(&scenario, &options, &DrawOptions { spots: spots.get(), ..more.clone() })
            .expect("the editor holds only sound scenes")
    });
    let either =
        |first: &str, second: &str| vec![Choice::new(false, first), Choice::new(true, second)];
    let sizes = [(480, "Small"), (880, "Medium"), (1400, "Large")]
        .map(|(width, name)| Choice::new(width, format!("{name}, {width} px")));
    let preview = move || drawn.with(|(picture, description)| picture.svg(description));
    view! {
        <div
            class="preview"
            tabindex="0"
            role="group"
            aria-label="Preview"
            inner_html=preview
        ></div>
        <div class="fields">
            <SelectField label="Size" control=width choices=sizes.to_vec() />
            <Segmented label="Colours" control=light choices=either("Dark", "Light") />
            <Segmented label="Detail" control=full choices=either("Simple", "Full") />
            <Segmented label="Crop" control=own_view choices=either("Tight", "View") />
            {is_story
                .then(|| {
                    view! {
                        <Segmented label="Slides" control=alone choices=either("All", "This") />
                    }
                })}
        </div>
        <PictureButtons editor picture=move || drawn.get() />
    }
}
