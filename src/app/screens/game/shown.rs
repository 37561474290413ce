//! The game on the screen, and what it allows.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        frame::Step,
        navigation::{Go, Screen},
        session::{LiveGame, Players},
        ui::{Action, Icon, widgets::*},
    },
    rules::{Size, Square},
    words::{Message, say},
};

/// It is renewed when something changes.
#[derive(Resource)]
pub struct ShownGame {
    pub live: LiveGame,
    pub status: Status,
    /// The answers to the question of the moment, or the next step once the game is over.
    pub answers: Vec<Action>,
    /// For the bar, most wanted first.
    pub tools: Vec<Action>,
    pub in_more: Vec<Action>,
    /// What a tap on each seat's card does.
    pub seat_actions: Option<[Action; 2]>,
    /// How many games each seat has won against the other.
    pub wins: Option<[u32; 2]>,
    /// What is left of the days for this move.
    pub countdown: Option<Message>,
    pub may_place: bool,
    /// Whether a move can be chosen now for the next turn, and the one that has been.
    pub may_queue: bool,
    pub queued: Option<Square>,
    /// Whether a move goes through the board's confirm step.
    pub confirms: bool,
    /// Whether the board's aids are off until the end.
    pub is_unaided: bool,
    pub hint: Option<Square>,
    /// A move that the coach has stopped.
    pub held_back: Option<Square>,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play | Screen::Online)]
pub enum Phase {
    #[default]
    Playing,
    Over,
}

/// The order of work within [`Step::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Showing {
    Local,
    Online,
    /// Whatever reads the [`ShownGame`].
    Follow,
}

pub fn plugin(app: &mut App) {
    let order = (
        Showing::Local.in_set(Screen::Play),
        Showing::Online.in_set(Screen::Online),
        Showing::Follow.run_if(state_exists::<Phase>),
    );
    for other in Screen::ALL.into_iter().filter(|screen| !matches!(screen, Screen::Play | Screen::Online)) {
        app.configure_sets(Update, Showing::Follow.ambiguous_with(other));
    }
    app.insert_resource(ShownGame::new(LiveGame::new(Size::default(), Players::HUMANS)))
        .add_sub_state::<Phase>()
        .configure_sets(Update, order.chain().in_set(Step::Show))
        .add_systems(Update, follow_phase.run_if(resource_changed::<ShownGame>).in_set(Showing::Follow));
}

impl ShownGame {
    /// A game that allows nothing but going home.
    pub fn new(live: LiveGame) -> Self {
        Self {
            live,
            status: Status::default(),
            answers: Vec::new(),
            tools: vec![Action::new(say!("home"), Go(Screen::Home)).icon(Icon::Home).key('q')],
            in_more: Vec::new(),
            seat_actions: None,
            wins: None,
            countdown: None,
            may_place: false,
            may_queue: false,
            queued: None,
            confirms: true,
            is_unaided: false,
            hint: None,
            held_back: None,
        }
    }

    pub fn draw_bar(&self, ui: &mut Ui) {
        ui.bar(self.tools.clone());
        for action in &self.in_more {
            ui.offer_in_more(action.clone());
        }
    }
}

fn follow_phase(
    shown: Res<ShownGame>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let due = if shown.live.game().is_over() { Phase::Over } else { Phase::Playing };
    if due != **phase {
        next.set(due);
        redraw.write(RequestRedraw);
    }
}
