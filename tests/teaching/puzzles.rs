//! The shipped puzzles, the choice of the next and of the day's, and the rating.

use std::collections::{BTreeSet, HashSet};

use qbf::engine::state::Symmetry;
use qbf::engine::tools::Solver;
use qbf::engine::{Knowledge, Random};
use qbf::rules::{Colour, Game, Move, Size, Square};
use qbf::teaching::mining::{self, Miner};
use qbf::teaching::puzzle::strength::{self, Mark, Try};
use qbf::teaching::puzzle::{self, Fit, Puzzle, PuzzleSet, Task, lookahead};
use qbf::teaching::{
    Idea,
    course::{Exercise, course},
    tactics,
};
use rand::{RngExt, SeedableRng};

use crate::{after, game, mirror, proofs, sentences, winner, with_solver};

/// Expansions: about a quarter of a second.
const QUICK_REFUTATION: u64 = 50_000;

/// Every move's result is tried with the rules' own game, and none is pruned.
fn lasts(game: &Game, loser: Colour, most: u8) -> u8 {
    let rest = |square| 1 + lasts(&after(game, [Move::Place(square)]), loser, most - 1);
    let squares = game.position().legal_squares().iter();
    match game.outcome() {
        Some(outcome) if outcome.winner != loser => 0,
        None if most > 0 && game.position().turn() == loser => squares.map(rest).max().unwrap(),
        None if most > 0 => squares.map(rest).min().unwrap(),
        _ => most + 1,
    }
}

fn prove(solver: &mut Solver, puzzle: &Puzzle) {
    let mover = puzzle.game.position().turn();
    let is_proven = match puzzle.task {
        Task::Win(square) => {
            winner(solver, &after(&puzzle.game, [Move::Place(square)])) == mover
                && mining::others_lose(solver, &puzzle.game, square, QUICK_REFUTATION)
        }
        Task::Hold(square) => {
            winner(solver, &puzzle.game) != mover && lookahead::longest_defence(puzzle.game.position()) == Some(square)
        }
        // Whoever is lost stays lost, whatever they play. A slip must have been made in a position that was won.
        Task::Choose(side) => {
            let back = |moves: usize| puzzle.game.truncated(puzzle.game.moves().len() - moves);
            let mut winner = |moves| proofs::winner(solver, &back(moves));
            match puzzle.task.slip(&puzzle.game) {
                Some(_) => mover == side && winner(0) == Some(side) && winner(2) == Some(!side),
                None => winner(usize::from(mover == side && !puzzle.game.can_swap())) == Some(side),
            }
        }
    };
    assert!(is_proven, "{}", puzzle.row());
}

#[test]
fn every_puzzle_has_one_proven_answer() {
    with_solver(|solver| puzzle::shipped().all().for_each(|puzzle| prove(solver, puzzle)));
}

#[test]
fn the_longest_defence_outlasts_every_other_move() {
    let set = puzzle::shipped();
    for puzzle in set.graded.iter().filter(|puzzle| matches!(puzzle.task, Task::Hold(_))).step_by(10) {
        let position = puzzle.game.position();
        for square in position.legal_squares().iter() {
            let moves = lasts(&after(&puzzle.game, [Move::Place(square)]), position.turn(), 3);
            assert_eq!(moves > 3, puzzle.square() == Some(square), "{square} in {}", puzzle.row());
        }
    }
}

#[test]
fn the_set_meets_its_quota() {
    let set = puzzle::shipped();
    let count = |fits: &dyn Fn(&Puzzle) -> bool| set.graded.iter().filter(|puzzle| fits(puzzle)).count();
    assert!(count(&|puzzle| puzzle.winning_square().is_some()) >= 2000);
    assert!(count(&|puzzle| matches!(puzzle.task, Task::Hold(_))) >= 100);
    assert!(Idea::ALL.into_iter().all(|idea| count(&|puzzle| puzzle.idea == Some(idea)) >= 80));
    assert!((1..=5).all(|grade| count(&|puzzle| puzzle.grade() == grade) >= 200));
    for puzzles in [&set.graded, &set.daily] {
        assert!(100 * puzzles.iter().filter(|puzzle| mining::is_waiting(puzzle)).count() <= 30 * puzzles.len());
    }
    assert!(Miner::new((*set).clone(), Knowledge::embedded(), 0).is_done());
}

