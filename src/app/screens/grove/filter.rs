//! Which games the grove shows: by opponent, board and result.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    app::{
        session::{GameEnding, Games, Player},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    engine::Level,
    rules::Size,
    words::{Message, say},
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Filter {
    opponent: Option<Opponent>,
    size: Option<Size>,
    won: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Level(Level),
    Even,
    Online,
    /// Two people on this device.
    Here,
    /// Two computers.
    Watched,
}

#[derive(Component, Clone)]
#[require(Dialog)]
struct FilterDialog;

#[derive(Event, Clone)]
struct SetFilter(Filter);

pub fn plugin(app: &mut App) {
    app.init_resource::<Filter>()
        .add_observer(|new: On<SetFilter>, mut filter: ResMut<Filter>| *filter = new.0)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl Filter {
    pub fn lets_through(&self, ending: &GameEnding) -> bool {
        let result = ending.result();
        self.opponent.is_none_or(|opponent| opponent == Opponent::in_game(ending))
            && self.size.is_none_or(|size| size == result.size)
            && self.won.is_none_or(|won| won == result.won && ending.your_seat().is_some())
    }

    /// "Sapling · 9×9 · Won". It is empty if every game is let through.
    pub fn describe(&self) -> Message {
        let parts = [self.opponent.map(Opponent::name), self.size.map(Message::from), self.won.map(outcome)];
        Message::facts(parts.into_iter().flatten())
    }

    pub fn action(&self) -> Action {
        Action::open(say!("grove-filter"), FilterDialog).icon(Icon::Filter).key('f').on(*self != Self::default())
    }

    pub fn clear() -> Action {
        Action::new(say!("grove-filter-clear"), SetFilter(Self::default()))
    }
}

impl Opponent {
    fn in_game(ending: &GameEnding) -> Self {
        match ending.result().opponent {
            _ if ending.was_watched() => Self::Watched,
            Player::Computer(level) => Self::Level(level),
            Player::Even(_) => Self::Even,
            Player::Human if ending.is_online() => Self::Online,
            Player::Human => Self::Here,
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Level(level) => level.into(),
            Self::Even => say!("player-even"),
            Self::Online => say!("grove-filter-online"),
            Self::Here => say!("grove-filter-here"),
            Self::Watched => say!("grove-filter-watched"),
        }
    }
}

pub fn outcome(has_won: bool) -> Message {
    if has_won { say!("grove-won") } else { say!("grove-lost") }
}

fn draw(open: Open<FilterDialog>, gui: Res<Gui>, filter: Res<Filter>, games: Res<Games>, mut faced: Local<Faced>) {
    let (dialog, _) = *open;
    let filter = *filter;
    let option = |label, new: Filter| Action::new(label, SetFilter(new)).on(new == filter);
    let opponents =
        faced.in_all(&games).iter().map(|&one| option(one.name(), Filter { opponent: Some(one), ..filter }));
    let sizes = Size::ALL.map(|size| option(size.into(), Filter { size: Some(size), ..filter }));
    let results = [true, false].map(|won| option(outcome(won), Filter { won: Some(won), ..filter }));
    let any = |new| [option(say!("grove-filter-any"), new)].into_iter();
    let body = |ui: &mut Ui| {
        ui.choice(&say!("grove-filter-opponent"), any(Filter { opponent: None, ..filter }).chain(opponents));
        ui.choice(&say!("grove-filter-board"), any(Filter { size: None, ..filter }).chain(sizes));
        ui.choice(&say!("grove-filter-result"), any(Filter { won: None, ..filter }).chain(results));
    };
    let answers = [Action::close(say!("grove-filter-show")).main(), Filter::clear()];
    gui.dialog(dialog, &say!("grove-filter-title"), &answers, body);
}

/// The opponents who are in the grove. Finding them takes a look at every game.
#[derive(Default)]
struct Faced {
    revision: u64,
    opponents: Vec<Opponent>,
}

impl Faced {
    fn in_all(&mut self, games: &Games) -> &[Opponent] {
        if self.revision != games.results_revision() {
            self.revision = games.results_revision();
            let others = [Opponent::Even, Opponent::Online, Opponent::Here, Opponent::Watched];
            let is_faced = |&opponent: &Opponent| games.endings().any(|ending| Opponent::in_game(ending) == opponent);
            self.opponents = Level::all().map(Opponent::Level).chain(others).filter(is_faced).collect();
        }
        &self.opponents
    }
}
