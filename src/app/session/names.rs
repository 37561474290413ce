//! What the screen calls the players.

use super::lineup::{Lineup, NUMBERED, Player};
use crate::{
    engine::Level,
    online::lobby::Alias,
    rules::{Game, Seat},
    words::{Message, say},
};

/// A name's part in its sentence: "You beat Ann", but "Ann beat you".
#[derive(Clone, Copy, PartialEq)]
enum Case {
    Subject,
    Object,
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        say!("player-computer", level = level.number())
    }
}

impl From<Player> for Message {
    fn from(player: Player) -> Self {
        match player {
            Player::Human => say!("player-you", object = false),
            Player::Computer(level) => level.into(),
            Player::Even(_) => say!("player-even"),
        }
    }
}

impl Lineup {
    /// Whoever sits here now.
    pub fn name(&self, seat: Seat) -> Message {
        self.name_of(self.players[seat], seat, Case::Subject)
    }

    /// The same within a sentence, as in "Waiting for your friend".
    pub fn name_as_object(&self, seat: Seat) -> Message {
        self.name_of(self.players[seat], seat, Case::Object)
    }

    /// Whoever made this seat's last move.
    pub fn last_mover(&self, seat: Seat) -> Message {
        self.name_of(self.last_player(seat), seat, Case::Subject)
    }

    /// Whoever made this seat's moves, as in "Seedling, then Master".
    pub fn credit(&self, seat: Seat) -> Message {
        self.credit_as(seat, Case::Subject)
    }

    /// "You v Sapling".
    pub fn versus(&self) -> Message {
        say!("players-versus", first = self.credit(Seat::First), second = self.credit_as(Seat::Second, Case::Object))
    }

    /// "You beat Sapling", for a game that is over.
    pub fn result(&self, game: &Game) -> Option<Message> {
        let winner = game.seat_of(game.outcome()?.winner);
        let loser = self.credit_as(!winner, Case::Object);
        Some(say!("result-beat", you = self.is_you(winner), winner = self.credit(winner), loser = loser))
    }

    fn credit_as(&self, seat: Seat, case: Case) -> Message {
        let mut players = self.players_in(seat);
        // "Player 2, then Seedling" would name someone who only stands for a link's first moves.
        if players.len() > 1 && self.players[seat] != Player::Human && self.given_name(seat).is_none() {
            players.retain(|&player| player != Player::Human);
        }
        let names = players.into_iter().map(|player| self.name_of(player, seat, case));
        names.reduce(|first, second| say!("players-in-turn", first = first, second = second)).unwrap_or_default()
    }

    fn name_of(&self, player: Player, seat: Seat, case: Case) -> Message {
        let is_object = case == Case::Object;
        let you = say!("player-you", object = is_object);
        match (player, self.given_name(seat)) {
            (Player::Computer(_) | Player::Even(_), _) => player.into(),
            (Player::Human, _) if self.is_online() && self.is_you(seat) => you,
            (Player::Human, Some(name)) => match NUMBERED.iter().position(|&numbered| numbered == name) {
                Some(index) => say!("player-numbered", number = index + 1),
                None => Alias::read(name).map_or_else(|| Message::verbatim(name), Alias::message),
            },
            (Player::Human, None) if self.is_you(seat) => you,
            (Player::Human, None) if self.is_online() => say!("player-friend", object = is_object),
            (Player::Human, None) => say!("player-numbered", number = seat as usize + 1),
        }
    }
}
