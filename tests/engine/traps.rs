//! Play from behind, and the plain search that stands for a fallible opponent.

use qbf::engine::baseline::Uct;
use qbf::engine::net::Opinion;
use qbf::engine::search::{Graph, Guile, Search};
use qbf::engine::state::State;
use qbf::engine::workshop::Solver;
use qbf::engine::workshop::arena::{Player, play_out};
use qbf::engine::{Engine, Goal, Knowledge, Level, Random, roots};
use qbf::rules::{Colour, Game, Move, Size};
use rand::{Rng, SeedableRng};

use crate::{ask, casual_games, engine};

/// Undecided positions near the end of 9×9 games, each with its winner under best play.
fn endgames() -> impl Iterator<Item = (Game, Colour)> {
    casual_games(Size::Nine, 150).zip(0..).filter_map(|(game, at)| {
        let game = game.truncated(game.moves().len().max(18) - 2 - at % 14);
        let (proof, _) = (!game.is_over())
            .then(|| Solver::afresh(&Knowledge::embedded().networks.judge, &State::of(&game), 5000))??;
        Some((game.clone(), proof.score.winner(game.position().turn())?))
    })
}

#[test]
fn plain_search_proves_only_what_is_true() {
    let mut proofs = 0;
    for (game, winner) in endgames() {
        let mut search = Uct::new(&game, Random::seed_from_u64(0));
        search.run(3000);
        let answer = search.answer();
        assert!(answer.proven.is_none_or(|proven| proven == winner), "{:?}", game.moves());
        assert_eq!(search.contenders().next().map(|(square, _)| Move::Place(square)), Some(answer.best));
        proofs += usize::from(answer.proven.is_some());
    }
    assert!(proofs >= 30, "{proofs}");
}

#[test]
fn a_search_for_traps_proves_only_what_is_true() {
    let (knowledge, mut graph, mut opinion) = (Knowledge::embedded(), Graph::new(4000), Opinion::default());
    let mut proofs = [0; 2];
    for (game, winner) in endgames() {
        let (state, mover) = (&State::of(&game), game.position().turn());
        let guide = Guile { networks: &knowledge.networks, trapper: mover };
        graph.clear();
        let search = Search::start(&graph, &mut opinion, state, guide).unwrap();
        search.run(&mut opinion, 2000);
        if let Some(proven) = graph.score(search.root).winner(mover) {
            assert_eq!(proven, winner, "{:?}", game.moves());
            proofs[usize::from(proven == mover)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count >= 10), "{proofs:?}");
}

/// An engine with a fixed amount of work for each move.
struct Worker(Engine, Goal, u64);

impl Player for Worker {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let Self(engine, goal, work) = self;
        ask(engine, game, *goal, *work, random.next_u64()).best
    }
}

#[test]
fn from_lost_roots_traps_win_more_games_than_best_play_does() {
    let lost_roots: Vec<_> = roots::scores(Size::Nine).filter(|(_, score)| score.chance() < 0.15).collect();
    let wins = |goal| {
        let (mut red, mut blue) = (Worker(engine(), goal, 1200), Worker(Engine::new(None, 1), Goal::Analyse, 3000));
        let mut random = Random::seed_from_u64(0);
        let openings = lost_roots.iter().cycle().take(40).map(|&(root, _)| [Move::Place(root), Move::Swap]);
        let games = openings
            .map(|moves| play_out(Game::from_moves(Size::Nine, moves).unwrap(), &mut red, &mut blue, &mut random));
        games.filter(|game| game.position().winner() == Some(Colour::Red)).count()
    };
    let (with_traps, without) = (wins(Goal::Play(Level::MASTER)), wins(Goal::Analyse));
    assert!(with_traps >= without + 10, "{with_traps} against {without}");
}