#[test]
fn neither_a_colour_nor_the_turn_tells_which_side_to_pick_nor_on_7x7_the_root() {
    let set = puzzle::shipped();
    for size in [Size::Seven, Size::Nine] {
        let all: Vec<_> = set.graded.iter().filter(|puzzle| puzzle.idea == Some(Idea::of_roots(size))).collect();
        assert!(all.iter().all(|puzzle| puzzle.game.size() == size && matches!(puzzle.task, Task::Choose(_))));
        let percent = |fits: fn(&Puzzle) -> bool| 100 * all.iter().filter(|puzzle| fits(puzzle)).count() / all.len();
        let reds = percent(|puzzle| puzzle.task == Task::Choose(Colour::Red));
        let movers = percent(|puzzle| puzzle.task == Task::Choose(puzzle.game.position().turn()));
        let slips = percent(|puzzle| puzzle.task.slip(&puzzle.game).is_some());
        assert!((25..=75).contains(&reds) && (25..=75).contains(&movers), "{reds} {movers}");
        // On 9×9 there is too much room for an early slip to be quickly proven.
        assert!(slips >= 20 || size == Size::Nine, "{slips}");
    }
}

#[test]
fn no_two_puzzles_are_alike_or_share_a_key() {
    let set = puzzle::shipped();
    assert_eq!(set.all().map(Puzzle::key).collect::<HashSet<_>>().len(), set.all().count());
    let first_image = |game: &Game| {
        let image = |symmetry: Symmetry| -> BTreeSet<_> {
            let squares = game.placements().map(|square| symmetry.apply(game.size(), square));
            squares.enumerate().map(|(number, square)| (square, number == 0, number % 2)).collect()
        };
        (game.size().side(), Symmetry::all().map(image).min())
    };
    assert_eq!(set.all().map(|puzzle| first_image(&puzzle.game)).collect::<HashSet<_>>().len(), set.all().count());
    // Two released puzzles differ only in a large dead region.
    let unlike: HashSet<_> = set.all().map(|puzzle| mining::likeness(&puzzle.game)).collect();
    assert_eq!(unlike.len() + 1, set.all().count());
}

#[test]
fn the_miner_finds_proven_puzzles_and_writes_what_can_be_read() {
    // Those that ask for a side are looked for first, so it starts with nearly all of them.
    let mut graded = puzzle::shipped().graded.clone();
    graded.retain(|puzzle| matches!(puzzle.task, Task::Choose(_)));
    graded.truncate(graded.len() - 2);
    let mut miner = Miner::new(PuzzleSet { graded, daily: Vec::new() }, Knowledge::embedded(), 5);
    let mut found = Vec::new();
    while found.len() < 20 {
        miner.dig(|puzzle| found.push(puzzle.clone()));
    }
    with_solver(|solver| found.iter().for_each(|puzzle| prove(solver, puzzle)));
    assert_eq!(puzzle::parse(&miner.set.to_tsv()).unwrap(), miner.set);
}

#[test]
fn a_win_in_one_is_rated_easiest_and_a_long_count_far_harder() {
    let weights = &Knowledge::embedded().level_weights;
    let counting = "d2 e2 c2 f2 f3 g2 c3 f4 f1 e4 c1 b3 g4 f5 d4 d5 d6 e6 b1 b4 a4 b5 d7 b6";
    with_solver(|solver| {
        let mut rate = |moves, answer: &str| {
            mining::rating(weights, solver, &game(Size::Seven, moves), Task::Win(answer.parse().unwrap())).unwrap()
        };
        assert_eq!(rate("b7 b6 c6 d6 d7 e6 d5", "a7"), 500);
        assert!(rate(counting, "c7") >= 800);
    });
}

