//! Routes each action to the part of the model that it concerns.

use super::{Action, Activity, Dialog, Hint, Model, Question, Request, Toggle};
use crate::{
    app::view::insight,
    engine::Answer,
    rules::{IllegalMove, Move, Square},
};

impl Model<'_> {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Tap(square) => self.tap(square),
            Action::Hover(square) => self.focus.hovered = square,
            Action::Inspect(square) => (self.focus.inspected, self.focus.remark) = (Some(square), None),
            Action::Key(key) => self.press(key),
            Action::Confirm => {
                if let Some(square) = self.focus.pending {
                    self.commit(Move::Place(square));
                }
            }
            Action::Cancel => (self.focus.pending, self.focus.inspected, self.focus.remark) = (None, None, None),

            Action::Switch if self.view().asks_switch() => self.commit(Move::Swap),
            Action::Stay if self.view().asks_switch() => self.stay(),
            Action::Switch | Action::Stay => {}
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => self.ask_hint(),
            Action::Resign => self.resign(),
            Action::Rematch => self.rematch(),
            Action::NewGame(setup) => self.replace(setup.into()),
            Action::Offer(table) => self.offer(*table),
            Action::Replace(table) => self.replace(*table),
            Action::Import(bytes) => self.import(&bytes),
            Action::SetPlayers(players) => self.set_players(players),
            Action::Pause => (self.table.paused, self.table.stepping) = (!self.table.paused, false),
            Action::Step => (self.table.paused, self.table.stepping) = (true, true),

            Action::Toggle(toggle) => self.toggle(toggle),
            Action::SetSize(size) => self.set_size(size),
            Action::SetPace(pace) => self.settings.pace = pace,
            Action::SetMasterTime(time) => self.settings.master_time = time,

            Action::Lesson(index) => self.open_lesson(index),
            Action::Review(game) => self.open_review(*game),
            Action::Go(step) => self.go(step),
            Action::PlayOn(level) => self.play_on(level),
            Action::RetryMistakes => self.retry_mistakes(),
            Action::Puzzle(grade) => self.open_puzzle(grade, None),
            Action::DailyPuzzle => self.open_daily_puzzle(),
            Action::Next => self.next(),
            Action::TryAgain => self.try_again(),
            Action::Reveal => self.reveal(),
            Action::Leave => self.leave(),
            Action::ToggleFormula => (self.focus.formula_open, *self.dialog) = (!self.focus.formula_open, Dialog::None),
            Action::DeclineTutorial => self.progress.tutorial_answered = true,

            Action::Show(dialog) => self.show(dialog),
            Action::DismissNotice => self.notices.dismiss(),
            Action::Errand(errand) => _ = self.requests.write(Request::Errand(errand)),

            Action::Answered(question, answer) => self.answered(&question, answer),
            Action::PuzzlesLoaded(puzzles) => self.puzzles.0 = puzzles,
            Action::Remark(text) => self.focus.remark = Some(text),
            Action::Notice(text) => self.notices.say_once(text),
        }
    }

    fn tap(&mut self, square: Square) {
        if let Activity::Lesson(lesson) = &mut *self.activity
            && lesson.intercepts(square)
        {
            self.focus.clear();
            return;
        }
        let view = self.view();
        let position = view.game().position();
        if !position.size().contains(square) {
            return;
        }
        let is_checker = position.colour(square).is_some();
        let refusal = match position.check(square) {
            _ if !view.may_place() => None,
            Err(IllegalMove::Taken) => Some(format!("{square} is taken.")),
            Err(_) => Some(insight::describe_square(position, square)),
            Ok(()) if view.confirms() && self.focus.pending != Some(square) => {
                self.apply(Action::Cancel);
                self.focus.pending = Some(square);
                return;
            }
            Ok(()) => return self.commit(Move::Place(square)),
        };
        self.focus.remark = refusal;
        self.focus.inspected = (is_checker && self.focus.inspected != Some(square)).then_some(square);
    }

    /// Makes the human's move in whatever is on the board.
    fn commit(&mut self, played: Move) {
        match (&mut *self.activity, played.square()) {
            (Activity::Play, _) => self.play(played),
            (Activity::Lesson(lesson), _) => lesson.attempt(Some(played)),
            (Activity::Review(review), Some(square)) => review.try_move(square),
            (Activity::Exercise(exercise), Some(square)) => exercise.attempt(square),
            (_, None) => {}
        }
        self.focus.clear();
    }

    fn stay(&mut self) {
        self.focus.clear();
        match &mut *self.activity {
            Activity::Lesson(lesson) => lesson.attempt(None),
            _ => self.focus.stayed = true,
        }
    }

    fn toggle(&mut self, toggle: Toggle) {
        self.settings.flip(toggle);
        if toggle == Toggle::ConfirmMoves {
            self.focus.pending = None;
        }
    }

    fn show(&mut self, dialog: Dialog) {
        if dialog == Dialog::Puzzles && self.puzzles.0.is_empty() {
            self.requests.write(Request::LoadPuzzles);
        }
        (self.focus.remark, self.focus.hovered) = (None, None);
        *self.dialog = dialog;
    }

    fn answered(&mut self, question: &Question, answer: Answer) {
        if self.view().question().as_ref() != Some(question) {
            return;
        }
        match &mut *self.activity {
            Activity::Play if self.focus.hint == Hint::Wanted => self.focus.hint = Hint::Given(answer),
            Activity::Play => self.play(answer.best),
            Activity::Review(review) => review.record(&question.game, answer),
            Activity::Exercise(exercise) => {
                exercise.respond(&answer);
                self.focus.clear();
            }
            Activity::Lesson(_) => {}
        }
    }
}
