//! The rules of QBF.
//!
//! A [`Position`] is the tree of checkers and who owns each. A [`Game`] adds the history, the switch,
//! resignation and a loss on time.
//!
//! ```
//! use qbf::rules::{Colour, Game, Size};
//!
//! let mut game = Game::new(Size::Seven);
//! for text in ["f3", "swap", "e3"] {
//!     game.play(text.parse()?)?;
//! }
//! // The red root has a blue child, so Blue owns it.
//! assert_eq!(game.position().root_owner(), Some(Colour::Blue));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod clock;
mod colour;
mod game;
mod moves;
mod position;
mod size;
mod square;
mod square_set;

pub use colour::{Colour, Seat};
pub use game::{Ending, Game, Outcome};
pub use moves::{IllegalMove, Move, ParseMoveError};
pub use position::Position;
pub use size::{Size, SizeError};
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
