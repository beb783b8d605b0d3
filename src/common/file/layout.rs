//! JSON laid out as people write these files, which serde_json's own two layouts are not.

use serde::Serialize;
use serde_json::{Value, json};

/// The fewest characters.
pub fn compact(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("every key of these types is text")
}

/// A small value on one line.
pub fn inline(value: &impl Serialize) -> String {
    laid_out(&json!(value), 1)
}

/// One line for each member of the top object, and for each record in a list.
pub fn pretty(value: &impl Serialize) -> String {
    laid_out(&json!(value), 0) + "\n"
}

/// Gives [`pretty`] JSON, unless the indents would take a file past `limit`, or it is too long for
/// anyone to read. It then gives [`compact`] JSON.
pub fn pretty_within(value: &impl Serialize, limit: usize) -> String {
    const READABLE: usize = 8 * 1024 * 1024;
    let json = compact(value);
    if json.len() > READABLE {
        return json;
    }
    let file = pretty(value);
    if file.len() > limit { json } else { file }
}

fn laid_out(value: &Value, depth: usize) -> String {
    let inner = |value| laid_out(value, depth + 1);
    let (open, parts, close): (_, Vec<_>, _) = match value {
        Value::Object(members) => {
            let member = |(key, value)| format!("{}: {}", compact(key), inner(value));
            ('{', members.iter().map(member).collect(), '}')
        }
        Value::Array(items) => ('[', items.iter().map(inner).collect(), ']'),
        _ => return compact(value),
    };
    let holds_records = value[0].is_object() || parts.iter().any(|part| part.contains('\n'));
    if parts.is_empty() || depth > 0 && !holds_records {
        return format!("{open}{}{close}", parts.join(", "));
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}
