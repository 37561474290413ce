//! Actions on the game at the table.

use super::{Activity, Dialog, Hint, Model, Player, Players, Request, Setup, Table, action::sentence};
use crate::{
    record,
    rules::{Move, Size},
};

impl Model<'_> {
    pub(super) fn play(&mut self, played: Move) {
        if self.table.play(played).is_err() {
            return;
        }
        // The pointer has not moved just because the computer has.
        let hovered = self.focus.hovered;
        self.focus.clear();
        self.focus.hovered = hovered;
        if self.table.game.is_over() {
            self.progress.add_game(&self.table, self.device.today);
            // One game scores once, however often its end is taken back.
            self.table.scored = false;
            let record = self.view().record();
            self.requests.write(Request::Announce(record));
        }
    }

    pub(super) fn undo(&mut self) {
        if self.focus.pending.take().is_some() {
            return;
        }
        if !self.focus.stayed {
            self.table.undo();
        }
        self.focus.clear();
    }

    pub(super) fn redo(&mut self) {
        self.table.redo();
        self.focus.clear();
        *self.dialog = Dialog::None;
    }

    pub(super) fn ask_hint(&mut self) {
        // These would cover the hint in the status line.
        (self.focus.remark, self.focus.inspected, self.focus.hovered) = (None, None, None);
        if self.table.mover() == Some(Player::Human) && self.focus.hint == Hint::None {
            self.focus.hint = Hint::Wanted;
        }
    }

    pub(super) fn resign(&mut self) {
        if self.table.mover() == Some(Player::Human) {
            self.play(Move::Resign);
        }
        *self.dialog = Dialog::None;
    }

    /// The same players again, with the other one placing the root.
    pub(super) fn rematch(&mut self) {
        let Players(first, second) = self.table.players;
        self.offer(Setup { size: self.settings.size, players: Players(second, first) }.into());
    }

    pub(super) fn offer(&mut self, table: Table) {
        let current = &self.table.game;
        let carries_on = table.game.size() == current.size() && table.game.moves().starts_with(current.moves());
        if table.game == *current && table.players == self.table.players {
            self.enter(Activity::Play);
        } else if !self.table.in_progress() {
            self.replace(table);
        } else if carries_on {
            // A friend's link may bring the game's last move.
            self.progress.add_game(&table, self.device.today);
            self.replace(table);
        } else {
            *self.dialog = Dialog::Replace(Box::new(table));
        }
    }

    pub(super) fn replace(&mut self, table: Table) {
        self.settings.size = table.game.size();
        *self.table = table;
        self.enter(Activity::Play);
    }

    pub(super) fn import(&mut self, bytes: &[u8]) {
        match record::read(bytes, None) {
            Ok(record) => {
                // Pasting your own record back is no reason to lose your opponent. A link is always for two humans.
                let is_own = record.game == self.table.game && !bytes.starts_with(b"#");
                let players = if is_own { self.table.players } else { Players::HUMANS };
                self.offer(Table::new(record.game, players));
                record.notes.iter().for_each(|note| self.notices.say(sentence(note)));
            }
            Err(fault) => *self.dialog = Dialog::Unreadable(sentence(&fault)),
        }
    }

    pub(super) fn set_players(&mut self, players: Players) {
        if players != self.table.players {
            self.table.scored &= self.table.game.moves().len() <= 2;
            (self.table.players, self.table.paused) = (players, false);
            self.focus.clear();
        }
    }

    pub(super) fn set_size(&mut self, size: Size) {
        self.settings.size = size;
        // An untouched board is the next game already.
        if self.table.game.moves().is_empty() && !self.table.can_redo() {
            *self.table = Setup { size, players: self.table.players }.into();
            self.focus.clear();
            self.focus.cursor = None;
        }
    }
}
