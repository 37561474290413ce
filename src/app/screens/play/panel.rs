//! The panel while the game goes on.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    coach::Coach,
    dialogs::{ConfirmResign, PlayersDialog},
    hint::Hint,
    opponent::Stepping,
    tips::Tips,
    words,
};
use crate::{
    app::{
        board::Scene,
        common::{
            Menu, NewGame, RecordDialog,
            game::{Seats, move_list},
            keys_reminder, more, toggle_switch,
        },
        navigation::{CurrentGame, Go, OpenAnalysis, Screen},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout, Panel, Remark},
        session::{Clocks, GameId, LiveGame, PlayMove},
        settings::{Settings, Toggle},
    },
    rules::Move,
};

/// What the buttons act on.
#[derive(SystemParam)]
struct Controls<'w, 's> {
    current: CurrentGame<'w>,
    settings: ResMut<'w, Settings>,
    clocks: Res<'w, Clocks>,
    hint: ResMut<'w, Hint>,
    coach: ResMut<'w, Coach>,
    stepping: ResMut<'w, Stepping>,
    commands: Commands<'w, 's>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Play)));
}

fn draw(mut gui: ResMut<Gui>, layout: Res<Layout>, scene: Res<Scene>, tips: Res<Tips>, mut controls: Controls) {
    let Some((id, live)) = controls.current.get().filter(|(_, live)| !live.game().is_over()) else { return };
    let (live, mut panel, mut column) = (&live.clone(), gui.panel("play"), Column(layout.panel));
    let holder = live.game().position().root_owner().filter(|_| scene.shows_owners);
    let times = controls.clocks.get(id, live).map(|timing| timing.both_left());
    if (Seats { live, holder, times, are_buttons: !live.is_unaided }).draw(&mut panel, &layout, &mut column) {
        controls.commands.spawn(PlayersDialog);
    }
    let tools = column.bottom(BUTTON);
    let (status, choices) = layout.words_and_choices(&mut column, 100.0, controls.has_choices(live));
    let words = match controls.coach.warning() {
        Some(judgement) => words::coach_warning(judgement, &controls.settings),
        None => words::during_play(live, &controls.settings, &controls.hint, &tips),
    };
    panel.status(status, &words);
    controls.choices(&mut panel, choices, id, live);
    controls.tools(&mut panel, tools, live);
    controls.menu(&mut panel, live);
    if layout.is_wide() && column.height() > 230.0 {
        keys_reminder(&panel, column.bottom(12.0));
        let (upper, lower) = column.bottom(2.0 * BUTTON).split_top_bottom_at_fraction(0.5);
        toggle_switch(&mut panel, upper, Toggle::ShowOwners, &mut controls.settings);
        toggle_switch(&mut panel, lower, Toggle::ConfirmMoves, &mut controls.settings);
    }
    move_list::draw(&panel, column.0, live.game());
}

impl Controls<'_, '_> {
    fn has_choices(&self, live: &LiveGame) -> bool {
        live.pending.is_some()
            || self.coach.warning().is_some()
            || live.asks_switch()
            || live.players().are_computers()
            || live.can_redo()
    }

    /// The answers to the question of the moment.
    fn choices(&mut self, panel: &mut Panel, rect: Rect, game: GameId, live: &LiveGame) {
        if let Some(square) = live.pending {
            let [confirm, cancel] = panel.row(rect, [Button::new("Confirm", 'c').main(), Button::new("Cancel", 'x')]);
            if confirm {
                self.commands.trigger(PlayMove { game, played: Move::Place(square) });
            } else if cancel || panel.key(Key::Escape) {
                self.current.change(|live| live.pending = None);
            }
        } else if self.coach.warning().is_some() {
            match panel.row(rect, [Button::new("Take it back", 'c').main(), Button::new("Play on", 'x')]) {
                [true, _] => self.current.change(LiveGame::undo),
                [_, true] => self.coach.let_through(live.game()),
                _ => {}
            }
        } else if live.asks_switch() {
            match panel.row(rect, [Button::new("Switch to Red", 's'), Button::new("Stay Blue", 'd')]) {
                [true, _] => self.commands.trigger(PlayMove { game, played: Move::Swap }),
                [_, true] => self.current.change(LiveGame::stay_blue),
                _ => {}
            }
        } else if live.players().are_computers() {
            let pause = Button::new(if live.paused { "Resume" } else { "Pause" }, 'p').main_if(live.paused);
            let [pause, step, pace] = panel.row(
                rect,
                [pause, Button::new("Step", 's'), Button::new(format!("Pace: {}", self.settings.pace.label()), 'q')],
            );
            if pause || step {
                self.current.change(|live| live.paused = step || !live.paused);
                self.stepping.0 = step;
            } else if pace {
                self.settings.pace = self.settings.pace.next();
            }
        } else if live.can_redo() && panel.button(rect, &Button::new("Redo", 'y')) {
            self.current.change(LiveGame::redo);
        }
    }

    /// The row that stays put.
    fn tools(&mut self, panel: &mut Panel, rect: Rect, live: &LiveGame) {
        let is_roomy = rect.width() > 390.0;
        let [home, undo, hint, record, new, menu] = panel.row(
            rect,
            [
                Button::new("Home", 'q'),
                Button::new("Undo", 'u').enabled_if(live.can_undo()),
                Button::new("Hint", 'h').enabled_if(live.awaits_human() && !live.is_unaided),
                Button::new("Record", 'r').shown_if(is_roomy),
                Button::new("New", 'n').shown_if(is_roomy),
                more(),
            ],
        );
        match () {
            () if home => self.commands.trigger(Go(Screen::Home)),
            () if undo || panel.key(Key::Undo) => self.current.change(LiveGame::undo),
            () if hint => self.current.change(|live| self.hint.ask(live)),
            () if record => _ = self.commands.spawn(RecordDialog),
            () if new => _ = self.commands.spawn(NewGame::default()),
            () if menu => _ = self.commands.spawn(Menu),
            () => {}
        }
    }

    fn menu(&mut self, panel: &mut Panel, live: &LiveGame) {
        let has_begun = !live.game().moves().is_empty();
        if panel.menu_item(Button::new("Redo", 'y').enabled_if(live.can_redo())) || panel.key(Key::Redo) {
            self.current.change(LiveGame::redo);
        }
        if panel.menu_item(Button::new("Resign", 'g').enabled_if(has_begun && live.awaits_human())) {
            self.commands.spawn(ConfirmResign);
        }
        if panel.menu_item(Button::new("Players", 'w').enabled_if(!live.is_unaided)) {
            self.commands.spawn(PlayersDialog);
        }
        // A review shows the owners, and the best moves.
        let may_review = has_begun && self.settings.is_on(Toggle::ShowOwners) && !live.is_unaided;
        if panel.menu_item(Button::new("Review", 'v').enabled_if(may_review)) {
            self.commands.trigger(OpenAnalysis::of(live.game(), live.lineup()));
            if live.players().solo().is_some() && !live.is_helped() {
                self.current.change(LiveGame::note_help);
                self.commands.trigger(Remark("Your game is not over, so it now counts as helped.".into()));
            }
        }
    }
}
