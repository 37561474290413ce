//! Positions with exactly one winning move.

use std::sync::LazyLock;

use super::{reason, tactics};
use crate::record::link_fragment;
use crate::rules::{Game, Move, Size, Square};
use crate::words::Message;

/// The first line of a file of puzzles.
pub const HEADER: &str = "size\tmoves\twinning\tgrade";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub solution: Square,
    /// From 1 to 5, by the search it takes.
    pub grade: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the puzzles is damaged")]
pub struct PuzzleError {
    pub line: usize,
}

/// The shipped puzzles, easiest first.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| parse(include_str!("../../assets/engine/puzzles.tsv")).expect("the tests read every puzzle"));
    &ALL
}

/// The shipped puzzles of one [`Puzzle::idea`], easiest first.
pub fn of_idea(idea: &str) -> impl Iterator<Item = &'static Puzzle> + Clone {
    static IDEAS: LazyLock<Vec<&str>> = LazyLock::new(|| all().iter().map(Puzzle::idea).collect());
    all().iter().zip(IDEAS.iter()).filter(move |&(_, &own)| own == idea).map(|(puzzle, _)| puzzle)
}

/// The puzzle of a day, counted from 1970 in the player's own calendar. It is on 7×7 and below the top grade, if any
/// is, and each such puzzle has its day before one comes again.
///
/// # Panics
/// If there are no puzzles.
pub fn daily(puzzles: &[Puzzle], day: u32) -> &Puzzle {
    /// A prime above any count of puzzles: steps of this length reach them all, and mix the grades.
    const STEP: u64 = 1_000_003;
    let fitting: Vec<_> =
        puzzles.iter().filter(|puzzle| puzzle.game.size() == Size::Seven && puzzle.grade < 5).collect();
    let pool = if fitting.is_empty() { puzzles.iter().collect() } else { fitting };
    pool[(u64::from(day) * STEP % pool.len() as u64) as usize]
}

/// Reads a file of puzzles: the header, then one puzzle a line.
pub fn parse(tsv: &str) -> Result<Vec<Puzzle>, PuzzleError> {
    let mut lines = tsv.lines();
    if lines.next() != Some(HEADER) {
        return Err(PuzzleError { line: 1 });
    }
    lines.zip(2..).map(|(row, line)| parse_row(row).ok_or(PuzzleError { line })).collect()
}

fn parse_row(row: &str) -> Option<Puzzle> {
    let [size, moves, solution, grade] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let moves: Option<Vec<Move>> = moves.split(' ').map(|text| text.parse().ok()).collect();
    let game = Game::from_moves(size.parse().ok()?, moves?).ok()?;
    let solution = solution.parse().ok().filter(|&square| game.position().check(square).is_ok())?;
    let grade = grade.parse().ok().filter(|grade| (1..=5).contains(grade))?;
    Some(Puzzle { game, solution, grade })
}

impl Puzzle {
    /// The name under which saved progress knows it: its board and moves, so that it outlives a change to the set.
    pub fn id(&self) -> String {
        link_fragment(&self.game)
    }

    /// What the solution did, for when it has been played.
    pub fn reason(&self) -> Message {
        reason::what_it_did(&self.game, Move::Place(self.solution))
    }

    /// The id of the course's chapter that teaches what the solution does. It gives part of the answer away.
    pub fn idea(&self) -> &'static str {
        let position = self.game.position();
        let square = self.solution;
        let Ok(after) = position.after(square) else { return "last-word" };
        let mover = position.turn();
        let waiting = tactics::waiting_squares(position);
        let claims = tactics::taken_by(position, square).is_some();
        let closed = tactics::closed_by(position, square);
        let only_waits = waiting.contains(square) && closed.iter().all(|closed| waiting.contains(closed));
        let is_dead_end = !waiting.contains(square) && tactics::is_dead_end(position, square);
        // The first that fits is what a player would notice first.
        let ideas = [
            ("dead-ends", after.winner().is_some() && is_dead_end),
            ("settling", after.winner().is_some()),
            ("two-threats", tactics::winning_squares(&after, mover).len() > 1 && tactics::defences(&after).is_empty()),
            ("threats", !tactics::winning_squares(position, !mover).is_empty()),
            ("counting", only_waits && waiting.len() > 1),
            ("waiting-moves", only_waits),
            ("claim-and-close", claims && !closed.is_empty() && !waiting.contains(square)),
            ("dead-ends", claims && is_dead_end),
            ("settling", tactics::settled_by(position, square).is_some()),
            ("holding", after.root_owner() == Some(mover) && tactics::root_takers(&after).is_empty()),
            ("second-front", position.parent(square) == position.root()),
        ];
        ideas.into_iter().find(|&(_, fits)| fits).map_or("last-word", |(idea, _)| idea)
    }

    /// Its line in a file of puzzles.
    pub fn row(&self) -> String {
        format!("{}\t{}", self.columns(), self.grade)
    }

    /// The size, the moves and the solution, separated by tabs.
    pub fn columns(&self) -> String {
        let moves: Vec<String> = self.game.placements().map(String::from).collect();
        format!("{}\t{}\t{}", self.game.size(), moves.join(" "), self.solution)
    }
}
