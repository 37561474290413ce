//! The panels beside or around the board.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::{
    formula, graph,
    kit::{Kit, Landmark, line, wrapped},
    move_list, seats,
    theme::*,
};
use crate::app::{
    layout::{BUTTON, GAP, Layout},
    model::{Action, Activity, Reaction, Toggle},
    view::{Button, Scene, Status, confirm_step},
};

const BANNER: f32 = 60.0;

pub fn draw(ui: &mut Ui, kit: &mut Kit, layout: &Layout, scene: &Scene, status: &Status) {
    let view = kit.view;
    let controls = view.screen_controls();
    title(ui, layout.title);
    seats::draw(ui, kit, layout.seats, scene);

    let (mut words, mut spare, mut choices) = (layout.status, layout.spare, controls.choices);
    let offers_tutorial = view.offers_tutorial() && !view.focus.formula_open;
    // Where the offer must borrow Confirm's place, it leaves with the first move, or a double tap would take it up.
    if offers_tutorial && choices.is_empty() && spare.height() < BANNER && view.game().moves().is_empty() {
        choices = vec![
            Button::plain("New? Learn in 5 minutes", Action::Lesson(0)).main(true),
            Button::plain("No thanks", Action::DeclineTutorial),
        ];
    } else if choices.is_empty() && view.confirms() && layout.is_wide {
        // Holding their place keeps the list below from jumping with every move.
        choices = confirm_step().map(|button| button.when(false)).into();
    } else if choices.is_empty() && layout.is_wide && layout.graph == Rect::ZERO && spare.is_positive() {
        spare = spare.union(layout.choices);
    } else if choices.is_empty() {
        words = words.union(layout.choices);
    }
    status_line(ui, kit, words, status);
    kit.row(ui, layout.choices, &choices);
    kit.row(ui, layout.tools, &controls.tools);
    if layout.toggles.is_positive() {
        let (upper, lower) = layout.toggles.split_top_bottom_at_fraction(0.5);
        kit.toggle(ui, upper, Toggle::ShowOwners);
        kit.toggle(ui, lower, Toggle::ConfirmMoves);
    }
    if let (Activity::Review(review), true) = (view.activity, layout.graph.height() > 24.0) {
        graph::draw(ui, kit, layout.graph, review);
    }

    if offers_tutorial && layout.spare.height() >= BANNER {
        tutorial_banner(ui, kit, spare.with_min_y(spare.bottom() - BANNER));
        spare.max.y -= BANNER + GAP;
    }
    if view.focus.formula_open {
        formula::draw(ui, kit, spare, scene);
    } else if let Activity::Lesson(lesson) = view.activity {
        syllabus(ui, kit, layout.spare, lesson.index);
    } else if spare.height() >= 36.0 {
        move_list::draw(ui, kit, spare);
    }
    if let Some(notice) = view.notices.current() {
        let top = [layout.title, layout.seats[0], layout.status].into_iter().find(Rect::is_positive);
        notice_banner(ui, kit, top.filter(|_| spare.height() < BANNER).unwrap_or(spare), notice);
    }
}

fn title(ui: &Ui, rect: Rect) {
    if !rect.is_positive() {
        return;
    }
    let (size, mut left) = ((rect.height() * 0.7).round(), rect.left() + 2.0);
    for letter in ["Q", "B", "F"] {
        left = line(ui, rect.with_min_x(left), Align2::LEFT_CENTER, letter, bold(size), TEXT).right() + size * 0.08;
    }
    let rest = rect.with_min_x(left + GAP).translate(vec2(0.0, size * 0.19));
    line(ui, rest, Align2::LEFT_CENTER, "a game by Mark Steere", regular(13.5), MUTED);
}

