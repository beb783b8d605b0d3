//! HaRepacker's JSON, and maplestory.io's map JSON, as a tree.

use super::tree::{Tree, Value};
use crate::json::Json;
use crate::text::whole_number;

/// Pictures, pointers to pictures, and a name that repeats the key.
pub(super) const SKIPPED: [&str; 8] = ["_image", "_dirName", "_inlink", "_outlink", "_width", "_height", "_format", "_format2"];

pub(super) fn tree(json: Json) -> Tree {
    let mut tree = Tree::new();
    add_children(&mut tree, Tree::ROOT, json);
    tree
}

/// Consumes the JSON as it goes, so that a large file is not held twice.
fn add_children<'a>(tree: &mut Tree<'a>, parent: usize, json: Json<'a>) {
    let children = match json {
        Json::Object(members) => members,
        Json::List(items) => items.into_iter().enumerate().map(|(index, item)| (index.to_string().into(), item)).collect(),
        _ => return,
    };
    for (name, child) in children.into_iter().filter(|(name, child)| !name.starts_with('_') && *child != Json::Null) {
        let index = tree.add(parent, name, value(&child));
        add_children(tree, index, child);
    }
}

fn value<'a>(json: &Json<'a>) -> Value<'a> {
    let number = |key| match json.get(key)? {
        Json::Int(number) => Some(*number),
        Json::Text(text) => whole_number(text),
        _ => None,
    };
    let is_link = matches!(json.get("_dirType"), Some(Json::Text(kind)) if kind.eq_ignore_ascii_case("uol"));
    match json.get("_value").unwrap_or(json) {
        Json::Text(path) if is_link => Value::Link(path.clone()),
        Json::Text(text) => Value::Text(text.clone()),
        Json::Int(number) => Value::Number(*number),
        Json::Bool(set) => Value::Number((*set).into()),
        _ => number("_x").zip(number("_y")).map_or(Value::None, |(x, y)| Value::Vector(x, y)),
    }
}
