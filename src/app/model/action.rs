//! What goes into the model, and what it asks of the world outside.

use bevy::prelude::*;

use super::{Dialog, MasterTime, Pace, Players, Question, Setup, Table, Toggle};
use crate::{
    engine::{Answer, Level, puzzle::Puzzle},
    rules::{Game, Size, Square},
};

/// Something that a player, the computer or the platform did.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    // The board.
    Tap(Square),
    Hover(Option<Square>),
    /// Pick a checker out in the formula.
    Inspect(Square),
    Key(Key),
    Confirm,
    Cancel,

    // The game at the table.
    Switch,
    Stay,
    Undo,
    Redo,
    Hint,
    Resign,
    Rematch,
    NewGame(Setup),
    /// Start this game, asking first if it would replace an unfinished one.
    Offer(Box<Table>),
    /// Start this game, no questions asked.
    Replace(Box<Table>),
    /// Offer the game in a record, a link or Abstract Play's JSON.
    Import(Vec<u8>),
    SetPlayers(Players),
    Pause,
    Step,

    // Settings.
    Toggle(Toggle),
    SetSize(Size),
    SetPace(Pace),
    SetMasterTime(MasterTime),

    // Learning.
    Lesson(usize),
    Review(Box<Game>),
    Go(Step),
    PlayOn(Level),
    RetryMistakes,
    /// The next unsolved puzzle of a grade.
    Puzzle(u8),
    DailyPuzzle,
    Next,
    TryAgain,
    Reveal,
    Leave,
    ToggleFormula,
    DeclineTutorial,

    // The rest of the screen.
    Show(Dialog),
    DismissNotice,
    Errand(Errand),

    // Reports from outside.
    Answered(Box<Question>, Answer),
    PuzzlesLoaded(Vec<Puzzle>),
    /// A passing word on how an errand went.
    Remark(String),
    /// Trouble that stays on screen until it is dismissed.
    Notice(String),
}

impl Action {
    pub fn notice(message: &impl ToString) -> Self {
        Self::Notice(sentence(message))
    }
}

/// A message in the command line's style, as a sentence for the screen.
pub(super) fn sentence(message: &impl ToString) -> String {
    let mut text = message.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    format!("{}.", text.trim_end_matches('.'))
}

/// A key as the app sees it. Letters are lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    Enter,
    Escape,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

/// A way through a game under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
    /// The game as played, after this many moves.
    To(usize),
}

/// A job that each platform does in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Copy,
    Save,
    Share,
    Paste,
    Open,
    Visit(&'static str),
}

/// What the model needs done outside it.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    Errand(Errand),
    /// A game has just been played to its end; this is its record.
    Announce(String),
    LoadPuzzles,
}
