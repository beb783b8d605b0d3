//! The log, with the events that repeat joined together.

use crate::lab::Event;

/// Events that say the same thing on one tick after another.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub first: Event,
    pub last_tick: u32,
    pub regions: Vec<String>,
}

pub(super) fn fold(events: &[Event]) -> Vec<LogEntry> {
    let mut entries = Vec::<LogEntry>::new();
    let mut open = Vec::<usize>::new();
    for event in events {
        open.retain(|&index| entries[index].last_tick + 1 >= event.tick);
        let says_the_same = |first: &Event| {
            (first.hit_box, &first.reason, &first.remarks, first.damage)
                == (event.hit_box, &event.reason, &event.remarks, event.damage)
                && (&first.attacker, &first.attack, &first.defender)
                    == (&event.attacker, &event.attack, &event.defender)
        };
        let index = open
            .iter()
            .copied()
            .find(|&index| says_the_same(&entries[index].first))
            .unwrap_or_else(|| {
                open.push(entries.len());
                entries.push(LogEntry { first: event.clone(), last_tick: 0, regions: Vec::new() });
                entries.len() - 1
            });
        let entry = &mut entries[index];
        entry.last_tick = event.tick;
        if !event.region.is_empty() && !entry.regions.contains(&event.region) {
            entry.regions.push(event.region.clone());
        }
    }
    entries
}
