//! The `Key: value` part of a text record.

use super::{
    draft::{Draft, Player, parse_size},
    error::Fault,
    plain::plain,
    token::{Kind, Token, is_word_char, starts_moves, tokens},
};
use crate::rules::{Colour, Move, Seat};

/// Looking no further for a value's end keeps a line of many keys linear.
const MAX_VALUE_WORDS: usize = 64;
/// Room for the `Notation` header however it is spaced. Looking no further keeps the search for it linear.
const MAX_NOTATION_BYTES: usize = 120;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Game,
    Size,
    Name(Player),
    Result,
    /// One that [`split_at_notation`] does not know.
    Notation,
}

/// Whether the tokens open with `Game: QBF`.
pub(super) fn starts_record(tokens: &[Token]) -> bool {
    matches!(tokens, [key, name, ..] if key.is("game") && name.is("qbf"))
}

/// The text before and after `Notation: variations and notes`, in any case and with any punctuation.
pub(super) fn split_at_notation(text: &str) -> Option<(&str, &str)> {
    text.to_ascii_lowercase().match_indices("notation").find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let words = tokens(&rest[..rest.floor_char_boundary(MAX_NOTATION_BYTES)]);
        let [key, variations, and, notes, ..] = words.as_slice() else { return None };
        let is_spelled = key.is("notation") && variations.is("variations") && and.is("and") && notes.is("notes");
        // Without its colon it has to open a line, or a player's name could pass for it.
        let opens_line = || before.chars().rev().take_while(|&c| c != '\n' && c != '\r').all(|c| !is_word_char(c));
        let is_header = is_spelled && !before.ends_with(is_word_char) && (plain(key.gap).contains(':') || opens_line());
        is_header.then(|| (before, rest[notes.end()..].trim_start_matches(['*', '_', '`', '"', ']', '.'])))
    })
}

/// Reads the headers that open a line, several if the record was collapsed, and returns what is left.
pub(super) fn read<'t, 'a>(
    line: &str,
    mut tokens: &'t [Token<'a>],
    draft: &mut Draft,
) -> Result<&'t [Token<'a>], Fault> {
    while let Some((key, length)) = key(tokens) {
        let (key_end, rest) = (tokens[length - 1].end(), &tokens[length..]);
        let ends_value =
            |at: usize| at == MAX_VALUE_WORDS || starts_moves(&rest[at..]) || has_key_and_colon(&rest[at..]);
        let length = (0..rest.len()).find(|&at| ends_value(at)).unwrap_or(rest.len());
        let text = &line[key_end..rest.get(length).map_or(line.len(), |next| next.start)];
        let text = text.split_once(':').map_or(text, |(_, value)| value).trim();
        tokens = &rest[read_value(key, &rest[..length], text, draft)?..];
    }
    Ok(tokens)
}

/// Returns how many of the words the value takes up.
fn read_value(key: Key, words: &[Token], text: &str, draft: &mut Draft) -> Result<usize, Fault> {
    let has = |name| words.iter().any(|word| word.is(name));
    let squares = words.iter().filter(|word| matches!(word.kind, Kind::Move(Move::Place(_)))).count();
    let has_moves = !draft.entries.is_empty();
    match key {
        Key::Game if has_moves => return Err(Fault::SeveralGames),
        Key::Game if has("qbf") || has("quantified") => {
            draft.is_formal = true;
            let is_description = |word: &&Token| matches!(word.kind, Kind::Word | Kind::Filler) && !word.is("size");
            return Ok(words.iter().take_while(is_description).count());
        }
        Key::Game if has("vs") || has("against") => {}
        Key::Game => return Err(Fault::OtherGame(text.into())),
        Key::Size if has_moves && draft.size.is_some() => return Err(Fault::SeveralGames),
        Key::Size => {
            draft.set_size(parse_size(words.first().map_or("", |size| size.text))?)?;
            return Ok(1);
        }
        Key::Name(player) => draft.players.push((player, text.into())),
        Key::Result => draft.winner = winner(words),
        Key::Notation => return Err(Fault::UnknownNotation(text.into())),
    }
    // A record collapsed without its numbers leaves its moves in the last value.
    if squares > 0 && words.len() > 1 {
        draft.skip(text);
    }
    Ok(words.len())
}

/// Where a header starts: any at the start of a line, and `Game: QBF` or a board's size further along.
pub(super) fn find(tokens: &[Token]) -> Option<usize> {
    let starts_header = |at: usize| match key(&tokens[at..]) {
        Some((Key::Game, _)) if at > 0 => starts_record(&tokens[at..]) && tokens[at].has_colon(),
        Some((Key::Size, length)) if at > 0 => {
            tokens.get(at + length).is_some_and(|size| parse_size(size.text).is_ok())
        }
        key => key.is_some() && at == 0,
    };
    (0..tokens.len()).find(|&at| starts_header(at))
}

fn has_key_and_colon(tokens: &[Token]) -> bool {
    key(tokens).is_some_and(|(_, length)| tokens[length - 1].has_colon())
}

/// The key that opens the tokens, and how many of them spell it.
fn key(tokens: &[Token]) -> Option<(Key, usize)> {
    let first = tokens.first()?;
    let has_second_word = !first.has_colon() && tokens.get(1).is_some_and(|next| next.is("player") || next.is("size"));
    let length = 1 + usize::from(has_second_word);
    let (has_colon, value) = (tokens[length - 1].has_colon(), &tokens[length..]);
    // `Red: e5` and `Game: 1. e5` label moves.
    let labels_moves = value.first().is_none_or(|next| matches!(next.kind, Kind::Move(_) | Kind::Typo));
    let key = match first.text.to_ascii_lowercase().as_str() {
        "size" | "boardsize" if is_sized(value) => Key::Size,
        "board" if has_second_word && is_sized(value) => Key::Size,
        "game" if starts_record(tokens) => Key::Game,
        _ if !has_colon => return None,
        // `Board 7` and `Board: 3` are tables at a tournament.
        "board" if value.first().is_some_and(|size| parse_size(size.text).is_ok()) => Key::Size,
        "size" => Key::Size,
        "first" => Key::Name(Player::In(Seat::First)),
        "second" => Key::Name(Player::In(Seat::Second)),
        "result" | "winner" => Key::Result,
        _ if labels_moves || starts_moves(value) => return None,
        "game" if !is_sized(value) => Key::Game,
        "notation" => Key::Notation,
        "red" => Key::Name(Player::Of(Colour::Red)),
        "blue" => Key::Name(Player::Of(Colour::Blue)),
        _ => return None,
    };
    Some((key, length))
}

fn is_sized(value: &[Token]) -> bool {
    value.first().is_some_and(|size| size.is_number() || size.kind == Kind::Dimensions)
}

/// The winner in `Red`, or in `Red (first seat) wins`.
fn winner(value: &[Token]) -> Option<Colour> {
    let Kind::Colour(colour) = value.first()?.kind else { return None };
    (value.len() == 1 || value.iter().any(|word| word.is("wins") || word.is("won"))).then_some(colour)
}
