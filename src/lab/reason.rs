//! Why an overlap hit, or did not. Each reason has a keyword that scripts rely on, a verdict, and a
//! sentence.

use serde::Serialize;

use super::scene::{Flags, Status};
use crate::common::text::listed;
use crate::common::{Keyword, Verdict};

/// Why an overlap hit, or did not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`sentence` and docs/lab.md describe each")]
pub enum Reason {
    Landed,
    Armor,
    Poise,

    Wall { name: String },
    Scenery,
    Parried,
    Staggered,
    BlockBox,
    Guarded,
    Countered,
    ArmoredRegion,
    Cancelled,
    Absorbed,
    Reflected { upwards: bool },

    NoSlot { taken_by: Vec<String> },
    Shadowed { by: String, same_body: bool },
    JuggleOrder { own: i64, last: i64 },
    Potential { potential: i64, count: i64 },
    NoHits,
    Spent { id: i64 },
    Outranked { by: String },
    OtherRegion { chosen: String },

    Mask { own: String, layer: String },
    Team,
    Off(Status),
    Flag(u32),
    AirOnly,
    NoCrossup,
    ReflectOnly,

    Bypassed(Remark),
    NotFree,
    TooStrong,
    UnknownReflect { mode: i64 },
    ProximityGuard,
    Proximity,
}

impl Reason {
    fn keyword_and_outcome(&self) -> (&'static str, Verdict) {
        use Verdict::{Blocked, Cut, Hit, Immune, Outside};
        match self {
            Self::Landed => ("landed", Hit),
            Self::Armor => ("armor", Hit),
            Self::Poise => ("poise", Hit),
            Self::Wall { .. } => ("wall", Blocked),
            Self::Scenery => ("scenery", Blocked),
            Self::Parried => ("parried", Blocked),
            Self::Staggered => ("staggered", Blocked),
            Self::BlockBox => ("block_box", Blocked),
            Self::Guarded => ("guarded", Blocked),
            Self::Countered => ("countered", Blocked),
            Self::ArmoredRegion => ("armored_region", Blocked),
            Self::Cancelled => ("cancelled", Blocked),
            Self::Absorbed => ("absorbed", Blocked),
            Self::Reflected { .. } => ("reflected", Blocked),
            Self::NoSlot { .. } => ("no_slot", Cut),
            Self::Shadowed { .. } => ("shadowed", Cut),
            Self::JuggleOrder { .. } => ("juggle_order", Cut),
            Self::Potential { .. } => ("juggle_potential", Cut),
            Self::NoHits => ("no_hits", Cut),
            Self::Spent { .. } => ("already_hit", Cut),
            Self::Outranked { .. } => ("outranked", Cut),
            Self::OtherRegion { .. } => ("other_region", Cut),
            Self::Mask { .. } => ("mask", Immune),
            Self::Team => ("team", Immune),
            Self::Off(status) => (status.keyword(), Immune),
            Self::Flag(bit) => (Flags::name(*bit), Immune),
            Self::AirOnly => ("air_only", Immune),
            Self::NoCrossup => ("no_crossup", Immune),
            Self::ReflectOnly => ("reflect_only", Immune),
            Self::Bypassed(_) => ("bypassed", Outside),
            Self::NotFree => ("not_free", Outside),
            Self::TooStrong => ("ex_projectile", Outside),
            Self::UnknownReflect { .. } => ("unknown_reflect", Outside),
            Self::ProximityGuard => ("proximity_guard", Outside),
            Self::Proximity => ("proximity", Outside),
        }
    }

    /// The word that the log gives, such as `landed` or `already_hit`.
    pub fn keyword(&self) -> String {
        self.keyword_and_outcome().0.to_ascii_lowercase()
    }

    pub(crate) fn outcome(&self) -> Verdict {
        self.keyword_and_outcome().1
    }

    /// How far through the rules an overlap got before this stopped it.
    pub(crate) fn weight(&self) -> i64 {
        match self {
            Self::Wall { .. } | Self::Shadowed { .. } => Verdict::Cut as i64 * 2 - 1,
            _ => self.outcome() as i64 * 2,
        }
    }

