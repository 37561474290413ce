//! What the game asks of the platform, and what it hears back.

use std::sync::Arc;

use async_channel::{Receiver, Sender};
use bevy::{
    ecs::message::MessageUpdateSystems,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::mirror::Mirror;
use crate::{
    online::{Command, SocketId},
    words::Message,
};

/// Room for a backup of all that a browser will store. Records have a lower limit of their own.
pub const MOST_FILE_BYTES: usize = 8_000_000;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    Copy(String),
    SaveFile {
        name: String,
        text: String,
    },
    /// Offers a link with this fragment where the page has an address, and otherwise the text.
    Share {
        fragment: Option<String>,
        text: String,
    },
    /// Sends a picture where the browser can, and otherwise saves it. The name ends in `.png`.
    SharePicture {
        name: String,
        png: Vec<u8>,
    },
    Paste,
    OpenFile,
    Visit(&'static str),
    /// To standard output, or the console.
    Print(String),
    PlaySound {
        samples: Vec<f32>,
        rate: u32,
    },
    /// The page's own text box, which suits a phone's keyboard.
    AskForText {
        title: String,
        text: String,
        limit: usize,
    },
    Mirror(Mirror),
    /// The id of the theme, for the page to follow.
    Theme(&'static str),
    /// The tags of the language on the screen and of the one that the player has saved, for the page to follow.
    Language {
        shown: String,
        saved: Option<String>,
    },
    /// Takes `?lang=` out of the page's address, since a reload would undo the player's choice.
    DropLanguageFromAddress,
    /// Downloads the language with this tag, which ends in a [`PlatformEvent::LanguageFetched`].
    FetchLanguage(&'static str),
    /// Asks the page for a piece of the fonts, whose files come as [`PlatformEvent::Font`]s.
    FetchFont(&'static str),
    /// How many times Back should act within the game before it leaves the site.
    BackSteps(usize),
    /// The game that the page's address should hold, for when nothing else can keep it.
    KeepInAddress(Option<String>),
    Socket(Command),
    /// Tells a player who is elsewhere that a game needs them.
    Attention {
        text: String,
        /// If a notification is wanted, the [`PlatformEvent::Link`] that pressing it brings.
        link: Option<String>,
    },
    /// Keeps the screen on, or lets it go. Where that is not allowed, a remark says so.
    StayAwake(bool),
    /// Asks the browser's leave to show notifications.
    AskToNotify,
    /// Asks the browser never to clear what is saved.
    KeepStorage,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformEvent {
    /// A record, an invitation or a backup was pasted, dropped or chosen.
    Opened(Vec<u8>),
    /// The page's address got this fragment.
    Link(String),
    /// How a request went.
    Remark(Message),
    /// What the page's text box holds so far.
    Draft(String),
    /// The answer to [`PlatformRequest::AskForText`]; none if it was cancelled.
    Text(Option<String>),
    /// A screen reader pressed the landmark with this id.
    Pressed(String),
    Back,
    /// The file of puzzles, or none if it failed to come.
    Puzzles(Option<Vec<u8>>),
    /// The download of the language with this tag is over, whether or not it came.
    LanguageFetched(String),
    /// A font file that the page has fetched.
    Font {
        name: String,
        bytes: Vec<u8>,
    },
    /// Another tab saved something.
    StoreChanged,
    Socket(SocketId, SocketEvent),
    /// The device has a network again.
    Reconnected,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// It closed, broke or never opened.
    Closed,
}

/// How tasks, threads and the page reach a loop that may be asleep.
#[derive(Resource, Clone)]
pub struct Mailbox {
    sender: Sender<PlatformEvent>,
    receiver: Receiver<PlatformEvent>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

pub(super) fn plugin(app: &mut App) {
    // Each request stands alone, and they are served once all have been made.
    app.allow_ambiguous_resource::<Messages<PlatformRequest>>();
    app.add_message::<PlatformRequest>()
        .add_message::<PlatformEvent>()
        .init_resource::<Mailbox>()
        .add_systems(First, deliver.after(MessageUpdateSystems));
}

impl FromWorld for Mailbox {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        // Sending fails only once the loop has ended, when there is nobody left to wake.
        Self::new(move || _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)))
    }
}

impl Mailbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, receiver) = async_channel::unbounded();
        Self { sender, receiver, wake: Arc::new(wake) }
    }

    pub fn send(&self, event: PlatformEvent) {
        _ = self.sender.try_send(event);
        self.wake();
    }

    pub fn remark(&self, remark: Message) {
        self.send(PlatformEvent::Remark(remark));
    }

    pub fn wake(&self) {
        (self.wake)();
    }
}

fn deliver(mailbox: Res<Mailbox>, mut events: MessageWriter<PlatformEvent>) {
    events.write_batch(std::iter::from_fn(|| mailbox.receiver.try_recv().ok()));
}
