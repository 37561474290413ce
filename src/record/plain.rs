//! Typography made plain, and text made safe to show.

const MAX_EXCERPT_CHARS: usize = 40;

/// The text with ASCII for its typographic forms, `\n` for its line ends, and no mail quoting.
pub(super) fn plain(text: &str) -> String {
    let text: String = text.replace("\r\n", "\n").chars().filter_map(plain_char).collect();
    let lines: Vec<_> = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end_matches(' ')).collect();
    lines.join("\n")
}

/// The plain form of a character, or none for an invisible one.
pub(super) fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' => return None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0)?,
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '‛' | '′' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' | '✕' => 'x',
        '、' => ',',
        // Tabs divide a spreadsheet's columns.
        '\t' => '\t',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    })
}

/// The start of some input, with nothing in it that could move a cursor or turn text round.
pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().filter_map(plain_char).map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(MAX_EXCERPT_CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
