//! The buttons on offer, each with its key.

use super::View;
use crate::app::model::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub key: Option<Key>,
    pub action: Action,
    pub enabled: bool,
    /// The gold one, which Enter presses.
    pub is_main: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// Answers to the question of the moment.
    pub choices: Vec<Button>,
    /// The row that stays put; in a dialog, its list.
    pub tools: Vec<Button>,
    /// Buttons that are drawn elsewhere or sit in the menu, and whose keys work from here.
    pub shortcuts: Vec<Button>,
}

impl Button {
    pub fn new(label: impl Into<String>, letter: char, action: Action) -> Self {
        Self { key: Some(Key::Letter(letter)), ..Self::plain(label, action) }
    }

    /// A button with no key of its own, reached by Tab or the arrows.
    pub fn plain(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), key: None, action, enabled: true, is_main: false }
    }

    pub fn opening(label: &str, letter: char, dialog: Dialog) -> Self {
        Self::new(label, letter, Action::Show(dialog))
    }

    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Controls {
    pub fn all(&self) -> impl Iterator<Item = &Button> {
        self.choices.iter().chain(&self.tools).chain(&self.shortcuts)
    }
}

impl View<'_> {
    /// The buttons that respond now: an open dialog's, or else the screen's.
    pub fn controls(&self) -> Controls {
        if *self.dialog == Dialog::None { self.screen_controls() } else { self.dialog_controls() }
    }

    pub fn screen_controls(&self) -> Controls {
        let toggles = [(Toggle::ShowOwners, 'o'), (Toggle::ConfirmMoves, 'k'), (Toggle::Sound, 'j')];
        let mut shortcuts = self.menu();
        shortcuts.extend(toggles.map(|(toggle, letter)| Button::new(toggle.label(), letter, Action::Toggle(toggle))));
        Controls { choices: self.choices(), tools: self.tools(), shortcuts }
    }

    /// The screen's buttons, with those that a game brings up now and then.
    pub fn key_list(&self) -> Vec<Button> {
        let occasional = confirm_step().into_iter().chain(switch_question()).filter(|_| self.is_playing());
        self.screen_controls().all().cloned().chain(occasional).collect()
    }

    fn choices(&self) -> Vec<Button> {
        if self.focus.pending.is_some() {
            return confirm_step().into();
        }
        if self.asks_switch() {
            return switch_question().into();
        }
        let try_again = Button::new("Try again", 'a', Action::TryAgain).main(true);
        let next = |label| Button::new(label, 'n', Action::Next).main(true);
        match self.activity {
            Activity::Play => self.table_choices(),
            Activity::Lesson(lesson) => match lesson.reaction {
                Reaction::Right if !lesson.is_last_task() => vec![next("Next")],
                Reaction::Right if lesson.index + 1 < LESSONS.len() => vec![next("Next lesson")],
                Reaction::Right => vec![next("Play your first game")],
                Reaction::Wrong(_) if !lesson.wants_pointing() => vec![try_again],
                _ => Vec::new(),
            },
            Activity::Review(review) => review_steps(review),
            Activity::Exercise(exercise) => match exercise.stage {
                Stage::Solving if exercise.is_at_start() && !exercise.revealed => {
                    vec![Button::new("Show the answer", 'h', Action::Reveal)]
                }
                Stage::Refuted if exercise.is_puzzle() && !exercise.game.is_over() => {
                    vec![try_again, Button::new("Play it out", 'h', Action::Reveal)]
                }
                Stage::Refuted | Stage::Demonstrating => vec![try_again],
                Stage::Solved => vec![next(if exercise.is_puzzle() { "Next puzzle" } else { "Next" })],
                Stage::Solving | Stage::Checking => Vec::new(),
            },
        }
    }

    fn table_choices(&self) -> Vec<Button> {
        let (table, pace) = (self.table, self.settings.pace);
        if table.game.is_over() {
            vec![Button::new("Rematch", 'a', Action::Rematch).main(true), self.review_button()]
        } else if table.players.are_computers() {
            vec![
                Button::new(if table.paused { "Resume" } else { "Pause" }, 'p', Action::Pause).main(table.paused),
                Button::new("Step", 's', Action::Step),
                Button::new(format!("Pace: {}", pace.label()), 'q', Action::SetPace(pace.next())),
            ]
        } else if table.can_redo() {
            vec![Button::new("Redo", 'y', Action::Redo)]
        } else {
            Vec::new()
        }
    }

    fn tools(&self) -> Vec<Button> {
        let more = Button::opening("More", 'm', Dialog::Menu);
        let exit = Button::new("Exit", 'q', Action::Leave);
        let skip = Button::new("Skip", 'n', Action::Next);
        match self.activity {
            Activity::Play => {
                let can_undo = self.table.can_undo() || self.focus.pending.is_some() || self.focus.stayed;
                let setup = Setup { size: self.settings.size, players: self.table.players };
                vec![
                    Button::new("Undo", 'u', Action::Undo).when(can_undo),
                    Button::new("Hint", 'h', Action::Hint).when(self.may_place()),
                    Button::opening("Record", 'r', Dialog::Record),
                    Button::opening("New", 'n', Dialog::NewGame(setup)),
                    more,
                ]
            }
            Activity::Lesson(_) => vec![exit, Button::opening("Lessons", 't', Dialog::Lessons), skip, more],
            Activity::Review(review) => {
                let can_retry = review.is_complete() && review.mistakes().next().is_some();
                vec![
                    exit,
                    Button::new("Retry my mistakes", 'a', Action::RetryMistakes).when(can_retry),
                    Button::opening("Play on", 'p', Dialog::PlayOn).when(!review.shown.is_over()),
                    more,
                ]
            }
            Activity::Exercise(exercise) if exercise.is_puzzle() => {
                vec![exit, Button::opening("Puzzles", 'z', Dialog::Puzzles), skip, more]
            }
            Activity::Exercise(_) => vec![exit, skip, more],
        }
    }

    fn review_button(&self) -> Button {
        let game = self.game();
        let is_reviewable =
            !game.moves().is_empty() && self.shows_owners() && !matches!(self.activity, Activity::Review(_));
        Button::new("Review", 'v', Action::Review(Box::new(game.clone()))).when(is_reviewable)
    }

    /// What lies behind More.
    pub(super) fn menu(&self) -> Vec<Button> {
        let formula = if self.focus.formula_open { "Hide the tree" } else { "Tree view" };
        let mut menu = vec![
            Button::opening("Tutorial", 't', Dialog::Lessons),
            Button::opening("Puzzles", 'z', Dialog::Puzzles),
            self.review_button(),
            Button::opening("Past games", 'l', Dialog::PastGames),
            Button::new(formula, 'f', Action::ToggleFormula),
            Button::opening("Rules", 'i', Dialog::Rules),
        ];
        if self.is_playing() {
            menu.extend([
                Button::new("Redo", 'y', Action::Redo).when(self.table.can_redo()),
                Button::opening("Resign", 'g', Dialog::Resign).when(self.may_place() && self.table.in_progress()),
                Button::opening("Players", 'w', Dialog::Players),
            ]);
        } else {
            menu.push(Button::opening("Record", 'r', Dialog::Record));
        }
        menu.extend([
            Button::opening("Settings", 'e', Dialog::Settings),
            Button::opening("Keys", '?', Dialog::Keys),
            Button::opening("About", 'b', Dialog::About),
        ]);
        menu
    }
}

pub fn confirm_step() -> [Button; 2] {
    [Button::new("Confirm", 'c', Action::Confirm).main(true), Button::new("Cancel", 'x', Action::Cancel)]
}

fn switch_question() -> [Button; 2] {
    [Button::new("Switch to Red", 's', Action::Switch), Button::new("Stay Blue", 'd', Action::Stay)]
}

fn review_steps(review: &Review) -> Vec<Button> {
    let (at, end) = (review.shown.moves().len(), review.game.moves().len());
    let step = |label, key, step| Button { key: Some(key), ..Button::plain(label, Action::Go(step)) };
    let back = step("Back", Key::Left, Step::Back).when(at > 0);
    if review.is_trying() {
        let best = step("Best move", Key::Right, Step::Forward).when(review.answer().is_some());
        return vec![back, best, Button::new("As played", 'x', Action::Go(Step::To(review.shared_moves()))).main(true)];
    }
    vec![
        step("Start", Key::Home, Step::To(0)).when(at > 0),
        back,
        step("Forward", Key::Right, Step::Forward).when(at < end),
        step("End", Key::End, Step::To(end)).when(at < end),
    ]
}
