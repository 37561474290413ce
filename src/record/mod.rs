//! Games as text, as links and as Abstract Play JSON.
//!
//! [`read`] takes all three, as people paste them. A [`Record`] prints as text, and [`link_fragment`]
//! writes a link.
//!
//! ```
//! use qbf::record;
//!
//! let record = record::read(b"> QBF 7x7\r\n> D4, switch, D5", None)?;
//! assert_eq!(record.to_string(), "Game: QBF\nSize: 7\n\n1. d4 swap d5\n");
//! assert_eq!(record::link_fragment(&record.game), "7:d4,swap,d5");
//! # Ok::<(), record::ReadError>(())
//! ```

mod abstract_play;
mod decode;
mod draft;
mod error;
mod header;
mod json;
mod line;
mod link;
mod note;
mod numbering;
mod plain;
mod table;
mod text;
mod token;
mod unescape;
mod write;

pub use error::ReadError;
pub use link::link_fragment;
pub use note::Note;

use std::io::{self, Read};

use crate::rules::{Game, Size};
use error::Fault;

/// The longest input that [`read`] takes: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;

/// The bytes of a source, up to one past the limit, which is enough for [`read`] to refuse an endless stream.
#[doc(hidden)]
pub fn take_in(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A game with its players' names. It prints as a text record, with a final newline.
///
/// ```
/// use qbf::{record::Record, rules::{Game, Size}};
///
/// let mut record = Record::new(Game::from_moves(Size::Nine, ["e5".parse()?])?);
/// record.players[1] = Some("Master".into());
/// assert_eq!(record.to_string(), "Game: QBF\nSize: 9\nSecond: Master\n\n1. e5\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game.
    pub game: Game,
    /// The names of the first seat, which placed the root, and of the second.
    pub players: [Option<String>; 2],
    /// What the reader assumed or left out. Show these to whoever gave the input.
    pub notes: Vec<Note>,
}

impl Record {
    /// A record with no names and no notes.
    pub fn new(game: Game) -> Self {
        Self { game, players: [None, None], notes: Vec::new() }
    }
}

/// Reads a text record, a bare list of moves, a link or Abstract Play's JSON, and checks every move.
///
/// `size` is the board for input that names none, and input that names another is an error. With
/// neither, the board is 9×9 and a [`Note`] says so.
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
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let raw = decode::decode(bytes);
    let clean = plain::plain(&unescape::unescape(&raw));
    let draft = if let Some((value, around)) = json::find(&raw, &clean)? {
        text::read_around(abstract_play::read(&value)?, &around)?
    } else if let Some((link, around)) = link::find(&clean)? {
        text::read_around(link, &around)?
    } else {
        text::read(&clean)?
    };
    // No text at all is a list of no moves, but only for a caller who names the board.
    if draft.is_empty() && (size.is_none() || clean.contains(char::is_alphanumeric)) {
        return Err(Fault::NoGame.into());
    }
    Ok(draft.replay(size)?)
}
