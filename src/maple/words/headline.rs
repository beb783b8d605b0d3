use super::attack_name;
use super::evidence::{gap, stayed_shut};
use super::ledges::jump_remark;
use super::moment::when;
use super::screenshot::with_close_calls;
use crate::common::text::{capitalised, counted, one_line, thousands};
use crate::maple::Answer;
use crate::maple::catalog::catalog;
use crate::maple::targeting::{Order, Stage, Step, Trace, Verdict};

/// The outcome, such as "0 of 7 hit.", and then its main cause.
pub fn headline(answer: &Answer) -> (String, String) {
    let trace = &answer.trace;
    if trace.monsters.is_empty() {
        let advice = format!("Add one to see what {} hits.", attack_name(&answer.loadout()));
        return ("No monsters yet.".into(), advice);
    }
    let outcome =
        format!("{} of {} hit{}.", trace.hits.len(), thousands(trace.monsters.len()), when(answer));
    with_close_calls(answer, outcome, cause(answer))
}

/// What goes under a headline, if the scene asks for something that the game may not allow.
pub fn remarks(answer: &Answer) -> Vec<String> {
    let undrawn = answer.loadout().undrawn_action().map(|action| {
        let name = one_line(catalog().action_name(action));
        format!("This attack is not known to draw {name}, so the odds leave it out.")
    });
    jump_remark(answer).into_iter().chain(undrawn).collect()
}

fn cause(answer: &Answer) -> String {
    let trace = &answer.trace;
    let name = attack_name(&answer.loadout());
    let [hit, blocked, cut, immune, outside] =
        [Verdict::Hit, Verdict::Blocked, Verdict::Cut, Verdict::Immune, Verdict::Outside]
            .map(|verdict| trace.count(verdict));
    let slots = trace.splash.as_ref().map_or(trace.search.slots, |splash| splash.slots + 1);
    let unkept = trace.monsters.iter().filter(|outcome| outcome.verdict == Verdict::Cut);
    let past_splash =
        unkept.filter(|outcome| trace.splash.is_some() && !outcome.is_splash()).count();
    let lost_to_unused_shape = trace.monsters.iter().any(|outcome| outcome.in_unused_shape);
    let are =
        |count: usize| format!("{} {}", thousands(count), if count == 1 { "is" } else { "are" });
    match &trace.search.stage {
        _ if blocked > 0 && cut > 0 && slots == 1 => {
            format!("A monster behind {} took the only slot.", blocker(answer))
        }
        _ if blocked > 0 && cut > 0 && hit == 0 => {
            format!("{} took all {slots} slots.", capitalised(&blocker(answer)))
        }
        _ if blocked > 0 && cut > 0 => {
            format!("{} took {blocked} of the {slots} slots.", capitalised(&blocker(answer)))
        }
        _ if blocked > 0 => format!(
            "{} blocks {}.",
            capitalised(&blocker(answer)),
            if trace.monsters.len() == 1 { "it".into() } else { blocked.to_string() }
        ),
        Stage::SwungInstead { .. } => "A monster is too close, so the shot becomes a swing.".into(),
        Stage::StayedShut { .. } if lost_to_unused_shape => {
            format!("{}.", capitalised(&stayed_shut(trace)))
        }
        _ if past_splash > 0 => {
            format!("The shot takes one target, and {} outside its splash.", are(past_splash))
        }
        _ if cut > 0 && trace.splash.is_some() => {
            format!("The splash takes only {}: the first to arrive.", slots - 1)
        }
        _ if cut > 0 => {
            let who = match trace.search.order {
                Order::Arrival => "the first to arrive",
                Order::Nearest => "the nearest",
                Order::NearestAheadFirst => "the nearest, starting with one in front",
            };
            format!("{} takes only {slots}: {who}.", capitalised(&name))
        }
        _ if immune > 0 => {
            format!("{} hits only the undead, and {} not undead.", capitalised(&name), are(immune))
        }
        Stage::Exploded { kept, .. } if kept.is_empty() => {
            "No meso in reach has a monster in its blast.".into()
        }
        Stage::Exploded { kept, ran_out: true, .. } if outside > 0 => {
            format!("Only the first {} mesos explode.", kept.len())
        }
        _ if outside > 0 && hit > 0 => format!("The other {} out of reach.", are(outside)),
        _ if outside > 0 => {
            let closest =
                trace.monsters.iter().min_by_key(|outcome| outcome.gap.map(|gap| gap.size()));
            let closest = closest.map(|outcome| gap(trace, outcome));
            let lead = if outside == 1 { "Out of reach" } else { "The closest miss" };
            format!("{}: {}.", lead, closest.unwrap_or_default())
        }
        Stage::Opened { met, .. } if met.len() < hit => {
            format!("The swing met {}, which opened the longer box.", met.len())
        }
        _ if trace.splash.is_some() && hit > 1 => {
            format!("The shot takes one, and its splash {} more.", hit - 1)
        }
        _ if answer.hits_through_terrain() => {
            format!("{} does not check terrain.", capitalised(&name))
        }
        _ => {
            let clear = if trace.search.checks_terrain { ", with nothing in the way" } else { "" };
            format!("{} in reach{clear}.", if hit == 1 { "It is" } else { "All are" })
        }
    }
}

