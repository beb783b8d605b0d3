//! Names, states and verdicts.

use crate::lab::words::outcome_word;
use strum::VariantArray;

use crate::common::picture::palette::{QUIET, TERRAIN, WHITE, verdict_color};
use crate::common::picture::{Painter, Sign, Stroke};
use crate::common::text::shortened;
use crate::common::{Keyword, Verdict};
use crate::lab::engine::{PlacedFighter, PlacedTick};
use crate::lab::geometry::{Bounds, Vector};
use crate::lab::scene::{Fighter, Stance, Status};
use crate::lab::{Event, Reason, Replay};

impl Painter {
    pub(super) fn name_tag(
        &mut self,
        fighter: &Fighter,
        placed: &PlacedFighter,
        is_selected: bool,
    ) {
        let holds = |status: Status| {
            placed.seen.is(fighter, status) || status == Status::KnockedOut && placed.knocked_out
        };
        let states = Status::VARIANTS.iter().filter(|&&status| holds(status));
        let mut states: Vec<_> = states.map(|status| status.name().to_ascii_lowercase()).collect();
        states.extend(placed.juggle.map(|count| format!("juggle {count}")));
        // These two look like standing.
        let is_unseen = matches!(fighter.stance, Stance::JumpStart | Stance::Airborne)
            && placed.seen.feet.y <= 0;
        states.extend(is_unseen.then(|| fighter.stance.keyword().replace('_', " ")));
        if placed.seen.feet != placed.now.feet {
            states.push(format!("{} ticks ago", placed.now.tick - placed.seen.tick));
        }
        let feet = self.at(placed.seen.feet);
        let name = shortened(&fighter.name, 24);
        let name = if fighter.sign() > 0 { format!("{name} ›") } else { format!("‹ {name}") };
        let back = -fighter.sign() as f64;
        let row = |down| [0.0, 20.0, 40.0].map(|aside| feet.moved(aside * back, down));
        let rows: Vec<_> = [17.0, 34.0, 51.0].into_iter().flat_map(row).collect();
        self.labels.plain(&name, if is_selected { WHITE } else { QUIET }, &rows);
        if !states.is_empty() {
            self.labels.plain(&shortened(&states.join(", "), 40), TERRAIN, &rows[3..]);
        }
    }

    /// One tag for each defender, with what got farthest against it.
    pub(super) fn verdicts(&mut self, replay: &Replay, placed_tick: &PlacedTick, events: &[Event]) {
        let shown = events.iter().filter(|event| {
            event.outcome != Verdict::Outside
                && (replay.is_fighter(&event.defender) || replay.is_telling(event))
        });
        let mut shown: Vec<_> = shown.collect();
        shown
            .sort_by_key(|event| if replay.is_telling(event) { -event.reason.weight() } else { 0 });
        let mut labelled = Vec::new();
        for event in shown {
            if labelled.contains(&&event.defender) {
                continue;
            }
            labelled.push(&event.defender);
            if matches!(event.reason, Reason::Wall { .. }) {
                self.segments([event.line], Stroke::dashed(WHITE, 1.0));
            }
            let placed = replay
                .scene
                .fighter_named(&event.defender)
                .map(|index| &placed_tick.fighters[index]);
            let top = placed
                .and_then(PlacedFighter::hurt_bounds)
                .map_or(event.line[1], |bounds| Vector::new(bounds.centre().x, bounds.high.y));
            // It rises over a box that reaches a little above the head, which it would otherwise
            // hide.
            let boxes =
                placed_tick.boxes.iter().filter_map(|live| Bounds::around(&live.coverage.pose));
            let just_above = boxes.map(|own| own.high.y).filter(|&high| high < top.y + 500);
            let top = Vector { y: just_above.fold(top.y, i64::max), ..top };
            let text = match event.damage {
                Some(damage) if event.outcome == Verdict::Hit => {
                    format!("hit: {}, {damage}", shortened(&event.region, 20))
                }
                None => format!("hit: {}", shortened(&event.region, 20)),
                _ => {
                    format!(
                        "{}: {}",
                        outcome_word(event.outcome),
                        event.cause().keyword().replace('_', " ")
                    )
                }
            };
            let color = verdict_color(event.outcome);
            let sign =
                if event.outcome == Verdict::Cut { Sign::Chevrons } else { event.outcome.into() };
            self.labels.tag(Some(sign), &text, color, self.at(top), false);
        }
    }
}
