//! A game in the fragment of a web address: `#9:e5,swap,d5`.

use super::{
    draft::{Action, Draft, parse_size},
    error::Fault,
    line::Mix,
    note::Note,
    token::{TIMEOUT, is_word_char, tokens},
};
use crate::rules::{Game, Move};

const SEPARATORS: [char; 3] = [',', ';', '+'];
/// What ends a link in prose, markup or another link.
const ENDS: &str = " \t\n#&?|()[]{}<>\"'`";

/// What follows the `#` in a link to this game.
///
/// ```
/// use qbf::record::{link_fragment, read};
///
/// let record = read(b"See <https://example.org/qbf/#9:e5%2Cswap%2Cd5>.", None)?;
/// assert_eq!(link_fragment(&record.game), "9:e5,swap,d5");
/// # Ok::<(), qbf::record::ReadError>(())
/// ```
pub fn link_fragment(game: &Game) -> String {
    let moves: Vec<_> =
        game.moves().iter().map(Move::to_string).chain(game.lost_on_time().then(|| TIMEOUT.into())).collect();
    format!("{}:{}", game.size(), moves.join(","))
}

/// The game that the text links to, once or more, and the text around the links.
pub(super) fn find(text: &str) -> Result<Option<(Draft, String)>, Fault> {
    let (mut found, mut around, mut rest) = (None::<Draft>, String::new(), text);
    while let Some((before, after)) = rest.split_once('#') {
        let address = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let Some((size, moves)) = split_fragment(address, after) else {
            around.extend([before, "#"]);
            rest = after;
            continue;
        };
        around.extend([&before[..before.len() - address.len()], "\n"]);
        let mut draft = Draft { size: Some(parse_size(size)?), ..Draft::default() };
        let list;
        (list, rest) = unwrap_list(moves);
        list.split(SEPARATORS).filter(|item| !item.is_empty()).for_each(|item| draft.push(item, Action::parse(item)));
        draft.notes.extend((rest.starts_with('…') || rest.starts_with("...")).then_some(Note::LinkCutShort));
        if found.as_ref().is_some_and(|earlier| !earlier.agrees_with(&draft)) {
            return Err(Fault::SeveralGames);
        }
        found = Some(draft);
    }
    Ok(found.map(|draft| (draft, around + rest)))
}

/// The size and what follows its colon, unless this is a `#` as in `Game #3: the rematch`.
fn split_fragment<'a>(address: &str, fragment: &'a str) -> Option<(&'a str, &'a str)> {
    let (size, rest) = fragment.split_at(fragment.find(|c: char| !c.is_ascii_digit())?);
    let moves = rest.strip_prefix(':')?;
    let is_link = address.contains(['/', '.']) || moves.starts_with(char::is_alphanumeric) && size != "1";
    (is_link && !size.is_empty()).then_some((size, moves))
}

/// The list of moves that opens the text, joined up where mail or chat broke it, and the text after it.
fn unwrap_list(text: &str) -> (String, &str) {
    let (first, mut rest) = split_piece(text);
    let mut list = first.to_owned();
    loop {
        let next = rest.strip_prefix(char::is_whitespace).unwrap_or(rest);
        let (piece, after) = split_piece(next);
        let Some(joint) = joint(&list, piece, after) else { return (list, rest) };
        list.extend([joint, piece]);
        rest = after;
    }
}

/// The text up to the end of a link, less any punctuation of the sentence round it, and the text after that.
fn split_piece(text: &str) -> (&str, &str) {
    let piece = &text[..text.find(|c| ENDS.contains(c)).unwrap_or(text.len())];
    text.split_at(piece.trim_end_matches(|c| !is_word_char(c) && !SEPARATORS.contains(&c)).len())
}

/// What to put between a list and the next piece of text, if that piece carries the list on.
fn joint(list: &str, piece: &str, after: &str) -> Option<&'static str> {
    let tail = list.rsplit(SEPARATORS).next()?;
    let head = piece.split(SEPARATORS).next()?;
    let mix = Mix::of(&tokens(piece));
    // A lone `d6` is the start of a sentence when words follow it.
    let next_word = split_piece(after.strip_prefix(' ').unwrap_or_default()).0;
    let opens_sentence = mix.total() == 1 && Mix::of(&tokens(next_word)).moves == 0 && !next_word.is_empty();
    let is_wrapped_in_a_move = !head.is_empty() && !tail.is_empty() && Action::parse(&format!("{tail}{head}")).is_ok();
    // Alone, `timeout` is an ordinary word. Only a separator before it makes it part of the link.
    let is_timeout = piece.strip_prefix(SEPARATORS).or(tail.is_empty().then_some(piece)) == Some(TIMEOUT);
    if is_wrapped_in_a_move && !after.starts_with(". ") {
        Some("")
    } else {
        ((mix.is_mostly_moves() || is_timeout) && !opens_sentence).then_some(",")
    }
}
