//! Abstract Play's game records.
//!
//! A switch there makes the players trade places, so both its list of players and the columns of its
//! rounds are Red and then Blue.

use serde_json::Value;

use super::{
    draft::{Action, Draft, Player, parse_size},
    error::{Cause, Fault},
    json::{field, items, text},
    note::Note,
    plain::excerpt,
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
        [] => Err(Fault::Json("it has no \"moves\"".into())),
        [only] => Err(Fault::OtherGame(other_name(only).unwrap_or_default())),
        several => Err(Fault::ArchiveOfOthers(several.len())),
    }
}

/// The name of the game, if it is not QBF.
fn other_name(record: &Value) -> Option<String> {
    let name = field(field(field(record, "header"), "game"), "name");
    (!name.is_null()).then(|| text(name)).filter(|name| !tokens(name).iter().any(|word| word.is("qbf")))
}

pub(super) fn read(record: &Value) -> Result<Draft, Fault> {
    let header = field(record, "header");
    let mut draft = Draft { is_formal: true, ..Draft::default() };
    read_size(record, &mut draft)?;

    let players = items(field(header, "players"));
    for (player, colour) in players.iter().zip(COLUMNS) {
        draft.players.extend(field(player, "name").as_str().map(|name| (Player::Of(colour), name.into())));
    }
    read_moves(field(record, "moves"), loser(players), &mut draft);

    // `size` and `swapped` at the top are what `qbf-engine check --json` prints.
    let is_pied = flag(field(header, "pied"))? || flag(field(record, "swapped"))?;
    let lists_swap = draft.entries.get(1).is_some_and(|entry| entry.action == Ok(Action::Play(Move::Swap)));
    draft.pied = is_pied && !lists_swap;
    Ok(draft)
}

fn read_size(record: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let game = field(field(record, "header"), "game");
    for variant in items(field(game, "variants")).iter().chain(items(field(record, "size"))).map(text) {
        let words = tokens(&variant);
        let is_size = words.len() == 1 || words.iter().any(|word| word.is("size") || word.is("board"));
        let size = words.iter().find(|word| word.kind == Kind::Dimensions || is_size && word.is_number());
        match size {
            Some(size) => draft.set_size(parse_size(size.text)?)?,
            None if words.is_empty() || words.iter().any(|word| word.is("default") || word.is("standard")) => {}
            None => return Err(Fault::Json(format!("the variant \"{}\" is unknown", excerpt(&variant)))),
        }
    }
    if !game.is_null() {
        draft.size.get_or_insert(Size::Nine);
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
        return if cells.peek().is_some() {
            draft.push(&name, Err(Cause::Interruption))
        } else {
            draft.notes.push(stop)
        };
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
        other => Err(Fault::Json(format!("\"{}\" does not say whether the players switched", excerpt(other)))),
    }
}
