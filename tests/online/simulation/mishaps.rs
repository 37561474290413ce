//! What goes wrong with relays, sockets and devices.

use std::time::Duration;

use qbf::online::OnlineGame;
use rand::{RngExt, seq::IndexedRandom};

use super::{DAY, Trial};
use crate::table::stored;

impl Trial {
    pub fn mishap(&mut self) {
        let world = &mut self.world;
        let (tab, relay) = (world.rng.random_range(0..world.tabs.len()), world.rng.random_range(0..world.relays.len()));
        match world.rng.random_range(0..46) {
            0 | 1 => {
                world.relays[relay].events.clear();
                world.break_sockets(|_, other| other == relay);
                self.count("a relay restarts empty");
            }
            2 if world.weather.reorders => world.relays[relay].events.clear(),
            3 => {
                world.relays[relay].is_down = true;
                world.break_sockets(|_, other| other == relay);
            }
            4 => {
                world.relays[relay].refusal = ["rate-limited: slow down", "error: busy"].choose(&mut world.rng).copied()
            }
            5..=11 => (world.relays[relay].is_down, world.relays[relay].refusal) = (false, None),
            12 => world.close(tab),
            13 | 14 => {
                world.restart(tab);
                self.count("a tab restarts");
            }
            15..=20 if world.tabs[tab].is_closed => world.restart(tab),
            21 => self.pass(45_000),
            22 | 23 => {
                world.silence(tab);
                self.has_quiet_sockets = true;
                self.count("a socket goes quiet");
            }
            24 if self.is_slow => self.set_the_hosts_date_forward(),
            24 => self.set_the_time_forward(tab),
            25 => self.backup = Some((tab, stored(world.game(tab)))),
            26 if self.has_strays => self.restore_a_backup(),
            27 if self.has_strays => self.continue_elsewhere(tab),
            28..=31 if self.is_slow => {
                let hours = world.rng.random_range(5..30);
                self.leave_for(Duration::from_hours(hours));
                self.count("everyone is away for hours");
            }
            _ => {}
        }
    }

    pub fn leave_for(&mut self, span: Duration) {
        let tabs = 0..self.world.tabs.len();
        tabs.clone().for_each(|index| self.world.close(index));
        self.pass(span.as_millis() as u64);
        tabs.for_each(|index| self.world.restart(index));
    }

    fn set_the_hosts_date_forward(&mut self) {
        self.world.tabs.iter_mut().filter(|tab| tab.owner == 0).for_each(|tab| tab.clock_error += 2 * DAY);
        self.count("the host's date is wrong");
    }

    fn set_the_time_forward(&mut self, index: usize) {
        let tabs = &self.world.tabs;
        if tabs[index].is_closed || tabs.iter().filter(|tab| tab.owner == tabs[index].owner).count() > 1 {
            return;
        }
        let id = self.world.id;
        let jump = Duration::from_secs(3600);
        let before = self.own_clock(index);
        self.world.tabs[index].clock_error += jump;
        self.world.with_tab(index, |client, now| client.follow_set_time(id, now - jump, now));
        assert_eq!(self.own_clock(index).max(before), self.own_clock(index), "seed {}", self.seed);
        self.count("a device's time is set");
    }

    fn restore_a_backup(&mut self) {
        if let Some((index, backup)) = self.backup.take() {
            let was_lost_on_time = backup.game().lost_on_time();
            self.world.restore(index, backup);
            assert_eq!(self.world.game(index).game().lost_on_time(), was_lost_on_time, "seed {}", self.seed);
            self.count("an old backup is loaded");
        }
    }

    fn continue_elsewhere(&mut self, index: usize) {
        if let Some(game) = self.world.game(index).private_invitation().and_then(OnlineGame::resume) {
            self.world.open(10 + self.world.tabs.len(), &game, Duration::ZERO);
            self.count("a player takes another device");
        }
    }
}
