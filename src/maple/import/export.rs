//! From a file's bytes to what it holds, told by content.

use serde::{Deserialize, Serialize};

use super::afterimage::SetExport;
use super::map::MapExport;
use super::monster::MonsterExport;
use super::tree::{Imported, Node};
use super::{ImportError, MapNames, SkillExport, from_json, from_xml};
use crate::common::chat::{self, Found};
use crate::common::text::{one_line, same_keyword, shortened};
use crate::common::{check_limit, file, limits};

/// In a combined dump. The game has fewer monsters than this, and fewer maps.
const MOST_IMAGES: usize = 5_000;
/// In one table.
const MOST_NAMES: usize = 50_000;

#[derive(Serialize, Deserialize)]
pub(super) enum Export {
    Map(MapExport),
    Monster(MonsterExport),
    MapNames(MapNames),
    MonsterNames(Vec<(u32, String)>),
    SkillNames(Vec<(u32, String)>),
    Skills(Vec<SkillExport>),
    Set(SetExport),
}

/// One `.img` of a file. It can be sent between threads as JSON.
#[derive(Serialize, Deserialize)]
pub struct Image {
    pub(super) name: String,
    pub(super) export: Imported<Export>,
    pub(super) broken_link: Option<String>,
}

impl Image {
    /// Stands for a file that could not be read at all.
    pub(super) fn refused(error: ImportError) -> Self {
        Self { name: String::new(), export: Err(error), broken_link: None }
    }

    /// Its id, if it is a monster that has one.
    pub fn monster_id(&self) -> Option<u32> {
        if let Ok(Export::Monster(monster)) = &self.export { monster.id } else { None }
    }
}

/// Each image in the file. A plain export has one; a combined dump has several. A file that cannot be
/// read gives one image, which holds the reason.
pub fn read_export(file_name: &str, bytes: &[u8]) -> Vec<Image> {
    read_images(file_name, bytes).unwrap_or_else(|error| vec![Image::refused(error)])
}

fn read_images(file_name: &str, bytes: &[u8]) -> Imported<Vec<Image>> {
    let text = as_text(bytes)?;
    let found = chat::find(&text);
    let tree = match &found {
        Found::Xml(xml) if is_web_page(xml) => {
            return Err(ImportError::unrecognised(
                "this is a web page, which a browser saves in place of the raw file",
            ));
        }
        Found::Xml(xml) => from_xml::tree(xml)?,
        Found::Json(json) => from_json::tree(json)?,
        Found::Other(text) if text.trim().is_empty() => {
            return Err(chat::nothing_found(text).into());
        }
        _ => return Err(ImportError::unrecognised("this text is neither XML nor a JSON object")),
    };
    let mut images = Vec::new();
    find_images(tree.root(), &mut images)?;
    check_limit("the file", images.len(), MOST_IMAGES, ".img files")?;
    if images.is_empty() {
        // XML has an element around what JSON has at its top.
        let outermost = tree.root().written_children()?.next();
        images.push(match outermost {
            Some(element) if matches!(found, Found::Xml(_)) => element,
            _ => tree.root(),
        });
    }
    let named = images.into_iter().map(|image| {
        let name = image_name(if image.name().is_empty() { file_name } else { image.name() });
        let export = interpret(image, &name);
        Image { name, export, broken_link: tree.take_broken_link() }
    });
    Ok(named.collect())
}

fn as_text(bytes: &[u8]) -> Imported<std::borrow::Cow<'_, str>> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    if starts(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8", b"RIFF", b"BM"]) {
        return Err(ImportError::Picture);
    } else if starts(&[b"PK\x03\x04", b"\x1F\x8B", b"7z\xBC", b"Rar!"]) {
        return Err(ImportError::Archive);
    } else if starts(&[b"PKG1", b"PKG2", b"PKG4"]) {
        return Err(ImportError::Binary);
    }
    file::check_file_size(bytes.len(), limits::FILE_BYTES)?;
    // Old exports hold names in a local code page. Those are lost, but the figures are still good.
    let text = file::decode_lossy(bytes);
    if file::is_binary(&text) { Err(ImportError::Binary) } else { Ok(text) }
}

fn is_web_page(xml: &str) -> bool {
    xml.trim_start().get(..14).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype html"))
}

/// The innermost nodes named `….img`.
fn find_images<'t>(node: Node<'t>, images: &mut Vec<Node<'t>>) -> Imported<()> {
    let before = images.len();
    for child in node.written_children()? {
        if child.name().ends_with(".img") || !node.name().ends_with(".img") {
            find_images(child, images)?;
        }
    }
    if images.len() == before && node.name().ends_with(".img") {
        images.push(node);
    }
    Ok(())
}

/// "0000002" from "Copy of 0000002.img (1).json".
fn image_name(name: &str) -> String {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let marked = file.to_ascii_lowercase().find(".img");
    let stem = &file[..marked.or(file.rfind('.')).unwrap_or(file.len())];
    let words = || {
        stem.split(|c: char| !c.is_alphanumeric() && !matches!(c, '(' | ')'))
            .filter(|word| !word.is_empty() && !word.starts_with('('))
    };
    // Monster and map ids have seven digits or more.
    let id =
        stem.split(|c: char| !c.is_ascii_digit()).find(|digits| (7..=9).contains(&digits.len()));
    let stem = match id {
        Some(id) if marked.is_some() || stem.starts_with(id) => id,
        _ if marked.is_some() => words().next_back().unwrap_or(stem),
        _ => stem,
    };
    one_line(&shortened(stem, limits::NAME_CHARS / 2))
}

fn interpret(image: Node, name: &str) -> Imported<Export> {
    let has_any = |paths: &[&str]| {
        paths.iter().try_fold(false, |found, path| Imported::Ok(found || image.has(path)?))
    };
    // A monster's poses can have any name, `skill` and `portal` among them.
    let has_stats = has_any(&["info/maxHP", "info/level"])? && !image.has("foothold")?;
    if has_stats && let Some(monster) = MonsterExport::read(image, name)? {
        return Ok(Export::Monster(monster));
    } else if image.has("footholds")? {
        return MapExport::read_flat(image).map(Export::Map);
    } else if has_any(&["foothold", "portal", "info/returnMap", "info/bgm", "info/mapMark"])? {
        return MapExport::read(image, name).map(Export::Map);
    } else if let Some(skills) = image.get("skill")? {
        return SkillExport::read_all(skills).map(Export::Skills);
    } else if let Some(set) = SetExport::read(image, name)? {
        return Ok(Export::Set(set));
    } else if let Some(monster) = MonsterExport::read(image, name)? {
        return Ok(Export::Monster(monster));
    }
    if let Some(names) = MapNames::read(image)? {
        check_limit(name, names.count(), MOST_NAMES, "names")?;
        return Ok(Export::MapNames(names));
    }
    let (mut names, mut of_skills) = (Vec::new(), false);
    for (id, entry) in image.numbered()? {
        names.extend(entry.text("name")?.filter(|name| !name.is_empty()).map(|name| (id, name)));
        of_skills |= entry.has("h1")? || entry.has("bookName")?;
    }
    let of_other_things =
        ["Npc", "Consume", "Cash", "Ins", "Pet"].iter().any(|table| same_keyword(name, table));
    check_limit(name, names.len(), MOST_NAMES, "names")?;
    if names.is_empty() || of_other_things {
        return Err(ImportError::unrecognised("this holds no terrain, boxes or monster names"));
    }
    Ok(if of_skills { Export::SkillNames(names) } else { Export::MonsterNames(names) })
}
