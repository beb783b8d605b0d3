//! Reading the command's inputs. Notes go to standard error, so that standard output can be piped.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

use hitlens::import::{Library, MapFolder, Report, read_export};
use hitlens::internal::file::decode;
use hitlens::lab::{self, Opponent, Rows};
use hitlens::open::{Kind, Product, identify};
use hitlens::targeting::Rules;
use hitlens::{Scenario, limits, link};

use crate::Fallible;

/// One byte past the limit is enough for the readers to refuse a file, however large it is.
fn read(path: &Path) -> Fallible<Vec<u8>> {
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}

/// Reads `--rules`.
pub fn rules(text: &str) -> Result<Rules, String> {
    text.parse::<Rules>().map_err(|error| error.problem())
}

/// Whether an argument is itself a link or a scene, and not the name of a file.
fn is_pasted(argument: &str) -> bool {
    !Path::new(argument).exists() && identify(argument.as_bytes()) != Kind::Unknown
}

/// An input that has been fetched and identified, and not yet read.
pub struct Source {
    pub kind: Kind,
    /// What goes before its mistakes: its name, if it has one.
    label: String,
    bytes: Vec<u8>,
}

impl Source {
    pub fn open(input: &str) -> Fallible<Self> {
        let (label, bytes) = match input {
            "-" => (String::new(), read(Path::new(input))?),
            _ if is_pasted(input) => (String::new(), input.into()),
            _ => (format!("{input}: "), read(Path::new(input))?),
        };
        let source = Self { kind: identify(&bytes), label, bytes };
        if source.kind == Kind::SavedScenes {
            return Err(source.refusal("this holds a browser's saved scenes. Open it on the site"));
        }
        Ok(source)
    }

    pub fn is_lab(&self) -> bool {
        self.kind.product() == Some(Product::Lab)
    }

    fn refusal(&self, problem: impl Display) -> Box<dyn Error> {
        format!("{}{problem}", self.label).into()
    }

    pub fn scenario(&self) -> Fallible<Scenario> {
        if let Kind::Link(_) = self.kind {
            let opened = link::read(&decode(&self.bytes)?)?;
            if let Some(notice) = opened.notice {
                eprintln!("note: {notice}");
            }
            return Ok(opened.scenario);
        }
        match self.kind {
            _ if self.is_lab() => Err(self.refusal("this is for the move lab. Use `hitlens lab`")),
            Kind::Export => Err(self.refusal("this is a game export. Use `hitlens import`")),
            Kind::Picture => Err(self.refusal(
                "this is a picture. Drop it on the site and mark it there. Share then saves a \
                 scenario file that this command reads",
            )),
            _ => Scenario::from_file(&self.bytes).map_err(|error| self.refusal(error)),
        }
    }

    pub fn rows(&self) -> Fallible<Rows> {
        if let Kind::Link(_) = self.kind {
            return Err("a link holds a scene, and no rows".into());
        }
        let rows = Rows::from_file(&self.bytes).map_err(|error| self.refusal(error))?;
        rows.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(rows)
    }

    /// Rows become a scene on the stand-in body.
    pub fn lab_scene(&self) -> Fallible<lab::Scene> {
        if let Kind::Link(_) = self.kind {
            return Ok(lab::link::read(&decode(&self.bytes)?)?);
        }
        match self.kind {
            Kind::Rows => Ok(self.rows()?.scene(Opponent::StandIn, false)?),
            Kind::Scene(Product::Maple) => {
                Err(self.refusal("this is a MapleStory scenario. Use `hitlens explain`"))
            }
            _ => lab::Scene::from_file(&self.bytes).map_err(|error| self.refusal(error)),
        }
    }
}

/// The XML and JSON files in a folder and in the folders under it, by name.
fn exports_in(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if path.is_file() && (ending == "xml" || ending == "json") {
            paths.push(path);
        }
    }
    if paths.is_empty() {
        return Err(format!("{}: this folder holds no .xml or .json file", folder.display()).into());
    }
    Ok(paths)
}

/// The exports in a folder. Those that are of no use are passed over with a note.
pub fn map_folder(folder: &Path) -> Fallible<MapFolder> {
    let mut maps = MapFolder::default();
    for path in exports_in(folder)? {
        for error in maps.add(&path.to_string_lossy(), &read(&path)?) {
            eprintln!("{}: not used: {error}", path.display());
        }
    }
    Ok(maps)
}

/// Fails if any file that is named cannot be used, so that a script never goes on with part of
/// what it asked for. A folder may hold other things, which are passed over with a note.
pub fn exports(paths: &[PathBuf]) -> Fallible<Library> {
    let mut library = Library::default();
    let mut reports = Vec::new();
    let mut optional = HashSet::new();
    for given in paths {
        for path in if given.is_dir() { exports_in(given)? } else { vec![given.clone()] } {
            let name = path.to_string_lossy();
            let new = library.add_images(&name, read_export(&name, &read(&path)?));
            if given.is_dir() {
                optional.extend(new.iter().map(|report| report.file.clone()));
            }
            reports.extend(new);
        }
    }
    library.settle_links(&mut reports);
    let is_any_used = reports.iter().any(|report| report.found.is_ok());
    let mut refusals = Vec::new();
    for Report { file, found, skipped, .. } in reports {
        match found {
            Ok(found) => eprintln!("{file}: {found}"),
            Err(error) if is_any_used && optional.contains(&file) => {
                eprintln!("{file}: not used: {error}")
            }
            Err(error) => refusals.push(format!("{file}: {error}")),
        }
        skipped.iter().for_each(|skipped| eprintln!("  skipped {skipped}"));
    }
    if refusals.is_empty() { Ok(library) } else { Err(refusals.join("\n").into()) }
}
