//! The terms of a game that is yet to begin, and those that the journey sets.

use bevy::prelude::*;

use super::career::Career;
use crate::{
    app::{
        navigation::{OpenChapter, StartGame},
        platform,
        session::{LiveGame, Player, Players, Start},
        ui::{Action, Icon},
    },
    engine::Level,
    rules::{Game, Seat, Size, clock::TimeControl},
    teaching::{course::chapter, starts},
    words::say,
};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub players: Players,
    pub size: Size,
    pub start: Start,
    pub clock: Option<TimeControl>,
}

/// Deals any opening, and starts the game.
#[derive(Event, Clone)]
pub struct Begin(pub Setup);

pub fn plugin(app: &mut App) {
    app.add_observer(begin);
}

impl Career {
    /// The game for this opponent's next star.
    pub fn next_step(&self, level: Level) -> Setup {
        self.next_game(Player::Computer(level), self.journey.board(level))
    }

    /// The two take turns to start. Whoever may switch has a win on any board, so the player starts from a dealt
    /// opening and not with a root. Only in a very first game, where Seedling does not switch, is the root theirs.
    pub fn next_game(&self, computer: Player, size: Size) -> Setup {
        let yours = self.last_seat.map_or(Seat::First, |seat| !seat);
        let start =
            if yours == Seat::First && !self.is_very_first_game(computer) { Start::Dealt } else { Start::Empty };
        Setup { players: Players::HUMANS.with(!yours, computer), size, start, clock: None }
    }

    /// A game against Seedling, before the player has finished any. It is simpler without the switch.
    pub fn is_very_first_game(&self, computer: Player) -> bool {
        !self.has_finished_a_game && computer.level() == Some(Level::GENTLEST)
    }

    /// Opens a chapter, if this opponent keeps winning.
    pub fn lesson(&self, level: Level) -> Option<Action> {
        let chapter = chapter(self.journey.lesson(level)?)?;
        let label = say!("home-lesson", chapter = chapter.title());
        Some(Action::new(label, OpenChapter(chapter.id.clone())).icon(Icon::Learn))
    }
}

fn begin(begin: On<Begin>, career: Res<Career>, mut commands: Commands) {
    let Setup { players, size, start, clock } = begin.0;
    let mut players = career.evened(players, size);
    let seed = platform::seed().into();
    let opening = match (start, players.solo()) {
        (Start::Empty, _) => Game::new(size),
        (Start::Dealt, Some((yours, _))) => starts::deal_for(yours, size, seed),
        (Start::Dealt, None) => starts::deal(size, seed),
        (Start::Convert, _) => starts::won_position(size, career.converted(size)),
    };
    if start == Start::Convert {
        players = Players::HUMANS.with(!opening.seat_to_move(), Player::Computer(Level::MASTER));
    }
    commands.trigger(StartGame(LiveGame::from_opening(opening, start, players.into()).timed(clock)));
}
