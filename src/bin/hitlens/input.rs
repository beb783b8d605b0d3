//! Reading the command's inputs. Notes go to standard error, so that standard output can be piped.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hitlens::import::Library;
use hitlens::lab::{self, Contents, Opponent, Rows};
use hitlens::link::LinkError;
use hitlens::{Scenario, limits, link};

use crate::Outcome;

/// One byte past the limit is enough for the readers to refuse a file, however large it is.
fn read(path: &Path) -> Outcome<Vec<u8>> {
    let source: io::Result<Box<dyn Read>> =
        if path == Path::new("-") { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}

/// An input that has been fetched, and not yet understood.
pub enum Source {
    Link(String),
    /// With what goes before its mistakes: its name, if it has one.
    File(String, Vec<u8>, Contents),
}

impl Source {
    pub fn open(input: &str) -> Outcome<Self> {
        let path = Path::new(input);
        // A bare payload that was cut very short is still a link, and no missing file.
        let is_payload = (input.starts_with('S') || input.starts_with("L1")) && input.chars().all(|c| c.is_ascii_alphanumeric());
        if (link::looks_like_link(input) || is_payload) && !path.exists() {
            return Ok(Self::Link(input.into()));
        }
        let (label, bytes) = (if input == "-" { String::new() } else { format!("{input}: ") }, read(path)?);
        let contents = Contents::of(&bytes);
        Ok(link::in_file(&bytes).filter(|_| contents != Contents::Rows).map_or(Self::File(label, bytes, contents), Self::Link))
    }

    pub fn contents(&self) -> Contents {
        match self {
            Self::Link(text) if link::read(text) == Err(LinkError::IsLab) => Contents::Scene,
            Self::Link(_) => Contents::Other,
            Self::File(.., contents) => *contents,
        }
    }

    pub fn is_lab(&self) -> bool {
        self.contents() != Contents::Other
    }

    pub fn scenario(&self) -> Outcome<Scenario> {
        match self {
            Self::Link(text) => {
                let opened = link::read(text)?;
                opened.notice.iter().for_each(|notice| eprintln!("note: {notice}"));
                Ok(opened.scenario)
            }
            Self::File(label, ..) if self.is_lab() => Err(format!("{label}this is for the move lab. Use `hitlens lab`").into()),
            Self::File(label, bytes, _) => Ok(Scenario::from_file(bytes).map_err(|error| format!("{label}{error}"))?),
        }
    }

    pub fn rows(&self) -> Outcome<Rows> {
        let Self::File(label, bytes, _) = self else { return Err("a link holds a scene, and no rows".into()) };
        let rows = Rows::from_file(bytes).map_err(|error| format!("{label}{error}"))?;
        rows.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(rows)
    }

    /// Rows become a scene on the stand-in body.
    pub fn lab_scene(&self) -> Outcome<lab::Scene> {
        match self {
            Self::Link(text) => Ok(link::read_lab(text)?),
            Self::File(.., Contents::Rows) => Ok(self.rows()?.scene(Opponent::StandIn, false)?),
            Self::File(label, bytes, _) if Scenario::from_file(bytes).is_ok() => {
                Err(format!("{label}this is a MapleStory scenario. Use `hitlens explain`").into())
            }
            Self::File(label, bytes, _) => Ok(lab::Scene::from_file(bytes).map_err(|error| format!("{label}{error}"))?),
        }
    }
}

/// Fails if any file cannot be used, so that a script never goes on with part of what it asked for.
pub fn exports(paths: &[PathBuf]) -> Outcome<Library> {
    let files = paths.iter().map(|path| Ok((path.to_string_lossy(), read(path)?))).collect::<Outcome<Vec<_>>>()?;
    let mut library = Library::default();
    let mut refusals = Vec::new();
    for report in library.add(files.iter().map(|(name, bytes)| (name.as_ref(), bytes.as_slice()))) {
        match report.found {
            Ok(found) => eprintln!("{}: {found}", report.file),
            Err(error) => refusals.push(format!("{}: {error}", report.file)),
        }
        report.skipped.iter().for_each(|skipped| eprintln!("  skipped {skipped}"));
    }
    if refusals.is_empty() { Ok(library) } else { Err(refusals.join("\n").into()) }
}
