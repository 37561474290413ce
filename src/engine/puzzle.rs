//! Positions with exactly one winning move.

use crate::rules::{Game, Move, Square};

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
