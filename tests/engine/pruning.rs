//! Every shortcut that the searches take, against a search that takes none.

use std::collections::HashMap;

use qbf::engine::state::{Bits, Play, Space, State};
use qbf::engine::{Knowledge, Random, tools::Solver};
use qbf::rules::{Colour, Position, Size, Square};
use rand::{SeedableRng, seq::IteratorRandom};

use crate::casual_games;

/// A position, on a board that may have been cut down to the squares of `board`.
#[derive(Clone)]
struct Trial {
    position: Position,
    state: State,
    board: Bits,
}

impl Trial {
    fn new(size: Size, margin: u8, placements: &[Square]) -> Self {
        let is_inside = |line: u8| (margin..size.side() - margin).contains(&line);
        let inside = size.squares().filter(|square| is_inside(square.file()) && is_inside(square.rank()));
        let board: Bits = inside.map(|square| Play::place(square).0).collect();
        let mut state = State::new(size, []);
        state.space = state.space.within(board);
        placements
            .iter()
            .fold(Self { position: Position::new(size), state, board }, |trial, &square| trial.after(square))
    }

    fn moves(&self) -> impl Iterator<Item = Square> {
        self.position.legal_squares().iter().filter(|&square| self.board.contains(Play::place(square).0))
    }

    fn after(&self, square: Square) -> Self {
        Self { position: self.position.after(square).unwrap(), state: self.state.after(Play::place(square)), ..*self }
    }

    /// Uses nothing but the rules.
    fn winner_by_brute_force(&self) -> Colour {
        let mover = self.position.turn();
        if self.moves().next().is_none() {
            return self.position.root_owner().unwrap();
        }
        if self.moves().any(|square| self.after(square).winner_by_brute_force() == mover) { mover } else { !mover }
    }
}

/// How often each rule was put to the test, and the result behind each key.
#[derive(Default)]
struct Audit {
    decided_early: usize,
    heaps: [usize; 16],
    moves_pruned: usize,
    transpositions: usize,
    mover_wins: HashMap<u64, bool>,
}

impl Audit {
    fn check(&mut self, trial: &Trial) {
        let (winner, mut state) = (trial.winner_by_brute_force(), trial.state.clone());
        if let Some(decided) = state.simplify() {
            self.decided_early += 1;
            return assert_eq!(decided, winner);
        }
        let mover_wins = winner == state.turn;
        if let Some(earlier) = self.mover_wins.insert(state.key(), mover_wins) {
            self.transpositions += 1;
            assert_eq!(earlier, mover_wins);
        }
        let mut choices = Vec::new();
        state.list_choices(&mut choices);
        self.heaps[usize::from(state.heap)] += 1;
        self.moves_pruned += usize::from(choices.len() < state.space.open.len() + usize::from(state.heap));
        assert_eq!(winner_by_choices(state), winner);
        let (proof, _) = Solver::afresh(&Knowledge::embedded().solver_weights, &trial.state, 20_000).unwrap();
        assert_eq!(proof.score.is_won(), mover_wins);
        assert_eq!(trial.after(proof.best).winner_by_brute_force(), winner);
    }

    fn assert_thorough(&self) {
        let counts = [self.decided_early, self.heaps[1], self.heaps[2], self.moves_pruned];
        assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
    }
}

/// Uses every rule, but no table and no network.
fn winner_by_choices(mut state: State) -> Colour {
    state.simplify().unwrap_or_else(|| {
        let mut choices = Vec::new();
        state.list_choices(&mut choices);
        let wins = choices.into_iter().any(|choice| winner_by_choices(state.after(choice)) == state.turn);
        if wins { state.turn } else { !state.turn }
    })
}

#[test]
fn small_boards_agree_with_brute_force_from_the_root_on() {
    let (mut audit, mut random) = (Audit::default(), Random::seed_from_u64(1));
    for (margin, games, from) in [(2, 50, 1), (1, 3, 2), (1, 1000, 8)] {
        for _ in 0..games {
            let mut trial = Trial::new(Size::Seven, margin, &[]);
            while let Some(square) = trial.moves().choose(&mut random) {
                trial = trial.after(square);
                if trial.position.checkers().len() >= from && trial.moves().next().is_some() {
                    audit.check(&trial);
                }
            }
        }
    }
    audit.assert_thorough();
    assert!(audit.transpositions >= 100);
}

#[test]
fn endgames_on_every_board_agree_with_brute_force() {
    let mut audit = Audit::default();
    for game in Size::ALL.into_iter().flat_map(|size| casual_games(size, 1000)) {
        let placements: Vec<Square> = game.placements().collect();
        let trials = (1..placements.len()).rev().map(|count| Trial::new(game.size(), 0, &placements[..count]));
        trials.take_while(|trial| trial.state.space.area().len() <= 14).for_each(|trial| audit.check(&trial));
    }
    audit.assert_thorough();
}

#[test]
fn simplifying_late_gives_the_same_state_as_simplifying_after_every_move() {
    let (mut random, mut choices) = (Random::seed_from_u64(2), Vec::new());
    for size in Size::ALL.into_iter().cycle().take(400) {
        let mut early = State::new(size, size.squares().choose(&mut random));
        let mut late = early.clone();
        while early.simplify().is_none() {
            early.list_choices(&mut choices);
            let Some(&choice) = choices.iter().choose(&mut random) else { break };
            assert_eq!(early.key_after(choice), late.key_after(choice));
            early.play(choice);
            late.play(choice);
        }
    }
}

#[test]
fn large_dead_regions_have_the_nimbers_that_brute_force_finds() {
    fn nimber(space: Space) -> u8 {
        space.open.into_iter().fold(0u32, |seen, place| seen | 1 << nimber(space.after(place))).trailing_ones() as u8
    }

    let mut checked = 0;
    for game in casual_games(Size::Eleven, 200) {
        let space = State::of(&game).space;
        let mut area = space.area();
        for region in std::iter::from_fn(|| area.pop_region()).filter(|region| (11..=16).contains(&region.len())) {
            assert_eq!(space.within(region).nimber(), nimber(space.within(region)));
            checked += 1;
        }
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn mirror_image_moves_are_tried_once() {
    let moves = |placements: &str| State::of(&crate::game("7", placements)).distinct_placements().count();
    assert_eq!([moves("d4"), moves("c3"), moves("d2"), moves("c2"), moves("d4 d5")], [1, 2, 3, 4, 4]);
}
