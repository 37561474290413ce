//! The opponent's card: whom to play, and the one button that starts the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Sense, Ui, Vec2, vec2};

use crate::{
    app::{
        common::{NewGame, Rung, ladder, level_key},
        navigation::{OpenGame, Screen, StartGame},
        session::{Games, LiveGame, Players, Score},
        settings::Settings,
        ui::{Action, GAP, Icon, Lettering, TARGET, WindowClass, widgets::*},
    },
    engine::Level,
    words::{Message, say},
};

/// The portrait that was tapped. With none, the card shows the next opponent on the ladder.
#[derive(Resource, Default)]
struct Picked(Option<Level>);

#[derive(Event, Clone)]
struct Pick(Level);

#[derive(SystemParam)]
pub struct OpponentCard<'w> {
    picked: Res<'w, Picked>,
    games: Res<'w, Games>,
    settings: Res<'w, Settings>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Picked>()
        .add_observer(|pick: On<Pick>, mut picked: ResMut<Picked>| picked.0 = Some(pick.0))
        .add_systems(OnExit(Screen::Home), |mut picked: ResMut<Picked>| picked.0 = None);
}

impl OpponentCard<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        let shown = self.picked.0.unwrap_or_else(|| self.games.next_opponent());
        let others = |ui: &mut Ui| {
            ladder(ui, &self.games, |level| Rung {
                action: Action::new(level.into(), Pick(level)).option_of(&say!("new-game-opponent")).on(level == shown),
                caption: Message::default(),
            });
        };
        let start = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.allocate_ui(vec2(ui.available_width() - GAP - TARGET, TARGET), |ui| ui.action(&self.play(shown)));
                ui.icon_buttons([Action::open(say!("home-set-up"), NewGame::against(shown)).icon(Icon::Sliders)]);
            });
        };
        ui.card_frame().show(ui, |ui| {
            introduce(ui, shown, self.games.score(shown));
            // The main button must not be below the fold.
            if ui.window_class() == WindowClass::Short {
                start(ui);
                others(ui);
            } else {
                others(ui);
                start(ui);
            }
        });
        for level in Level::all() {
            let challenge = Action::open(say!("home-challenge", opponent = level), NewGame::against(level));
            ui.offer_key(challenge.key(level_key(level)));
        }
    }

    fn play(&self, level: Level) -> Action {
        let is_against_it =
            |live: &LiveGame| live.players().solo().is_some_and(|(_, faced)| faced.level() == Some(level));
        let action = match self.games.unfinished().find(|(_, live)| is_against_it(live)) {
            Some((id, _)) => Action::new(say!("home-continue", opponent = level), OpenGame(id)),
            None => {
                let game = LiveGame::new(self.games.next_size(&self.settings), Players::against(level));
                Action::new(say!("home-play", opponent = level), StartGame(game))
            }
        };
        action.icon(Icon::Play).key('p').main()
    }
}

fn introduce(ui: &mut Ui, level: Level, score: Score) {
    let theme = &ui.look().theme;
    let is_short = ui.window_class() == WindowClass::Short;
    let side = if is_short { 56.0 } else { 104.0 };
    ui.horizontal_top(|ui| {
        let (portrait, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        ui.paint_portrait(portrait, level, 0.0);
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(if is_short { 0.0 } else { GAP });
            ui.write(&level.into(), Lettering::Name, theme.text);
            let character = say!("home-character", level = level.number());
            if is_short {
                return ui.caption(&character);
            }
            ui.write(&character, Lettering::Body, theme.muted);
            if score != Score::default() {
                ui.write(&say!("home-score", won = score.won, lost = score.lost), Lettering::Small, theme.accent);
            }
        });
    });
}
