//! The points on which the sources disagree. Everything that a switch needs is declared in this
//! file, and the compiler asks for each part of a new one.

use strum::{IntoStaticStr, VariantArray};

use super::attack::{Attack, Method};

/// One point on which the sources disagree. It has two positions, and the first is the default.
// A link holds one bit for each switch in this order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Switch {
    /// A basic shot searches a `line` or a `cone`.
    Shot,
    /// A skill's cone is `smooth` or `banded`.
    Cone,
    /// Swings, basic attacks and spells with a box take monsters by `arrival` or `nearest` first.
    Order,
    /// A swing extends after meeting exactly `one` monster, or `any` number.
    Extend,
    /// The check line starts at the `feet` or the `chest`.
    CheckFrom,
    /// With a monster at arm's length, a shooting skill still `casts`, or the weapon `swings`.
    TooClose,
}

/// The position of every [`Switch`]. A field is true when its switch is in the second position.
///
/// ```
/// use hitlens::targeting::{Rules, Switch};
///
/// let mine = Rules::RELEASE.with(Switch::TooClose, true);
/// assert!(mine.swings_when_close);
/// assert_eq!("too_close=swings".parse(), Ok(mine));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// [`Switch::Shot`] is `cone`.
    pub shot_is_cone: bool,
    /// [`Switch::Cone`] is `banded`.
    pub cone_is_banded: bool,
    /// [`Switch::Order`] is `nearest`.
    pub swing_takes_nearest: bool,
    /// [`Switch::Extend`] is `any`.
    pub extends_after_any: bool,
    /// [`Switch::CheckFrom`] is `chest`.
    pub checks_from_chest: bool,
    /// [`Switch::TooClose`] is `swings`.
    pub swings_when_close: bool,
}

impl Rules {
    /// What OSMS Data Explorer published from the release client. These are the default.
    pub const RELEASE: Self = Self {
        shot_is_cone: false,
        cone_is_banded: false,
        swing_takes_nearest: false,
        extends_after_any: false,
        checks_from_chest: false,
        swings_when_close: false,
    };

    /// What MeowDB described, with details from older clients.
    pub const BANDS: Self = Self {
        shot_is_cone: true,
        cone_is_banded: true,
        swing_takes_nearest: true,
        extends_after_any: true,
        checks_from_chest: true,
        swings_when_close: false,
    };

    /// The rules that a source has published whole.
    pub(crate) const PUBLISHED: [Self; 2] = [Self::RELEASE, Self::BANDS];

    fn field(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Shot => &mut self.shot_is_cone,
            Switch::Cone => &mut self.cone_is_banded,
            Switch::Order => &mut self.swing_takes_nearest,
            Switch::Extend => &mut self.extends_after_any,
            Switch::CheckFrom => &mut self.checks_from_chest,
            Switch::TooClose => &mut self.swings_when_close,
        }
    }

    /// Whether a switch is in its second position.
    pub fn has(mut self, switch: Switch) -> bool {
        *self.field(switch)
    }

    /// These rules with one switch in its second position, or in its first.
    #[must_use]
    pub fn with(mut self, switch: Switch, is_second: bool) -> Self {
        *self.field(switch) = is_second;
        self
    }

    pub(crate) fn flipped(self, switch: Switch) -> Self {
        self.with(switch, !self.has(switch))
    }

    /// In how many of the switches that bear on an attack these rules differ from others.
    pub(crate) fn differences(self, other: Self, attack: &Attack) -> usize {
        let differs = |&&switch: &&Switch| self.has(switch) != other.has(switch);
        Switch::VARIANTS.iter().filter(differs).filter(|switch| switch.bears_on(attack)).count()
    }

    /// Every way to set the switches that bear on an attack.
    pub(crate) fn all_for(attack: &Attack) -> Vec<Self> {
        let mut all = vec![Self::RELEASE];
        for &switch in Switch::VARIANTS.iter().filter(|switch| switch.bears_on(attack)) {
            all = all.into_iter().flat_map(|rules| [rules, rules.flipped(switch)]).collect();
        }
        all
    }

    /// Each switch that is in its second position.
    pub(crate) fn changed(self) -> impl Iterator<Item = Switch> {
        Switch::VARIANTS.iter().copied().filter(move |&switch| self.has(switch))
    }
}

