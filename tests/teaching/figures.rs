//! What is drawn and said to explain a puzzle is true of every shipped one.

use qbf::engine::roots;
use qbf::rules::{Colour, Move, Size, Square, SquareSet};
use qbf::teaching::puzzle::{self, Figure, Puzzle, Task};
use qbf::teaching::{Idea, tactics};

use crate::{after, sentences};

fn figures(ideas: &[Idea]) -> Vec<(Puzzle, Square, Figure)> {
    let drawn = |puzzle: &Puzzle| {
        let answer = puzzle.winning_square().filter(|_| ideas.iter().any(|&idea| puzzle.idea == Some(idea)))?;
        Some((puzzle.clone(), answer, Figure::of_move(puzzle.game.position(), answer).unwrap()))
    };
    let figures: Vec<_> = puzzle::shipped().all().filter_map(drawn).collect();
    assert!(figures.len() >= 80);
    figures
}

#[test]
fn twins_are_all_the_buds_and_face_each_other_across_the_roots_diagonal() {
    for (puzzle, answer, figure) in figures(&[Idea::Mirror]) {
        let position = puzzle.game.position().after(answer).unwrap();
        let diagonal: Vec<Square> = figure.diagonals[0].squares().collect();
        assert!(diagonal.contains(&position.root().unwrap()) && diagonal.len() == usize::from(position.size().side()));
        assert_eq!(SquareSet::from_iter(figure.twins.concat()), position.open_squares());
        let distance = |a: Square, b: Square| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
        for [bud, twin] in figure.twins {
            assert!(diagonal.iter().all(|&on| distance(on, bud) == distance(on, twin)), "{}", puzzle.row());
        }
    }
}

#[test]
fn a_staircase_is_one_zigzag_and_ends_as_its_caption_says() {
    for (puzzle, answer, figure) in figures(&[Idea::Staircase, Idea::LongStaircase]) {
        let steps = if figure.steps.is_empty() { vec![answer] } else { figure.steps };
        let end = after(&puzzle.game, steps.iter().copied().map(Move::Place));
        let downward: Vec<Square> = steps.iter().rev().chain(&figure.stairs).copied().collect();
        let turns = |three: &[Square]| three[0].file() != three[2].file() && three[0].rank() != three[2].rank();
        assert!(downward.len() >= 4 && downward.windows(3).all(turns), "{}", puzzle.row());
        assert!(downward.windows(2).all(|pair| end.position().parent(pair[0]) == Some(pair[1])));

        let said = match end.position().winner() {
            _ if steps.len() == 1 => "the last step".to_owned(),
            Some(winner) if winner == puzzle.game.position().turn() => format!("you win at {}", downward[0]),
            Some(_) => format!("on to {} loses", downward[0]),
            None => format!("ends at {} before the root is settled", downward[0]),
        };
        assert!(figure.caption.to_string().contains(&said), "{}", puzzle.row());
    }
}

#[test]
fn the_rule_that_is_given_for_a_root_is_proven_of_every_root_that_it_covers() {
    for puzzle in puzzle::shipped().graded.iter().filter(|puzzle| matches!(puzzle.task, Task::Choose(_))) {
        let size = puzzle.game.size();
        let from_edges = |root: Square| [root.file(), root.rank()].map(|line| line.min(size.side() - 1 - line));
        let said = puzzle.reason().to_string();
        if let (Some(slip), Task::Choose(winner)) = (puzzle.task.slip(&puzzle.game), puzzle.task) {
            let root = puzzle.game.position().root().unwrap();
            assert_eq!((size, roots::score(size, root).winner(Colour::Red)), (Size::Seven, Some(!winner)));
            assert_eq!(said.contains("is on a long diagonal"), winner == Colour::Blue, "{said}");
            assert!(said.contains(&format!("So {} was winning, until {slip} threw", !winner)), "{said}");
            continue;
        }
        let (winner, covers): (_, fn([u8; 2]) -> bool) = match &said {
            said if said.contains("any root off") => (Colour::Blue, |[across, up]| across != up),
            said if said.contains("any root on") => (Colour::Red, |[across, up]| across == up),
            _ => (Colour::Red, |edges| edges == [0, 0]),
        };
        assert!(said.contains(&format!("{winner} can force a win")), "{said}");
        assert!(covers(from_edges(puzzle.game.position().root().unwrap())), "{said}");
        for root in size.squares().filter(|&root| covers(from_edges(root))) {
            assert_eq!(roots::score(size, root).winner(Colour::Red), Some(winner), "{said}");
        }
        assert_eq!(puzzle.task, Task::Choose(winner), "{said}");
    }
}

#[test]
fn a_last_move_that_kept_the_win_is_the_winners_and_did_what_is_said_of_it() {
    let mut told = 0;
    for puzzle in &puzzle::shipped().graded {
        let Task::Choose(winner) = puzzle.task else { continue };
        let said = puzzle.reason().to_string();
        let Some((_, deed)) = said.split_once(&format!("{winner}’s last move kept that win. ")) else { continue };
        let before = puzzle.game.truncated(puzzle.game.moves().len() - 1);
        assert_eq!(before.position().turn(), winner);
        assert!(deed.starts_with(&format!("{} ", puzzle.game.moves().last().unwrap())), "{said}");
        sentences::check(&before, &deed);
        told += 1;
    }
    assert!(told >= 40, "{told}");
}

#[test]
fn a_hollow_bud_never_claims_the_root_and_closes_the_buds_next_to_it() {
    let mut closed = 0;
    for puzzle in puzzle::shipped().graded.iter().step_by(5) {
        let position = puzzle.game.position();
        for hollow in tactics::waiting_squares(position).iter() {
            let after = position.after(hollow).unwrap();
            assert_eq!(after.root_owner(), position.root_owner(), "{}", puzzle.row());
            for bud in hollow.neighbours(position.size()).filter(|&next| position.open_squares().contains(next)) {
                assert!(tactics::is_closed(&after, bud) && !after.open_squares().contains(bud));
                closed += 1;
            }
        }
    }
    assert!(closed > 0);
}
