//! A lab scene in a link: one section, which is its file without spaces, deflated.

use miniz_oxide::{deflate, inflate};

use super::sections::{push_length, take_section};
use super::{LAB_KIND, LinkError, address, pack, unpack};
use crate::InputError;
use crate::lab::{Scene, limits};

const FILE: u8 = 1;

/// The link to a lab scene on the site at `base`.
///
/// # Errors
/// If it is too large for a link.
pub fn write_lab(scene: &Scene, base: &str) -> Result<String, LinkError> {
    address::join(base, "lab", &lab_payload(scene)?)
}

pub(crate) fn lab_payload(scene: &Scene) -> Result<String, LinkError> {
    let (packed, mut sections) = (deflate::compress_to_vec(scene.json().compact().as_bytes(), 9), vec![FILE]);
    push_length(&mut sections, packed.len());
    pack(LAB_KIND, &[sections, packed].concat())
}

/// Reads a lab link, or its payload alone, as chat programs leave them.
///
/// # Errors
/// A link that is not exactly as it was made is refused, and never read as another scene.
pub fn read_lab(link: &str) -> Result<Scene, LinkError> {
    let sections = unpack(LAB_KIND, link)?;
    let (packed, rest) = sections.strip_prefix(&[FILE]).and_then(take_section).ok_or(LinkError::Damaged)?;
    if !rest.is_empty() {
        return Err(LinkError::Newer);
    }
    let file = inflate::decompress_to_vec_with_limit(packed, limits::FILE_BYTES).map_err(|_| LinkError::Damaged)?;
    // A link is made only from a sound scene, so a key that is unknown here comes from a later release.
    Scene::from_file(&file).map_err(|error| match error {
        InputError::Newer(_) => LinkError::Newer,
        InputError::Invalid { problem, .. } if problem.starts_with("unknown key") => LinkError::Newer,
        error => error.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link_of(file: &[u8], more: &[u8]) -> String {
        let (packed, mut sections) = (deflate::compress_to_vec(file, 1), vec![FILE]);
        push_length(&mut sections, packed.len());
        pack(LAB_KIND, &[&sections, &packed, more].concat()).unwrap()
    }

    #[test]
    fn a_later_key_or_section_is_called_newer() {
        let file = br#"{"version": 1, "fighters": [{"name": "A"}]}"#;
        assert!(read_lab(&link_of(file, &[])).is_ok());
        assert_eq!(read_lab(&link_of(file, &[2, 0])), Err(LinkError::Newer));
        assert_eq!(read_lab(&link_of(br#"{"version": 1, "gravity": 9}"#, &[])), Err(LinkError::Newer));
    }

    #[test]
    fn a_link_cannot_unpack_past_the_size_of_a_file() {
        assert_eq!(read_lab(&link_of(&vec![b' '; limits::FILE_BYTES + 1], &[])), Err(LinkError::Damaged));
    }
}
