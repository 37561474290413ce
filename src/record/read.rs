//! Tells the formats apart, and hands the input to the right reader.

use std::io::{self, Read};

use super::{
    abstract_play, annotated,
    contents::Record,
    decode::decode,
    draft::Draft,
    error::{Fault, ReadError},
    json,
    line::Mix,
    link,
    note::Note,
    text,
    token::tokens,
    unescape::tidy,
};
use crate::rules::Size;

/// The longest input that [`read`] takes: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;
/// A game takes far more memory than its shortest JSON does.
const MAX_ARCHIVED_GAMES: usize = 5_000;

/// The bytes of a source, up to one past the limit, which is enough for [`read`] to refuse an endless stream.
#[doc(hidden)]
pub fn take_in(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a text record, a bare list of moves, a link or Abstract Play's JSON, and checks every move.
///
/// `size` is the board for input that names none, and input that names another is an error. With
/// neither, the board is 9×9 and a [`Note`] says so. An archive must hold exactly one game of QBF.
///
/// ```
/// use qbf::record::{Note, read};
///
/// assert_eq!(read(b"e5 d5", None)?.notes, [Note::SizeAssumed]);
///
/// let error = read(b"1. e5 d5 2. a1", None).unwrap_err();
/// assert_eq!(error.to_string(), "move 3 in order of play, \"a1\": the square touches no checker");
/// # Ok::<(), qbf::record::ReadError>(())
/// ```
pub fn read(bytes: &[u8], size: Option<Size>) -> Result<Record, ReadError> {
    match <[_; 1]>::try_from(read_each(bytes, size)?) {
        Ok([only]) => Ok(only?),
        Err(games) => Err(Fault::Archive(games.len()).into()),
    }
}

/// Reads every game of QBF in an archive from Abstract Play, or the one game in any other input that [`read`] takes.
///
/// The list is never empty. A game that cannot be read is left out, and each of the others has a [`Note`] of it.
pub fn read_all(bytes: &[u8], size: Option<Size>) -> Result<Vec<Record>, ReadError> {
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    for game in read_each(bytes, size)? {
        match game {
            Ok(record) => records.push(record),
            Err(fault) => faults.push(ReadError::from(fault)),
        }
    }
    if let Some(first) = faults.first() {
        if records.is_empty() {
            return Err(first.clone());
        }
        let note = Note::GamesLeftOut { games: faults.len(), cause: first.to_string(), error: first.clone().into() };
        records.iter_mut().for_each(|record| record.notes.push(note.clone()));
    }
    Ok(records)
}

/// Whether a page's fragment, with or without its `#`, is meant as a game, even if it has a mistake in it.
///
/// ```
/// use qbf::record::is_game_link;
///
/// assert!(is_game_link("7:d4,zz") && !is_game_link("_=_") && !is_game_link("#top"));
/// ```
pub fn is_game_link(fragment: &str) -> bool {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    let clean = tidy(fragment);
    let opens_with_size = clean.split_once(':').is_some_and(|(size, _)| size.parse::<u32>().is_ok());
    let says_something = |record: Record| !record.game.moves().is_empty() || !record.notes.contains(&Note::SizeAssumed);
    opens_with_size
        || Mix::of(&tokens(&clean)).opens_with_move
        || read(format!("#{fragment}").as_bytes(), None).is_ok_and(says_something)
}

/// What became of each game in the input. There is at least one.
fn read_each(bytes: &[u8], size: Option<Size>) -> Result<Vec<Result<Record, Fault>>, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let raw = decode(bytes).ok_or(Fault::NotText)?;
    let clean = tidy(&raw);
    if let Some(record) = annotated::read(&raw, &clean, size) {
        return Ok(vec![record]);
    }
    let draft = if let Some((games, around)) = json::find(&raw, &clean)? {
        match abstract_play::games_of_qbf(games)?.as_slice() {
            [only] => text::read_around(abstract_play::read(only)?, &around)?,
            several if several.len() > MAX_ARCHIVED_GAMES => {
                return Err(Fault::ArchiveTooLarge { games: several.len(), limit: MAX_ARCHIVED_GAMES });
            }
            several => return Ok(several.iter().map(|game| abstract_play::read(game)?.replay(size)).collect()),
        }
    } else if let Some((link, around)) = link::find(&clean)? {
        text::read_around(link, &around)?
    } else if json::is_json(&raw) || json::is_json(&clean) {
        return Ok(vec![text_in_json(&clean, size).ok_or(Fault::UnknownJson)]);
    } else {
        text::read(&clean)?
    };
    // No text at all is a list of no moves, but only for a caller who names the board.
    if draft.is_empty() && (size.is_none() || clean.contains(char::is_alphanumeric)) {
        return Err(Fault::NoGame);
    }
    Ok(vec![draft.replay(size)])
}

/// JSON of an unknown shape may wrap a text record. A stray value that looks like a square is not one.
fn text_in_json(json: &str, size: Option<Size>) -> Option<Record> {
    let is_record = |draft: &Draft| {
        let is_whole = !draft.notes.iter().any(|note| matches!(note, Note::Skipped { .. }));
        is_whole && draft.entries.len() >= if draft.is_formal { 1 } else { 2 }
    };
    text::read(json).ok().filter(is_record)?.replay(size).ok()
}
