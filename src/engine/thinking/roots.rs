//! The value of each root, from long searches. It decides the switch and the choice of root.

use rand::seq::IndexedRandom;

use super::strength::Strength;
use crate::engine::proof::Book;
use crate::engine::score::Score;
use crate::engine::state::{State, Symmetries};
use crate::engine::{Answer, Candidate, Goal, Level, Random};
use crate::rules::{Colour, Game, Move, Size, Square};

/// After a header: the board, the root, Red's chance in 1000, and the size of the proof if there is one.
const ROOTS: &str = include_str!("../../../assets/engine/roots.tsv");

/// Master never chooses a root that is less than this part as hard to judge as the hardest.
const ABOUT_AS_HARD: f32 = 0.25;
/// With no more squares than this left to fill, the solver needs no book.
const SMALL_AREA: usize = 40;

/// One root of each symmetric set, with Red's score as it is shown.
pub fn scores(size: Size) -> impl Iterator<Item = (Square, Score)> {
    Root::all(size).map(|root| (root.square, root.shown()))
}

/// Red's score after any root, as it is shown.
pub fn score(size: Size, root: Square) -> Score {
    Root::at(size, root).shown()
}

/// The proven roots from which the book leads the winner all the way, with that winner: one of each symmetric set.
pub fn covered(size: Size) -> impl Iterator<Item = (Square, Colour)> {
    let roots = Root::all(size).filter(|root| root.is_covered());
    roots.filter_map(|root| Some((root.square, root.searched.winner(Colour::Red)?)))
}

/// Whether the book may call a game won without leading the winner to a position that the solver can finish.
pub fn may_outrun_the_book(game: &Game) -> bool {
    let root = game.position().root().map(|root| Root::at(game.size(), root));
    let has_only_top = root.is_some_and(|root| root.searched.is_proven() && !root.is_covered());
    has_only_top && State::of(game).area_that_matters() > SMALL_AREA
}

/// The answer for an empty board. `pie` tells whether the switch is to come.
pub(super) fn choose(size: Size, goal: Goal, pie: bool, strength: Strength, random: &mut Random) -> Answer {
    let roots = if pie && goal == Goal::Play(Level::MASTER) {
        masters_order(size, random)
    } else {
        ranked(size, |root| root.merit(pie, strength) + strength.misjudgement(random))
    };
    let proven = roots[0].searched.winner(Colour::Red).filter(|&winner| pie || winner == Colour::Red);
    let candidates = roots.into_iter().map(|root| Candidate::new(root.square, Colour::Red, root.shown()));
    Answer::from_candidates(candidates.collect(), proven, 0)
}

/// The switch, if the root seems to favour Red.
pub(super) fn switch(size: Size, root: Square, strength: Strength, random: &mut Random) -> Option<Answer> {
    let root = Root::at(size, root);
    (root.searched.chance() + strength.misjudgement(random) > 0.5).then(|| Answer {
        best: Move::Swap,
        red_wins: root.shown().chance(),
        ..Answer::from_candidates(Vec::new(), root.searched.winner(Colour::Red), 0)
    })
}

/// A row of the table.
#[derive(Clone, Copy)]
struct Root {
    square: Square,
    /// Red's score, as the search gave it. The choices here go by this, but only [`Self::shown`] is given out.
    searched: Score,
}

impl Root {
    fn all(size: Size) -> impl Iterator<Item = Self> {
        ROOTS.lines().filter_map(move |line| {
            let mut columns = line.split('\t');
            columns.next()?.parse().ok().filter(|&own: &Size| own == size)?;
            let square = columns.next()?.parse().ok()?;
            let permille: u16 = columns.next()?.parse().ok()?;
            let searched = match columns.next()?.parse::<u64>() {
                Ok(proof_size) if permille == 0 => Score::Lost(proof_size as f32),
                Ok(proof_size) => Score::Won(proof_size as f32),
                Err(_) => Score::Chance(f32::from(permille) / 1000.0),
            };
            Some(Self { square, searched })
        })
    }

    /// The row for a square or for one of its mirror images.
    fn at(size: Size, square: Square) -> Self {
        let standard = Symmetries::of_empty_board(size).representative(square.index() as u8);
        let listed = Self::all(size).find(|root| root.square.index() as u8 == standard);
        listed.unwrap_or(Self { square, searched: Score::Chance(0.5) })
    }

    fn is_covered(self) -> bool {
        self.searched.proof_size().is_some_and(|size| size <= Book::LARGEST_COVERED)
    }

    fn shown(self) -> Score {
        self.searched.calibrated()
    }

    /// With the switch to come, the best root is the one that is hardest to win from either side.
    fn merit(self, pie: bool, strength: Strength) -> f32 {
        let is_full_strength = strength.descents.is_none();
        match self.searched {
            // At full strength, nothing outranks a win that the book makes sure of.
            score if !pie => score.chance() + f32::from(score.is_won() && self.is_covered() && is_full_strength),
            Score::Won(size) | Score::Lost(size) => 0.02 * size.min(Book::LARGEST_COVERED).ln() - 1.0,
            // Every proven root off the long diagonals loses for Red, however even the search found it.
            _ if is_full_strength && self.square.file() != self.square.rank() => -0.5,
            Score::Chance(chance) => -(chance - 0.5).abs(),
        }
    }
}

/// The roots, best first.
fn ranked(size: Size, mut merit: impl FnMut(Root) -> f32) -> Vec<Root> {
    let mut roots: Vec<_> = Root::all(size).map(|root| (merit(root), root)).collect();
    roots.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    roots.into_iter().map(|(_, root)| root).collect()
}

/// Master's roots, with the switch to come. The first is drawn from those that are about equally hard to judge.
fn masters_order(size: Size, random: &mut Random) -> Vec<Root> {
    let is_solved = Root::all(size).all(|root| root.searched.is_proven());
    let hardness = |root: Root| match root.searched {
        Score::Chance(chance) => (chance * (1.0 - chance)).sqrt(),
        Score::Won(size) | Score::Lost(size) if is_solved => size.sqrt(),
        Score::Won(_) | Score::Lost(_) => 0.0,
    };
    let mut roots = ranked(size, hardness);
    let hard = roots.partition_point(|&root| hardness(root) >= ABOUT_AS_HARD * hardness(roots[0]));
    let drawn = roots[..hard].choose_weighted(random, |&root| hardness(root)).ok().map(|root| root.square);
    roots.sort_by_key(|root| Some(root.square) != drawn);
    roots
}
