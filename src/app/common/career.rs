//! The player's stars and rating. They are worked out from the stored results and never saved, so tabs and backups
//! cannot disagree about them.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    app::{
        frame::Step,
        session::{GameEnding, GameResult, Games, LiveGame, Player, Players, Start},
    },
    engine::Level,
    rules::{Game, Seat, Size},
    teaching::{
        journey::{BOARDS, Journey},
        rating::{self, Rating},
    },
};

#[derive(Resource, Default)]
pub struct Career {
    pub journey: Journey,
    pub rating: Rating,
    /// One for each rated game, oldest first.
    pub history: Vec<RatingChange>,
    /// How many won positions have been converted on each board.
    converted: BTreeMap<Size, usize>,
    /// The player's seat in the last game against the computer.
    pub(super) last_seat: Option<Seat>,
    pub(super) has_finished_a_game: bool,
    /// The last game to end, if it was rated.
    latest: Option<(Game, Gain)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// Days since 1970.
    pub day: u32,
    pub before: i32,
    pub after: i32,
}

/// What one game brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub opponent: Player,
    pub rating: RatingChange,
    /// Whether the player had no rating before.
    pub is_first: bool,
    pub has_new_star: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Career>()
        .add_systems(Update, follow.run_if(resource_changed::<Games>).after(Step::Act).before(Step::Show));
}

/// The games change with every move, and their results far less often.
fn follow(games: Res<Games>, mut career: ResMut<Career>, mut seen: Local<Option<u64>>) {
    let revision = games.results_revision();
    let before = seen.replace(revision);
    if before == Some(revision) {
        return;
    }
    match before.and_then(|before| games.results_since(before)) {
        Some(results) => career.carry_on(results, &games),
        None => *career = Career::of(&games),
    }
}

impl Career {
    fn of(games: &Games) -> Self {
        let mut career = Self::default();
        // Nobody knows the board of these wins, so they give the first star.
        for level in Level::all().filter(|&level| games.earlier_score(level).won > 0) {
            career.journey.note_win(level, BOARDS[0]);
        }
        career.carry_on(games.results(), games);
        career
    }

    fn carry_on(&mut self, results: impl Iterator<Item = GameResult>, games: &Games) {
        let mut gain = None;
        for result in results {
            gain = self.add(result);
        }
        self.has_finished_a_game = games.has_finished_one();
        // A discarded game leaves a result and no ending, and a game that was undone and played again the reverse.
        let ending = games.endings().next().filter(|ending| Some(ending.result()) == games.results().next_back());
        self.latest = ending.and_then(GameEnding::unpack).map(|past| past.game).zip(gain);
    }

    fn add(&mut self, result: GameResult) -> Option<Gain> {
        let GameResult { opponent, size, won, .. } = result;
        let strength = strength_of(opponent)?;
        // A game that starts out won says nothing about a rating.
        if result.start == Start::Convert {
            *self.converted.entry(size).or_default() +=
                usize::from(won && result.counts && opponent.level() == Some(Level::MASTER));
            return None;
        }
        self.last_seat = Some(result.seat);
        let stars = |journey: &Journey| opponent.level().map(|level| journey.stars(level));
        let stars_before = stars(&self.journey);
        match opponent.level() {
            Some(level) if !won => self.journey.note_loss(level),
            Some(level) if result.counts => self.journey.note_win(level, size),
            _ => {}
        }
        if !result.counts {
            return None;
        }
        let before = self.rating.points();
        self.rating = self.rating.after(strength, size, won);
        let rating = RatingChange { day: result.day, before, after: self.rating.points() };
        self.history.push(rating);
        Some(Gain {
            opponent,
            rating,
            is_first: self.history.len() == 1,
            has_new_star: stars(&self.journey) != stars_before,
        })
    }

    /// There is one only for the last game to end.
    pub fn gain_from(&self, live: &LiveGame) -> Option<Gain> {
        let (game, gain) = self.latest.as_ref()?;
        let (_, opponent) = live.players().solo()?;
        (game == live.game() && opponent == gain.opponent).then_some(*gain)
    }

    pub fn converted(&self, size: Size) -> usize {
        self.converted.get(&size).copied().unwrap_or_default()
    }

    /// A person has none before their first rated game.
    pub fn rating_of(&self, player: Player, size: Size) -> Option<i32> {
        match strength_of(player) {
            Some(strength) => Some(rating::of_computer(strength, size)),
            None => self.history.last().map(|change| change.after),
        }
    }

    pub fn even_match(&self, size: Size) -> Player {
        Player::Even(self.rating.even_strength(size))
    }

    /// The same players, with Even Match at the strength that it should have now.
    pub fn evened(&self, players: Players, size: Size) -> Players {
        match players.solo() {
            Some((yours, Player::Even(_))) => players.with(!yours, self.even_match(size)),
            _ => players,
        }
    }
}

/// In hundredths of a level, for a computer.
fn strength_of(player: Player) -> Option<u16> {
    match player {
        Player::Human => None,
        Player::Computer(level) => Some(level.strength()),
        Player::Even(strength) => Some(strength),
    }
}
