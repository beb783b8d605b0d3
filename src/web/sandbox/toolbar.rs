use crate::web::editing::{Dialog, KeysButton, MonsterUse};
use leptos::prelude::*;
use strum::VariantArray;

use super::Sandbox;
use crate::editor::sandbox::Tool;
use crate::maple::Scenario;
use crate::maple::targeting::Method;
use crate::web::ui::*;

fn glyph(tool: Tool) -> Glyph {
    match tool {
        Tool::Select => Glyph::SELECT,
        Tool::SelectMany => Glyph::SELECT_MANY,
        Tool::Pan => Glyph::PAN,
        Tool::Monster => Glyph::MONSTER,
        Tool::Crowd => Glyph::CROWD,
        Tool::Platform => Glyph::PLATFORM,
        Tool::Wall => Glyph::WALL,
        Tool::Meso => Glyph::MESO,
        Tool::Label => Glyph::LABEL,
        Tool::Ruler => Glyph::RULER,
        Tool::Arrow => Glyph::ARROW,
        Tool::Circle => Glyph::CIRCLE,
        Tool::Picture => Glyph::PICTURE,
    }
}

/// A button for each tool.
#[component]
pub fn Toolbar() -> impl IntoView {
    let editor = Sandbox::get();
    let in_hand = editor.watch(|editor| editor.tools.tool);
    let has_chosen = StoredValue::new(false);
    let uses_mesos = move || matches!(editor.settled.get().trace.method, Method::Drops { .. });
    let has_picture = editor.watch_scene(Scenario::has_picture);
    let applies = move |tool| match tool {
        Tool::Meso => uses_mesos(),
        Tool::Picture => has_picture.get(),
        _ => true,
    };
    let pick_up = move |tool| {
        editor.update(|editor| editor.pick_up(tool));
        // After the first choice, the inspector offers the picker, so that placing several is
        // quick.
        if tool == Tool::Monster && !has_chosen.get_value() {
            has_chosen.set_value(true);
            editor.open(Dialog::Picker(MonsterUse::Brush));
        }
    };
    let button = move |&tool: &Tool| {
        view! {
            <Show when=move || applies(tool)>
                <Button
                    label=tool.words().0
                    icon=glyph(tool)
                    class=if matches!(tool, Tool::Arrow | Tool::Circle) {
                        "tool terse"
                    } else {
                        "tool"
                    }
                    pressed=move || in_hand.get() == tool
                    on_click=move || pick_up(tool)
                />
            </Show>
        }
    };
    let snaps =
        editor.tool(|editor| editor.tools.snaps, |editor, is_on| editor.tools.snaps = is_on);
    view! {
        <div class="tools" role="group" aria-label="Tools">
            {Tool::VARIANTS.iter().map(button).collect_view()}
            <Checkbox label="Snap" control=snaps />
            <KeysButton editor />
        </div>
    }
}
