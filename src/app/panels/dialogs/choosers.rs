//! The dialogs in which things are chosen: a new game, the players and the settings.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        layout::BUTTON,
        model::{Action, Dialog, MasterTime, Pace, Player, Players, Setup, Toggle},
        panels::{
            kit::{Kit, next_row},
            theme::*,
        },
    },
    engine::Level,
    rules::{Seat, Size},
};

pub fn new_game(ui: &mut Ui, kit: &mut Kit, setup: Setup) {
    if kit.view.table.in_progress() {
        kit.paragraph(ui, "A game is in progress. Starting another abandons it.", regular(15.0), GOLD);
    }
    let redraft = |setup| Action::Show(Dialog::NewGame(setup));
    sizes(ui, kit, "Board", setup.size, |size| redraft(Setup { size, ..setup }));
    for (seat, role) in [(Seat::First, "Places the root"), (Seat::Second, "May switch")] {
        player(ui, kit, role, seat, setup.players, |players| redraft(Setup { players, ..setup }));
    }
}

pub fn players(ui: &mut Ui, kit: &mut Kit) {
    let table = kit.view.table;
    for seat in [Seat::First, Seat::Second] {
        player(ui, kit, &table.game.colour_of(seat).to_string(), seat, table.players, Action::SetPlayers);
    }
    kit.paragraph(ui, "A change takes effect at once.", regular(13.5), MUTED);
}

pub fn settings(ui: &mut Ui, kit: &mut Kit) {
    use Toggle::*;
    let settings = kit.view.settings;
    toggles(ui, kit, &[ShowOwners, ConfirmMoves, Sound, ColourBlind, ReducedMotion]);
    kit.paragraph(ui, "Aids (the first two need Show owners)", bold(13.5), MUTED);
    toggles(ui, kit, &[DimDead, MarkRootTakers, ShowClosing]);
    sizes(ui, kit, "Board of the next game", settings.size, Action::SetSize);
    let times =
        MasterTime::ALL.map(|time| (time.label().into(), time == settings.master_time, Action::SetMasterTime(time)));
    captioned(ui, kit, "Master’s thinking time", times);
    let paces = Pace::ALL.map(|pace| (pace.label().into(), pace == settings.pace, Action::SetPace(pace)));
    captioned(ui, kit, "Pace between two computers", paces);
}

fn toggles(ui: &mut Ui, kit: &mut Kit, toggles: &[Toggle]) {
    let rows = next_row(ui, BUTTON * toggles.len() as f32);
    for (index, &toggle) in toggles.iter().enumerate() {
        let top = rows.top() + BUTTON * index as f32;
        kit.toggle(ui, rows.with_min_y(top).with_max_y(top + BUTTON), toggle);
    }
}

fn captioned(ui: &mut Ui, kit: &mut Kit, caption: &str, options: impl IntoIterator<Item = (String, bool, Action)>) {
    kit.paragraph(ui, caption, bold(13.5), MUTED);
    let row = next_row(ui, BUTTON);
    kit.choice(ui, row, caption, options.into_iter());
}

fn sizes(ui: &mut Ui, kit: &mut Kit, caption: &str, chosen: Size, choose: impl Fn(Size) -> Action) {
    captioned(ui, kit, caption, Size::ALL.map(|size| (format!("{size}×{size}"), size == chosen, choose(size))));
}

/// Human or a level for one seat, in two rows where one would make the choices too small to tap.
fn player(ui: &mut Ui, kit: &mut Kit, role: &str, seat: Seat, players: Players, choose: impl Fn(Players) -> Action) {
    let name = match players[seat] {
        Player::Human => "a human".to_owned(),
        Player::Computer(level) => format!("{level}, level {}", level.number()),
    };
    kit.paragraph(ui, &format!("{role}: {name}"), bold(13.5), MUTED);
    let all: Vec<_> = [Player::Human].into_iter().chain(Level::all().map(Player::Computer)).collect();
    let per_row = if ui.available_width() >= BUTTON * all.len() as f32 { all.len() } else { all.len().div_ceil(2) };
    for some in all.chunks(per_row) {
        let options = some.iter().map(|&player| {
            let label = if let Player::Computer(level) = player { level.number().to_string() } else { "Human".into() };
            (label, player == players[seat], choose(players.with(seat, player)))
        });
        let row = next_row(ui, BUTTON);
        kit.choice(ui, row, role, options);
    }
}
