//! The cards that say who plays which colour, and the heading that takes their place away from the table.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::{
    kit::{Kit, line, touched},
    theme::*,
};
use crate::{
    app::{
        model::{Action, Activity, Dialog, LESSONS, Player, Source},
        view::{Scene, grade_name},
    },
    rules::{Colour, Seat},
};

pub fn draw(ui: &Ui, kit: &mut Kit, cards: [Rect; 2], scene: &Scene) {
    if !cards[0].is_positive() {
        return;
    }
    if kit.view.is_playing() {
        card(ui, kit, cards[0], Seat::First, scene);
        card(ui, kit, cards[1], Seat::Second, scene);
    } else {
        heading(ui, kit, cards[0]);
    }
}

fn card(ui: &Ui, kit: &mut Kit, rect: Rect, seat: Seat, scene: &Scene) {
    let (game, players) = (&kit.view.table.game, kit.view.table.players);
    let colour = game.colour_of(seat);
    let is_up = game.outcome().map_or(game.seat_to_move() == seat, |outcome| outcome.winner == colour);
    let standing = match () {
        () if is_up && game.is_over() => format!("{colour}, wins"),
        () if is_up => format!("{colour}, to move"),
        () if scene.owners && !game.is_over() && scene.position.root_owner() == Some(colour) => {
            format!("{colour}, owns the root")
        }
        () => colour.to_string(),
    };
    let name = players.name(seat);
    let response = kit.press(ui, rect, &format!("{name}: {standing}"), Some(Action::Show(Dialog::Players)), None);
    ui.painter().rect(
        rect,
        RADIUS,
        touched(CARD, &response),
        (if is_up { 2.0 } else { 0.0 }, GOLD),
        StrokeKind::Inside,
    );

    if rect.width() < 250.0 {
        kit.chip(ui, rect.left_center() + vec2(18.0, -1.0), 10.0, colour);
        let words = rect.shrink2(vec2(6.0, 6.0)).with_min_x(rect.left() + 35.0);
        line(ui, words, Align2::LEFT_TOP, name, bold(14.0), TEXT);
        line(ui, words, Align2::LEFT_BOTTOM, &standing, regular(11.5), MUTED);
        return;
    }
    kit.chip(ui, rect.left_center() + vec2(28.0, -1.0), 13.0, colour);
    let words = rect.shrink2(vec2(16.0, 0.0)).with_min_x(rect.left() + 52.0);
    let named = line(ui, words, Align2::LEFT_CENTER, name, bold(16.0), TEXT);
    let stood = line(ui, words.with_min_x(named.right() + 8.0), Align2::RIGHT_CENTER, &standing, regular(13.5), MUTED);
    let between = words.with_min_x(named.right() + 8.0).with_max_x(stood.left());
    if let (Player::Computer(level), true) = (players[seat], between.width() > 50.0) {
        line(
            ui,
            between.translate(vec2(0.0, 1.0)),
            Align2::LEFT_CENTER,
            &format!("level {}", level.number()),
            regular(12.5),
            MUTED,
        );
    }
}

fn heading(ui: &Ui, kit: &Kit, rect: Rect) {
    let (title, aside) = match kit.view.activity {
        Activity::Play => return,
        Activity::Lesson(lesson) => {
            (lesson.plan().title.clone(), format!("Lesson {} of {}", lesson.index + 1, LESSONS.len() + 1))
        }
        Activity::Review(review) => {
            let side = |colour| format!("{} ({colour})", review.players.name(review.game.seat_of(colour)));
            ("Review".to_owned(), format!("{} v {}", side(Colour::Red), side(Colour::Blue)))
        }
        Activity::Exercise(exercise) => {
            let title = match &exercise.source {
                Source::Puzzle { day: Some(_), .. } => "Daily puzzle".to_owned(),
                Source::Puzzle { puzzle, .. } => format!("{} puzzle", grade_name(puzzle.grade)),
                Source::Mistake { review, index } => format!("Mistake {} of {}", index + 1, review.mistakes().count()),
            };
            (title, format!("You are {}", exercise.colour))
        }
    };
    ui.painter().rect_filled(rect, RADIUS, CARD);
    let words = rect.shrink2(vec2(12.0, 0.0));
    let titled = line(ui, words.with_max_x(words.right() - 80.0), Align2::LEFT_CENTER, &title, bold(16.0), GOLD);
    line(ui, words.with_min_x(titled.right() + 8.0), Align2::RIGHT_CENTER, &aside, regular(13.5), MUTED);
}
