//! Measuring and wrapping text, without a font.

/// A generous guess at a text's width, so that layout is the same in every browser and in the
/// generator.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | 'i' | 'l' | 'j' | '.' | ',' | ':' | ';' | '\'' | '!' | 'I' => 0.3,
        'f' | 'r' | 't' | '(' | ')' | '-' | '1' => 0.44,
        'm' | 'w' | 'M' | 'W' => 0.92,
        'A'..='Z' => 0.7,
        '\u{1100}'.. => 1.05,
        _ => 0.61,
    };
    text.chars().map(ems).sum::<f64>() * size
}

/// Breaks at spaces, and inside a word that is longer than a line.
pub(super) fn wrapped(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for c in text.chars() {
        let line = lines.last_mut().expect("there is always a line");
        line.push(c);
        if text_width(line, size) > room {
            let start = line.rfind(' ').map_or(line.len() - c.len_utf8(), |space| space + 1);
            let rest = line.split_off(start);
            lines.push(rest);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing() {
        let text = format!("some words and {}", "단".repeat(30));
        let lines = wrapped(&text, 10.0, 100.0);
        assert!(
            lines.len() > 3 && lines.iter().all(|line| text_width(line.trim_end(), 10.0) <= 100.0)
        );
        assert_eq!(lines.concat(), text);
    }
}
