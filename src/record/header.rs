//! The `Key: value` part of a text record.

use super::{
    draft::{Draft, Player, parse_size},
    error::Fault,
    token::{Kind, Token},
};
use crate::rules::{Colour, Seat};

/// Looking no further for a value's end keeps a line of many keys linear.
const MAX_VALUE_WORDS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Game,
    Size,
    Name(Player),
    Result,
}

/// Whether the tokens open with `1.` and then something other than the rest of a date or a version.
pub(super) fn starts_moves(tokens: &[Token]) -> bool {
    matches!(tokens, [number, next, ..] if number.kind == Kind::Number(1) && number.has_dot() && !next.is_number())
}

/// Whether the tokens open with `Game: QBF`.
pub(super) fn starts_record(tokens: &[Token]) -> bool {
    matches!(tokens, [key, name, ..] if key.is("game") && name.is("qbf"))
}

/// Reads the headers that open a line, several if the record was collapsed, and returns what is left.
pub(super) fn read<'t, 'a>(
    line: &str,
    mut tokens: &'t [Token<'a>],
    draft: &mut Draft,
) -> Result<&'t [Token<'a>], Fault> {
    while let Some((key, length)) = key(tokens) {
        let (colon, rest) = (&tokens[length - 1], &tokens[length..]);
        let ends_value =
            |at: usize| at == MAX_VALUE_WORDS || starts_moves(&rest[at..]) || has_key_and_colon(&rest[at..]);
        let mut length = (0..rest.len()).find(|&at| ends_value(at)).unwrap_or(rest.len());
        let value = &line[colon.end()..rest.get(length).map_or(line.len(), |next| next.start)];
        let value = value.split_once(':').map_or(value, |(_, value)| value).trim();
        match key {
            Key::Game if !draft.entries.is_empty() => return Err(Fault::SeveralGames),
            Key::Game if rest[..length].iter().any(|word| word.is("qbf") || word.is("quantified")) => {
                let is_description = |word: &&Token| matches!(word.kind, Kind::Word | Kind::Filler) && !word.is("size");
                length = rest[..length].iter().take_while(is_description).count();
                draft.is_formal = true;
            }
            Key::Game => return Err(Fault::OtherGame(value.into())),
            Key::Size => {
                draft.set_size(parse_size(rest.first().map_or("", |size| size.text))?)?;
                length = 1;
            }
            Key::Name(player) => draft.players.push((player, value.into())),
            Key::Result => {
                draft.winner = winner(&rest[..length]);
                if rest[..length]
                    .iter()
                    .any(|word| matches!(word.kind, Kind::Move(played) if played.square().is_some()))
                {
                    draft.skip(value);
                }
            }
        }
        tokens = &rest[length..];
    }
    Ok(tokens)
}

/// Where `Game: QBF` or `Size: 9` starts, in a line that opens with something else.
pub(super) fn find(tokens: &[Token]) -> Option<usize> {
    let is_size = |tokens: &[Token]| matches!(key(tokens), Some((Key::Size, length)) if is_sized(&tokens[length..]));
    let starts_header = |tokens: &[Token]| starts_record(tokens) && tokens[0].has_colon() || is_size(tokens);
    if key(tokens).is_some() { Some(0) } else { (0..tokens.len()).find(|&at| starts_header(&tokens[at..])) }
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
    let labels_moves =
        value.first().is_some_and(|next| matches!(next.kind, Kind::Move(_) | Kind::Typo)) || starts_moves(value);
    let key = match first.text.to_ascii_lowercase().as_str() {
        "size" | "board" | "boardsize" | "game" if is_sized(value) && (has_second_word || !first.is("game")) => {
            Key::Size
        }
        "game" if starts_record(tokens) => Key::Game,
        _ if !has_colon => return None,
        "size" => Key::Size,
        "first" => Key::Name(Player::In(Seat::First)),
        "second" => Key::Name(Player::In(Seat::Second)),
        "result" | "winner" => Key::Result,
        _ if labels_moves || value.is_empty() => return None,
        "game" => Key::Game,
        "red" => Key::Name(Player::Of(Colour::Red)),
        "blue" => Key::Name(Player::Of(Colour::Blue)),
        _ => return None,
    };
    // `Board 3` is a table at a tournament.
    let is_table = first.is("board")
        && !has_second_word
        && value.first().is_some_and(|size| parse_size(size.text).is_err() && size.is_number());
    (!is_table).then_some((key, length))
}

fn is_sized(value: &[Token]) -> bool {
    value.first().is_some_and(|size| size.is_number() || size.kind == Kind::Dimensions)
}

/// The winner in `Red`, or in `Red (first seat) wins`.
fn winner(value: &[Token]) -> Option<Colour> {
    let Kind::Colour(colour) = value.first()?.kind else { return None };
    (value.len() == 1 || value.iter().any(|word| word.is("wins") || word.is("won"))).then_some(colour)
}
