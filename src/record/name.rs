//! Players' names.

use super::{
    plain::plain_chars,
    token::{starts_moves, tokens},
};

const MAX_NAME_CHARS: usize = 60;

/// The name on one short line, without anything that reads as an escape, a header, a link or move 1.
pub(super) fn safe_name(name: &str) -> Option<String> {
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_.,'()!?@+/&".contains(c);
    let safe = plain_chars(name).map(|c| if is_safe(c) { c } else { ' ' });
    let mut name: String = safe.skip_while(|&c| c == ' ').take(MAX_NAME_CHARS).collect();
    let words = tokens(&name);
    if (0..words.len()).any(|at| starts_moves(&words[at..])) {
        name = name.replace('.', " ");
    }
    Some(name.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty())
}