/// What files, sentences and pages say of a switch. Each pair is for its first and second position.
pub struct About {
    /// The words that files use.
    pub positions: [&'static str; 2],
    /// It ends the sentence "The sources disagree on".
    pub topic: &'static str,
    /// What is so in each position, to follow "if".
    pub claims: [&'static str; 2],
    /// Its heading on the page of rules.
    pub heading: &'static str,
    /// What that page says of each position, and whose account it is.
    pub accounts: [&'static str; 2],
    /// The key of the preset that shows it.
    pub example: &'static str,
    /// The test by which a player can settle it in the game, as JSON.
    pub trial: &'static str,
}

impl Switch {
    /// The words that files use for its first and its second position.
    pub fn positions(self) -> [&'static str; 2] {
        self.about().positions
    }

    pub(crate) fn position(self, is_second: bool) -> &'static str {
        self.positions()[usize::from(is_second)]
    }

    /// False if it can make no difference to this attack.
    pub(crate) fn bears_on(self, attack: &Attack) -> bool {
        use Method::*;
        match self {
            Self::Shot => matches!(attack.method, BasicShot { .. }),
            Self::Cone => matches!(attack.method, Cone { .. } | ConeThenSplash { .. }),
            Self::Order => attack.method.takes_swing_order() || attack.close_swing.is_some(),
            Self::Extend => matches!(attack.method, ExtendedSwing { .. } | SwingThenBox { .. }),
            Self::CheckFrom => attack.checks_terrain,
            Self::TooClose => attack.close_swing.is_some(),
        }
    }

    #[doc(hidden)]
    pub fn about(self) -> &'static About {
        match self {
            Self::Shot => &About {
                positions: ["line", "cone"],
                topic: "the shape of a basic shot",
                claims: ["a basic shot is a thin line", "a basic shot is a cone"],
                heading: "A basic shot",
                accounts: ["A thin line, 28 px above your feet (OSMS)", "A cone (MeowDB)"],
                example: "arrow-over-a-snail",
                trial: include_str!("../../../data/trials/shot.json"),
            },
            Self::Cone => &About {
                positions: ["smooth", "banded"],
                topic: "the shape of a cone",
                claims: ["a cone is centred on your feet", "a cone is centred on your chest"],
                heading: "A skill's cone",
                accounts: [
                    "Centred on your feet, from 65 px ahead (OSMS)",
                    "In steps, centred 28 px up, and from 50 px ahead for a spell (MeowDB)",
                ],
                example: "spell-at-close-range",
                trial: include_str!("../../../data/trials/cone.json"),
            },
            Self::Order => &About {
                positions: ["arrival", "nearest"],
                topic: "who is taken first",
                claims: ["the first to arrive are taken first", "the nearest are taken first"],
                heading: "Who a swing takes",
                accounts: [
                    "The first to arrive (OSMS)",
                    "The nearest, and so do basic shots and spells with a box (MeowDB)",
                ],
                example: "who-a-swing-takes",
                trial: include_str!("../../../data/trials/order.json"),
            },
            Self::Extend => &About {
                positions: ["one", "any"],
                topic: "when a swing extends",
                claims: [
                    "a swing extends after exactly one monster",
                    "a swing extends after any number of monsters",
                ],
                heading: "When a swing extends",
                accounts: [
                    "After it meets exactly one monster (OSMS)",
                    "After it meets one or more (MeowDB)",
                ],
                example: "extension-after-two",
                trial: include_str!("../../../data/trials/extend.json"),
            },
            Self::CheckFrom => &About {
                positions: ["feet", "chest"],
                topic: "where the check line starts",
                claims: [
                    "the check line starts at your feet",
                    "the check line starts at your chest",
                ],
                heading: "Where the check line starts",
                accounts: ["At your feet, except for a basic shot (OSMS)", "28 px up (MeowDB)"],
                example: "shot-off-a-ledge",
                trial: include_str!("../../../data/trials/check_from.json"),
            },
            Self::TooClose => &About {
                positions: ["casts", "swings"],
                topic: "what happens at arm's length",
                claims: [
                    "a shooting skill still fires at arm's length",
                    "a shooting skill becomes a swing at arm's length",
                ],
                heading: "A shooting skill at arm's length",
                accounts: [
                    "It is fired as usual (OSMS, MeowDB and the v95 client)",
                    "It becomes a swing, unless it is a Final Attack (the v62 client, and one \
                     second-hand report about claws)",
                ],
                example: "skill-at-arms-length",
                trial: include_str!("../../../data/trials/too_close.json"),
            },
        }
    }
}
