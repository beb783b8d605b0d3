//! JSON laid out as people write these files, which serde_json's own two layouts are not.

use serde::Serialize;

use super::{items, members};

/// The fewest characters.
pub fn compact(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("every key of these types is text")
}

/// A small value on one line.
pub fn inline(value: &impl Serialize) -> String {
    laid_out(&compact(value), 1)
}

/// One line for each member of the top object, and for each record in a list.
pub fn pretty(value: &impl Serialize) -> String {
    laid_out(&compact(value), 0) + "\n"
}

/// The same, unless the indents would take a file past `limit`, or it is too long for anyone to
/// read.
pub fn pretty_within(value: &impl Serialize, limit: usize) -> String {
    const READABLE: usize = 8 * 1024 * 1024;
    let json = compact(value);
    let file = (json.len() <= READABLE).then(|| laid_out(&json, 0) + "\n");
    file.filter(|file| file.len() <= limit).unwrap_or(json)
}

fn laid_out(json: &str, depth: usize) -> String {
    let parts: Vec<String> = if json.starts_with('{') {
        let members = members(json).into_iter().flatten();
        members
            .map(|(key, value)| format!("{}: {}", compact(&key), laid_out(value.get(), depth + 1)))
            .collect()
    } else if json.starts_with('[') {
        items(json).into_iter().flatten().map(|item| laid_out(item.get(), depth + 1)).collect()
    } else {
        return json.into();
    };
    let (open, close) = (&json[..1], &json[json.len() - 1..]);
    let holds_records = json.starts_with("[{") || parts.iter().any(|part| part.contains('\n'));
    if parts.is_empty() || depth > 0 && !holds_records {
        return format!("{open}{}{close}", parts.join(", "));
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}
