//! Undoes the escaping of mail, chat and the web.
//!
//! Pasted text does not say how it was escaped, and `Size=11` is not quoted-printable. So this finds each escape,
//! and a crate says what it means.

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;
use quoted_printable::ParseMode;

use super::plain::plain;

/// Escapes nest, as in `&amp;nbsp;` or `%252C`, but never deeply.
const MAX_DEPTH: usize = 3;
/// The length of `&CounterClockwiseContourIntegral;`.
const MAX_ENTITY_BYTES: usize = 33;

const LINE_TAGS: &str = "br p div li tr pre blockquote ol ul table title hr";
const CELL_TAGS: &str = "td th";
const INLINE_TAGS: &str = "a b i u em strong code tt span font wbr html head meta body thead tbody o:p !doctype";
const HEADING_TAGS: &str = "h1 h2 h3 h4 h5 h6";

/// An escape's length in bytes, and the character it stands for, if any.
type Escape = (usize, Option<char>);

/// The text without the escapes, typography and invisible characters that mail and chats add.
pub(crate) fn tidy(raw: &str) -> String {
    plain(&unescape(raw))
}

fn unescape(text: &str) -> String {
    let may_escape = |text: &str| b"\\&<%=\x1B".iter().any(|mark| text.as_bytes().contains(mark));
    (0..MAX_DEPTH)
        .fold(mend_misread(text), |text, _| if may_escape(&text) { unescape_once(&strip_colours(&text)) } else { text })
}

/// Mends a byte-order mark and no-break spaces, after some program took UTF-8 for Windows-1252.
pub(super) fn mend_misread(text: &str) -> String {
    text.replace("ï»¿", "").replace("Â\u{A0}", " ")
}

fn unescape_once(text: &str) -> String {
    // `<h1>` may be a square in brackets, unless something closes it.
    let has_headings = HEADING_TAGS.split(' ').any(|name| text.contains(&format!("</{name}>")));
    let mut output = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let escape = match first {
            '\\' => backslash(rest),
            '&' => entity(rest),
            '<' => tag(rest, has_headings),
            '%' => hex_bytes(rest, |escape| Some(percent_decode_str(escape).collect())),
            // A row of equals signs is an underline.
            '=' if !output.ends_with('=') => soft_line_break(rest).or_else(|| quoted_printable(rest)),
            _ => None,
        };
        let (length, meaning) = escape.unwrap_or((first.len_utf8(), Some(first)));
        output.extend(meaning);
        rest = &rest[length..];
    }
    output
}

fn backslash(text: &str) -> Option<Escape> {
    Some(match text[1..].chars().next()? {
        'n' => (2, Some('\n')),
        'r' => (2, Some('\r')),
        't' => (2, Some('\t')),
        'u' => (6, Some(char::from_u32(u32::from_str_radix(text.get(2..6)?, 16).ok()?)?)),
        mark if mark.is_ascii_punctuation() => (2, Some(mark)),
        _ => return None,
    })
}

fn entity(text: &str) -> Option<Escape> {
    let length = 1 + text.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';')?;
    let decode = |entity: &str| decode_html_entities(entity).parse().ok();
    let meaning = decode(&text[..length]).or_else(|| decode(&text[..length].to_ascii_lowercase()))?;
    Some((length, Some(meaning)))
}

fn tag(text: &str, has_headings: bool) -> Option<Escape> {
    // Stopping at the next `<` keeps the whole scan linear.
    let end = 1 + text[1..].find(['<', '>'])?;
    let inside = text[..=end].strip_suffix('>')?[1..].trim_start_matches('/');
    let name = inside.split([' ', '/', '\r', '\n']).next()?;
    let is_among = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let is_link_to_game = is_among("a") && inside.contains('#');
    let meaning = if is_among(LINE_TAGS) || has_headings && is_among(HEADING_TAGS) {
        Some('\n')
    } else if is_among(CELL_TAGS) {
        Some(' ')
    } else if is_among(INLINE_TAGS) && !is_link_to_game {
        None
    } else {
        return None;
    };
    Some((end + 1, meaning))
}

/// The text without a terminal's commands. The crate drops tabs and line ends too, so it gets what lies between them.
fn strip_colours(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let is_layout = |c: char| c.is_control() && c != '\x1B';
    for piece in text.split_inclusive(is_layout) {
        let words = piece.trim_end_matches(is_layout);
        let stripped = words.contains("\x1B[").then(|| strip_ansi_escapes::strip(words));
        output.extend([
            &*String::from_utf8_lossy(stripped.as_deref().unwrap_or(words.as_bytes())),
            &piece[words.len()..],
        ]);
    }
    output
}

/// Quoted-printable's way to wrap a long line.
fn soft_line_break(text: &str) -> Option<Escape> {
    ["=\n", "=\r\n"].into_iter().find(|&mark| text.starts_with(mark)).map(|mark| (mark.len(), None))
}

fn quoted_printable(text: &str) -> Option<Escape> {
    // After `=`, lower case is a square such as `c2`, not a byte.
    let is_square = text[1..].starts_with(|c: char| c.is_ascii_lowercase());
    if is_square { None } else { hex_bytes(text, |escape| quoted_printable::decode(escape, ParseMode::Robust).ok()) }
}

/// One character written as `%C2%A0` or `=C2=A0`. `Size=11` and `root=E5` spell none, and stay.
fn hex_bytes(text: &str, decode: fn(&str) -> Option<Vec<u8>>) -> Option<Escape> {
    for count in 1..=4 {
        let escape = text.get(..3 * count).filter(|escape| escape.ends_with(|c: char| c.is_ascii_hexdigit()))?;
        let bytes = decode(escape).filter(|bytes| bytes.len() == count)?;
        let spelled = if bytes == [0xA0] { Ok(" ") } else { str::from_utf8(&bytes) };
        if let Ok(spelled) = spelled {
            let meaning = spelled.chars().find(|c| !c.is_control() || c.is_ascii_whitespace())?;
            return Some((escape.len(), Some(meaning)));
        }
    }
    None
}
