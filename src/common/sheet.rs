//! A table of text, in the forms that people paste into guides. Its cells must not come from users,
//! whose text needs [`as_text`].

/// A user's text as a cell on one line, which a spreadsheet will not take for a formula.
pub fn as_text(text: &str) -> String {
    let text = super::text::one_line(text);
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    if start.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub struct Sheet {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn markdown(&self) -> String {
        let line = |cells: &Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = vec!["---".to_owned(); self.headings.len()];
        [&self.headings, &rule].into_iter().chain(&self.rows).map(line).collect()
    }

    /// For MediaWiki.
    pub fn wiki(&self) -> String {
        let rows: String =
            self.rows.iter().map(|cells| format!("|-\n| {}\n", cells.join(" || "))).collect();
        format!("{{| class=\"wikitable sortable\"\n! {}\n{rows}|}}\n", self.headings.join(" !! "))
    }

    /// For forums.
    pub fn bbcode(&self) -> String {
        let line = |tag: &str, cells: &[String]| {
            let cells: String = cells.iter().map(|cell| format!("[{tag}]{cell}[/{tag}]")).collect();
            format!("[tr]{cells}[/tr]\n")
        };
        let rows: String = self.rows.iter().map(|cells| line("td", cells)).collect();
        format!("[table]\n{}{rows}[/table]\n", line("th", &self.headings))
    }

    pub fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for cells in [&self.headings].into_iter().chain(&self.rows) {
            writer.write_record(cells).expect("every row has a cell for each heading");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
