//! The kind of move that each level below Master is drawn to. It gives each a character that shows on the board.

use crate::engine::Level;
use crate::rules::{Game, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// It grows from the checker that was just placed.
    Follows,
    ClaimsTheRoot,
    OpensBuds,
    SeeksTheEdge,
    ClosesBuds,
    StaysByTheRoot,
    /// It grows the longest branch.
    GrowsTall,
}

impl Style {
    /// In the order of the levels.
    const ALL: [Self; 7] = [
        Self::Follows,
        Self::ClaimsTheRoot,
        Self::OpensBuds,
        Self::SeeksTheEdge,
        Self::ClosesBuds,
        Self::StaysByTheRoot,
        Self::GrowsTall,
    ];

    /// Master has none.
    pub fn of(level: Level) -> Option<Self> {
        Self::ALL.get(usize::from(level.number() - Level::GENTLEST.number())).copied()
    }

    /// Some habits win games and some lose them. To make up for that, its level starts to read the board this much
    /// sooner, as a share of the board. The example `levels` measures the result.
    pub(super) const fn head_start(self) -> f32 {
        match self {
            Self::Follows | Self::GrowsTall => 0.0,
            Self::ClaimsTheRoot => -0.06,
            Self::OpensBuds => 0.1,
            Self::SeeksTheEdge => 0.065,
            Self::ClosesBuds => -0.04,
            Self::StaysByTheRoot => 0.02,
        }
    }

    /// Whether its favourites tend to claim the root, so that it takes the place of a newcomer's greed.
    pub(super) const fn is_greedy(self) -> bool {
        matches!(self, Self::Follows | Self::ClaimsTheRoot)
    }

    /// The placements that it likes best. There are none if all are alike.
    pub fn favourites(self, game: &Game) -> SquareSet {
        let squares = game.position().legal_squares().iter();
        let appeals: Vec<_> = squares.map(|square| (square, self.appeal(game, square))).collect();
        let most = appeals.iter().map(|&(_, appeal)| appeal).max();
        let best: SquareSet =
            appeals.iter().filter(|&&(_, appeal)| Some(appeal) == most).map(|&(square, _)| square).collect();
        if best.len() < appeals.len() { best } else { SquareSet::default() }
    }

    fn appeal(self, game: &Game, square: Square) -> i32 {
        let before = game.position();
        let Ok(after) = before.after(square) else { return i32::MIN };
        let buds_beside = |position: &Position| {
            square.neighbours(game.size()).filter(|&next| position.open_squares().contains(next)).count() as i32
        };
        let height = || std::iter::successors(before.parent(square), |&above| before.parent(above)).count() as i32;
        match self {
            Self::ClaimsTheRoot => i32::from(after.root_owner() == Some(before.turn())),
            Self::Follows => i32::from(before.parent(square) == game.placements().next_back()),
            Self::OpensBuds => buds_beside(&after),
            Self::SeeksTheEdge => {
                let middle = game.size().side() / 2;
                square.file().abs_diff(middle).max(square.rank().abs_diff(middle)).into()
            }
            Self::ClosesBuds => buds_beside(before),
            Self::StaysByTheRoot => -height(),
            Self::GrowsTall => height(),
        }
    }
}
