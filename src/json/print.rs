use super::Json;

impl Json<'_> {
    /// The fewest characters.
    pub(crate) fn compact(&self) -> String {
        let mut out = String::new();
        self.print(&mut out, 0, "");
        out
    }

    /// A small value on one line, for people to read.
    pub(crate) fn inline(&self) -> String {
        let mut out = String::new();
        self.print(&mut out, 1, " ");
        out
    }

    /// One line for each member of the top object and for each record in a list, as people write these files.
    pub(crate) fn pretty(&self) -> String {
        let mut out = String::new();
        self.print(&mut out, 0, " ");
        out + "\n"
    }

    fn holds_records(&self) -> bool {
        match self {
            Self::List(items) => matches!(items.first(), Some(Self::Object(_))),
            Self::Object(members) => members.iter().any(|(_, value)| value.holds_records()),
            _ => false,
        }
    }

    fn print(&self, out: &mut String, depth: usize, space: &str) {
        let (open, close, entries): (char, char, Vec<(Option<&str>, &Self)>) = match self {
            Self::Null | Self::OtherNumber => return out.push_str("null"),
            Self::Bool(value) => return out.push_str(if *value { "true" } else { "false" }),
            Self::Int(number) => return out.push_str(&number.to_string()),
            Self::Text(text) => return print_text(out, text),
            Self::List(items) => ('[', ']', items.iter().map(|item| (None, item)).collect()),
            Self::Object(members) => ('{', '}', members.iter().map(|(key, value)| (Some(key.as_ref()), value)).collect()),
        };
        let one_a_line = !space.is_empty() && (depth == 0 || self.holds_records());
        let new_line = |out: &mut String, depth: usize| out.push_str(&format!("\n{}", "  ".repeat(depth)));
        out.push(open);
        for (index, (key, value)) in entries.into_iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            if one_a_line {
                new_line(out, depth + 1);
            } else if index > 0 {
                out.push_str(space);
            }
            if let Some(key) = key {
                print_text(out, key);
                out.push(':');
                out.push_str(space);
            }
            value.print(out, depth + 1, space);
        }
        if one_a_line {
            new_line(out, depth);
        }
        out.push(close);
    }
}

fn print_text(out: &mut String, text: &str) {
    // Writing a string to memory cannot fail.
    out.push_str(&serde_json::to_string(text).unwrap_or_default());
}
