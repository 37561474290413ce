//! What to draw on the board so that an idea can be seen, with the words for it.

use crate::rules::{Position, Size, Square};
use crate::teaching::{Idea, mirror, mirror::Mirror, tactics};
use crate::words::{Message, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub diagonals: Vec<Mirror>,
    pub twins: Vec<[Square; 2]>,
    /// The checkers of a staircase, from the top down.
    pub stairs: Vec<Square>,
    /// The moves that would carry it on.
    pub steps: Vec<Square>,
    pub caption: Message,
}

impl Figure {
    /// Both long diagonals, by which a root is judged.
    pub fn of_roots(size: Size) -> Self {
        Self { diagonals: Mirror::both(size).into(), ..Self::default() }
    }

    /// Only the long diagonals that the root stands on, or both if it is on neither.
    pub fn of_root(position: &Position) -> Self {
        let diagonals: Vec<_> = Mirror::through_root(position).collect();
        if diagonals.is_empty() { Self::of_roots(position.size()) } else { Self { diagonals, ..Self::default() } }
    }

    /// Why a winning move is good, if that takes a picture.
    pub fn of_move(position: &Position, square: Square) -> Option<Self> {
        match Idea::of(position, square)? {
            Idea::Mirror => Self::of_twins(&position.after(square).ok()?),
            Idea::Staircase | Idea::LongStaircase => Self::of_stairs(position, square),
            _ => None,
        }
    }

    /// Only the diagonal in which Blue can copy, and so no move.
    pub fn of_mirror(position: &Position) -> Option<Self> {
        Some(Self { diagonals: vec![mirror::for_copying(position)?], ..Self::default() })
    }

    /// Only the staircase that leads up to a move, if it is a step of one.
    pub fn of_stairs_below(position: &Position, square: Square) -> Option<Self> {
        let is_step = matches!(Idea::of(position, square)?, Idea::Staircase | Idea::LongStaircase);
        is_step.then(|| Self { stairs: tactics::steps_before(position, square), ..Self::default() })
    }

    /// The staircase of which `square` was a step in the position `before`, as far as it has been climbed by `now`.
    pub fn of_stairs_climbed(before: &Position, square: Square, now: &Position) -> Option<Self> {
        let below = Self::of_stairs_below(before, square)?.stairs;
        let ahead = [square].into_iter().chain(tactics::steps_after(before, square));
        let mut stairs: Vec<_> = ahead.take_while(|&step| now.colour(step).is_some()).collect();
        stairs.reverse();
        Some(Self { stairs: [stairs, below].concat(), caption: say!("puzzle-stairs-lit"), ..Self::default() })
    }

    fn of_twins(position: &Position) -> Option<Self> {
        let mirror = mirror::for_copying(position)?;
        let twins = mirror.pairs(position).into_iter().map(|bud| [bud, mirror.twin(bud)]).collect();
        Some(Self { diagonals: vec![mirror], twins, caption: say!("puzzle-twins"), ..Self::default() })
    }

    fn of_stairs(position: &Position, square: Square) -> Option<Self> {
        let stairs = tactics::steps_before(position, square);
        let ahead = tactics::steps_after(position, square);
        let Some(&top) = ahead.last() else {
            return Some(Self { stairs, caption: say!("puzzle-stairs-top"), ..Self::default() });
        };
        let steps = [vec![square], ahead].concat();
        let end = steps.iter().try_fold(position.clone(), |now, &step| now.after(step).ok())?;
        let caption = match end.winner() {
            Some(winner) if winner == position.turn() => say!("puzzle-stairs-won", top = top),
            Some(_) => say!("puzzle-stairs-lost", top = top),
            None => say!("puzzle-stairs-open", top = top),
        };
        Some(Self { stairs, steps, caption, ..Self::default() })
    }
}
