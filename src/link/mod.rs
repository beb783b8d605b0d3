//! Share links. `docs/formats.md` describes the payload.
//!
//! ```
//! # let scenario = hitlens::Scenario::from_file(br#"{"version": 1, "attack": {"weapon": "spear"}}"#)?;
//! let link = hitlens::link::write(&scenario, "https://example.org/hitlens")?;
//! assert!(link.starts_with("https://example.org/hitlens/sandbox/#"));
//! assert_eq!(hitlens::link::read(&format!("<{link}>."))?.scenario, scenario);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod base62;
mod bits;
mod changes;
mod lab;
mod sections;
mod v1;

pub(crate) use address::payload_in;
pub use address::{in_file, looks_like_link};
pub(crate) use lab::lab_payload;
pub use lab::{read_lab, write_lab};

use crate::catalog::catalog;
use crate::text::thousands;
use crate::{InputError, Scenario, limits};

/// The site that `scripts/serve` starts.
pub const LOCAL_SITE: &str = "http://localhost:8080/";

/// The most characters that Discord takes in one message.
pub const CHAT_CHARS: usize = 2_000;

const SCENARIO_KIND: u8 = b'S';
const LAB_KIND: u8 = b'L';
const VERSION: u8 = b'1';

/// Why a link could not be read or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The checksum or the structure is wrong.
    #[error("This link is damaged: it was cut short or changed on its way. Ask for it again, and copy all of it.")]
    Damaged,
    /// It is whole, but of a kind, version or section that this release does not know.
    #[error("This link was made by a newer version of Hitlens. Reload the site or update hitlens to open it.")]
    Newer,
    /// It is, or would be, longer than [`limits::LINK_CHARS`].
    #[error(
        "This is too large for a link, which holds at most {} characters. Share the scene as a file.",
        thousands(limits::LINK_CHARS)
    )]
    TooLong,
    /// It is whole, and holds a lab scene where a scenario was wanted.
    #[error("This link holds a move lab scene. Open it in the lab, or with `hitlens lab`.")]
    IsLab,
    /// It is whole, and holds a scenario where a lab scene was wanted.
    #[error("This link holds a MapleStory scene. Open it in the sandbox, or with `hitlens explain`.")]
    IsScenario,
    /// The scene fails its checks.
    #[error("The link's scene is not valid: {0}")]
    Invalid(#[from] InputError),
}

/// What a link held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened {
    /// The scene.
    pub scenario: Scenario,
    /// A sentence for the user, if figures that the scene uses are not those that the link was made with.
    pub notice: Option<String>,
}

/// The link to a scenario on the site at `base`.
///
/// # Errors
/// If the scenario is wrong, or too large for a link.
pub fn write(scenario: &Scenario, base: &str) -> Result<String, LinkError> {
    address::join(base, "sandbox", &payload(scenario)?)
}

/// The link to the read-only view.
pub(crate) fn write_embed(scenario: &Scenario, base: &str) -> Result<String, LinkError> {
    address::join(base, "embed", &payload(scenario)?)
}

pub(crate) fn payload(scenario: &Scenario) -> Result<String, LinkError> {
    scenario.scene()?;
    pack(SCENARIO_KIND, &v1::encode(scenario, catalog().edition.number))
}

fn pack(kind: u8, sections: &[u8]) -> Result<String, LinkError> {
    let payload = sealed(&format!("{}{}{}", kind as char, VERSION as char, base62::encode(sections)));
    if payload.len() > limits::LINK_CHARS { Err(LinkError::TooLong) } else { Ok(payload) }
}

/// Reads a link, or its payload alone, as chat programs leave them.
///
/// # Errors
/// A link that is not exactly as it was made is refused, and never read as another scene.
pub fn read(link: &str) -> Result<Opened, LinkError> {
    let (scenario, edition) = v1::decode(&unpack(SCENARIO_KIND, link)?)?;
    let current = &catalog().edition;
    match scenario.scene() {
        Err(_) if edition > current.number => Err(LinkError::Newer),
        Err(error) => Err(error.into()),
        Ok(_) => Ok(Opened { notice: changes::notice(&scenario, edition, current), scenario }),
    }
}

/// The sections of a whole link of this kind.
fn unpack(kind: u8, link: &str) -> Result<Vec<u8>, LinkError> {
    let payload = address::payload_in(link)?;
    let (body, _) = payload.split_at_checked(payload.len().saturating_sub(base62::CHECKSUM_CHARS)).ok_or(LinkError::Damaged)?;
    if body.len() < 2 || !payload.is_ascii() || sealed(body) != payload {
        return Err(LinkError::Damaged);
    }
    match body.as_bytes() {
        [own, VERSION, sections @ ..] if *own == kind => base62::decode(sections).ok_or(LinkError::Damaged),
        [LAB_KIND, VERSION, ..] => Err(LinkError::IsLab),
        [SCENARIO_KIND, VERSION, ..] => Err(LinkError::IsScenario),
        _ => Err(LinkError::Newer),
    }
}

/// The checksum is of the characters, and not of the bytes behind them, so that it catches every one-character change.
fn sealed(body: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    format!("{body}{}", base62::encode(&CRC.checksum(body.as_bytes()).to_be_bytes()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::scenario::presets::presets;

    fn link_of(sections: &[u8]) -> String {
        sealed(&format!("S1{}", base62::encode(sections)))
    }

    #[test]
    fn a_whole_link_that_is_not_understood_is_called_newer() {
        let mut sections = v1::encode(&presets()[0].scenario, 1);
        let text = base62::encode(&sections);
        sections.extend([200, 0]);
        for link in [sealed(&format!("S2{text}")), sealed(&format!("Q1{text}")), link_of(&sections)] {
            assert_eq!(read(&link), Err(LinkError::Newer));
        }
    }

    #[test]
    fn an_unknown_id_from_newer_figures_is_called_newer() {
        let scenario = Scenario::new(crate::scenario::AttackChoice::skill(5));
        assert_eq!(read(&link_of(&v1::encode(&scenario, 99))), Err(LinkError::Newer));
        assert!(matches!(read(&link_of(&v1::encode(&scenario, 1))), Err(LinkError::Invalid(_))));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        /// Random text never gets past the checksum, so this reseals the damage to reach the decoder.
        #[test]
        fn whatever_is_read_from_damaged_sections_runs_and_can_be_saved(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
            static FULL: std::sync::LazyLock<Vec<u8>> =
                std::sync::LazyLock::new(|| v1::encode(&Scenario::from_file(include_bytes!("../../tests/fixtures/v1/everything.json")).unwrap(), 1));
            let mut sections = FULL.clone();
            for (place, byte) in edits {
                *place.get_mut(&mut sections) = byte;
            }
            if let Ok(Opened { scenario, .. }) = read(&link_of(&sections)) {
                prop_assert_eq!(scenario.scene().unwrap().trace().monsters.len(), scenario.monsters.len());
                prop_assert!(Scenario::from_file(scenario.to_file().as_bytes()).is_ok());
            }
        }
    }
}
