//! What a run gives: an event for every overlap.

use super::geometry::Vector;
use super::{Reason, Remark};
use crate::Verdict;
use crate::geometry::Facing;
use crate::json::Json;

/// One hit box meeting one region of one defender, at one tick.
#[derive(Clone, Debug, PartialEq)]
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
    /// [`Verdict::Outside`] is an overlap that could never have been a hit, such as a proximity box's.
    pub outcome: Verdict,
    /// Nothing for a hit whose row is not in the attack table.
    pub damage: Option<u32>,
    pub(crate) thrower: usize,
    pub(crate) box_title: String,
    pub(crate) reason: Reason,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) sent: Option<Facing>,
    /// From the attack's origin to the middle of what it met.
    pub(crate) line: [Vector; 2],
}

impl Event {
    /// A keyword, such as `landed` or `already_hit`. `docs/lab.md` lists them.
    pub fn reason(&self) -> String {
        self.reason.keyword()
    }

    /// The reason and any remarks, for people.
    pub fn explanation(&self) -> String {
        let sentences =
            [self.reason.sentence(&self.defender)].into_iter().chain(self.remarks.iter().map(|remark| remark.sentence()));
        sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn json(&self) -> Json<'_> {
        let members: [(&str, Json); 11] = [
            ("tick", self.tick.into()),
            ("attacker", (&self.attacker).into()),
            ("attack", (&self.attack).into()),
            ("hit_box", (self.hit_box as i64).into()),
            ("defender", (&self.defender).into()),
            ("region", (&self.region).into()),
            ("outcome", self.outcome.keyword().into()),
            ("reason", self.reason().into()),
            ("damage", self.damage.into()),
            ("sent", self.sent.map(Facing::keyword).into()),
            ("remarks", Json::List(self.remarks.iter().map(|remark| remark.keyword().into()).collect())),
        ];
        Json::Object(members.map(|(key, value)| (key.into(), value)).into())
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
        Json::object(vec![
            ("hits", (self.hits() as i64).into()),
            ("events", Json::List(self.events.iter().map(Event::json).collect())),
        ])
        .pretty()
    }
}