#[test]
fn a_damaged_puzzle_is_refused_with_its_line() {
    let good = "7\td4\td5\twin\tcounting\t900\tgraded";
    let damage = [("d5", "a1"), ("d4", "d4 d6"), ("7", "8"), ("win", "lose"), ("counting", "luck"), ("900", "-1")];
    let more = [("graded", "other"), ("\t900", ""), ("win", "choose"), (good, "")];
    for (part, broken) in damage.into_iter().chain(more) {
        let file = format!("{}\n{good}\n{}\n", puzzle::HEADER, good.replace(part, broken));
        assert_eq!(puzzle::parse(&file).unwrap_err().line, 3);
    }
    assert_eq!(puzzle::parse("<html>").unwrap_err().line, 1);
}

/// The file holds the CRC-32 of each name under which releases 1.0 and 1.1 saved a solved puzzle.
#[test]
fn every_released_puzzle_is_still_graded_under_its_saved_name() {
    let name = |puzzle: &Puzzle| format!("{:08x}", crc32fast::hash(puzzle.id().as_bytes()));
    let names: HashSet<String> = puzzle::shipped().graded.iter().map(name).collect();
    let released: Vec<&str> = include_str!("../data/released-puzzles.txt").split_whitespace().collect();
    assert!(released.len() == 400 && released.iter().all(|&name| names.contains(name)));
}

#[test]
fn every_reason_is_true_and_no_hint_is_the_answer() {
    for puzzle in puzzle::shipped().all() {
        let Some(answer) = puzzle.square() else { continue };
        sentences::check(&puzzle.game, &puzzle.reason());
        let shortlist = lookahead::shortlist(puzzle.game.position(), answer).unwrap();
        assert!(shortlist.len() == 3 && shortlist.contains(answer));
    }
}

#[test]
fn the_daily_puzzle_suits_a_phone_is_not_graded_and_does_not_repeat_for_two_years() {
    let set = puzzle::shipped();
    for first_day in [0, 20_800, u32::MAX - 731] {
        let days: Vec<&Puzzle> = (first_day..=first_day + 731).map(|day| set.of_day(day).unwrap()).collect();
        let keys: HashSet<_> = days.iter().map(|puzzle| puzzle.key()).collect();
        assert_eq!(keys.len(), days.len());
        assert!(days.iter().all(|puzzle| puzzle.game.size() == Size::Seven && puzzle.winning_square().is_some()));
        assert!(set.graded.iter().all(|puzzle| !keys.contains(&puzzle.key())));
    }
    assert_eq!(PuzzleSet::default().of_day(1), None);
}

#[test]
fn the_ideas_are_the_chapters_of_the_course_and_are_saved_by_their_ids() {
    assert!(course().iter().map(|chapter| chapter.id.as_str()).eq(Idea::ALL.map(Idea::id)));
    for idea in Idea::ALL {
        assert_eq!(serde_json::to_value(idea).unwrap(), idea.id());
    }
}

