//! Whole apps that play each other, through a relay in memory.

use std::time::Duration;

use bevy::prelude::*;
use qbf::{
    app::{
        platform::{CanNotify, Device, Now, PlatformEvent, PlatformRequest, SocketEvent},
        session::Games,
        ui::Described,
    },
    online::Command,
};

use crate::{harness::*, network::Relay};

pub const ANN: usize = 0;
pub const BOB: usize = 1;

#[derive(Default)]
pub struct Net {
    pub apps: Vec<TestApp>,
    pub relay: Relay,
}

pub fn in_a_page() -> TestApp {
    let mut app = TestApp::launch(default(), Device { is_web: true, ..default() });
    app.app.insert_resource(CanNotify(true));
    app
}

pub fn press_all(app: &mut TestApp, labels: &[&str]) {
    labels.iter().for_each(|label| app.press(label));
}

pub fn give_name(app: &mut TestApp, name: &str) {
    app.press("Add your name");
    app.enter_text(name);
}

pub fn invitation(app: &TestApp) -> String {
    app.get::<Described>().invite.clone()
}

pub fn asked_for_sockets(app: &mut TestApp) -> Vec<String> {
    let opened = |request| if let PlatformRequest::Socket(Command::Open(_, url)) = request { Some(url) } else { None };
    app.heard().requests.into_iter().filter_map(opened).map(|url| url.to_string()).collect()
}

pub fn past(app: &TestApp) -> Vec<String> {
    app.get::<Games>().past().map(|past| past.result().to_string()).collect()
}

impl Net {
    /// Ann has invited Bob to 7×7, and they have made these moves.
    pub fn playing(clock: &str, moves: &str) -> Self {
        let (mut ann, mut bob) = (in_a_page(), in_a_page());
        press_all(
            &mut ann,
            &["Invite a friend", "Board: 7×7", &format!("Clock, in minutes + seconds a move: {clock}")],
        );
        give_name(&mut ann, "Ann");
        ann.press("Invite");
        bob.event(PlatformEvent::Link(format!("#{}", invitation(&ann))));
        give_name(&mut bob, "Bob");
        bob.press("Join");
        let mut net = Self { apps: vec![ann, bob], ..default() };
        net.run();
        moves.split_whitespace().zip([ANN, BOB].into_iter().cycle()).for_each(|(name, who)| net.tap(who, name));
        net
    }

    /// Carries traffic until there is none.
    pub fn run(&mut self) {
        while (0..self.apps.len()).filter(|&who| self.carry(who)).count() > 0 {
            self.apps.iter_mut().for_each(TestApp::settle);
        }
    }

    /// Gives the relay what one app has sent, and says whether there was anything.
    pub fn carry(&mut self, who: usize) -> bool {
        let seconds = self.apps[who].get::<Now>().unix_seconds();
        let requests = &mut self.apps[who].app.world_mut().resource_mut::<Heard>().into_inner().requests;
        let sent: Vec<_> = requests.extract_if(.., |request| matches!(request, PlatformRequest::Socket(_))).collect();
        let mut events = Vec::new();
        for request in &sent {
            match *request {
                PlatformRequest::Socket(Command::Close(id)) => self.relay.hang_up((who, id)),
                PlatformRequest::Socket(Command::Open(id, _) | Command::Send(id, _)) if self.relay.is_down => {
                    events.push(((who, id), SocketEvent::Closed));
                }
                PlatformRequest::Socket(Command::Open(id, _)) => events.push(((who, id), SocketEvent::Opened)),
                PlatformRequest::Socket(Command::Send(id, ref text)) => {
                    let answers = self.relay.answer((who, id), text, seconds);
                    events.extend(answers.into_iter().map(|(peer, text)| (peer, SocketEvent::Text(text))));
                }
                _ => unreachable!(),
            }
        }
        for ((to, id), event) in events {
            self.apps.get_mut(to).map(|app| app.app.world_mut().write_message(PlatformEvent::Socket(id, event)));
        }
        !sent.is_empty()
    }

    /// Lets time pass on every device at once.
    pub fn wait(&mut self, seconds: u64) {
        self.apps.iter_mut().for_each(|app| app.pass(Duration::from_secs(seconds)));
        self.run();
    }

    pub fn tap(&mut self, who: usize, name: &str) {
        self.apps[who].tap(name);
        self.run();
    }

    pub fn press(&mut self, who: usize, labels: &[&str]) {
        press_all(&mut self.apps[who], labels);
        self.run();
    }

    pub fn reload(&mut self, who: usize) {
        self.relay.subscriptions.retain(|((owner, _), _), _| *owner != who);
        let app = self.apps.remove(who).reload();
        self.apps.insert(who, app);
        self.run();
    }

    #[track_caller]
    pub fn all_have(&self, moves: &str) {
        self.apps.iter().for_each(|app| assert_eq!(app.moves(), moves));
    }
}
