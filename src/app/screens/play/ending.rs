//! The card at the end of a game: who won and why, and the natural next step.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, StrokeKind},
};

use super::{move_list, seats};
use crate::{
    app::{
        common::{Ladder, Menu, NewGame, RecordDialog, more},
        navigation::{CurrentGame, Go, OpenAnalysis, Screen, StartGame},
        session::{Games, LiveGame, Players},
        settings::Settings,
        ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout, Words, theme::*},
    },
    engine::Level,
    rules::{Colour, Ending, Game, Outcome},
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
    settings: Res<Settings>,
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
    seats::draw(&mut panel, &layout, &mut column, &live, None, &mut commands);
    let (step, is_roomy) = (next_step(&live, outcome, &current.games), column.0.width() > 400.0);
    let [home, review, rematch, share, menu] = panel.row(
        column.bottom(BUTTON),
        [
            Button::new("Home", 'q'),
            Button::new("Review", 'v').shown_if(step != NextStep::TurningPoint),
            Button::new("Rematch", 'a').shown_if(step != NextStep::Rematch),
            Button::new("Share", 'r').shown_if(is_roomy || !matches!(step, NextStep::Opponent(_))),
            more(),
        ],
    );

    let has_ladder = live.players().solo().is_some() && column.height() > 240.0 && column.0.width() >= 364.0;
    let card = column.top(if has_ladder { 270.0 } else { 200.0 });
    panel.ui.painter().rect(card, RADIUS + 2.0, SHEET, (2.0, GOLD), StrokeKind::Inside);
    let mut inside = Column(card.shrink(if card.height() > 180.0 { 10.0 } else { 6.0 }));
    let main = match step {
        NextStep::Opponent(level) => Button::new(format!("Next: play {level}"), 'c'),
        NextStep::TurningPoint => Button::new("See where it turned", 'v'),
        NextStep::Rematch => Button::new("Rematch", 'a'),
    };
    let is_taken = panel.button(inside.bottom(BUTTON), &main.main());
    let ladder = Ladder::new(&current.games, "Challenge", Some(current.games.next_opponent()));
    if let Some(level) =
        has_ladder.then(|| panel.list("ladder", inside.bottom(LADDER), |panel| ladder.draw(panel))).flatten()
    {
        commands.spawn(NewGame::against(level));
    }
    let size = if inside.height() > 110.0 { 27.0 } else { 22.0 };
    panel.aligned_status(inside.0, &words(&live, outcome), (bold(size), GOLD), Align::Center);
    move_list::draw(&panel, column.0, live.game());

    let mut start = |lineup| commands.trigger(StartGame(LiveGame::starting_from(Game::new(settings.size), lineup)));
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

fn words(live: &LiveGame, Outcome { winner, ending }: Outcome) -> Words {
    let (game, lineup) = (live.game(), live.lineup());
    let seat = game.seat_of(winner);
    let why = match (ending, winner) {
        (Ending::Resignation, _) => format!("{} resigned.", !winner),
        (Ending::Time, _) => format!("{} ran out of time.", !winner),
        (Ending::NoOpenSquare, _) => "no square is open, and the lit branches carry the root.".into(),
        (_, Colour::Blue) => "no move can take the lit branch back, and it carries the root.".into(),
        (_, Colour::Red) => "every branch of the root is Red’s, and no move can take one.".into(),
    };
    let verb = if lineup.is_you(seat) { "win" } else { "wins" };
    let ladder =
        if live.is_helped() && lineup.is_you(seat) { " It was helped, so the ladder stays as it is." } else { "" };
    Words::new(
        lineup.result(game).unwrap_or_default(),
        format!("{} {verb} as {winner}: {why}{ladder}", lineup.last_mover(seat)),
    )
}
