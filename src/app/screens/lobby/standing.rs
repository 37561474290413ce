//! How a seek stands, and the words for that.

use crate::{
    app::ui::widgets::Status,
    online::{
        Client, Reason, Role, Time,
        lobby::{Alias, Seek},
    },
    words::{Message, say},
};

pub enum Standing {
    /// It reads the lobby, or its challenge is on the way there.
    Looking,
    /// Others can see the challenge, under this name.
    Listed(Alias),
    /// It has taken this player's challenge.
    Asking(Alias),
    Stuck(Reason),
}

pub fn standing(seek: &Seek, client: &Client, now: Time) -> Standing {
    let Some(game) = seek.game(client) else {
        return client.lobby_trouble().map_or(Standing::Looking, Standing::Stuck);
    };
    let host = Alias::of_host(game.invitation());
    if game.role() != Role::Inviting {
        return client.trouble(game.id()).map_or(Standing::Asking(host), Standing::Stuck);
    }
    match client.listing(game.id(), now) {
        Ok(()) => Standing::Listed(host),
        Err(reason) if reason.is_trouble() => Standing::Stuck(reason),
        Err(_) => Standing::Looking,
    }
}

impl Standing {
    pub fn status(&self, seek: &Seek) -> Status {
        let missed = if seek.has_missed() { say!("lobby-fell-through") } else { Message::default() };
        match self {
            Self::Looking => Status::new(say!("lobby-looking"), missed),
            Self::Asking(host) => Status::new(say!("lobby-asking", name = host.message()), missed),
            Self::Listed(own) => {
                let how_long = match seek.wish().days_of_waiting() {
                    Some(days) => say!("lobby-waits-for-days", days = days),
                    None => say!("lobby-waits-in-view"),
                };
                let name = say!("lobby-your-alias", name = own.message());
                Status::new(say!("lobby-listed"), Message::sentences([missed, name, how_long]))
            }
            Self::Stuck(reason) => Status::new(say!("lobby-stuck"), reason.message_while_retrying()),
        }
    }

    pub fn badge(&self) -> Message {
        match self {
            Self::Looking | Self::Asking(_) => say!("lobby-badge-looking"),
            Self::Listed(_) => say!("online-badge-waiting"),
            Self::Stuck(_) => say!("online-badge-unsent"),
        }
    }
}
