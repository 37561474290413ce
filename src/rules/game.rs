use serde::{Deserialize, Serialize};

use super::{Colour, IllegalMove, Move, Position, Seat, Size, Square};

/// A game from its first move: the position, the switch and the way it ended.
///
/// It serialises as its size and its moves, and deserialising checks every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Moves", try_from = "Moves")]
pub struct Game {
    moves: Vec<Move>,
    position: Position,
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winning colour. [`Game::seat_of`] tells whose it is.
    pub winner: Colour,
    /// Why the game stopped.
    pub ending: Ending,
}

/// Why a game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// No square is open.
    NoOpenSquare,
    /// The root was settled while squares were still open.
    RootSettled,
    /// The loser resigned.
    Resignation,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(size: Size) -> Self {
        Self { moves: Vec::new(), position: Position::new(size) }
    }

    /// The game that these moves make, or the fault of the first illegal one.
    pub fn from_moves(size: Size, moves: impl IntoIterator<Item = Move>) -> Result<Self, IllegalMove> {
        let mut game = Self::new(size);
        moves.into_iter().try_for_each(|played| game.play(played))?;
        Ok(game)
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.position.size()
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Every move so far, the switch and a resignation included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The squares played so far, in order.
    pub fn placements(&self) -> impl DoubleEndedIterator<Item = Square> {
        self.moves.iter().filter_map(|played| played.square())
    }

    /// Whether the players switched colours.
    pub fn swapped(&self) -> bool {
        self.moves.get(1) == Some(&Move::Swap)
    }

    /// Whether the player to move may switch.
    pub fn can_swap(&self) -> bool {
        matches!(self.moves[..], [Move::Place(_)])
    }

    /// The seat that plays a colour now.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        if (colour == Colour::Red) != self.swapped() { Seat::First } else { Seat::Second }
    }

    /// The colour that a seat plays now.
    pub fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Red) == seat { Colour::Red } else { Colour::Blue }
    }

    /// The seat whose turn it is, or would be if the game were not over.
    pub fn seat_to_move(&self) -> Seat {
        self.seat_of(self.position.turn())
    }

    /// Who won and how, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.moves.last() == Some(&Move::Resign) {
            return Some(Outcome { winner: !self.position.turn(), ending: Ending::Resignation });
        }
        let winner = self.position.winner()?;
        let is_full = self.position.open_squares().is_empty();
        Some(Outcome { winner, ending: if is_full { Ending::NoOpenSquare } else { Ending::RootSettled } })
    }

    /// Whether the game has an outcome.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Makes a move for the player whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        match played {
            _ if self.is_over() => return Err(IllegalMove::GameOver),
            Move::Swap if !self.can_swap() => return Err(IllegalMove::SwapNotAllowed),
            Move::Place(square) => self.position.play(square)?,
            Move::Swap | Move::Resign => {}
        }
        self.moves.push(played);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        *self = self.truncated(self.moves.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let mut position = Position::new(self.size());
        moves.iter().filter_map(|played| played.square()).for_each(|square| position.play_unchecked(square));
        Self { moves, position }
    }
}

#[derive(Serialize, Deserialize)]
struct Moves {
    size: Size,
    moves: Vec<Move>,
}

impl From<Game> for Moves {
    fn from(game: Game) -> Self {
        Self { size: game.size(), moves: game.moves }
    }
}

impl TryFrom<Moves> for Game {
    type Error = IllegalMove;

    fn try_from(Moves { size, moves }: Moves) -> Result<Self, IllegalMove> {
        Self::from_moves(size, moves)
    }
}
