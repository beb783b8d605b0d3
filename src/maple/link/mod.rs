//! A scenario in a share link. `docs/formats.md` describes the payload.
//!
//! ```
//! use hitlens::{AttackChoice, Scenario, link};
//!
//! let scenario = Scenario::new(AttackChoice::basic("spear"));
//! let address = link::write(&scenario, "https://example.org/hitlens")?;
//! assert!(address.starts_with("https://example.org/hitlens/sandbox/#"));
//! assert_eq!(link::read(&format!("<{address}>."))?.scenario, scenario);
//! # Ok::<(), link::LinkError>(())
//! ```

mod bits;
mod changes;
mod v1;

pub use crate::common::link::{CHAT_CHARS, LOCAL_SITE, LinkError};

use crate::maple::targeting::Rules;
use serde::Serialize;

use crate::common::link::{self, Product, Section, patch};
use crate::maple::Scenario;
use crate::maple::catalog::catalog;

/// The tag of the section for whatever the bits of version 1 have no place for.
const PATCH: u8 = 9;
/// The tag of the byte that holds mixed rules.
const SWITCHES: u8 = 10;

/// What a link held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opened {
    /// The scene.
    pub scenario: Scenario,
    /// A sentence for the user, if figures that the scene uses are not those that the link was made
    /// with.
    pub notice: Option<String>,
}

/// The link to a scenario on the site at `base`. It leaves out any screenshot.
///
/// # Errors
/// If the scenario is wrong, or too large for a link.
pub fn write(scenario: &Scenario, base: &str) -> Result<String, LinkError> {
    link::join(base, Product::Maple.page(), &payload(scenario)?)
}

/// The part of a link after its `#`.
///
/// # Errors
/// If the scenario is wrong, or too large for a link.
pub fn payload(scenario: &Scenario) -> Result<String, LinkError> {
    scenario.scene()?;
    if !scenario.slides.is_empty() {
        scenario.clone().tidied()?;
    }
    let scenario = &Scenario { backdrop: None, ..scenario.abridged() };
    let frozen = v1::encode(scenario, changes::last_edition(scenario, catalog().edition()));
    // Trying these alone refuses a vast scene before it is decoded again.
    link::pack(Product::Maple, &frozen)?;
    pack_with_switches(with_patch(frozen, scenario)?, scenario.rules)
}

fn pack_with_switches(mut sections: Vec<Section>, rules: Rules) -> Result<String, LinkError> {
    if rules.name().is_none() {
        sections.push((SWITCHES, vec![rules.to_byte()]));
    }
    link::pack(Product::Maple, &sections)
}

/// Adds whatever of `scenario` the frozen sections do not give back.
fn with_patch(mut sections: Vec<Section>, scenario: &Scenario) -> Result<Vec<Section>, LinkError> {
    let (mut carried, _) = v1::decode(&sections)?;
    if scenario.rules.name().is_none() {
        carried.rules = scenario.rules;
    }
    if carried != *scenario {
        sections.push((PATCH, patch::write(&carried, scenario)?));
    }
    Ok(sections)
}

/// Reads a link, or its payload alone, as chat programs leave them.
///
/// # Errors
/// A link that is not exactly as it was made is refused, and never read as another scene.
pub fn read(link: &str) -> Result<Opened, LinkError> {
    let mut sections = link::unpack(Product::Maple, &link::payload_in(link)?)?;
    let switches = sections.pop_if(|(tag, _)| *tag == SWITCHES);
    let patch_section = sections.pop_if(|(tag, _)| *tag == PATCH);
    let (mut scenario, edition) = v1::decode(&sections)?;
    if let Some((_, section)) = patch_section {
        scenario = Scenario { backdrop: None, ..patch::read(&scenario, &section)? };
    }
    match switches.as_ref().map(|(_, bytes)| &bytes[..]) {
        None => {}
        Some(&[byte]) => scenario.rules = Rules::from_byte(byte).ok_or(LinkError::Newer)?,
        Some(_) => return Err(LinkError::Newer),
    }
    let current = catalog().edition();
    match scenario.tidied() {
        Ok(scenario) => {
            Ok(Opened { notice: changes::notice(&scenario, edition, current), scenario })
        }
        Err(_) if edition > current.number => Err(LinkError::Newer),
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::maple::scenario::AttackChoice;
    use crate::maple::scenario::presets::presets;

    fn everything() -> Scenario {
        Scenario::from_file(include_bytes!("../../../tests/fixtures/v1/everything.json")).unwrap()
    }

    fn opened(sections: &[Section]) -> Result<Scenario, LinkError> {
        Ok(read(&link::pack(Product::Maple, sections)?)?.scenario)
    }

    /// Each scene's bits are paired with every other scene, so that they lack fields at any depth.
    #[test]
    fn the_patch_carries_whatever_the_bits_lack() {
        let mut scenes: Vec<_> = presets().iter().map(|preset| preset.scenario.clone()).collect();
        scenes.push(everything());
        for bits in &scenes {
            for whole in &scenes {
                let sections = with_patch(v1::encode(bits, 1), whole).unwrap();
                assert_eq!(opened(&sections).as_ref(), Ok(whole));
            }
        }
    }

    #[test]
    fn an_unknown_section_field_or_id_is_called_newer() {
        let field = link::deflated(r#"{"monsters": {"0": {"wings": 2}}}"#, 99).unwrap();
        for more in [(200, Vec::new()), (PATCH, field)] {
            let sections = [v1::encode(&everything(), 1), vec![more]].concat();
            assert_eq!(opened(&sections), Err(LinkError::Newer));
        }
        let unknown_skill = Scenario::new(AttackChoice::skill(5));
        assert_eq!(opened(&v1::encode(&unknown_skill, 99)), Err(LinkError::Newer));
        assert!(matches!(opened(&v1::encode(&unknown_skill, 1)), Err(LinkError::Invalid(_))));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        /// Random text never gets past the checksum, so this seals the damage to reach the decoder.
        #[test]
        fn whatever_is_read_from_damaged_sections_runs_and_can_be_saved(
            edits in prop::collection::vec(any::<(Index, Index, u8)>(), 1..4)
        ) {
            let mut sections = v1::encode(&everything(), 1);
            for (section, place, byte) in edits {
                *place.get_mut(&mut section.get_mut(&mut sections).1) = byte;
            }
            if let Ok(scenario) = opened(&sections) {
                let verdicts = scenario.scene().unwrap().trace().monsters;
                prop_assert_eq!(verdicts.len(), scenario.monsters.len());
                prop_assert!(Scenario::from_file(scenario.to_file().as_bytes()).is_ok());
            }
        }
    }
}
