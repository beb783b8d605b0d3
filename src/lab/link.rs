//! A lab scene in a link: one section, which is its file without spaces, deflated.

use super::scene::Draft;
use super::{Scene, limits};
use crate::common::file;
use crate::common::link::{LinkError, Product, deflated, inflated, join, pack, payload_in, unpack};

const FILE: u8 = 1;

/// The link to a lab scene on the site at `base`.
///
/// # Errors
/// If it is too large for a link.
pub fn write(scene: &Scene, base: &str) -> Result<String, LinkError> {
    join(base, Product::Lab.page(), &payload(scene)?)
}

/// The part of a link after its `#`.
///
/// # Errors
/// If the scene is too large for a link.
pub fn payload(scene: &Scene) -> Result<String, LinkError> {
    pack(Product::Lab, &[(FILE, deflated(&file::compact(scene), limits::FILE_BYTES)?)])
}

/// Reads a lab link, or its payload alone, as chat programs leave them.
///
/// # Errors
/// A link that is not exactly as it was made is refused, and never read as another scene.
pub fn read(link: &str) -> Result<Scene, LinkError> {
    let json = match &unpack(Product::Lab, &payload_in(link)?)?[..] {
        [(FILE, packed)] => inflated(packed, limits::FILE_BYTES)?,
        [(FILE, _), ..] => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    // A link is made only from a sound scene, so what is unknown here comes from a later release.
    let draft: Draft = file::read_versioned(&json, "a lab scene").map_err(|_| LinkError::Newer)?;
    Ok(draft.checked()?)
}
