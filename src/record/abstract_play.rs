//! Abstract Play's records and states of a game.
//!
//! A switch there makes the players trade places, so both its list of players and the columns of its
//! rounds are Red and then Blue. A state has no players, and so no trace of a switch.

use serde_json::Value;

use super::{
    draft::{Action, Draft, Player, parse_size},
    error::{Cause, Fault},
    json::{field, items, state, text},
    note::Note,
    token::{Kind, tokens},
};
use crate::rules::{Colour, Move, Size};

const COLUMNS: [Colour; 2] = [Colour::Red, Colour::Blue];
const STOPS: [&str; 3] = ["timeout", "draw", "abandoned"];

/// The games that are of QBF or do not say, of which there must be one.
pub(super) fn games_of_qbf(games: Vec<Value>) -> Result<Vec<Value>, Fault> {
    let (ours, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| other_name(game).is_none());
    match others.as_slice() {
        _ if !ours.is_empty() => Ok(ours),
        [] => Err(Fault::UnknownJson),
        [only] => Err(Fault::OtherGame(other_name(only).unwrap_or_default())),
        several => Err(Fault::ArchiveOfOthers(several.len())),
    }
}

/// The name of the game, if it is not QBF.
fn other_name(game: &Value) -> Option<String> {
    let name = match state(game) {
        Some(state) => Some(text(field(&state, "game"))),
        None => Some(field(field(field(game, "header"), "game"), "name")).filter(|name| !name.is_null()).map(text),
    };
    name.filter(|name| !tokens(name).iter().any(|word| word.is("qbf")))
}

pub(super) fn read(game: &Value) -> Result<Draft, Fault> {
    let header = field(game, "header");
    let mut draft = Draft { is_formal: true, ..Draft::default() };
    match state(game).filter(|_| field(game, "moves").is_null()) {
        Some(state) => read_state(&state, &mut draft)?,
        None => read_record(game, &mut draft)?,
    }
    draft.notes.extend(field(game, "exploration").is_array().then_some(Note::ExplorationLeftOut));

    // The download button's name for the switch, the archives', the server's, and that of `qbf-engine check --json`.
    let flags = [(header, "pie-invoked"), (header, "pied"), (game, "pieInvoked"), (game, "swapped")];
    let mut switched = false;
    for (object, name) in flags {
        switched = switched || flag(field(object, name))?;
    }
    let lists_swap = draft.entries.get(1).is_some_and(|entry| entry.action == Ok(Action::Play(Move::Swap)));
    draft.has_unwritten_swap = switched && !lists_swap;
    Ok(draft)
}

fn read_record(record: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let header = field(record, "header");
    let game = field(header, "game");
    read_size(field(game, "variants"), draft)?;
    // `size` at the top is what `qbf-engine check --json` prints.
    read_size(field(record, "size"), draft)?;
    if !game.is_null() {
        draft.size.get_or_insert(Size::Nine);
    }
    let players = items(field(header, "players"));
    for (player, colour) in players.iter().zip(COLUMNS) {
        draft.players.extend(field(player, "name").as_str().map(|name| (Player::Of(colour), name.into())));
    }
    read_moves(field(record, "moves"), loser(players), draft);
    Ok(())
}

/// The stack has the empty board, and then each position with the move that made it.
fn read_state(state: &Value, draft: &mut Draft) -> Result<(), Fault> {
    read_size(field(state, "variants"), draft)?;
    draft.size.get_or_insert(Size::Nine);
    let mut moves = items(field(state, "stack")).iter().map(|position| field(position, "lastmove"));
    if !moves.next().is_some_and(Value::is_null) {
        return Err(Fault::StackStartsLate);
    }
    let loser = match items(field(state, "winner")) {
        [winner] if winner == 1 => Some(Colour::Blue),
        [winner] if winner == 2 => Some(Colour::Red),
        _ => None,
    };
    // As text, a missing move is reported. As null, it would pass for an empty cell.
    read_moves(&moves.map(text).collect(), loser, draft);
    Ok(())
}

/// Reads variants by their ids, such as `size-7`, or by their labels, such as `7x7 board` in any language.
fn read_size(variants: &Value, draft: &mut Draft) -> Result<(), Fault> {
    for variant in items(variants).iter().map(text) {
        let words = tokens(&variant);
        let is_size = words.len() == 1 || words.iter().any(|word| word.is("size") || word.is("board"));
        let size = words.iter().find(|word| word.kind == Kind::Dimensions || is_size && word.is_number());
        let numbers: Vec<_> = variant.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        let is_default =
            variant.contains("#board") || words.iter().any(|word| word.is("default") || word.is("standard"));
        match (size, numbers.as_slice()) {
            (Some(size), _) => draft.set_size(parse_size(size.text)?)?,
            _ if is_default || words.is_empty() => {}
            (None, [width, height]) if width == height => draft.set_size(parse_size(width)?)?,
            _ => return Err(Fault::UnknownVariant(variant.clone())),
        }
    }
    Ok(())
}

fn read_moves(rounds: &Value, loser: Option<Colour>, draft: &mut Draft) {
    let mut turn = Colour::Red;
    let mut cells = cells(rounds).peekable();
    while let Some((name, column)) = cells.next() {
        // Either player may resign at any time. The results tell who did, or else the column.
        let resigner = loser.or(column).unwrap_or(turn);
        let played = Action::parse(&name);
        let stop = match played {
            Ok(Action::Play(Move::Resign)) if resigner != turn => Note::ResignedOutOfTurn(resigner),
            _ if STOPS.iter().any(|stop| name.eq_ignore_ascii_case(stop)) => Note::Stopped(name.clone()),
            _ => {
                turn = if played == Ok(Action::Play(Move::Swap)) { turn } else { !turn };
                draft.push(&name, played);
                continue;
            }
        };
        match cells.peek() {
            Some(_) => draft.push(&name, Err(Cause::Interruption)),
            None => draft.notes.push(stop),
        }
        return;
    }
    draft.winner = loser.map(|loser| !loser);
}

/// The text of each move, with the colour of its column if the moves come in rounds.
fn cells(rounds: &Value) -> impl Iterator<Item = (String, Option<Colour>)> {
    items(rounds).iter().flat_map(|round| {
        let filled = items(round).iter().enumerate().filter(|(_, cell)| !cell.is_null());
        filled.map(|(column, cell)| {
            let name = Some(field(cell, "move")).filter(|name| !name.is_null()).unwrap_or(cell);
            (text(name), COLUMNS.get(column).copied().filter(|_| round.is_array()))
        })
    })
}

/// The colour with the lower result, if they differ.
fn loser(players: &[Value]) -> Option<Colour> {
    let result = |index: usize| text(field(players.get(index)?, "result")).parse::<f64>().ok();
    let (red, blue) = (result(0)?, result(1)?);
    (red < blue).then_some(Colour::Red).or((blue < red).then_some(Colour::Blue))
}

fn flag(value: &Value) -> Result<bool, Fault> {
    match text(value).to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Ok(true),
        "false" | "no" | "0" | "null" | "" => Ok(false),
        other => Err(Fault::UnclearSwitch(other.into())),
    }
}
