//! The tick, the view, the move and the panel that a link's sender had. They travel in its query.

use leptos::prelude::*;

use super::settings::Lab;
use crate::common::Keyword;
use crate::common::picture::ViewArea;
use crate::editor::lab::Panel;
use crate::web::ui::address;

/// A link with what is on screen now.
pub fn added_to(link: &str, editor: Lab) -> String {
    let query = editor.peek(|editor| {
        let mut query = format!("?tick={}", editor.tools.tick);
        if let Some([left, top, right, bottom]) = editor.view.chosen().map(ViewArea::edges) {
            query += &format!("&view={left}_{top}_{right}_{bottom}");
        }
        if editor.tools.panel == Panel::Window {
            query += &format!("&panel=window&defence={}", editor.tools.defence.keyword());
        } else if matches!(editor.tools.panel, Panel::Check | Panel::Moves) {
            query += &format!("&panel={}", editor.tools.panel.keyword());
        }
        if let Some(number) = editor.chosen_move_number() {
            query += &format!("&move={number}");
        }
        query
    });
    link.replacen('#', &format!("{query}#"), 1)
}

/// Keeps the address true to what is on screen.
pub fn follow(editor: Lab) {
    // These would be wrong for another scene, and for this one once it has been edited.
    let is_as_sent = editor.watch(|editor| editor.is_read_only());
    Effect::new(move || {
        if !is_as_sent.get() {
            ["tick", "view", "defence"].into_iter().for_each(|key| address::set_param(key, None));
        }
    });
    editor.keep_param("move", "", |editor| {
        editor.chosen_move_number().map_or(String::new(), |number| number.to_string())
    });
    editor.keep_param("panel", "defender", |editor| editor.tools.panel.keyword().into());
}
