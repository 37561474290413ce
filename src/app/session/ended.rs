//! A finished game as it is kept. Its result is at hand, and its moves stay packed until someone looks at them.

use super::{
    lineup::{Lineup, Player, Players},
    live::Start,
    packed_game::PackedGame,
    past::{Counting, PastGame},
};
use crate::{
    app::save::{pack_numbers, unpack_numbers},
    engine::Level,
    rules::{Seat, Size},
};

/// Each is stored as its place in its list, so these can only grow at the end.
const COUNTINGS: [Counting; 4] = [Counting::Counts, Counting::Helped, Counting::Casual, Counting::Earlier];
const STARTS: [Start; 3] = [Start::Empty, Start::Dealt, Start::Convert];
const SEATS: [Option<Seat>; 3] = [None, Some(Seat::First), Some(Seat::Second)];
/// A person is 0, and a level its number. An even match is its strength, above this.
const FIRST_EVEN: u64 = 32;

#[derive(Clone, Debug)]
pub struct Ended {
    /// Milliseconds since 1970. It puts the results in order.
    pub when: u64,
    pub day: u32,
    pub size: Size,
    pub counting: Counting,
    pub start: Start,
    pub given_moves: u8,
    pub players: Players,
    /// This device's, in an online game.
    pub online_seat: Option<Seat>,
    pub winner: Seat,
    pub story: Story,
}

#[derive(Clone, Debug)]
pub enum Story {
    Kept {
        moves: PackedGame,
        /// From [`Lineup::pack_credits`].
        credits: String,
    },
    /// With the fingerprint that the moves had.
    Deleted(u32),
}

impl Ended {
    /// There is none for a game that is not over.
    pub fn of(past: &PastGame, when: u64) -> Option<Self> {
        Some(Self::won_by(past.game.seat_of(past.game.outcome()?.winner), past, when))
    }

    pub fn won_by(winner: Seat, past: &PastGame, when: u64) -> Self {
        let PastGame { game, lineup, day, counting, start } = past;
        Self {
            when,
            day: *day,
            size: game.size(),
            counting: *counting,
            start: *start,
            given_moves: lineup.given_moves().try_into().unwrap_or_default(),
            players: lineup.players,
            online_seat: lineup.your_seat().filter(|_| lineup.is_online()),
            winner,
            story: Story::Kept { moves: PackedGame::of(game), credits: lineup.pack_credits() },
        }
    }

    pub fn moves(&self) -> Option<&PackedGame> {
        if let Story::Kept { moves, .. } = &self.story { Some(moves) } else { None }
    }

    pub fn fingerprint(&self) -> u32 {
        match &self.story {
            Story::Kept { moves, .. } => moves.fingerprint(),
            Story::Deleted(fingerprint) => *fingerprint,
        }
    }

    /// Only the result.
    pub fn without_moves(&self) -> Self {
        Self { story: Story::Deleted(self.fingerprint()), ..*self }
    }

    pub fn lineup(&self) -> Option<Lineup> {
        let Story::Kept { credits, .. } = &self.story else { return None };
        let mut lineup = Lineup::unpack(self.players, self.online_seat, credits)?;
        lineup.given_moves = self.given_moves.into();
        Some(lineup)
    }

    pub fn to_past_game(&self) -> Option<PastGame> {
        let game = self.moves()?.unpack()?;
        Some(PastGame { game, lineup: self.lineup()?, day: self.day, counting: self.counting, start: self.start })
    }

    /// Two windows that saw the same end make one game of it.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let first = std::cmp::min_by_key(self, other, |ended| (ended.when, ended.pack()));
        let is_kept = self.moves().is_some() && other.moves().is_some();
        (self.fingerprint() == other.fingerprint()).then(|| if is_kept { first.clone() } else { first.without_moves() })
    }

    /// `numbers.moves.credits`, or `numbers.fingerprint` once it is deleted.
    pub fn pack(&self) -> String {
        let numbers = pack_numbers([
            self.when,
            self.day.into(),
            self.size.side().into(),
            place_in(&COUNTINGS, self.counting),
            place_in(&STARTS, self.start),
            self.given_moves.into(),
            number_of(self.players.0),
            number_of(self.players.1),
            place_in(&SEATS, self.online_seat),
            place_in(&SEATS, Some(self.winner)),
        ]);
        match &self.story {
            Story::Kept { moves, credits } => format!("{numbers}.{}.{credits}", moves.0),
            Story::Deleted(fingerprint) => format!("{numbers}.{}", pack_numbers([u64::from(*fingerprint)])),
        }
    }

    pub fn unpack(text: &str) -> Option<Self> {
        let (numbers, story) = text.split_once('.')?;
        let [when, day, side, counting, start, given_moves, first, second, online_seat, winner] =
            unpack_numbers(numbers)?[..]
        else {
            return None;
        };
        Some(Self {
            when,
            day: day.try_into().ok()?,
            size: u8::try_from(side).ok()?.try_into().ok()?,
            counting: item_at(&COUNTINGS, counting)?,
            start: item_at(&STARTS, start)?,
            given_moves: given_moves.try_into().ok()?,
            players: Players(player_from(first)?, player_from(second)?),
            online_seat: item_at(&SEATS, online_seat)?,
            winner: item_at(&SEATS, winner)??,
            story: match story.split_once('.') {
                Some((moves, credits)) => Story::Kept { moves: PackedGame(moves.into()), credits: credits.into() },
                None => Story::Deleted((*unpack_numbers(story)?.first()?).try_into().ok()?),
            },
        })
    }
}

fn place_in<T: PartialEq>(list: &[T], item: T) -> u64 {
    list.iter().take_while(|&other| *other != item).count() as u64
}

fn item_at<T: Copy>(list: &[T], place: u64) -> Option<T> {
    list.get(usize::try_from(place).ok()?).copied()
}

fn number_of(player: Player) -> u64 {
    match player {
        Player::Human => 0,
        Player::Computer(level) => level.number().into(),
        Player::Even(strength) => FIRST_EVEN + u64::from(strength),
    }
}

fn player_from(number: u64) -> Option<Player> {
    match number {
        0 => Some(Player::Human),
        FIRST_EVEN.. => (number - FIRST_EVEN).try_into().ok().map(Player::Even),
        _ => Level::try_from(number as u8).ok().map(Player::Computer),
    }
}
