use super::letter;
use crate::maple::targeting::{Method, Reading, Trace};
use std::fmt;

use crate::common::text::{counted, one_line};
use crate::maple::Answer;
use crate::maple::analysis::{Caveat, Disagreement};

/// Why the other reading gives this monster another verdict, if it does.
pub fn disagreement(answer: &Answer, monster: usize) -> Option<String> {
    let bands = answer.other.reading == Reading::Bands;
    let basic_shot = matches!(answer.trace.method, Method::BasicShot { .. });
    let because = match (answer.disagreement(monster)?, bands) {
        (Disagreement::Shape, true) if basic_shot => "a basic shot searches a cone and not a line",
        (Disagreement::Shape, false) if basic_shot => "a basic shot searches a line and not a cone",
        (Disagreement::Shape, true) => {
            "the cone is banded and centred 28 px up, and a spell's starts nearer"
        }
        (Disagreement::Shape, false) => {
            "the cone is smooth, centred on the feet, and starts at 65 px"
        }
        (Disagreement::Opening, true) => "a swing extends after meeting one monster or more",
        (Disagreement::Opening, false) => "a swing extends only after meeting exactly one monster",
        (Disagreement::Order, true) => "this attack takes the nearest first",
        (Disagreement::Order, false) => "this attack takes monsters in the order that they arrived",
        (Disagreement::Rivals, _) => "the other candidates differ, which moves it in the queue",
        (Disagreement::CheckLine, _) if basic_shot => {
            "the check line ends at another point of its box"
        }
        (Disagreement::CheckLine, true) => "the check line starts 28 px up and ends inside its box",
        (Disagreement::CheckLine, false) => {
            "the check line starts at the feet and ends at the near edge of its box"
        }
        (Disagreement::Splash, _) => "the shot lands differently, and so does its splash",
    };
    let reading = answer.other.reading.keyword();
    let verdict = answer.other.monsters[monster].verdict.keyword();
    Some(format!("Under {reading} it is {verdict}, because {because}."))
}

impl fmt::Display for Caveat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
        Caveat::Doubt(doubt) => return write!(f, "Doubt: {}", one_line(&doubt.text)),
        Caveat::NearestByFeet => "Assumed: \"nearest\" is measured from feet to feet.",
        Caveat::CheckLineHeight => {
            "Assumed: the check line ends half way up the monster. Its top or bottom would give \
             the other answer."
        }
        Caveat::SplashPlacement => "Assumed: the splash is placed on the feet of the monster that \
            the shot hit.",
        Caveat::SplashIgnoresTerrain => "Assumed: the splash does not check the terrain that is \
            in its way here.",
        Caveat::BetaBox => "This animation's box is from a beta, and no release source confirms \
            it.",
        Caveat::Level100 => "The level 100 box decides this. Whether it follows your level or the \
            weapon's is not known.",
        Caveat::AssumedBody => "Assumed: this monster's body, which was matched by id alone or is \
            a stand-in.",
    })
    }
}

/// What the other reading does to this monster under each compared attack, where that differs.
pub fn compared_disagreements(answer: &Answer, monster: usize) -> Vec<String> {
    let sentence = |(slot, (ours, theirs)): (usize, (&Trace, &Trace))| {
        let [here, there] = [ours, theirs].map(|trace| trace.monsters[monster].verdict.keyword());
        let reading = theirs.reading.keyword();
        (here != there).then(|| {
            format!("With attack {} it is {here}, but under {reading} it is {there}.", letter(slot))
        })
    };
    answer.both_readings().enumerate().skip(1).filter_map(sentence).collect()
}

/// How many verdicts the readings differ on, if any, counting every compared attack.
pub fn certainty_summary(answer: &Answer) -> Option<String> {
    let pairs = answer
        .both_readings()
        .flat_map(|(ours, theirs)| ours.monsters.iter().zip(&theirs.monsters));
    let disputed = pairs.filter(|(ours, theirs)| ours.verdict != theirs.verdict).count();
    let verdicts = counted(disputed, "verdict");
    let place = if answer.compared.is_empty() {
        ", marked with a question mark"
    } else {
        " of these attacks"
    };
    (disputed > 0).then(|| format!("The two published readings differ on {verdicts}{place}."))
}

/// A warning for an answer that sums over the whole scene, if any of its bodies is a guess.
pub fn assumed_bodies(answer: &Answer) -> Option<String> {
    let monsters = &answer.scenario.monsters;
    let assumed = monsters.iter().filter(|monster| monster.assumed);
    let (count, stand_ins) =
        (assumed.clone().count(), assumed.filter(|one| one.id.is_none()).count());
    let which = match stand_ins {
        _ if count == 0 => return None,
        _ if stand_ins == monsters.len() => "Every body is a stand-in box".into(),
        _ => format!("{count} of the {} bodies are assumed", monsters.len()),
    };
    Some(format!("{which}, so this is only a rough guide. Import the monsters to be sure."))
}
