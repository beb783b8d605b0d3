use leptos::prelude::*;

use super::picker::Purpose;
use super::{Dialog, Sandbox};
use crate::editor::Tool;
use crate::targeting::Method;
use crate::web::ui::*;

pub struct ToolInfo {
    pub tool: Tool,
    pub name: &'static str,
    pub key: &'static str,
    pub hint: &'static str,
    icon: Icon,
}

const fn info(tool: Tool, name: &'static str, key: &'static str, icon: Icon, hint: &'static str) -> ToolInfo {
    ToolInfo { tool, name, key, hint, icon }
}

pub static TOOLS: [ToolInfo; 10] = [
    info(Tool::Select, "Select", "v", Icon::SELECT, ""),
    info(
        Tool::SelectMany,
        "Select many",
        "s",
        Icon::SELECT_MANY,
        "Tap things to add them to the selection, or drag a box around them.",
    ),
    info(Tool::Pan, "Pan", "h", Icon::PAN, "Drag to move the view."),
    info(Tool::Monster, "Monster", "m", Icon::MONSTER, "Tap where it should stand."),
    info(Tool::Crowd, "Crowd", "c", Icon::CROWD, "Drag along a floor to spread a crowd over it."),
    info(Tool::Platform, "Platform", "p", Icon::PLATFORM, "Drag to draw a platform or a slope. It is solid from above."),
    info(Tool::Wall, "Wall", "w", Icon::WALL, "Drag up or down to draw a wall."),
    info(Tool::Meso, "Meso", "o", Icon::MESO, "Tap to drop mesos."),
    info(Tool::Label, "Label", "t", Icon::LABEL, "Tap where the text should go."),
    info(Tool::Ruler, "Ruler", "r", Icon::RULER, "Drag between two points to measure."),
];

pub fn view(sandbox: Sandbox) -> AnyView {
    let has_chosen = StoredValue::new(false);
    let button = move |&ToolInfo { tool, name, icon, .. }: &ToolInfo| {
        let pick_up = move || {
            sandbox.tool.set(tool);
            // After the first choice, the inspector offers the picker, so that placing several is quick.
            if tool == Tool::Monster && !std::mem::replace(&mut has_chosen.write_value(), true) {
                sandbox.dialog.set(Some(Dialog::Picker(Purpose::Brush)));
            }
        };
        let applies = move || tool != Tool::Meso || matches!(sandbox.settled.get().trace.method, Method::Drops { .. });
        when(applies, move || {
            Button::new(name, pick_up).icon(icon).class("tool").pressed(move || sandbox.tool.get() == tool).view()
        })
    };
    let mut buttons: Vec<_> = TOOLS.iter().map(button).collect();
    buttons.push(checkbox("Snap", (get(move || sandbox.snap.get()), set(move |on| sandbox.snap.set(on)))));
    buttons.push(Button::new("Keys", move || sandbox.dialog.set(Some(Dialog::Keys))).icon(Icon::KEYS).class("bare keys").view());
    view! { <div class="tools" role="group" aria-label="Tools">{buttons}</div> }.into_any()
}
