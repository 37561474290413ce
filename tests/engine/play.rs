//! The engine as the app uses it: levels, the switch, steps and odd jobs.

use std::collections::HashSet;
use std::{cell::Cell, time::Duration};

use qbf::engine::baseline::Playout;
use qbf::engine::tools::matches::{Computer, Contestant, Greedy, Results, pairs, random_root};
use qbf::engine::{Effort, Engine, Goal, Job, Knowledge, Level, Options, Random, roots, score::Score, state::State};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

use crate::{ask, casual_games, engine, game, solved_positions};

const MASTER: Goal = Goal::Play(Level::MASTER);

fn level(number: u8) -> Computer {
    Computer::new(Some(Knowledge::embedded()), number.try_into().unwrap(), u32::MAX)
}

fn share_won(first: &mut dyn Contestant, second: &mut dyn Contestant, count: usize) -> f64 {
    let results = pairs(Size::Nine, random_root, first, second, 0).nth(count - 1).unwrap();
    f64::from(results.wins()) / f64::from(results.games())
}

#[test]
fn each_level_plays_a_whole_legal_game_with_or_without_knowledge() {
    for mut engine in [engine(), Engine::new(None, 1), Engine::new(Some(Knowledge::embedded()), 2)] {
        for (level, size) in Level::all().zip(Size::ALL.into_iter().cycle()) {
            let mut game = Game::new(size);
            while !game.is_over() {
                let answer = ask(&mut engine, &game, Goal::Play(level), 300, game.moves().len() as u64);
                assert!((0.0..=1.0).contains(&answer.red_wins) && answer.best != Move::Resign);
                game.play(answer.best).unwrap();
            }
        }
    }
}

#[test]
fn level_one_is_a_fair_match_for_a_newcomer() {
    let share = share_won(&mut level(1), &mut Greedy, 500);
    assert!((0.35..=0.6).contains(&share), "{share}");
}

#[test]
fn each_gentle_level_beats_the_one_below_but_not_always() {
    for number in 2..=5 {
        let share = share_won(&mut level(number), &mut level(number - 1), 100);
        assert!((0.65..=0.92).contains(&share), "level {number}: {share}");
    }
}

#[test]
fn a_level_below_master_depends_only_on_the_position_and_the_seed() {
    let (game, goal, mut used) = (game("11", "a5 b5"), Goal::Play(7.try_into().unwrap()), engine());
    ask(&mut used, &game, MASTER, 5000, 0);
    assert_eq!(ask(&mut used, &game, goal, u64::MAX, 5), ask(&mut engine(), &game, goal, u64::MAX, 5));
    assert_ne!(ask(&mut used, &game, goal, u64::MAX, 5), ask(&mut used, &game, goal, u64::MAX, 6));
}

#[test]
fn a_limit_on_work_ends_a_job_of_any_kind() {
    let study = Goal::Study(Effort { descents: 50_000, expansions: 0, refuted: None });
    for goal in [MASTER, Goal::Hint, Goal::Analyse, Goal::Survey, study, Goal::SolveEach(50_000)] {
        let job = Job { game: game("13", "f6 f7"), goal, millis: 60_000, seed: 0 };
        let work = engine().think(&job, Options { pie: false, most_work: 2000 }).work;
        assert!((2000..2500).contains(&work), "{work} for {goal:?}");
    }
}

#[test]
fn master_finds_the_win_in_solved_positions() {
    let mut engine = engine();
    for (game, winning) in solved_positions() {
        let best = ask(&mut engine, &game, MASTER, 20_000, 0).best;
        assert!(winning.contains(&best.square().unwrap()), "{best} in {:?}", game.moves());
    }
}

#[test]
fn master_switches_just_when_the_root_favours_red() {
    let mut engine = engine();
    for (size, root, switches) in
        [("7", "g1", true), ("7", "e5", true), ("7", "f7", false), ("9", "a9", true), ("9", "b1", false)]
    {
        assert_eq!(ask(&mut engine, &game(size, root), MASTER, 500, 0).best == Move::Swap, switches, "{root}");
        assert_ne!(ask(&mut engine, &game(size, root), Goal::Analyse, 500, 0).best, Move::Swap);
        assert_ne!(ask(&mut engine, &game(size, &format!("{root} swap")), MASTER, 500, 0).best, Move::Swap);
    }
}

