//! Typography made plain, and text made safe to show.

const MAX_EXCERPT_CHARS: usize = 40;

/// The text with ASCII for its typographic forms, `\n` for its line ends, and no mail quoting.
pub(super) fn plain(text: &str) -> String {
    let text: String = plain_chars(&text.replace("\r\n", "\n")).collect();
    let lines: Vec<_> = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end_matches(' ')).collect();
    lines.join("\n")
}

/// The plain form of each character. A joiner stays after anything but ASCII, since it shapes an emoji or a word.
pub(super) fn plain_chars(text: &str) -> impl Iterator<Item = char> {
    let mut previous = ' ';
    text.chars().filter_map(move |c| {
        previous = if is_joiner(c) && !previous.is_ascii() { c } else { plain_char(c)? };
        Some(previous)
    })
}

/// The joiners and non-joiners, and the selectors of a character's variants.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{34F}' | '\u{180E}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}')
}

/// The plain form of a character, or none for an invisible one.
fn plain_char(c: char) -> Option<char> {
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
    let mut chars = plain_chars(text.trim()).map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(MAX_EXCERPT_CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
