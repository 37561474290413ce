//! The three measures. A match plays each dealt opening from both sides.

use qbf::{
    engine::{
        Level, Random, Style,
        tools::matches::{Contestant, Results, pairs},
    },
    rules::{Game, Seat, Size},
    teaching::{rating::Rating, starts},
};
use rand::{Rng, SeedableRng};

use crate::contestant::Computer;

/// A career against Even match: the games in which the rating finds its level, and those that are then counted.
const SETTLING_GAMES: usize = 20;
const COUNTED_GAMES: usize = 20;

pub struct Trial {
    pub size: Size,
    pub games: usize,
    pub nodes: u64,
    pub seed: u64,
}

impl Trial {
    pub fn computer(&self, strength: u16) -> Computer {
        Computer::new(strength, self.nodes)
    }

    pub fn ladder(&self, level: Level) {
        let below = level.strength() - Level::GENTLEST.strength();
        let results = self.play(&mut self.computer(level.strength()), &mut self.computer(below));
        println!("{}\t{}\t{}\t{}", self.size, level.number(), results.games(), results.wins());
        eprintln!("{level} on {}: {results}", self.size);
    }

    pub fn style(&self, level: Level) {
        let mut styled = self.computer(level.strength()).watching(Style::of(level));
        let mut plain = self.computer(level.strength()).watching(Style::of(level)).without_style();
        let results = self.play(&mut styled, &mut plain);
        let with = styled.percent_in_style();
        let without = plain.percent_in_style();
        println!("{level}: {results}; {with:.0} % of its moves are in its style, and {without:.0} % without it");
    }

    pub fn even(&self, mut player: Computer) {
        let mut random = Random::seed_from_u64(self.seed);
        let mut opponent = self.computer(Level::GENTLEST.strength());
        let careers = self.games.div_ceil(COUNTED_GAMES);
        let mut wins = 0;
        let mut points = 0;
        for _ in 0..careers {
            let mut rating = Rating::default();
            for number in 0..SETTLING_GAMES + COUNTED_GAMES {
                opponent.strength = rating.even_strength(self.size);
                // As in the game, the player starts from a dealt opening, and the computer with a root.
                let winner = if number.is_multiple_of(2) {
                    let opening = starts::deal_for(Seat::First, self.size, random.next_u64());
                    winner(opening, [&mut player, &mut opponent], &mut random)
                } else {
                    !winner(Game::new(self.size), [&mut opponent, &mut player], &mut random)
                };
                let has_won = winner == Seat::First;
                rating = rating.after(opponent.strength, self.size, has_won);
                wins += usize::from(has_won && number >= SETTLING_GAMES);
            }
            points += rating.points();
        }
        let games = careers * COUNTED_GAMES;
        let percent = 100.0 * wins as f64 / games as f64;
        println!("won {wins} of {games} ({percent:.1} %), and ended at {} on average", points / careers.max(1) as i32);
    }

    fn play(&self, first: &mut Computer, second: &mut Computer) -> Results {
        pairs(self.size, deal, first, second, self.seed).take(self.games / 2).last().unwrap_or_default()
    }
}

fn deal(size: Size, random: &mut Random) -> Game {
    starts::deal(size, random.next_u64())
}

/// Plays a game out, with the switch.
fn winner(mut game: Game, mut seats: [&mut Computer; 2], random: &mut Random) -> Seat {
    seats.iter_mut().for_each(|computer| computer.start_game());
    loop {
        if let Some(outcome) = game.outcome() {
            return game.seat_of(outcome.winner);
        }
        let played = seats[game.seat_to_move() as usize].choose(&game, random);
        game.play(played).expect("computers choose legal moves");
    }
}
