//! Reading the command's inputs. Notes go to standard error, so that standard output can be piped.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hitlens::import::Library;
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

pub fn scenario(input: &str) -> Outcome<Scenario> {
    let path = Path::new(input);
    // A bare payload that was cut very short is still a link, and no missing file.
    let is_link = link::looks_like_link(input) || input.starts_with('S') && input.chars().all(|c| c.is_ascii_alphanumeric());
    if is_link && !path.exists() {
        return open_link(input);
    }
    let bytes = read(path)?;
    match link::in_file(&bytes) {
        Some(text) => open_link(&text),
        None if input == "-" => Ok(Scenario::from_file(&bytes)?),
        None => Ok(Scenario::from_file(&bytes).map_err(|error| format!("{input}: {error}"))?),
    }
}

fn open_link(text: &str) -> Outcome<Scenario> {
    let opened = link::read(text)?;
    if let Some(notice) = opened.notice {
        eprintln!("note: {notice}");
    }
    Ok(opened.scenario)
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
