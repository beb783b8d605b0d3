//! Matching names to what players type.

use std::sync::LazyLock;

use serde::Deserialize;
use strsim::osa_distance;

use crate::common::file::named::{self, Named};
use crate::common::text::shortened;

/// Longer than any name. It bounds the work on text that comes from an address.
pub const LONGEST_QUERY: usize = 60;

#[derive(Deserialize)]
struct ShortForms {
    #[serde(with = "named")]
    forms: Named<String>,
    /// Words that players add to a name.
    fillers: Vec<String>,
}

static SHORT_FORMS: LazyLock<ShortForms> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../data/short-forms.json"))
        .expect("the data is tested")
});

/// How well a name answers a search, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Whole,
    Start,
    Words,
    Inside,
    /// The whole name, but for a slip of the finger.
    WholeWithSlip,
    Slip,
}

/// A search, as it was typed and with its short forms spelt out.
pub struct Query {
    spellings: [Vec<String>; 2],
    forgives_slips: bool,
}

/// In lower case, without punctuation.
fn words(text: &str) -> Vec<String> {
    let text = text.to_ascii_lowercase().replace(['\'', '’', '/'], "");
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

fn spelt_out(typed: &[String]) -> Vec<String> {
    let mut text = format!(" {} ", typed.join(" "));
    for filler in &SHORT_FORMS.fillers {
        text = text.replace(&format!(" {filler} "), " ");
    }
    for (short, long) in &SHORT_FORMS.forms {
        // A digit sets a form apart without a space, as in "2hsword".
        let has_digit = short.contains(|letter: char| letter.is_ascii_digit());
        text = text.replace(
            &if has_digit { short.clone() } else { format!(" {short} ") },
            &format!(" {long} "),
        );
    }
    words(&text)
}

fn is_slip(typed: &str, word: &str) -> bool {
    let allowed = match typed.len() {
        ..4 => 0,
        4..8 => 1,
        _ => 2,
    };
    osa_distance(typed, word) <= allowed
}

impl Query {
    /// Slips are forgiven only if none of `names` matches without, or "Zard" would find "Hard".
    pub fn among<T: AsRef<str>>(text: &str, names: impl IntoIterator<Item = T>) -> Self {
        let typed = words(&shortened(text, LONGEST_QUERY));
        let exact = Self { spellings: [spelt_out(&typed), typed], forgives_slips: false };
        let forgives_slips = !names.into_iter().any(|name| exact.finds(name.as_ref()));
        Self { forgives_slips, ..exact }
    }

    pub fn is_empty(&self) -> bool {
        self.spellings[1].is_empty()
    }

    /// An empty search finds everything.
    pub fn finds(&self, name: &str) -> bool {
        self.is_empty() || self.match_with(name).is_some()
    }

    pub fn match_with(&self, name: &str) -> Option<Match> {
        let name = words(name);
        let spellings = self.spellings.iter().filter(|typed| !typed.is_empty());
        spellings.filter_map(|typed| self.compare(typed, &name)).min()
    }

    fn compare(&self, typed: &[String], name: &[String]) -> Option<Match> {
        let whole_typed = typed.concat();
        let whole_name = name.concat();
        let each_word = |matches: fn(&str, &str) -> bool| {
            typed.iter().all(|typed| name.iter().any(|word| matches(typed, word)))
        };
        let is_near = |typed: &str, word: &str| word.starts_with(typed) || is_slip(typed, word);
        if whole_name == whole_typed {
            Some(Match::Whole)
        } else if whole_name.starts_with(&whole_typed) {
            Some(Match::Start)
        } else if each_word(|typed, word| word.starts_with(typed)) {
            Some(Match::Words)
        } else if whole_typed.len() >= 3 && whole_name.contains(&whole_typed) {
            Some(Match::Inside)
        } else if self.forgives_slips && is_slip(&whole_typed, &whole_name) {
            Some(Match::WholeWithSlip)
        } else {
            (self.forgives_slips && each_word(is_near)).then_some(Match::Slip)
        }
    }
}
