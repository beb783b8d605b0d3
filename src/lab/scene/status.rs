//! What can hold for a fighter over a span of ticks.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

use super::check::TICKS;
use crate::common::{InputError, Result, check_range, choose};

use crate::lab::limits;

/// A state that a fighter is in for a span of ticks. Each is also a key of a fighter in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Status::name` and docs/lab.md describe each")]
pub enum Status {
    Guard,
    Dodge,
    DodgeButFeet,
    Parry,
    Block,
    Armor,
    Counter,
    WalkBack,
    SpawnProtection,
    Cutscene,
    KnockedOut,
    NormalInvincible,
    GrabInvincible,
    ProjectileInvincible,
}

impl Status {
    /// Whether it is something that a fighter does, and so cannot do in hit stun.
    pub(crate) fn is_deliberate(self) -> bool {
        use Status::*;
        matches!(self, Guard | Dodge | DodgeButFeet | Parry | Block | Counter | WalkBack)
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guard => "Guard",
            Self::Dodge => "Dodge",
            Self::DodgeButFeet => "Dodge, all but the feet",
            Self::Parry => "Parry",
            Self::Block => "Block box",
            Self::Armor => "Armor",
            Self::Counter => "Counter",
            Self::WalkBack => "Walk back",
            Self::SpawnProtection => "Spawn protection",
            Self::Cutscene => "Cutscene",
            Self::KnockedOut => "Knocked out",
            Self::NormalInvincible => "Invincible to normals",
            Self::GrabInvincible => "Invincible to grabs",
            Self::ProjectileInvincible => "Invincible to projectiles",
        }
    }
}

/// Ticks from `from` until `until`, which is not one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: i64,
    pub until: i64,
}

impl Span {
    pub const ALWAYS: Self = Self { from: 0, until: limits::TICKS };

    pub fn contains(self, tick: i64) -> bool {
        (self.from..self.until).contains(&tick)
    }

    pub fn length(self) -> i64 {
        self.until - self.from
    }

    pub fn shifted(self, ticks: i64) -> Self {
        Self { from: self.from + ticks, until: self.until + ticks }
    }

    /// From the earlier start to the later end.
    pub fn union(self, other: Self) -> Self {
        Self { from: self.from.min(other.from), until: self.until.max(other.until) }
    }

    pub(super) fn check(self, place: &str) -> Result<()> {
        check_range("[0]", self.from, TICKS)
            .and(check_range("[1]", self.until, TICKS))
            .map_err(|error| error.under(place))?;
        if self.from >= self.until {
            return Err(InputError::invalid(place, "it must end later than it starts"));
        }
        Ok(())
    }
}

/// When a status holds. A file gives `true`, `false` or `[from, until]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct When(pub Option<Span>);

impl Serialize for When {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(span) if span != Span::ALWAYS => [span.from, span.until].serialize(out),
            span => out.serialize_bool(span.is_some()),
        }
    }
}

impl<'de> Deserialize<'de> for When {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(WhenVisitor)
    }
}

struct WhenVisitor;

const WHEN: &str = "true, or ticks as [from, until]";

impl<'de> Visitor<'de> for WhenVisitor {
    type Value = When;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WHEN)
    }

    fn visit_bool<E>(self, always: bool) -> Result<When, E> {
        Ok(When(always.then_some(Span::ALWAYS)))
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<When, E> {
        let index = choose(word, &["false", "true"]);
        self.visit_bool(index.map_err(|_| E::custom(format!("expected {WHEN}")))? == 1)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, ticks: A) -> Result<When, A::Error> {
        match Vec::deserialize(SeqAccessDeserializer::new(ticks))?[..] {
            [from, until] => Ok(When(Some(Span { from, until }))),
            _ => Err(A::Error::custom(format!("expected {WHEN}"))),
        }
    }
}
