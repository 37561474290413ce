//! The shipped openings and won positions, against the rules and the solver.

use std::collections::HashSet;

use qbf::rules::{Colour, Seat, Size};
use qbf::teaching::starts::{self, Start};

use crate::{winner, with_solver};

#[test]
fn each_board_has_200_different_openings_with_red_to_move_and_no_clear_favourite() {
    for size in Size::ALL {
        let games: Vec<_> = starts::openings(size).map(Start::game).collect();
        let distinct: HashSet<_> = games.iter().map(|game| game.moves()).collect();
        assert!(distinct.len() >= 200 && distinct.len() == games.len(), "{size}");
        for (game, opening) in games.iter().zip(starts::openings(size)) {
            assert!([4, 6].contains(&game.placements().count()) && !game.is_over(), "{opening:?}");
            assert!(size == Size::Seven || (300..=700).contains(&opening.figure), "{opening:?}");
        }
    }
}

#[test]
fn dealing_varies_and_gives_only_openings() {
    for size in Size::ALL {
        let games: Vec<_> = (0..20).map(|seed| starts::deal(size, seed)).collect();
        assert!(games.iter().map(|game| game.moves()).collect::<HashSet<_>>().len() >= 18);
        assert!(games.iter().all(|game| starts::is_opening(game) && !starts::is_opening(&game.truncated(3))));
    }
}

#[test]
fn on_7x7_the_seat_that_an_opening_is_dealt_for_wins() {
    with_solver(|solver| {
        for seed in 0..20 {
            for (seat, colour) in [(Seat::First, Colour::Red), (Seat::Second, Colour::Blue)] {
                let game = starts::deal_for(seat, Size::Seven, seed);
                assert_eq!(winner(solver, &game), colour, "{:?}", game.moves());
            }
        }
    });
}

#[test]
fn the_mover_wins_every_won_position_and_they_grow_harder() {
    with_solver(|solver| {
        for size in Size::ALL {
            let positions: Vec<_> = starts::won_positions(size).collect();
            assert!(positions.len() >= 25 && positions.is_sorted_by_key(|position| position.figure));
            for game in positions.iter().copied().map(Start::game) {
                assert!(!game.is_over() && winner(solver, &game) == game.position().turn(), "{:?}", game.moves());
            }
            assert_eq!(starts::won_position(size, positions.len()), positions[0].game());
        }
    });
}
