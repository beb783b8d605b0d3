//! Reading the values in a page's address. One that cannot be read is an error, for the page to say.

use strum::VariantArray;

use crate::common::text::{quoted, whole_number};
use crate::common::{InputError, Keyword, Result, check_range, choose};
use crate::maple::targeting::Step;

/// What a page says of a value that it has left out.
pub fn left_out(key: &str, text: &str, error: &InputError) -> String {
    let pair = quoted(&format!("{key}={text}"));
    format!("This page has left out {pair} from its address: {}.", error.problem())
}

/// A switch, which pages write as `1`.
pub fn read_switch(text: &str) -> Result<bool> {
    const WORDS: [&str; 8] = ["1", "true", "on", "yes", "0", "false", "off", "no"];
    let index = choose(text, &WORDS).map_err(|_| InputError::because("expected 1 or 0"))?;
    Ok(index < WORDS.len() / 2)
}

/// A whole number from `least` to `most`.
pub fn read_number(text: &str, least: u32, most: u32) -> Result<u32> {
    let number =
        whole_number(text).ok_or_else(|| InputError::because("expected a whole number"))?;
    check_range("", number, least.into()..=most.into())?;
    Ok(number as u32)
}

/// One of the four steps, counted from 1.
pub fn read_step(text: &str) -> Result<Step> {
    let number = read_number(text, 1, Step::VARIANTS.len() as u32)?;
    Ok(Step::VARIANTS[number as usize - 1])
}

/// One of `words`, spelt as it is there.
pub fn read_word(text: &str, words: &[&str]) -> Result<String> {
    Ok(words[choose(text, words)?].into())
}

/// A table's order: the keyword of a column, after a minus if the order is falling.
pub fn read_order<Column: Keyword>(text: &str) -> Result<String> {
    let (sign, column) = text.strip_prefix('-').map_or(("", text), |column| ("-", column));
    Ok(format!("{sign}{}", Column::from_keyword(column)?.keyword()))
}

/// `a=1&b=2`, from values that need no escaping.
pub fn query_of(params: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let pairs: Vec<_> = params.into_iter().map(|(key, value)| format!("{key}={value}")).collect();
    pairs.join("&")
}