/// "the wall" if one kind of piece stops every blocked line, and otherwise "the terrain".
fn blocker(answer: &Answer) -> String {
    let stops = answer.trace.monsters.iter().filter_map(|outcome| outcome.check_line?.stop);
    let mut nouns = stops.map(|stop| answer.scenario.terrain[stop.piece].noun());
    let first = nouns.next().filter(|&first| nouns.all(|noun| noun == first));
    format!("the {}", first.unwrap_or("terrain"))
}

/// A few words for the step's button.
pub fn step_count(trace: &Trace, step: Step) -> String {
    match step {
        Step::Search => format!("{} inside", trace.candidates.len()),
        Step::Order => {
            if trace.search.order == Order::Arrival { "by arrival" } else { "nearest first" }.into()
        }
        Step::Cut => format!("{} kept", trace.candidates.len().min(trace.search.slots)),
        Step::Terrain => format!("{} hit", trace.hits.len()),
    }
}

pub fn step_summary(answer: &Answer, step: Step) -> String {
    let trace = &answer.trace;
    let search = &trace.search;
    let candidates = trace.candidates.len();
    match step {
        Step::Search => {
            let before = match &search.stage {
                Stage::Only => String::new(),
                Stage::SwungInstead { .. } => {
                    "A monster is too close for a shot, so the weapon swings. ".into()
                }
                Stage::Opened { met, .. } => {
                    format!("The swing meets {}, which opens the longer box. ", met.len())
                }
                Stage::StayedShut { .. } => format!("{}. ", capitalised(&stayed_shut(trace))),
                Stage::Exploded { kept, .. } => {
                    format!("The shape is the blasts of {}. ", counted(kept.len(), "meso"))
                }
            };
            format!(
                "{before}A monster that overlaps the shape is a candidate for a hit: \
                {candidates} of {}.",
                trace.monsters.len()
            )
        }
        Step::Order => match search.order {
            Order::Arrival => {
                "The candidates queue in the order that they appeared on your \
                screen. Distance plays no part."
            }
            Order::Nearest => {
                "The candidates queue nearest first, feet to feet (assumed). \
                Arrival settles ties."
            }
            Order::NearestAheadFirst => {
                "The candidates queue nearest first, feet to feet \
                (assumed). The first one in front of you then moves to the head."
            }
        }
        .into(),
        Step::Cut => format!(
            "The attack has {} for {}. Any that get no slot are cut. Terrain has not been looked at yet.",
            counted(search.slots, "slot"),
            counted(candidates, "candidate")
        ),
        Step::Terrain => {
            let splash = trace.splash.as_ref().map_or(String::new(), |splash| {
                format!(" The splash then finds {} more.", splash.candidates.len())
            });
            let test = if search.checks_terrain {
                "A straight check line is tested from you to each monster that has a slot. If \
                 terrain blocks it, nobody else gets that slot."
            } else {
                "This attack does not check terrain, so every kept monster is hit."
            };
            format!("{test}{splash}")
        }
    }
}