    /// Whether it only says that the hit went to another box, region or tick.
    pub(crate) fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::Spent { .. }
                | Self::Outranked { .. }
                | Self::OtherRegion { .. }
                | Self::Shadowed { same_body: true, .. }
                | Self::Proximity
        )
    }

    /// A sentence about an overlap with `who`. A plain hit needs none.
    pub fn sentence(&self, who: &str) -> String {
        match self {
            Self::Landed => String::new(),
            Self::Armor => format!("{who}'s armor takes it without flinching."),
            Self::Poise => format!("{who}'s poise holds, so there is no flinch."),
            Self::Wall { name } => format!("{name} stands between the attack's origin and {who}."),
            Self::Scenery => format!(
                "{who} is on the attack's mask, so it is struck like any target, and takes a slot."
            ),
            Self::Parried => format!("{who}'s parry box cancels the attack."),
            Self::Staggered => "A parry has ended the move on this tick.".into(),
            Self::BlockBox => format!("{who}'s block box stops it."),
            Self::Guarded => format!("{who} guards it."),
            Self::Countered => {
                format!("{who}'s counter stance catches it, as the box lacks BREAK_COUNTER.")
            }
            Self::ArmoredRegion => {
                format!("It strikes an armored region of {who}, which takes no damage.")
            }
            Self::Cancelled => format!("It meets {who}'s projectile, and the two cancel."),
            Self::Absorbed => format!("{who}'s reflect box absorbs it."),
            Self::Reflected { upwards } => {
                let way = if *upwards { "45° up" } else { "level" };
                format!("{who}'s reflect box sends it back {}.", way)
            }
            Self::NoSlot { taken_by } if taken_by.len() == 1 => {
                format!("{} took the attack's only slot, ahead of {who}.", taken_by[0])
            }
            Self::NoSlot { taken_by } => {
                format!("{} took the attack's slots, ahead of {who}.", listed(taken_by, "and"))
            }
            Self::Shadowed { same_body: true, .. } => "The ray stops at a nearer region.".into(),
            Self::Shadowed { by, .. } => format!("The ray stops at {by}, short of {who}."),
            Self::JuggleOrder { own, last } => {
                format!(
                    "Juggle {own} is not higher than the {last} of the last box that connected."
                )
            }
            Self::Potential { potential, count } => {
                format!("Potential {potential} is below {who}'s juggle count of {count}.")
            }
            Self::NoHits => "Its Hits is below 1, so it never connects.".into(),
            Self::Spent { id } => {
                format!("ID {id} is spent: it has already met {who} in this move.")
            }
            Self::Outranked { by } => format!(
                "{} has the same ID, and went first on this tick.",
                crate::common::text::capitalised(by)
            ),
            Self::OtherRegion { chosen } => {
                format!("A box lands once: on the {chosen}, by priority and then by nearness.")
            }
            Self::Mask { own, layer } => format!(
                "The box passes through {who}: the {own} layer does not test against {layer}."
            ),
            Self::Team => format!("{who} is on the attacker's team, and friendly fire is off."),
            Self::Off(Status::Dodge) => {
                format!("{who} is in dodge frames, with every hurt box off.")
            }
            Self::Off(Status::DodgeButFeet) => {
                format!("{who} is in dodge frames, with only the feet on.")
            }
            Self::Off(Status::SpawnProtection) => format!("{who} has spawn protection."),
            Self::Off(Status::Cutscene) => {
                format!("{who}'s hurt boxes are off for a cutscene or boss phase.")
            }
            Self::Off(Status::KnockedOut) => {
                format!("{who} is knocked out, and the box lacks IGNORE_KO.")
            }
            Self::Off(status) => format!("{who} is {}.", status.name().to_ascii_lowercase()),
            Self::Flag(bit) => format!(
                "The box has {}: {}.",
                Flags::name(*bit),
                Flags::meaning(*bit).to_ascii_lowercase()
            ),
            Self::AirOnly => format!("The box is air only, and {who} is on the ground."),
            Self::NoCrossup => {
                format!("The attacker is past {who}'s centre, and the box lacks CAN_CROSSUP.")
            }
            Self::ReflectOnly => "A reflect box acts only on free projectiles.".into(),
            Self::Bypassed(remark) => format!("It is not stopped here. {}", remark.sentence()),
            Self::NotFree => {
                format!("It is tied to its owner, so {who}'s reflect box does nothing to it.")
            }
            Self::TooStrong => {
                format!("It is an EX projectile, and {who}'s reflect box is not of kind 3.")
            }
            Self::UnknownReflect { mode } => {
                format!("Reflect kind {mode} is unknown, and has no effect.")
            }
            Self::ProximityGuard => format!(
                "A proximity box never hits. It makes {who} guard in place of walking back."
            ),
            Self::Proximity => "A proximity box never hits.".into(),
        }
    }
}

/// Something more about a hit: a defence that it beat, or what changed its damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`sentence` and docs/lab.md describe each")]
pub enum Remark {
    Overhead,
    Low,
    Unblockable,
    Grab,
    NotGrounded,
    GuardedWrongWay,
    BrokeCounter,
    BrokeArmor,
    IgnoresAnimation,
    Crossup,
    Multiplier(i64),
    FromBehind(i64),
    Element(i64),
    Launched,
    KnockOut,
}

impl Remark {
    fn keyword_and_sentence(self) -> (&'static str, &'static str) {
        match self {
            Self::Overhead => ("overhead", "An overhead beats a crouching guard."),
            Self::Low => ("low", "A low beats a standing guard."),
            Self::Unblockable => ("unblockable", "The box is unblockable."),
            Self::Grab => ("grab", "A grab cannot be blocked."),
            Self::NotGrounded => ("not_grounded", "There is no guard in a jump."),
            Self::GuardedWrongWay => ("wrong_way", "The defence faces the other way."),
            Self::BrokeCounter => ("broke_counter", "It breaks the counter stance."),
            Self::BrokeArmor => ("broke_armor", "It breaks the armor."),
            Self::IgnoresAnimation => {
                ("ignore_anim", "IGNORE_ANIM lands whatever the defender is doing.")
            }
            Self::Crossup => ("crossup", "It crosses up, and sends the defender the other way."),
            Self::Multiplier(_) => ("multiplier", "This region takes {}% damage."),
            Self::FromBehind(_) => ("from_behind", "From behind, it does {}% more."),
            Self::Element(_) => ("element", "The defender takes {}% from its element."),
            Self::Launched => ("launched", "It starts a juggle."),
            Self::KnockOut => ("knockout", "That is the last of the defender's health."),
        }
    }

    pub(crate) fn keyword(self) -> &'static str {
        self.keyword_and_sentence().0
    }

    pub(crate) fn is_about_damage(self) -> bool {
        matches!(self, Self::Multiplier(_) | Self::FromBehind(_) | Self::Element(_))
    }

    /// For people.
    pub fn sentence(self) -> String {
        match self {
            Self::Multiplier(percent) | Self::FromBehind(percent) | Self::Element(percent) => {
                self.keyword_and_sentence().1.replace("{}", &percent.to_string())
            }
            _ => self.keyword_and_sentence().1.into(),
        }
    }
}
