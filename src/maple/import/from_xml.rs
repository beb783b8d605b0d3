//! HaRepacker's and WzComparerR2's XML as a tree. It is streamed, so depth is refused before it can
//! exhaust the stack.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::ImportError;
use super::tree::{Imported, Tree, Value};
use crate::common::text::{one_line, shortened, whole_number};
use crate::common::{check_limit, limits};

pub(super) fn tree(text: &str) -> Imported<Tree<'static>> {
    let mut reader = Reader::from_str(text);
    let mut tree = Tree::new();
    let mut open = Vec::new();
    let fail = |offset: u64, problem: String| {
        let line = 1 + text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count();
        ImportError::Xml { line, problem }
    };
    let malformed = |offset, error: quick_xml::Error| match error {
        quick_xml::Error::Syntax(_) if !text.trim_end().ends_with('>') => {
            fail(u64::MAX, "the file is cut off".into())
        }
        error => fail(
            offset,
            format!("this is not valid XML ({})", one_line(&shortened(&error.to_string(), 120))),
        ),
    };
    loop {
        let event =
            reader.read_event().map_err(|error| malformed(reader.error_position(), error))?;
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                let (name, value) = read_element(element)
                    .map_err(|error| malformed(reader.buffer_position(), error))?;
                let index = tree.add(open.last().copied().unwrap_or(Tree::ROOT), name, value);
                tree.check_size()?;
                if matches!(event, Event::Start(_)) {
                    open.push(index);
                    check_limit("the file", open.len(), limits::DEPTH, "levels of nesting")?;
                }
            }
            Event::End(_) => drop(open.pop()),
            Event::DocType(_) => return Err(ImportError::Entities),
            Event::Eof if open.is_empty() => return Ok(tree),
            Event::Eof => return Err(fail(u64::MAX, "the file is cut off".into())),
            _ => {}
        }
    }
}

fn read_element(
    element: &BytesStart,
) -> Result<(Cow<'static, str>, Value<'static>), quick_xml::Error> {
    let (mut name, mut value, mut x, mut y) = (String::new(), None, None, None);
    // The check for repeated attributes takes quadratic time.
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute?;
        // A bare ampersand in some description should not cost the whole file.
        let text = || {
            attribute.unescape_value().unwrap_or_else(|_| String::from_utf8_lossy(&attribute.value))
        };
        match attribute.key.as_ref() {
            b"name" => name = text().into_owned(),
            b"value" if element.name().as_ref() != b"png" => value = Some(text().into_owned()),
            b"x" => x = whole_number(&text()),
            b"y" => y = whole_number(&text()),
            _ => {}
        }
    }
    let value = match (element.name().as_ref(), value) {
        (b"vector", pair) => {
            let joined = || {
                let (x, y) = pair.as_ref()?.split_once(',')?;
                whole_number(x).zip(whole_number(y))
            };
            x.zip(y).or_else(joined).map_or(Value::None, |(x, y)| Value::Vector(x, y))
        }
        (b"uol", Some(path)) => Value::Link(path.into()),
        (_, Some(text)) => Value::Text(text.into()),
        (_, None) => Value::None,
    };
    Ok((name.into(), value))
}