#[test]
fn master_varies_its_root_among_those_that_are_hard_to_judge() {
    let mut engine = engine();
    let sure = Score::Chance(0.99).calibrated().chance();
    for size in Size::ALL {
        let empty = Game::new(size);
        let played: HashSet<_> =
            (0..100).filter_map(|seed| ask(&mut engine, &empty, MASTER, 1, seed).best.square()).collect();
        let distinct: HashSet<_> = played.iter().map(|&root| State::of(&empty).distinct(root).square()).collect();
        assert!(distinct.len() >= 3 && played.len() > distinct.len(), "{played:?}");
        for score in distinct.into_iter().map(|root| roots::score(size, root)) {
            let is_hard = if size == Size::Seven {
                score.proof_size() > Some(1e5)
            } else {
                (1.0 - sure..sure).contains(&score.chance())
            };
            assert!(is_hard, "{score:?} on {size}");
        }
    }
}

#[test]
fn analysis_of_an_empty_board_ranks_every_root_as_if_there_were_no_switch() {
    let answer = ask(&mut engine(), &Game::new(Size::Thirteen), Goal::Analyse, 1, 0);
    assert!(answer.red_wins > 0.9 && answer.candidates.len() == 169, "{answer:?}");
}

#[test]
fn a_hint_allows_for_the_switch() {
    let mut engine = engine();
    assert_eq!(ask(&mut engine, &game("9", "a9"), Goal::Hint, 500, 0).best, Move::Swap);
    let root = ask(&mut engine, &Game::new(Size::Thirteen), Goal::Hint, 1, 0);
    let lead = |red_wins: f32| (red_wins - 0.5).abs();
    let mut on_diagonals = root.candidates.iter().filter(|other| other.square.file() == other.square.rank());
    assert!(
        lead(root.red_wins) < 0.4 && on_diagonals.all(|other| lead(other.red_wins) >= lead(root.red_wins)),
        "{root:?}"
    );
    for size in Size::ALL {
        let root = ask(&mut engine, &Game::new(size), Goal::Hint, 1, 0).best.square().unwrap();
        assert!(qbf::teaching::tactics::is_on_long_diagonal(size, root), "{root} on {size}");
    }
}

#[test]
fn a_job_ends_on_the_callers_clock_and_a_new_one_replaces_it() {
    let (mut engine, steps) = (engine(), Cell::new(0));
    let clock = || Duration::from_millis(10 * steps.get());
    assert_eq!(engine.step(&clock), None);
    engine.begin(Job { game: game("13", "g7 g8"), goal: MASTER, millis: 1000, seed: 0 });
    assert_eq!(engine.step(&clock), None);
    let second = game("11", "b3 b4");
    engine.begin(Job { game: second.clone(), goal: MASTER, millis: 50, seed: 0 });
    let answer = loop {
        steps.set(steps.get() + 1);
        if let Some(answer) = engine.step(&clock) {
            break answer;
        }
    };
    assert_eq!(steps.get(), 5);
    assert!(second.position().check(answer.best.square().unwrap()).is_ok());
}

#[test]
fn a_finished_game_is_answered_with_its_winner() {
    for game in casual_games(Size::Seven, 3).chain([game("9", "e5 resign"), game("9", "resign")]) {
        let answer = ask(&mut engine(), &game, MASTER, 100, 0);
        assert_eq!((answer.proven, answer.candidates.len()), (game.outcome().map(|outcome| outcome.winner), 0));
    }
}

#[test]
fn a_random_playout_keeps_a_settled_result_and_otherwise_varies() {
    let mut random = Random::seed_from_u64(0);
    for game in Size::ALL.into_iter().flat_map(|size| casual_games(size, 50)) {
        assert_eq!(Some(Playout::new(game.size(), game.placements()).finish(&mut random)), game.position().winner());
    }
    let board = Playout::new(Size::Nine, game("9", "e5").placements());
    let red_wins = (0..1000).filter(|_| board.clone().finish(&mut random) == Colour::Red).count();
    assert!((100..600).contains(&red_wins), "{red_wins}");
}

#[test]
fn elo_has_the_usual_scale_and_an_interval_that_narrows() {
    let ([low, elo, high], [few_low, _, few_high]) = (Results([0, 5000, 5000]).elo(), Results([0, 5, 5]).elo());
    assert!((elo - 191.0).abs() < 1.0 && few_low < low && low < elo && elo < high && high < few_high);
    // Each pair's share has a standard deviation of 0.25, so the mean of 10,000 is good to 0.0049, or 4.5 points.
    assert!((high - elo - 4.5).abs() < 0.1, "{high}");
}
