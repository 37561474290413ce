//! Games as text, as links and as Abstract Play's JSON.
//!
//! [`read`] takes all three, as people paste them. A [`Record`] prints as text, and [`link_fragment`]
//! writes a link. [`Variations`] holds the other lines that were tried, with notes.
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
mod annotated;
mod body;
mod contents;
mod decode;
mod draft;
mod error;
mod header;
mod json;
mod line;
mod link;
mod name;
mod note;
mod numbering;
mod plain;
mod read;
mod table;
mod text;
mod token;
mod unescape;
mod variations;
mod write;

pub(crate) use annotated::without_notes;
pub use contents::Record;
#[doc(hidden)]
pub use decode::decode;
pub use error::ReadError;
pub use link::link_fragment;
pub use note::Note;
pub use read::{MAX_BYTES, is_game_link, read, read_all, take_in};
pub(crate) use unescape::tidy;
pub use variations::{NodeId, VariationError, Variations};
