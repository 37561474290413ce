//! Every shortcut that the searches take, against a search that takes none.

use std::collections::HashMap;

use qbf::engine::state::{Bits, DEAD, Play, Space, State};
use qbf::engine::{Knowledge, Random, tools::Solver};
use qbf::rules::{Colour, Position, Size, Square};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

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

    /// The same position, with only these squares left to play on.
    fn cut_down(&self, board: Bits) -> Self {
        let mut cut = Self { board, ..self.clone() };
        cut.state.space = cut.state.space.within(board);
        cut
    }

    /// The simplified state, unless that shows the winner.
    fn simplified(&self) -> Option<State> {
        let mut state = self.state.clone();
        state.simplify().is_none().then_some(state)
    }

    /// Uses nothing but the rules.
    fn winner_by_brute_force(&self) -> Colour {
        self.winner_after([[0; 4]; 2], &mut HashMap::new())
    }

    /// The same checkers in another order make the same position, so it is looked up by those `added` of each colour.
    fn winner_after(&self, added: Added, winners: &mut HashMap<Added, Colour>) -> Colour {
        let mover = self.position.turn();
        if self.moves().next().is_none() {
            return self.position.root_owner().unwrap();
        }
        let wins = self.moves().any(|square| {
            let mut added = added;
            let own = &mut added[usize::from(mover == Colour::Red)];
            *own = (Bits(*own) | Bits::single(Play::place(square).0)).0;
            let winner =
                winners.get(&added).copied().unwrap_or_else(|| self.after(square).winner_after(added, winners));
            winners.insert(added, winner);
            winner == mover
        });
        if wins { mover } else { !mover }
    }
}

/// A set of squares for each colour.
type Added = [[u64; 4]; 2];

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

    fn assert_both_sides_win(&self) {
        let wins = self.mover_wins.values().filter(|&&wins| wins).count();
        assert!(wins >= 3 && self.mover_wins.len() - wins >= 3, "{wins} of {}", self.mover_wins.len());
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

/// Positions from the middle of 11×11 games, each cut down to a few patches of about these sizes. Few whole games
/// end with a large heap or a large dead region while the winner is still in doubt.
fn patchworks(sizes: &[usize], most_squares: usize, random: &mut Random) -> impl Iterator<Item = Trial> {
    casual_games(Size::Eleven, 2000).flat_map(move |game| {
        let placements: Vec<Square> = game.placements().take(random.random_range(12..36)).collect();
        let trial = Trial::new(game.size(), 0, &placements);
        let mut cut = || {
            let patches = sizes.iter().map(|&size| patch(trial.state.space, size, random));
            trial.cut_down(patches.fold(Bits::EMPTY, |board, patch| board | patch))
        };
        [(); 20].map(|()| cut()).into_iter().filter(move |cut| cut.board.len() <= most_squares)
    })
}

/// Up to this many squares that hang together, grown from an open one. It is thin, so brute force has few moves to try.
fn patch(space: Space, size: usize, random: &mut Random) -> Bits {
    let mut patch: Bits = space.open.into_iter().choose(random).into_iter().collect();
    for _ in 1..size {
        let edge = (patch.beside() & space.area()) - patch;
        let tips = edge.into_iter().filter(|&place| (Bits::around(place) & patch).len() == 1);
        patch = patch | tips.choose(random).into_iter().collect();
    }
    patch
}

fn largest_dead_region(state: &State) -> usize {
    let mut area = state.space.area();
    let regions = std::iter::from_fn(|| area.pop_region());
    let is_dead = |region: &Bits| (*region & state.space.open).into_iter().all(|place| state.holder(place) == DEAD);
    regions.filter(is_dead).map(Bits::len).max().unwrap_or(0)
}

#[test]
fn heaps_above_two_agree_with_brute_force() {
    let mut audit = Audit::default();
    let mut random = Random::seed_from_u64(3);
    for trial in patchworks(&[2, 2, 4, 5, 9], 17, &mut random) {
        let heap = trial.simplified().map_or(0, |state| usize::from(state.heap));
        if heap > 2 && audit.heaps[heap] < 30 {
            audit.check(&trial);
        }
    }
    assert!(audit.heaps[3] == 30 && audit.heaps[4..].iter().sum::<usize>() >= 10, "{:?}", audit.heaps);
    audit.assert_both_sides_win();
}

#[test]
fn dead_regions_of_over_16_squares_agree_with_brute_force_whether_heaped_up_or_not() {
    let mut audit = Audit::default();
    let mut random = Random::seed_from_u64(4);
    let has_one = |trial: &Trial| trial.simplified().is_some_and(|state| largest_dead_region(&state) > 16);
    let trials: Vec<Trial> = patchworks(&[1, 2, 3, 17], 21, &mut random).filter(has_one).take(12).collect();
    assert_eq!(trials.len(), 12);
    for mut trial in trials {
        audit.check(&trial);
        trial.state.largest_heaped = 26;
        assert!(!has_one(&trial));
        audit.check(&trial);
    }
    audit.assert_both_sides_win();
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