#[test]
fn every_idea_fits_its_answer() {
    for puzzle in puzzle::shipped().all() {
        let Some(answer) = puzzle.winning_square() else { continue };
        let before = &puzzle.game;
        let solved = after(before, [Move::Place(answer)]);
        let position = before.position();
        let now = solved.position();
        let mover = position.turn();
        let count = |holds: &dyn Fn(Square) -> bool| before.size().squares().filter(|&square| holds(square)).count();
        let is_waiting = |square| sentences::is_waiting(position, square);
        let claims_and_closes = count(&|at| position.owner(at) == Some(!mover) && now.owner(at) == Some(mover)) > 0
            && count(&|at| position.open_squares().contains(at) && !now.open_squares().contains(at)) > 1;
        let line: Vec<Square> = std::iter::successors(Some(answer), |&at| now.parent(at)).collect();
        let is_diagonal = |a: Square, b: Square| a.file().abs_diff(b.file()) == 1 && a.rank().abs_diff(b.rank()) == 1;
        assert_eq!(puzzle.idea, Idea::of(position, answer), "{}", puzzle.row());
        let Some(idea) = puzzle.idea else { continue };
        let opens_a_dead_end = |square: Square| {
            let Ok(next) = position.after(square) else { return false };
            let is_dead_end = |bud| next.after(bud).is_ok_and(|last| last.is_settled(bud));
            !is_waiting(square) && count(&|bud| next.parent(bud) == Some(square) && is_dead_end(bud)) > 0
        };
        let fits = match idea {
            Idea::DeadEnds => now.is_settled(answer),
            Idea::Settling => {
                count(&|at| now.is_settled(at) && !position.is_settled(at) && now.owner(at) == Some(mover)) > 0
            }
            Idea::Threats => count(&|at| sentences::would_win(before, at, !mover)) > 0,
            Idea::TwoThreats => count(&|at| sentences::would_win(&solved, at, mover)) > 1,
            Idea::ClaimAndClose => claims_and_closes,
            Idea::Staircase => claims_and_closes && is_diagonal(line[0], line[2]) && is_diagonal(line[1], line[3]),
            Idea::Holding => count(&|at| now.after(at).is_ok_and(|next| next.root_owner() != Some(mover))) == 0,
            Idea::SecondFront => {
                mover == Colour::Blue && line.len() <= 3 && now.children(line[line.len() - 1]).count() > 1
            }
            Idea::WaitingMoves => is_waiting(answer) && count(&is_waiting) <= 2,
            Idea::Counting => is_waiting(answer) && count(&is_waiting) > 2,
            Idea::LastWord => !opens_a_dead_end(answer) && count(&opens_a_dead_end) > 0,
            Idea::RootAndSwitch | Idea::BigRoots => false,
            Idea::LongStaircase => {
                let steps = tactics::steps_after(position, answer);
                let climbed = after(&solved, steps.iter().copied().map(Move::Place));
                let stairs = [&[answer], &steps[..]].concat();
                let is_step = |three: &[Square]| {
                    is_diagonal(three[0], three[2]) && climbed.position().parent(three[2]) == Some(three[1])
                };
                claims_and_closes && before.size() > Size::Seven && steps.len() >= 4 && stairs.windows(3).all(is_step)
            }
            Idea::Mirror => mirror::copier(mirror::on_the_lessons_diagonal(&solved).position()) == Some(Colour::Blue),
        };
        assert!(fits, "{}", puzzle.row());
    }
}

#[test]
fn the_later_chapters_own_exercises_show_their_ideas() {
    let showing = |idea: Idea| -> Vec<usize> {
        let exercises = idea.chapter().exercises.iter().zip(1..);
        let shows = |one: &Exercise| {
            one.answer().square().is_some_and(|answer| Idea::all_of(one.game.position(), answer).contains(&idea))
        };
        exercises.filter(|(one, _)| shows(one)).map(|(_, number)| number).collect()
    };
    // In the second, the bud that is opened wins by closing another, and is no dead end.
    assert_eq!(showing(Idea::LastWord), [1, 3, 4, 5]);
    // The others point at a far square, or leave the stairs.
    assert_eq!(showing(Idea::LongStaircase), [2, 3, 6]);
    // The first two are played as Red.
    assert_eq!(showing(Idea::Mirror), [3, 4, 5, 6]);
    assert_eq!(Idea::of(game(Size::Nine, "e5 e6").position(), "e4".parse().unwrap()), None);
}

/// Each is given the puzzle that fits, and solves it as often as their true rating says.
#[test]
fn the_rating_finds_a_simulated_player_and_the_next_puzzle_fits_them() {
    let set = puzzle::shipped();
    let mut random = Random::seed_from_u64(1);
    for truth in [800_u16, 1300, 1800] {
        let mut unseen: Vec<&Puzzle> = set.graded.iter().collect();
        let mut tries: Vec<Try> = Vec::new();
        for at in 0..200 {
            let fit = Fit::after(&tries, 0);
            let next = (0..unseen.len()).min_by_key(|&index| fit.misfit(unseen[index])).unwrap();
            let Puzzle { rating, idea, .. } = *unseen.swap_remove(next);
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - f64::from(truth)) / 400.0));
            tries.push(Try {
                at,
                rating,
                idea,
                mark: if random.random_bool(chance) { Mark::Clean } else { Mark::Failed },
            });
        }
        let found = strength::overall(&tries);
        let solved = tries[100..].iter().filter(|tried| tried.mark == Mark::Clean).count();
        let ideas: HashSet<_> = tries[100..].iter().map(|tried| tried.idea).collect();
        println!("{truth}: rated {found}, and solved {solved} of the last 100, in {} ideas", ideas.len());
        assert!(found.abs_diff(truth) <= 150 && (50..=80).contains(&solved) && ideas.len() >= 7);
    }
}

