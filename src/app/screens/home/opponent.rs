//! The opponent's card: whom to play, for which star, and the one button that starts the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Sense, Ui, Vec2, vec2};

use crate::{
    app::{
        common::{Begin, Career, NewGame, Rung, ladder, level_key, star_row},
        navigation::{OpenGame, Screen},
        session::{GameId, Games, LiveGame, Player, Start},
        settings::Settings,
        ui::{Action, GAP, Icon, Lettering, TARGET, WindowClass, widgets::*},
    },
    engine::Level,
    words::{Message, say},
};

/// The portrait's side, as a share of the panel's height and at most of its width.
const PORTRAIT_BY_HEIGHT: f32 = 0.2;
const PORTRAIT_BY_WIDTH: f32 = 0.42;

/// The portrait that was tapped. With none, the card shows the journey's opponent.
#[derive(Resource, Default)]
struct Picked(Option<Level>);

#[derive(Event, Clone)]
struct Pick(Level);

#[derive(SystemParam)]
pub struct OpponentCard<'w> {
    picked: Res<'w, Picked>,
    games: Res<'w, Games>,
    career: Res<'w, Career>,
    settings: Res<'w, Settings>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Picked>()
        .add_observer(|pick: On<Pick>, mut picked: ResMut<Picked>| picked.0 = Some(pick.0))
        .add_systems(OnExit(Screen::Home), |mut picked: ResMut<Picked>| picked.0 = None);
}

impl OpponentCard<'_> {
    /// A short window leaves the portraits out, so that the main button is not below the fold.
    pub fn draw(&self, ui: &mut Ui) {
        let level = self.level();
        let side = (PORTRAIT_BY_HEIGHT * ui.available_height()).min(PORTRAIT_BY_WIDTH * ui.available_width());
        ui.card_frame().show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let (portrait, _) = ui.allocate_exact_size(Vec2::splat(side.max(TARGET).round()), Sense::hover());
                ui.paint_portrait(portrait, level, 0.0);
                ui.add_space(GAP / 2.0);
                ui.vertical(|ui| self.introduce(ui, portrait.height()));
            });
            if ui.window_class() != WindowClass::Short {
                self.portraits(ui);
            }
            ui.horizontal(|ui| {
                ui.allocate_ui(vec2(ui.available_width() - GAP - TARGET, TARGET), |ui| ui.action(&self.play()));
                let dialog = NewGame::like(self.career.next_step(level));
                ui.icon_buttons([Action::open(say!("home-set-up"), dialog).icon(Icon::Sliders)]);
            });
        });
        for level in Level::all() {
            let challenge = Action::open(say!("home-challenge", opponent = level), NewGame::against(level));
            ui.offer_key(challenge.key(level_key(level)));
        }
    }

    pub fn portraits(&self, ui: &mut Ui) {
        let caption = say!("new-game-opponent");
        ladder(ui, &self.career.journey, |level| Rung {
            action: Action::new(level.into(), Pick(level)).option_of(&caption).on(level == self.level()),
            caption: Message::default(),
        });
    }

    /// What else this opponent has to offer: a lesson, or Master's won positions.
    pub fn extras(&self) -> impl Iterator<Item = Card> {
        let level = self.level();
        let lesson = self.career.lesson(level).map(|open| Card::new(open, say!("home-lesson-why", opponent = level)));
        let convert = Action::open(say!("home-convert"), NewGame::converting()).icon(Icon::Target);
        lesson.into_iter().chain((level == Level::MASTER).then(|| Card::new(convert, say!("home-convert-detail"))))
    }

    pub fn even_match(&self) -> Card {
        let size = self.games.next_size(&self.settings);
        let computer = self.career.even_match(size);
        let open = match self.unfinished(|faced| matches!(faced, Player::Even(_))) {
            Some(id) => Action::new(computer.into(), OpenGame(id)),
            None => Action::new(computer.into(), Begin(self.career.next_game(computer, size))),
        };
        let badge = self.career.rating_of(Player::Human, size).map(Message::verbatim);
        Card { badge, ..Card::new(open.icon(Icon::Even), say!("home-even-detail")) }
    }

    fn level(&self) -> Level {
        self.picked.0.unwrap_or_else(|| self.career.journey.opponent())
    }

    fn play(&self) -> Action {
        let level = self.level();
        let action = match self.unfinished(|faced| faced.level() == Some(level)) {
            Some(id) => Action::new(say!("home-continue", opponent = level), OpenGame(id)),
            None => Action::new(say!("home-play", opponent = level), Begin(self.career.next_step(level))),
        };
        action.icon(Icon::Play).key('p').main()
    }

    fn unfinished(&self, is_wanted: impl Fn(Player) -> bool) -> Option<GameId> {
        let is_it = |live: &LiveGame| {
            live.start() != Start::Convert && live.players().solo().is_some_and(|(_, faced)| is_wanted(faced))
        };
        self.games.unfinished().find(|(_, live)| is_it(live)).map(|(id, _)| id)
    }

    /// Beside a portrait of this height.
    fn introduce(&self, ui: &mut Ui, height: f32) {
        let theme = &ui.look().theme;
        let journey = &self.career.journey;
        let level = self.level();
        let is_roomy = height >= 2.5 * TARGET;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(if is_roomy { (height - 2.5 * TARGET) / 2.0 } else { 0.0 });
        ui.horizontal_wrapped(|ui| {
            ui.write(&level.into(), Lettering::Name, theme.text);
            let board = journey.board(level);
            if let Some(points) = self.career.rating_of(Player::Computer(level), board) {
                let rating = say!("home-rating-on", points = points, board = board);
                if ui.width_of(&rating, Lettering::Small) > ui.available_size_before_wrap().x {
                    ui.end_row();
                }
                ui.caption(&rating);
            }
        });
        if ui.window_class() != WindowClass::Short {
            let lettering = if is_roomy { Lettering::Body } else { Lettering::Small };
            ui.write(&say!("home-character", level = level.number()), lettering, theme.muted);
        }
        ui.horizontal(|ui| {
            star_row(ui, journey.stars(level), 2.0 * GAP);
            ui.vertical(|ui| {
                ui.caption(&match journey.next_star(level) {
                    Some(size) => say!("home-next-star", board = size),
                    None => say!("home-all-stars"),
                });
            });
        });
    }
}
