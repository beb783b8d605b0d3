//! Reading the command's inputs. Notes go to standard error, so that standard output can be piped.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hitlens::import::Library;
use hitlens::lab::{self, Opponent, Rows};
use hitlens::open::{Kind, Product, identify};
use hitlens::{Scenario, limits, link};

use crate::Outcome;

/// One byte past the limit is enough for the readers to refuse a file, however large it is.
fn read(path: &Path) -> Outcome<Vec<u8>> {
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

/// An input that has been fetched and identified, and not yet read.
pub struct Source {
    pub kind: Kind,
    /// What goes before its mistakes: its name, if it has one.
    label: String,
    bytes: Vec<u8>,
}

impl Source {
    pub fn open(input: &str) -> Outcome<Self> {
        let (label, bytes) = match input {
            "-" => (String::new(), read(Path::new(input))?),
            _ if link::looks_like_link(input) && !Path::new(input).exists() => {
                (String::new(), input.into())
            }
            _ => (format!("{input}: "), read(Path::new(input))?),
        };
        Ok(Self { kind: identify(&bytes), label, bytes })
    }

    pub fn is_lab(&self) -> bool {
        self.kind.product() == Some(Product::Lab)
    }

    fn refusal(&self, problem: impl Display) -> Box<dyn Error> {
        format!("{}{problem}", self.label).into()
    }

    pub fn scenario(&self) -> Outcome<Scenario> {
        if let Some(text) = link::in_file(&self.bytes) {
            let opened = link::read(&text)?;
            if let Some(notice) = opened.notice {
                eprintln!("note: {notice}");
            }
            return Ok(opened.scenario);
        }
        match self.kind {
            _ if self.is_lab() => Err(self.refusal("this is for the move lab. Use `hitlens lab`")),
            Kind::Export => Err(self.refusal("this is a game export. Use `hitlens import`")),
            _ => Scenario::from_file(&self.bytes).map_err(|error| self.refusal(error)),
        }
    }

    pub fn rows(&self) -> Outcome<Rows> {
        if let Kind::Link(_) = self.kind {
            return Err("a link holds a scene, and no rows".into());
        }
        let rows = Rows::from_file(&self.bytes).map_err(|error| self.refusal(error))?;
        rows.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(rows)
    }

    /// Rows become a scene on the stand-in body.
    pub fn lab_scene(&self) -> Outcome<lab::Scene> {
        if let Some(text) = link::in_file(&self.bytes) {
            return Ok(link::read_lab(&text)?);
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

/// Fails if any file cannot be used, so that a script never goes on with part of what it asked for.
pub fn exports(paths: &[PathBuf]) -> Outcome<Library> {
    let files = paths.iter().map(|path| Ok((path.to_string_lossy(), read(path)?)));
    let files = files.collect::<Outcome<Vec<_>>>()?;
    let mut library = Library::default();
    let mut refusals = Vec::new();
    for report in library.add(files.iter().map(|(name, bytes)| (name.as_ref(), bytes.as_slice()))) {
        match report.found {
            Ok(found) => eprintln!("{}: {found}", report.file),
            Err(error) => refusals.push(format!("{}: {error}", report.file)),
        }
        for skipped in &report.skipped {
            eprintln!("  skipped {skipped}");
        }
    }
    if refusals.is_empty() { Ok(library) } else { Err(refusals.join("\n").into()) }
}