#[test]
fn an_idea_is_rated_by_its_own_tries_and_by_chances_missed_in_games() {
    let tried = |idea, mark| Try { at: 0, rating: 1000, idea: Some(idea), mark };
    let tries =
        [tried(Idea::Threats, Mark::Clean), tried(Idea::Holding, Mark::Hinted), tried(Idea::Counting, Mark::Failed)];
    let rate = |idea, missed: &[u16]| strength::in_idea(idea, &tries, missed);
    assert!(rate(Idea::Threats, &[]).unwrap() > 800 && rate(Idea::Threats, &[800]) < rate(Idea::Threats, &[]));
    assert!(rate(Idea::Counting, &[]).unwrap() < strength::overall(&tries[..2]));
    assert!(rate(Idea::Staircase, &[]).is_none() && rate(Idea::Staircase, &[1000]).unwrap() < 1000);
    assert_eq!(rate(Idea::Threats, &[]), strength::in_idea(Idea::Threats, &tries[..1], &[]), "no other idea moves it");
}

#[test]
fn an_idea_that_is_mostly_missed_is_never_rated_above_the_player() {
    let tried = |idea, mark| Try { at: 0, rating: 700, idea: Some(idea), mark };
    let mut tries =
        [Mark::Failed, Mark::Clean, Mark::Failed, Mark::Failed].map(|mark| tried(Idea::Mirror, mark)).to_vec();
    for _ in 0..5 {
        assert!(strength::in_idea(Idea::Mirror, &tries, &[]).unwrap() <= strength::overall(&tries));
        tries.push(tried(Idea::Counting, Mark::Failed));
    }
}

#[test]
fn a_right_answer_never_lowers_a_rating() {
    let first = Try { at: 0, rating: 1000, idea: Some(Idea::Threats), mark: Mark::Clean };
    for rating in (500..2400).step_by(100) {
        for mark in [Mark::Hinted, Mark::Clean] {
            let tries = [first, Try { rating, mark, ..first }];
            let in_idea = |tries| strength::in_idea(Idea::Threats, tries, &[]);
            assert!(strength::overall(&tries) >= strength::overall(&tries[..1]), "{rating}");
            assert!(in_idea(&tries) >= in_idea(&tries[..1]), "{rating}");
        }
    }
}

#[test]
fn practice_in_picking_a_side_mixes_the_questions_and_the_winners() {
    let set = puzzle::shipped();
    for idea in [Idea::RootAndSwitch, Idea::BigRoots] {
        for mark in [Mark::Failed, Mark::Clean] {
            let mut unseen: Vec<&Puzzle> = set.graded.iter().filter(|puzzle| puzzle.idea == Some(idea)).collect();
            let (mut tries, mut met) = (Vec::new(), Vec::<&Puzzle>::new());
            for at in 0..40 {
                let fit = Fit::after(&tries, met.last().map_or(0, |last| last.key()));
                let next = (0..unseen.len()).min_by_key(|&index| fit.misfit(unseen[index])).unwrap();
                tries.push(Try { at, rating: unseen[next].rating, idea: Some(idea), mark });
                met.push(unseen.swap_remove(next));
            }
            let is_blues = |puzzle: &Puzzle| puzzle.task == Task::Choose(Colour::Blue);
            let blues = |count| met[..count].iter().filter(|puzzle| is_blues(puzzle)).count();
            let switches = met[..10].iter().filter(|puzzle| puzzle.game.can_swap()).count();
            println!(
                "{idea:?} {mark:?}: Blue wins {} of 10 and {} of 40; {switches} switches in 10",
                blues(10),
                blues(40)
            );
            assert!((2..=8).contains(&blues(10)) && (13..=27).contains(&blues(40)) && switches > 0);
        }
    }
}
