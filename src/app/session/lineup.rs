//! Who sits in each seat, and who has really played there.

use std::{ops::Index, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    record::Record,
    rules::{Game, Seat},
};

/// What a record calls a person who gave no name.
const UNNAMED: &str = "Human";
/// What it calls two such people once a rematch has changed their seats.
pub(super) const NUMBERED: [&str; 2] = ["Player 1", "Player 2"];
/// Each name nests a message one deeper, and a backup may list any number.
const MOST_CREDITED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human,
    Computer(Level),
    /// A computer of any strength, in hundredths of a level.
    Even(u16),
}

impl Player {
    /// Only the eight opponents have one.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Human | Self::Even(_) => None,
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse().map(Self::Computer).map_err(|cause| format!("a player is `human` or a level; {cause}"))
    }
}

/// The player who places the root, then the one who may switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(pub Player, pub Player);

impl Default for Players {
    fn default() -> Self {
        Self::against(Level::GENTLEST)
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        match seat {
            Seat::First => &self.0,
            Seat::Second => &self.1,
        }
    }
}

impl Players {
    pub const HUMANS: Self = Self(Player::Human, Player::Human);

    /// One person, who starts, against the computer.
    pub const fn against(level: Level) -> Self {
        Self(Player::Human, Player::Computer(level))
    }

    pub fn with(self, seat: Seat, player: Player) -> Self {
        match seat {
            Seat::First => Self(player, self.1),
            Seat::Second => Self(self.0, player),
        }
    }

    pub fn are_computers(self) -> bool {
        self.0 != Player::Human && self.1 != Player::Human
    }

    /// The human's seat and the computer faced, when one human plays the computer.
    pub fn solo(self) -> Option<(Seat, Player)> {
        match self {
            Self::HUMANS => None,
            Self(Player::Human, computer) => Some((Seat::First, computer)),
            Self(computer, Player::Human) => Some((Seat::Second, computer)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Who would make each seat's next move.
    pub players: Players,
    /// Everyone who has made a move in each seat, the latest last.
    played_by: [Vec<Player>; 2],
    /// The names that came with a record.
    names: [Option<String>; 2],
    /// This device's seat in an online game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    yours: Option<Seat>,
    #[serde(default)]
    pub(super) given_moves: usize,
}

impl From<Players> for Lineup {
    fn from(players: Players) -> Self {
        Self { players, played_by: Default::default(), names: Default::default(), yours: None, given_moves: 0 }
    }
}

impl Lineup {
    /// Two people, who have played the record's moves.
    pub fn of_record(record: &Record) -> Self {
        Self { names: record.players.clone(), ..Self::after(Players::HUMANS, record.game.moves().len()) }
    }

    /// Players who have made this many moves between them.
    pub(super) fn after(players: Players, moves: usize) -> Self {
        let mut lineup = Self::from(players);
        [Seat::First, Seat::Second].into_iter().take(moves).for_each(|seat| lineup.note_move(seat));
        lineup
    }

    /// Two people on different devices. A watcher has no seat.
    pub fn online(names: [Option<String>; 2], yours: Option<Seat>) -> Self {
        Self { names, yours, ..Players::HUMANS.into() }
    }

    /// The same players for a new game, with the other one placing the root.
    pub fn rematch(&self) -> Self {
        let Players(first, second) = self.players;
        let name = |seat: Seat| self.given_name(seat).unwrap_or(NUMBERED[seat as usize]).to_owned();
        let names = [Seat::Second, Seat::First].map(|seat| (self.players == Players::HUMANS).then(|| name(seat)));
        Self { names, ..Players(second, first).into() }
    }

    /// The same history, with other players to carry it on.
    pub fn handed_to(self, players: Players) -> Self {
        Self { players, ..self }
    }

    /// How many moves the game began with. They are nobody's, and cannot be taken back.
    pub fn given_moves(&self) -> usize {
        self.given_moves
    }

    /// Who played, by what names. It is empty if nameless players made all their own moves, as they mostly do.
    pub(super) fn pack_credits(&self) -> String {
        let is_usual = self.played_by == Self::unchanged(self.players) && self.names == [None, None];
        if is_usual { String::new() } else { serde_json::json!([self.played_by, self.names]).to_string() }
    }

    pub(super) fn unpack(players: Players, yours: Option<Seat>, credits: &str) -> Option<Self> {
        let usual = || Some((Self::unchanged(players), [None, None]));
        let (played_by, names) = if credits.is_empty() { usual() } else { serde_json::from_str(credits).ok() }?;
        Some(Self { players, played_by, names, yours, given_moves: 0 })
    }

    fn unchanged(players: Players) -> [Vec<Player>; 2] {
        [vec![players.0], vec![players.1]]
    }

    pub(super) fn note_move(&mut self, seat: Seat) {
        let player = self.players[seat];
        let earlier = &mut self.played_by[seat as usize];
        earlier.retain(|&other| other != player);
        earlier.push(player);
    }

    /// Whether the screen may call this seat "you".
    pub fn is_you(&self, seat: Seat) -> bool {
        self.your_seat() == Some(seat)
    }

    /// The seat that the screen calls "you".
    pub fn your_seat(&self) -> Option<Seat> {
        self.yours.or(self.players.solo().map(|(yours, _)| yours))
    }

    pub fn have_you_lost(&self, game: &Game) -> bool {
        game.outcome().is_some_and(|outcome| self.is_you(game.seat_of(!outcome.winner)))
    }

    pub fn is_online(&self) -> bool {
        self.yours.is_some()
    }

    /// Whoever made this seat's last move, or else whoever sits there.
    pub fn last_player(&self, seat: Seat) -> Player {
        self.played_by[seat as usize].last().copied().unwrap_or(self.players[seat])
    }

    /// Those who have made this seat's moves, the latest last, or else whoever sits there.
    pub(super) fn players_in(&self, seat: Seat) -> Vec<Player> {
        match &self.played_by[seat as usize][..] {
            [] => vec![self.players[seat]],
            players => players[players.len().saturating_sub(MOST_CREDITED)..].to_vec(),
        }
    }

    /// Its names are part of the record's format, and so are in English.
    pub fn record(&self, game: &Game) -> Record {
        let mut record = Record::new(game.clone());
        record.players = [Seat::First, Seat::Second].map(|seat| {
            let names = self.players_in(seat).into_iter().map(|player| match player {
                Player::Human => self.names[seat as usize].clone().unwrap_or(UNNAMED.into()),
                Player::Computer(level) => format!("{level} (level {})", level.number()),
                Player::Even(strength) => format!("Even match (level {}.{:02})", strength / 100, strength % 100),
            });
            Some(names.collect::<Vec<_>>().join(", then "))
        });
        record
    }

    /// The name that the person in this seat gave, unless it only stands for having none.
    pub(super) fn given_name(&self, seat: Seat) -> Option<&str> {
        self.names[seat as usize].as_deref().filter(|&name| name != UNNAMED && name != "You")
    }
}
