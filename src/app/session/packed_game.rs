//! A game in about a character a move: each square is given by its place among the open ones.

use serde::{Deserialize, Serialize};

use crate::{
    app::save::{pack_numbers, unpack_numbers},
    rules::{Game, Move, Size},
};

const SWAP: u64 = 0;
const RESIGN: u64 = 1;
const TIMEOUT: u64 = 2;
const FIRST_SQUARE: u64 = 3;

/// The board's side, and then the moves. So a game's text begins with that of every game that leads to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedGame(pub String);

impl PackedGame {
    pub fn of(game: &Game) -> Self {
        let mut replay = Game::new(game.size());
        let mut numbers = vec![game.size().side().into()];
        for &played in game.moves() {
            let open = replay.position().open_squares().iter();
            numbers.push(match played {
                Move::Swap => SWAP,
                Move::Resign => RESIGN,
                Move::Place(square) => FIRST_SQUARE + open.take_while(|&other| other != square).count() as u64,
            });
            _ = replay.play(played);
        }
        numbers.extend(game.lost_on_time().then_some(TIMEOUT));
        Self(pack_numbers(numbers))
    }

    pub fn unpack(&self) -> Option<Game> {
        let mut numbers = unpack_numbers(&self.0)?.into_iter();
        let mut game = Game::new(Size::try_from(u8::try_from(numbers.next()?).ok()?).ok()?);
        for number in numbers {
            let outcome = match number {
                SWAP => game.play(Move::Swap),
                RESIGN => game.play(Move::Resign),
                TIMEOUT => game.lose_on_time(),
                _ => {
                    let place = usize::try_from(number - FIRST_SQUARE).ok()?;
                    let square = game.position().open_squares().iter().nth(place)?;
                    game.play(Move::Place(square))
                }
            };
            outcome.ok()?;
        }
        Some(game)
    }

    /// Whether the other is this game, or goes on from it.
    pub fn leads_to(&self, other: &Self) -> bool {
        other.0.starts_with(&self.0)
    }

    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.0.as_bytes())
    }
}
