//! The tick, the view and the panel that a link's sender had. They travel in its query.

use leptos::prelude::*;

use super::settings::Lab;
use crate::common::picture::ViewArea;
use crate::common::{InputError, Keyword, Result};
use crate::editor::lab::Panel;
use crate::interaction::params::{left_out, read_number};
use crate::lab::limits;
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
        }
        query
    });
    link.replacen('#', &format!("{query}#"), 1)
}

fn read_view(text: &str) -> Result<ViewArea> {
    let edge = |edge: &str| {
        edge.parse::<i32>().ok().filter(|&edge| i64::from(edge).abs() <= 10 * limits::LENGTH)
    };
    match text.split('_').map(edge).collect::<Vec<_>>()[..] {
        [Some(left), Some(top), Some(right), Some(bottom)] if left < right && top < bottom => {
            Ok(ViewArea::from_edges([left, top, right, bottom]))
        }
        _ => Err(InputError::because("expected its left, top, right and bottom edges")),
    }
}

/// Once the page's scene is open, shows it as its address says.
pub fn follow(editor: Lab) {
    let panel = address::read("panel", Panel::from_keyword);
    let view = address::read("view", read_view);
    let defence = address::read("defence", Keyword::from_keyword);
    let tick = address::param("tick");
    editor.update(|editor| editor.tools.panel = panel.unwrap_or_default());
    Effect::new(move || {
        editor.update(|editor| {
            if let Some(text) = &tick
                && editor.has_scene()
            {
                match read_number(text, 0, editor.shown.last_tick()) {
                    Ok(tick) => editor.go_to(tick),
                    Err(error) => address::report(left_out("tick", text, &error)),
                }
            }
            if let Some(view) = view {
                editor.look_at(view);
            }
            editor.tools.defence = defence.unwrap_or(editor.tools.defence);
            editor.tools.panel = panel.unwrap_or(editor.tools.panel);
        })
    });
    // They would be wrong for another scene, and for this one once it has been edited.
    let is_as_sent = editor.watch(|editor| editor.is_read_only());
    Effect::new(move || {
        if !is_as_sent.get() {
            ["tick", "view", "defence"].into_iter().for_each(|key| address::set_param(key, None));
        }
    });
    editor.keep_param("panel", "defender", |editor| editor.tools.panel.keyword().into());
}
