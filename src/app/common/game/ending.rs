//! The card at the end of a game: who won and why, over the natural next step.

use bevy_egui::egui::{Align, Rect, StrokeKind};

use crate::{
    app::{
        old_ui::{BUTTON, Button, Column, Panel, Words, theme::*},
        session::LiveGame,
    },
    rules::{Colour, Ending, Outcome},
};

/// Draws the card, with whatever `middle` takes from the room above its button. Returns whether that was pressed.
pub fn card(
    panel: &mut Panel,
    card: Rect,
    words: &Words,
    main: Button,
    middle: impl FnOnce(&mut Panel, &mut Column),
) -> bool {
    panel.ui.painter().rect(card, RADIUS + 2.0, SHEET, (2.0, GOLD), StrokeKind::Inside);
    let mut inside = Column(card.shrink(if card.height() > 180.0 { 10.0 } else { 6.0 }));
    let is_pressed = panel.button(inside.bottom(BUTTON), &main.main());
    middle(panel, &mut inside);
    let size = if inside.height() > 110.0 { 27.0 } else { 22.0 };
    panel.aligned_status(inside.0, words, (bold(size), GOLD), Align::Center);
    is_pressed
}

/// The result and its cause, and then a `note`.
pub fn words(live: &LiveGame, Outcome { winner, ending }: Outcome, note: &str) -> Words {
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
    let detail = format!("{} {verb} as {winner}: {why} {note}", lineup.last_mover(seat));
    Words::new(lineup.result(game).unwrap_or_default().to_string(), detail.trim_end())
}
