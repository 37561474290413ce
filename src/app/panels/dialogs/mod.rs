//! The sheet that lies over the game screen, and what each dialog puts on it.

mod choosers;
mod pages;
mod past_games;

use bevy_egui::egui::{self, Color32, Context, FocusDirection, Frame, Key, Modal, Rect, ScrollArea, Ui, vec2};

use super::{
    kit::{Kit, column, next_row},
    theme::*,
};
use crate::app::{
    layout::{BUTTON, GAP},
    model::{Action, Dialog},
    view::Button,
};

const WIDEST: f32 = 480.0;
/// How much of a long record the dialog shows before its buttons would leave the screen.
const RECORD_HEIGHT: f32 = 190.0;

pub fn draw(context: &Context, kit: &mut Kit, window: Rect) {
    let dialog = kit.view.dialog;
    if *dialog == Dialog::None {
        return;
    }
    kit.in_dialog = true;
    kit.outline.landmarks.clear();
    let padding = if window.width().min(window.height()) < 420.0 { 12.0 } else { 22.0 };
    let room = window.shrink(6.0 + padding).size();
    let id = egui::Id::new(title(dialog));
    let frame = Frame::new().fill(SHEET).stroke((1.0, RAISED)).corner_radius(16.0).inner_margin(padding - 3.0);
    let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(frame);
    let controls = kit.view.controls();
    let sheet = modal.backdrop_color(Color32::from_black_alpha(215)).show(context, |ui| {
        ui.set_width(room.x.min(WIDEST) + 6.0);
        // The margin inside the scroll area leaves room for the focus ring.
        let inset = Frame::new().inner_margin(3.0);
        inset.show(ui, |ui| kit.paragraph(ui, title(dialog), bold(21.0), TEXT));
        let height = (room.y - 34.0 - BUTTON - 2.0 * GAP).max(BUTTON);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            follow_the_arrows(ui, dialog);
            inset.show(ui, |ui| contents(ui, kit, &controls.tools));
        });
        inset.show(ui, |ui| {
            let row = next_row(ui, BUTTON);
            kit.row(ui, row, &controls.choices);
        });
    });
    if sheet.backdrop_response.clicked() {
        kit.actions.push(Action::Show(Dialog::None));
    }
}

fn title(dialog: &Dialog) -> &'static str {
    match dialog {
        Dialog::None | Dialog::Menu => "More",
        Dialog::NewGame(_) => "New game",
        Dialog::Replace(_) => "Replace your game?",
        Dialog::Resign => "Resign?",
        Dialog::Players => "Players",
        Dialog::Settings => "Settings",
        Dialog::Record => "Record",
        Dialog::Unreadable(_) => "That could not be read",
        Dialog::Rules => "How to play",
        Dialog::Keys => "Keys",
        Dialog::About => "About QBF",
        Dialog::Lessons => "Tutorial",
        Dialog::Puzzles => "Puzzles",
        Dialog::PastGames => "Past games",
        Dialog::PlayOn => "Play on against…",
    }
}

/// The arrows scroll a page of text, and elsewhere step onto the first widget.
fn follow_the_arrows(ui: &Ui, dialog: &Dialog) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let (lines, pages) =
        (presses(Key::ArrowUp) - presses(Key::ArrowDown), presses(Key::PageUp) - presses(Key::PageDown));
    let is_text = matches!(dialog, Dialog::Rules | Dialog::Keys | Dialog::About);
    let distance = 240.0 * pages + if is_text { 60.0 * lines } else { 0.0 };
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    } else if lines != 0.0 && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

fn contents(ui: &mut Ui, kit: &mut Kit, list: &[Button]) {
    let view = kit.view;
    let mut say = |text: &str| kit.paragraph(ui, text, regular(15.0), TEXT);
    match view.dialog {
        Dialog::None | Dialog::Menu => {}
        Dialog::NewGame(setup) => choosers::new_game(ui, kit, *setup),
        Dialog::Replace(table) => {
            let (size, moves) = (table.game.size(), table.game.moves().len());
            let other = if moves == 0 {
                format!("a new {size}×{size} game")
            } else {
                format!("a {size}×{size} game at move {moves}")
            };
            say(&format!("You have an unfinished game. Opening {other} would replace it."));
        }
        Dialog::Resign => say(&format!("{} will win the game.", !view.game().position().turn())),
        Dialog::Players => choosers::players(ui, kit),
        Dialog::Settings => choosers::settings(ui, kit),
        Dialog::Record => record(ui, kit),
        Dialog::Unreadable(fault) => {
            say(fault);
            say("Your game is as it was.");
        }
        Dialog::Rules => pages::rules(ui, kit),
        Dialog::Keys => pages::keys(ui, kit),
        Dialog::About => pages::about(ui, kit),
        Dialog::Lessons => say("Short lessons that you play. Your game waits for you."),
        Dialog::Puzzles if view.puzzles.0.is_empty() && view.focus.remark.is_none() => say("Loading the puzzles…"),
        Dialog::Puzzles => say("In each, exactly one first move wins. Then beat the best defence."),
        Dialog::PastGames => past_games::draw(ui, kit),
        Dialog::PlayOn => say(&format!("You will play {} from this position.", view.game().position().turn())),
    }
    let columns = if matches!(view.dialog, Dialog::Lessons | Dialog::Puzzles) { 1 } else { 2 };
    for buttons in list.chunks(columns) {
        let row = next_row(ui, BUTTON);
        for (index, button) in buttons.iter().enumerate() {
            kit.button(ui, column(row, index, buttons.len()), button);
        }
    }
    if let Some(remark) = &view.focus.remark {
        kit.paragraph(ui, remark, regular(14.0), GOLD);
    }
}

fn record(ui: &mut Ui, kit: &mut Kit) {
    Frame::new().fill(WELL).corner_radius(RADIUS).inner_margin(10.0).show(ui, |ui| {
        let height = RECORD_HEIGHT.min(ui.ctx().viewport_rect().height() * 0.28);
        ScrollArea::vertical().id_salt("record").max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let record = kit.view.record();
            kit.paragraph(ui, record.trim_end(), regular(14.0), TEXT);
        });
    });
}
