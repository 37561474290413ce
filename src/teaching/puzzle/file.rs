//! The file of puzzles: a header, then one puzzle a line, in columns separated by tabs.

use super::{Puzzle, PuzzleSet, Task};
use crate::rules::{Colour, Game, Move};
use crate::teaching::Idea;

pub const HEADER: &str = "size\tmoves\tanswer\ttask\tidea\trating\tset";
const NO_IDEA: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the puzzles is damaged")]
pub struct PuzzleError {
    pub line: usize,
}

pub fn parse(tsv: &str) -> Result<PuzzleSet, PuzzleError> {
    let mut lines = tsv.lines();
    if lines.next() != Some(HEADER) {
        return Err(PuzzleError { line: 1 });
    }
    let mut set = PuzzleSet::default();
    for (row, line) in lines.zip(2..) {
        let damaged = PuzzleError { line };
        let (columns, list) = match row.rsplit_once('\t') {
            Some((columns, "graded")) => (columns, &mut set.graded),
            Some((columns, "daily")) => (columns, &mut set.daily),
            _ => return Err(damaged),
        };
        list.push(parse_puzzle(columns).ok_or(damaged)?);
    }
    Ok(set)
}

fn parse_puzzle(columns: &str) -> Option<Puzzle> {
    let [size, moves, answer, task, idea, rating] = columns.split('\t').collect::<Vec<_>>()[..] else { return None };
    let moves: Option<Vec<Move>> = moves.split(' ').map(|text| text.parse().ok()).collect();
    let game = Game::from_moves(size.parse().ok()?, moves?).ok()?;
    let square = || answer.parse().ok().filter(|&square| game.position().check(square).is_ok());
    let task = match (task, answer) {
        ("win", _) => Task::Win(square()?),
        ("hold", _) => Task::Hold(square()?),
        ("choose", "red") => Task::Choose(Colour::Red),
        ("choose", "blue") => Task::Choose(Colour::Blue),
        _ => return None,
    };
    let idea = if idea == NO_IDEA { None } else { Some(Idea::from_id(idea)?) };
    Some(Puzzle { game, task, idea, rating: rating.parse().ok()? })
}

impl PuzzleSet {
    /// The text that [`parse`] reads.
    pub fn to_tsv(&self) -> String {
        let graded = self.graded.iter().map(|puzzle| format!("{}\tgraded\n", puzzle.row()));
        let daily = self.daily.iter().map(|puzzle| format!("{}\tdaily\n", puzzle.row()));
        std::iter::once(format!("{HEADER}\n")).chain(graded).chain(daily).collect()
    }
}

impl Puzzle {
    /// The size, the moves and the answer, separated by tabs.
    pub fn columns(&self) -> String {
        let moves: Vec<String> = self.game.placements().map(String::from).collect();
        let answer = match self.task {
            Task::Win(square) | Task::Hold(square) => square.to_string(),
            Task::Choose(Colour::Red) => "red".to_owned(),
            Task::Choose(Colour::Blue) => "blue".to_owned(),
        };
        format!("{}\t{}\t{answer}", self.game.size(), moves.join(" "))
    }

    /// All its columns but the set's.
    pub fn row(&self) -> String {
        let task = match self.task {
            Task::Win(_) => "win",
            Task::Hold(_) => "hold",
            Task::Choose(_) => "choose",
        };
        format!("{}\t{task}\t{}\t{}", self.columns(), self.idea.map_or(NO_IDEA, Idea::id), self.rating)
    }
}