/// The headline and its detail, in the largest type that fits.
fn status_line(ui: &Ui, kit: &Kit, rect: Rect, status: &Status) {
    let rect = rect.shrink2(vec2(2.0, 0.0));
    let is_lesson = matches!(kit.view.activity, Activity::Lesson(_));
    let set = |size: f32| {
        let (detail_size, detail_colour) = if is_lesson { (size - 1.0, TEXT) } else { (size - 3.0, MUTED) };
        [
            wrapped(ui, &status.headline, bold(size), if is_lesson { GOLD } else { TEXT }, rect.width()),
            wrapped(ui, &status.detail, regular(detail_size.max(11.0)), detail_colour, rect.width()),
        ]
    };
    let fits = |size: &f32| set(*size).iter().map(|galley| galley.size().y).sum::<f32>() <= rect.height();
    let mut parts = set([18.0, 17.0, 16.0, 15.0, 14.0, 13.0].into_iter().find(fits).unwrap_or(12.0));
    // A lesson teaches first and asks after.
    if matches!(kit.view.activity, Activity::Lesson(lesson) if lesson.reaction == Reaction::Waiting) {
        parts.reverse();
    }
    let slack = rect.height() - parts[0].size().y - parts[1].size().y;
    let gap = (slack / 3.0).clamp(0.0, if is_lesson { 10.0 } else { 3.0 });
    let mut at = rect.min + vec2(0.0, gap);
    for galley in parts {
        let height = galley.size().y;
        ui.painter().galley(at, galley, TEXT);
        at.y += height + gap;
    }
}

/// Where this lesson stands among the others, if there is room to say.
fn syllabus(ui: &Ui, kit: &Kit, room: Rect, current: usize) {
    const ROW: f32 = 28.0;
    let lessons = kit.view.lessons();
    let card = room.with_min_y(room.bottom() - ROW * lessons.len() as f32 - 2.0 * GAP);
    if room.contains_rect(card) {
        ui.painter().rect_filled(card, RADIUS, CARD);
        for (index, lesson) in lessons.iter().enumerate() {
            let row =
                Rect::from_min_size(card.min + vec2(14.0, GAP + ROW * index as f32), vec2(card.width() - 28.0, ROW));
            let (font, ink) = if index == current { (bold(14.5), TEXT) } else { (regular(14.5), MUTED) };
            line(ui, row, Align2::LEFT_CENTER, &lesson.label, font, ink);
        }
    }
}

fn tutorial_banner(ui: &Ui, kit: &mut Kit, rect: Rect) {
    let words = banner(ui, kit, rect, Button::plain("No thanks", Action::DeclineTutorial));
    let button = Rect::from_center_size(words.right_center() - vec2(40.0, 0.0), vec2(80.0, BUTTON));
    kit.button(ui, button, &Button::plain("Learn", Action::Lesson(0)).main(true));
    let words = words.with_max_x(button.left() - GAP).shrink2(vec2(0.0, 11.0));
    line(ui, words, Align2::LEFT_TOP, "New to QBF?", bold(15.0), TEXT);
    line(ui, words, Align2::LEFT_BOTTOM, "It takes five minutes.", regular(13.0), MUTED);
}

fn notice_banner(ui: &Ui, kit: &mut Kit, room: Rect, notice: &str) {
    let galley = wrapped(ui, notice, regular(13.0), TEXT, room.width() - BUTTON - 14.0);
    let rect = room.with_max_y(room.top() + (galley.size().y + 14.0).max(BUTTON));
    let words = banner(ui, kit, rect, Button::plain("Dismiss", Action::DismissNotice));
    ui.painter().galley(words.left_center() - vec2(0.0, galley.size().y / 2.0), galley, TEXT);
    kit.outline.landmarks.push(Landmark::text(notice, words));
}

/// A card with a cross that closes it. Returns the room left for words.
fn banner(ui: &Ui, kit: &mut Kit, rect: Rect, close: Button) -> Rect {
    ui.interact(rect, ui.id().with(&close.label), bevy_egui::egui::Sense::CLICK);
    ui.painter().rect(rect, RADIUS, SHEET, (1.0, GOLD), StrokeKind::Inside);
    let cross = rect.with_min_x(rect.right() - BUTTON);
    let is_hovered = kit.press(ui, cross, &close.label, Some(close.action), None).hovered();
    line(ui, cross, Align2::CENTER_CENTER, "×", regular(24.0), if is_hovered { TEXT } else { MUTED });
    rect.with_min_x(rect.left() + 14.0).with_max_x(cross.left())
}
