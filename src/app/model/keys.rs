//! The keyboard: a key presses its button, or moves on the board.

use super::{Action, Activity, Dialog, Key, Model, Step};
use crate::rules::Square;

impl Model<'_> {
    pub(super) fn press(&mut self, key: Key) {
        let view = self.view();
        let controls = view.controls();
        let in_dialog = *view.dialog != Dialog::None;
        // In a review the arrows step through the game, until Enter puts the cursor on the board.
        let steps = matches!(view.activity, Activity::Review(_)) && view.focus.cursor.is_none();
        let on_board = !in_dialog && !steps;
        let main = controls.all().find(|button| button.is_main && button.enabled);
        let action = match key {
            Key::Escape if in_dialog => Action::Show(Dialog::None),
            Key::Escape => return self.escape(),
            Key::Left if on_board => return self.move_cursor(-1, 0),
            Key::Right if on_board => return self.move_cursor(1, 0),
            Key::Up if !in_dialog => return self.move_cursor(0, 1),
            Key::Down if !in_dialog => return self.move_cursor(0, -1),
            Key::Home if !in_dialog => Action::Go(Step::To(0)),
            Key::End if !in_dialog => Action::Go(Step::To(usize::MAX)),
            Key::Enter => match (view.focus.cursor, main) {
                (Some(square), _) if !in_dialog && (view.awaits_tap() || view.is_playing() || main.is_none()) => {
                    Action::Tap(square)
                }
                (_, Some(main)) if !view.asks_switch() || in_dialog => main.action.clone(),
                _ if in_dialog => return,
                _ => return self.move_cursor(0, 0),
            },
            _ => match controls.all().find(|button| button.key == Some(key) && button.enabled) {
                Some(button) => button.action.clone(),
                None => return,
            },
        };
        self.apply(action);
    }

    /// Backs out of one thing at a time, innermost first.
    fn escape(&mut self) {
        if self.focus.pending.is_some() || self.focus.inspected.is_some() {
            self.apply(Action::Cancel);
        } else if self.focus.cursor.is_some() {
            (self.focus.cursor, self.focus.hovered) = (None, None);
        } else if self.focus.formula_open {
            self.focus.formula_open = false;
        } else if self.notices.current().is_some() {
            self.notices.dismiss();
        } else if self.view().offers_tutorial() {
            self.apply(Action::DeclineTutorial);
        }
    }

    /// Moves the cursor; the first press only shows it, on the last move or in the centre.
    fn move_cursor(&mut self, files: i8, ranks: i8) {
        let game = self.view().game();
        let last = game.size().side() - 1;
        let shift = |line: u8, by: i8| line.saturating_add_signed(by).min(last);
        let next = match self.focus.cursor {
            Some(at) => Square::new(shift(at.file(), files), shift(at.rank(), ranks)),
            None => self.focus.pending.or(game.placements().last()).or(Square::new(last / 2, last / 2)),
        };
        (self.focus.cursor, self.focus.hovered, self.focus.inspected, self.focus.remark) = (next, next, None, None);
    }
}
