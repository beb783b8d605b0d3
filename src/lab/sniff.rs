/// What a file is meant as, whether or not it is sound, so that its mistakes are reported as that kind's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// A lab scene.
    Scene,
    /// Street Fighter IV rows, as a JSON dump or as grid text.
    Rows,
    /// Anything else.
    Other,
}

/// Its visible ASCII, tabs and line ends, in lower case, which is the same in any encoding.
fn gist(bytes: &[u8]) -> String {
    let seen = bytes.iter().take(super::limits::FILE_BYTES).filter(|byte| byte.is_ascii_graphic() || b"\t\n".contains(byte));
    seen.map(|&byte| byte.to_ascii_lowercase() as char).collect()
}

impl Contents {
    /// Whether a file that is not the lab's is a MapleStory scenario or game export.
    pub(crate) fn is_for_sandbox(bytes: &[u8]) -> bool {
        let text = gist(bytes);
        ["\"attack\":{", "\"_dirtype\"", "\"footholds\"", "\"info\":{", "<imgdir", "<dir"].iter().any(|mark| text.contains(mark))
    }

    /// Tells by content, in any encoding that a lab file may have.
    pub fn of(bytes: &[u8]) -> Self {
        let text = gist(bytes);
        let is_json = text.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphabetic()).trim_start().starts_with(['{', '[']);
        let is_grid_line =
            |line: &str| line.trim().matches(['\t', ',', ';']).count() >= 8 && line.contains(|c: char| c.is_ascii_digit());
        if is_json && text.contains("\"fighters\":") {
            Self::Scene
        } else if is_json && text.contains("\"startframe\":")
            || !is_json && !text.starts_with('<') && text.lines().take(3).any(is_grid_line)
        {
            Self::Rows
        } else {
            Self::Other
        }
    }
}
