//! The tick, the view and the panel that a link's sender had. They travel in its query.

use leptos::prelude::*;

use super::settings::Lab;
use crate::common::Keyword;
use crate::common::picture::ViewArea;
use crate::editor::lab::Panel;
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

fn view_in(text: &str) -> Option<ViewArea> {
    let edge = |edge: &str| {
        edge.parse::<i32>().ok().filter(|&edge| i64::from(edge).abs() <= 10 * limits::LENGTH)
    };
    let edges: [i32; 4] = text.split('_').map(edge).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (edges[0] < edges[2] && edges[1] < edges[3]).then(|| ViewArea::from_edges(edges))
}

/// Once the page's scene is open, shows it as its address says.
pub fn follow(editor: Lab) {
    let panel = address::param("panel").and_then(|panel| Panel::from_keyword(&panel).ok());
    let [tick, view, defence] = ["tick", "view", "defence"].map(address::param);
    editor.update(|editor| editor.tools.panel = panel.unwrap_or_default());
    Effect::new(move || {
        editor.update(|editor| {
            tick.iter().flat_map(|tick| tick.parse()).for_each(|tick| editor.go_to(tick));
            view.iter().flat_map(|view| view_in(view)).for_each(|view| editor.look_at(view));
            let defence = defence.as_deref().and_then(|name| Keyword::from_keyword(name).ok());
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
