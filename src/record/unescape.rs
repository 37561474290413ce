//! Undoes the escaping of mail, chat and the web.

/// Escapes nest, as in `&amp;nbsp;` or `%252C`, but never deeply.
const MAX_DEPTH: usize = 3;

const LINE_TAGS: &str = "br p div li tr pre blockquote ol ul table title hr";
const CELL_TAGS: &str = "td th";
const INLINE_TAGS: &str = "a b i u em strong code tt span font wbr html head meta body thead tbody o:p !doctype";
const HEADING_TAGS: &str = "h1 h2 h3 h4 h5 h6";

/// An escape's length in bytes, and the character it stands for, if any.
type Escape = (usize, Option<char>);

pub(super) fn unescape(text: &str) -> String {
    let may_escape = |text: &str| b"\\&<%=\x1B".iter().any(|mark| text.as_bytes().contains(mark));
    (0..MAX_DEPTH).fold(text.to_owned(), |text, _| if may_escape(&text) { unescape_once(&text) } else { text })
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
            '\x1B' => terminal_colour(rest),
            '%' => hex_bytes(rest),
            // A row of equals signs is an underline.
            '=' if !output.ends_with('=') => soft_line_break(rest).or_else(|| hex_bytes(rest)),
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
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let meaning = match text[1..end].to_ascii_lowercase().as_str() {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "ndash" | "mdash" => '-',
        "times" => 'x',
        "shy" | "zwj" | "zwnj" | "lrm" | "rlm" => return Some((end + 1, None)),
        name => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        })?,
    };
    Some((end + 1, Some(meaning)))
}

fn tag(text: &str, has_headings: bool) -> Option<Escape> {
    // Stopping at the next `<` keeps the whole scan linear.
    let end = 1 + text[1..].find(['<', '>'])?;
    let inside = text[..=end].strip_suffix('>')?[1..].trim_start_matches('/');
    let name = inside.split([' ', '/', '\r', '\n']).next()?;
    let is_among = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let is_link_to_game = is_among("a") && inside.contains('#');
    let meaning = match () {
        () if is_among(LINE_TAGS) || has_headings && is_among(HEADING_TAGS) => Some('\n'),
        () if is_among(CELL_TAGS) => Some(' '),
        () if is_among(INLINE_TAGS) && !is_link_to_game => None,
        () => return None,
    };
    Some((end + 1, meaning))
}

fn terminal_colour(text: &str) -> Option<Escape> {
    let rest = text.strip_prefix("\x1B[")?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some((text.len() - rest.strip_prefix('m')?.len(), None))
}

/// Quoted-printable's way to wrap a long line.
fn soft_line_break(text: &str) -> Option<Escape> {
    ["=\n", "=\r\n"].into_iter().find(|&mark| text.starts_with(mark)).map(|mark| (mark.len(), None))
}

/// One character written as `%C2%A0` or `=C2=A0`. `Size=11` and `root=E5` spell none, and stay.
fn hex_bytes(text: &str) -> Option<Escape> {
    let mut bytes = Vec::new();
    for group in text.as_bytes().as_chunks().0.iter().take(4) {
        let &[mark, high, low] = group;
        let digit = |byte| char::from(byte).to_digit(16);
        // After `=`, lower case is a square such as `c2`, not a byte.
        if mark != text.as_bytes()[0] || mark == b'=' && high.is_ascii_lowercase() {
            return None;
        }
        bytes.push((digit(high)? * 16 + digit(low)?) as u8);
        let spelled = if bytes == [0xA0] { Ok(" ") } else { str::from_utf8(&bytes) };
        if let Ok(spelled) = spelled {
            let meaning = spelled.chars().find(|c| !c.is_control() || c.is_ascii_whitespace())?;
            return Some((3 * bytes.len(), Some(meaning)));
        }
    }
    None
}
