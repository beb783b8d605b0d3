//! What a run gives: an event for every overlap.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::geometry::Vector;
use super::{Reason, Remark};
use crate::common::{Facing, Verdict, file};

/// One hit box meeting one region of one defender, at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// Counted from 0.
    pub tick: u32,
    /// Whoever owns the box, which for a reflected projectile is whoever sent it back.
    pub attacker: String,
    /// The move's name.
    pub attack: String,
    /// The box's index in its move.
    pub hit_box: usize,
    /// A fighter, a prop or a wall.
    pub defender: String,
    /// Empty for a wall, and for a proximity box.
    pub region: String,
    /// [`Verdict::Outside`] is an overlap that could never have been a hit, such as a proximity
    /// box's.
    pub outcome: Verdict,
    #[serde(serialize_with = "keyword_of")]
    pub(crate) reason: Reason,
    /// Nothing for a hit whose row is not in the attack table.
    pub damage: Option<u32>,
    pub(crate) sent: Option<Facing>,
    #[serde(serialize_with = "keywords_of")]
    pub(crate) remarks: Vec<Remark>,
    #[serde(skip)]
    pub(crate) thrower: usize,
    /// The tick on which the file has the thrower start this move.
    #[serde(skip)]
    pub(crate) planned: i64,
    #[serde(skip)]
    pub(crate) box_title: String,
    /// From the attack's origin to the middle of what it met.
    #[serde(skip)]
    pub(crate) line: [Vector; 2],
}

fn keyword_of<S: Serializer>(reason: &Reason, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&reason.keyword())
}

fn keywords_of<S: Serializer>(remarks: &[Remark], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(remarks.iter().map(|remark| remark.keyword()))
}

impl Event {
    /// Why it hit, or did not.
    pub fn cause(&self) -> &Reason {
        &self.reason
    }

    /// The defences that it beat, and what changed its damage.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The reason and any remarks, for people.
    pub fn explanation(&self) -> String {
        let sentences = [self.reason.sentence(&self.defender)]
            .into_iter()
            .chain(self.remarks.iter().map(|remark| remark.sentence()));
        sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// Events in the order that they were decided. The same scene gives the same log on every platform.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Log {
    /// Every overlap, whether or not it hit.
    pub events: Vec<Event>,
}

impl Log {
    /// How many events are hits.
    pub fn hits(&self) -> usize {
        self.events.iter().filter(|event| event.outcome == Verdict::Hit).count()
    }

    /// `{"hits": …, "events": […]}`, with an event on each line.
    pub fn to_json(&self) -> String {
        file::pretty(self)
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut log = out.serialize_struct("Log", 2)?;
        log.serialize_field("hits", &self.hits())?;
        log.serialize_field("events", &self.events)?;
        log.end()
    }
}
