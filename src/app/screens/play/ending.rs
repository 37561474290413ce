//! The panel at the end of a game, and the natural next step.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        common::{
            Ladder, Menu, NewGame, RecordDialog,
            game::{Seats, ending, move_list},
            more,
        },
        navigation::{CurrentGame, Go, OpenAnalysis, Screen, StartGame},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout},
        session::{Clocks, Games, LiveGame, Players},
        settings::Settings,
    },
    engine::Level,
    rules::{Game, Outcome},
};

const LADDER: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Opponent(Level),
    TurningPoint,
    Rematch,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Play)));
}

fn draw(
    mut gui: ResMut<Gui>,
    layout: Res<Layout>,
    (settings, clocks): (Res<Settings>, Res<Clocks>),
    mut current: CurrentGame,
    mut commands: Commands,
) {
    let Some((live, outcome)) = current.get().and_then(|(_, live)| Some((live.clone(), live.game().outcome()?))) else {
        return;
    };
    // The other panel has drawn this frame, if its button has just ended the game.
    if !gui.outline.status.is_empty() {
        return;
    }
    let (mut panel, mut column) = (gui.panel("ending"), Column(layout.panel));
    let times = current.get().and_then(|(id, live)| clocks.get(id, live)).map(|timing| timing.both_left());
    Seats { live: &live, holder: None, times, are_buttons: false }.draw(&mut panel, &layout, &mut column);
    let (step, is_roomy) = (next_step(&live, outcome, &current.games), column.0.width() > 390.0);
    let [home, review, share, rematch, menu] = panel.row(
        column.bottom(BUTTON),
        [
            Button::new("Home", 'q'),
            Button::new("Review", 'v').shown_if(step != NextStep::TurningPoint),
            Button::new("Share", 'r').shown_if(is_roomy || !matches!(step, NextStep::Opponent(_))),
            Button::new("Rematch", 'a').shown_if(step != NextStep::Rematch),
            more(),
        ],
    );

    let has_ladder = live.players().solo().is_some() && column.height() > 240.0 && column.0.width() >= 364.0;
    let card = column.top(if has_ladder { 270.0 } else { 200.0 });
    let main = match step {
        NextStep::Opponent(level) => Button::new(format!("Next: play {level}"), 'c'),
        NextStep::TurningPoint => Button::new("See where it turned", 'v'),
        NextStep::Rematch => Button::new("Rematch", 'a'),
    };
    let is_helped_win = live.is_helped() && live.lineup().is_you(live.game().seat_of(outcome.winner));
    let words =
        ending::words(&live, outcome, if is_helped_win { "It was helped, so the ladder stays as it is." } else { "" });
    let is_taken = ending::card(&mut panel, card, &words, main, |panel, inside| {
        let ladder = Ladder::new(&current.games, "Challenge", Some(current.games.next_opponent()));
        if let Some(level) =
            has_ladder.then(|| panel.list("ladder", inside.bottom(LADDER), |panel| ladder.draw(panel))).flatten()
        {
            commands.spawn(NewGame::against(level));
        }
    });
    move_list::draw(&panel, column.0, live.game());

    let mut start = |lineup| {
        commands.trigger(StartGame(LiveGame::starting_from(Game::new(settings.size), lineup).timed(live.time_control)))
    };
    match Some(step)
        .filter(|_| is_taken)
        .or(review.then_some(NextStep::TurningPoint))
        .or(rematch.then_some(NextStep::Rematch))
    {
        Some(NextStep::Opponent(level)) => start(Players::against(level).into()),
        Some(NextStep::Rematch) => start(live.lineup().rematch()),
        Some(NextStep::TurningPoint) => commands.trigger(OpenAnalysis::of(live.game(), live.lineup())),
        None if home => commands.trigger(Go(Screen::Home)),
        None if share => _ = commands.spawn(RecordDialog),
        None if menu => _ = commands.spawn(Menu),
        None => {}
    }
    if panel.menu_item(Button::new("Undo", 'u').enabled_if(live.can_undo())) || panel.key(Key::Undo) {
        current.change(LiveGame::undo);
    }
}

fn next_step(live: &LiveGame, outcome: Outcome, games: &Games) -> NextStep {
    match live.players().solo() {
        Some((seat, _)) if seat != live.game().seat_of(outcome.winner) => NextStep::TurningPoint,
        Some((_, level)) if games.next_opponent() > level => NextStep::Opponent(games.next_opponent()),
        _ => NextStep::Rematch,
    }
}
