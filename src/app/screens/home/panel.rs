use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};

use super::unfinished;
use crate::app::{
    common::{Ladder, Menu, NewGame, keys_reminder, more},
    navigation::{Chosen, CurrentGame, Dismissed, Entry, HomeCard, OpenGame, PlayAFriend, Screen, StartGame},
    old_ui::{BUTTON, Button, CardPress, Column, Draw, Gui, Key, Landmark, Layout, Panel, theme::*},
    session::{LiveGame, Players},
    settings::Settings,
};

const PITCH: &str = "Grow the tree. Claim its root.";
const CREDIT: &str = "A game by Mark Steere";

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw.in_set(Draw::Screen), pass_keys_on.in_set(Draw::SpareKeys)).run_if(in_state(Screen::Home)),
    );
}

fn draw(
    mut gui: ResMut<Gui>,
    (layout, settings, current): (Res<Layout>, Res<Settings>, CurrentGame),
    entries: Query<(Entity, &Entry)>,
    cards: Query<(Entity, &HomeCard)>,
    mut commands: Commands,
) {
    let (mut panel, mut column, games) = (gui.panel("home"), Column(layout.panel), &*current.games);
    title(&mut panel, layout.top, (layout.is_wide() && column.height() > 480.0).then(|| column.top(44.0)));
    let next = games.next_opponent();
    let begun = games.unfinished().find(|(_, live)| live.players().solo().is_some_and(|(_, level)| level == next));
    let label = if begun.is_some() { format!("Continue against {next}") } else { format!("Play {next}") };
    if panel.button(column.top(52.0), &Button::new(label, 'p').main()) {
        match begun {
            Some((id, _)) => commands.trigger(OpenGame(id)),
            None => commands.trigger(StartGame(LiveGame::new(games.next_size(&settings), Players::against(next)))),
        }
    }

    let entries: Vec<_> =
        entries.iter().sort_by_key::<&Entry, _>(|entry| entry.order).filter(|(_, entry)| entry.is_on_home).collect();
    let buttons: Vec<_> =
        entries.iter().map(|(_, entry)| Button::new(entry.label, entry.key)).chain([more()]).collect();
    match panel.row_of(column.bottom(BUTTON), &buttons).map(|index| entries.get(index)) {
        Some(Some(&(entity, _))) => commands.trigger(Chosen(entity)),
        Some(None) => _ = commands.spawn(Menu),
        None => {}
    }

    panel.list("cards", column.0, |panel| {
        panel.remark();
        if let Some(level) = Ladder::new(games, "Challenge", Some(next)).draw(panel) {
            commands.spawn(NewGame::against(level));
        }
        match panel.grid(2, &[Button::new("Play a friend", '9'), Button::new("Other games", 'n')]) {
            Some(0) => commands.trigger(PlayAFriend),
            Some(_) => _ = commands.spawn(NewGame::default()),
            None => {}
        }
        unfinished::list(panel, games, &mut commands);
        for (entity, home_card) in cards.iter().sort_by_key::<&HomeCard, _>(|card| card.order) {
            match home_card.card.as_ref().and_then(|card| panel.card(card)) {
                Some(CardPress::Open) => commands.trigger(Chosen(entity)),
                Some(CardPress::Dismiss) => commands.trigger(Dismissed(entity)),
                None => {}
            }
        }
    });
}

/// Where there is no room `below` the name, the pitch goes beside it.
fn title(panel: &mut Panel, top: Rect, below: Option<Rect>) {
    let name = panel.line(
        top.shrink2(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        "QBF",
        bold(if below.is_some() { 54.0 } else { 34.0 }),
        TEXT,
    );
    let words = below
        .map_or(top.with_min_x(name.right() + 14.0).shrink2(vec2(0.0, top.height() / 2.0 - 18.0)), |below| {
            below.shrink(2.0)
        });
    panel.line(words, Align2::LEFT_TOP, PITCH, bold(if below.is_some() { 18.0 } else { 15.0 }), TEXT);
    panel.line(words, Align2::LEFT_BOTTOM, CREDIT, regular(13.5), MUTED);
    if below.is_some() {
        keys_reminder(panel, words.with_min_y(words.bottom() - 16.0));
    }
    panel.gui.outline.status = format!("QBF. {PITCH} {CREDIT}.");
    panel.landmark(Landmark::text(panel.gui.outline.status.clone(), top));
}

/// A key that belongs to a game goes to the last one played.
fn pass_keys_on(mut gui: ResMut<Gui>, current: CurrentGame, mut commands: Commands) {
    let Some((id, _)) = current.get() else { return };
    let mut panel = gui.panel("game keys");
    for key in "uyhwgvfsd".chars().map(Key::Char).chain([Key::Undo, Key::Redo]) {
        if panel.key(key) {
            commands.trigger(OpenGame(id));
            panel.gui.press_key_later(key);
        }
    }
}
