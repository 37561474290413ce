use serde::{Deserialize, Serialize};

use super::{Colour, IllegalMove, Move, Position, Seat, Size, Square};

/// A game from its first move: the position, the switch and the way it ended.
///
/// It serialises as its size, its moves and any loss on time, and deserialising checks every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Moves", try_from = "Moves")]
pub struct Game {
    moves: Vec<Move>,
    position: Position,
    lost_on_time: bool,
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
    /// The loser ran out of time.
    Time,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(size: Size) -> Self {
        Self { moves: Vec::new(), position: Position::new(size), lost_on_time: false }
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
        matches!(self.moves[..], [Move::Place(_)]) && !self.lost_on_time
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
        if self.lost_on_time {
            return Some(Outcome { winner: !self.position.turn(), ending: Ending::Time });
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

    /// Ends the game against the player whose turn it is. This is no move, so [`Game::moves`] stays as it is.
    pub fn lose_on_time(&mut self) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.lost_on_time = true;
        Ok(())
    }

    /// Whether the game ended with [`Ending::Time`].
    pub const fn lost_on_time(&self) -> bool {
        self.lost_on_time
    }

    /// Takes back the last move and returns it. A loss on time goes too, even if there is no move.
    pub fn undo(&mut self) -> Option<Move> {
        self.lost_on_time = false;
        let last = *self.moves.last()?;
        *self = self.truncated(self.moves.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `count` moves, which is always before any loss on time.
    pub fn truncated(&self, count: usize) -> Self {
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let mut position = Position::new(self.size());
        moves.iter().filter_map(|played| played.square()).for_each(|square| position.play_unchecked(square));
        Self { moves, position, lost_on_time: false }
    }
}

#[derive(Serialize, Deserialize)]
struct Moves {
    size: Size,
    moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lost_on_time: bool,
}

impl From<Game> for Moves {
    fn from(game: Game) -> Self {
        Self { size: game.size(), moves: game.moves, lost_on_time: game.lost_on_time }
    }
}

impl TryFrom<Moves> for Game {
    type Error = IllegalMove;

    fn try_from(Moves { size, moves, lost_on_time }: Moves) -> Result<Self, IllegalMove> {
        let mut game = Self::from_moves(size, moves)?;
        if lost_on_time {
            game.lose_on_time()?;
        }
        Ok(game)
    }
}
