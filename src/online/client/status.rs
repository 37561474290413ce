//! What the client tells the player.

use std::fmt;

use crate::{
    online::{
        game::{MoveBack, OnlineGame, Rematch, Role},
        text::Greeting,
    },
    rules::{Game, Seat},
    words::{Message, say},
};

/// How far the player's last move has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It is kept on this device, and goes as soon as it can.
    Waiting(Reason),
    /// A relay has accepted it.
    Sent,
    /// The friend's device has it.
    Seen,
}

/// Whether the friend's device is at the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Here,
    /// It has not answered when it should have.
    Away,
}

/// Why something has not been sent. It prints as a sentence. Of several relays' reasons, the first here is given.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Nothing is wrong: a relay's answer is on its way.
    Sending,
    /// The seat may yet go to someone else, and the move with it.
    NotSeated,
    /// A relay refused the time on the message.
    DeviceClock,
    /// Nothing is wrong yet: this is the first try.
    Connecting,
    /// A relay's own words. Show them as plain text.
    Refused(String),
    Unreachable,
    /// The friend's device says something that this release cannot read.
    NeedsNewer,
}

impl Reason {
    /// NIP-01 gives a refused time only the prefix `invalid:`, so the words after it have to tell.
    pub(super) fn of_refusal(words: String) -> Self {
        let lowercase = words.to_lowercase();
        let about_time = ["created_at", "creation date", "timestamp", "too old", "future", "too early", "too late"];
        let is_invalid = words.split_once(':').is_none_or(|(prefix, _)| prefix == "invalid" || prefix.contains(' '));
        let is_clock = is_invalid && about_time.iter().any(|phrase| lowercase.contains(phrase));
        if is_clock { Self::DeviceClock } else { Self::Refused(words) }
    }

    /// Whether the player should be told, and offered the plain link to the game instead.
    pub const fn is_trouble(&self) -> bool {
        matches!(self, Self::DeviceClock | Self::Refused(_) | Self::Unreachable | Self::NeedsNewer)
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Sending => say!("unsent-sending"),
            Self::NotSeated => say!("unsent-not-seated"),
            Self::DeviceClock => say!("unsent-device-clock"),
            Self::Connecting => say!("unsent-connecting"),
            Self::Refused(words) if words.is_empty() => say!("unsent-refused"),
            Self::Refused(words) => say!("unsent-refused-because", words = words.as_str()),
            Self::Unreachable => say!("unsent-unreachable"),
            Self::NeedsNewer => say!("unsent-needs-newer"),
        }
    }

    /// For a place that has no Try again.
    pub fn message_while_retrying(&self) -> Message {
        Message::sentences([self.message(), say!("online-keeps-trying")])
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Something that deserves a sound or a notice, whoever caused it. What to draw is always in the [`OnlineGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Both players are seated.
    Started,
    /// The seat went to someone else, so this device watches.
    SeatTaken,
    /// The host took the seat back, so this device watches.
    Unseated,
    CalledOff,
    RematchBegan,
    Moved,
    /// Moves were taken back, or gave way to those made in another tab.
    TakenBack,
    YourTurn,
    /// Keep this among the past games under the id and the round, replacing any that is there.
    Ended {
        round: u32,
        game: Box<Game>,
    },
    /// A move made in time crossed a claim, so the game that had ended goes on.
    Resumed,
    AskedBack,
    RefusedBack,
    RematchOffered,
    Greeted(Seat, Greeting),
}

impl News {
    pub(super) fn between(old: &OnlineGame, new: &OnlineGame) -> Vec<Self> {
        let (was, game, is_rematch) = (old.game(), new.game(), old.round() != new.round());
        let became = |holds: &dyn Fn(&OnlineGame) -> bool| holds(new) && !holds(old);
        let is_changed = is_rematch || was != game;
        let opening = was.truncated(new.terms().opening.count());
        let kept = if is_rematch { opening.moves() } else { was.moves() };
        let mut news: Vec<_> = [
            (became(&|game| game.role() == Role::Playing), Self::Started),
            (became(&|game| game.role() == Role::Watching) && !new.was_unseated(), Self::SeatTaken),
            (became(&OnlineGame::was_unseated) && new.seat().is_none(), Self::Unseated),
            (became(&OnlineGame::is_called_off), Self::CalledOff),
            (is_rematch, Self::RematchBegan),
            (game.moves().len() > kept.len() && game.moves().starts_with(kept), Self::Moved),
            (!game.moves().starts_with(kept) && !game.is_over(), Self::TakenBack),
            (new.is_my_turn() && is_changed, Self::YourTurn),
            (game.is_over() && is_changed, Self::Ended { round: new.round(), game: game.clone().into() }),
            (was.is_over() && !game.is_over() && !is_rematch, Self::Resumed),
            (became(&|game| game.move_back() == Some(MoveBack::FriendAsks)), Self::AskedBack),
            (became(&|game| game.move_back() == Some(MoveBack::Refused)), Self::RefusedBack),
            (became(&|game| game.rematch() == Some(Rematch::FriendOffers)), Self::RematchOffered),
        ]
        .into_iter()
        .filter_map(|(happened, news)| happened.then_some(news))
        .collect();
        for seat in [Seat::First, Seat::Second] {
            let old_seat = if old.round() % 2 == new.round() % 2 { seat } else { !seat };
            let fresh = new.greeting(seat).filter(|&greeting| Some(greeting) > old.greeting(old_seat));
            news.extend(fresh.map(|(_, greeting)| Self::Greeted(seat, greeting)));
        }
        news
    }
}
