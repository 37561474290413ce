//! Playing a friend or a stranger through Nostr relays. `docs/protocol.md` gives the format.
//!
//! Nothing here opens a socket, reads a clock or draws a random number. The caller keeps one [`Client`], tells it what
//! happens, and then carries out what [`Client::poll`] returns.
//!
//! ```
//! use qbf::online::{Act, Client, Command, Delivery, Invitation, Name, OnlineGame, Reason, Terms, Time};
//!
//! let (now, random) = (Time::from_unix_millis(1_800_000_000_000), [7; 32]);
//! let mut client = Client::default();
//! let game = OnlineGame::host(Terms::default(), "ws://127.0.0.1:7447".parse()?, Name::new("Ann"), random);
//! let pasted = format!("Play me! {}", game.invitation());
//! assert_eq!(Invitation::find(&pasted), Some(Ok(game.invitation().clone())));
//!
//! let id = client.add(game, now);
//! client.act(id, Act::Play("e5".parse()?), now)?;
//! let output = client.poll(now);
//! assert_eq!(output.changed, [id]);
//! assert!(matches!(output.commands[..], [Command::Open(..)]));
//! assert_eq!(client.delivery(id), Some(Delivery::Waiting(Reason::Connecting)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod countdown;
mod event;
mod game;
mod hex;
mod history;
mod invitation;
mod keys;
pub mod lobby;
mod message;
mod opening;
mod relays;
mod terms;
mod text;
mod time;

pub use client::{Client, Command, Company, Delivery, MAX_FRAME_BYTES, News, Output, Reason, SocketId};
pub use countdown::Countdown;
pub use game::{Act, GRACE, MAX_UNSEATED, MoveBack, OnlineGame, Refusal, Rematch, Role, SLOW_GRACE};
pub use history::MAX_TAKE_BACKS;
pub use invitation::{Invitation, InvitationError, OnlineId};
pub use opening::Opening;
pub use relays::{RelayError, RelayUrl, Relays};
pub use terms::{Pace, Terms};
pub use text::{Greeting, Name};
pub use time::Time;

/// What goes over the wire, for tests and tools. Playing needs none of it.
pub mod wire {
    pub use super::{event::Event, hex::Hex, history::Step, keys::PlayerKey};
}
