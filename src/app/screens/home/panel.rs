//! The Play tab's panel.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, AtomLayout, Frame, Galley, Margin, Ui, vec2},
};

use super::opponent::OpponentCard;
use crate::{
    app::{
        common::{ChangeSetting, LanguagesDialog, NewGame, SettingsDialog},
        navigation::{FindOpponent, HomeCards, OpenGame, Place, PlayAFriend, Screen, Tabs},
        session::Games,
        theme::Theme,
        ui::{Action, Draw, Gui, Icon, Key, Layout, Lettering, Priority, TARGET, WindowClass, widgets::*},
    },
    words::{Message, say},
};

/// Undo, Redo, Hint, Players, Resign, Review, Tree view, Switch and Stay Blue.
const GAME_KEYS: &str = "uyhwgvfsd";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw, offer_the_last_game).in_set(Draw::Screen).in_set(Screen::Home));
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, opponent: OpponentCard, cards: Query<&HomeCards>, tabs: Tabs) {
    let groups: Vec<_> = cards.iter().sort_by_key::<&HomeCards, _>(|group| group.order).collect();
    let (urgent, others): (Vec<&Card>, Vec<_>) =
        groups.iter().flat_map(|group| &group.cards).partition(|card| card.is_urgent);
    let body = |ui: &mut Ui| {
        Frame::new().inner_margin(Margin { left: 6, ..Margin::ZERO }).show(ui, masthead);
        opponent.draw(ui);
        // What asks for attention must not be below the fold.
        opponent.extras().for_each(|card| ui.card(&card));
        urgent.into_iter().for_each(|card| ui.card(card));
        if layout.class == WindowClass::Short {
            opponent.portraits(ui);
        }
        let invite = Action::new(say!("home-invite"), PlayAFriend).icon(Icon::Link).key('9');
        let find = Action::new(say!("lobby-find"), FindOpponent).icon(Icon::Online).key('0');
        tiles(ui, [(invite.with_id("invite-a-friend"), say!("home-invite-detail")), (find, say!("lobby-find-detail"))]);
        others.into_iter().for_each(|card| ui.card(card));
        let other_games = Action::open(say!("home-other-games"), NewGame::default()).icon(Icon::People).key('n');
        ui.card(&Card::new(other_games.with_id("new-game"), say!("home-other-games-detail")));
        ui.card(&opponent.even_match());
    };
    gui.panel("home", layout.panel, body, |ui| tabs.draw(ui));
}

fn masthead(ui: &mut Ui) {
    let theme = &ui.look().theme;
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.horizontal(|ui| {
        ui.set_min_height(TARGET);
        ui.allocate_ui(vec2(ui.available_width() - 4.0 * TARGET, TARGET), |ui| {
            ui.set_min_width(ui.available_width());
            let lettering = if ui.window_class() == WindowClass::Short { Lettering::Title } else { Lettering::Display };
            ui.write(&Message::verbatim("QBF"), lettering, theme.text);
        });
        ui.icon_button(&LanguagesDialog::action());
        ui.icon_button(&next_theme(theme));
        ui.icon_button(&SettingsDialog::action());
        ui.icon_button(&Action::more());
    });
    ui.announce(&say!("home-pitch"), Lettering::Small, theme.muted);
}

fn next_theme(current: &Theme) -> Action {
    let mut later = Theme::all().iter().skip_while(|theme| theme.id != current.id).skip(1);
    let next = later.next().or(Theme::all().first()).unwrap_or(current);
    Action::new(say!("home-next-theme", theme = next.name()), ChangeSetting::Theme(next.id)).icon(Icon::Theme)
}

/// Two cards side by side, as tall as the taller. Each has its icon above its words.
fn tiles(ui: &mut Ui, tiles: [(Action, Message); 2]) {
    let frame = ui.card_frame();
    let margins = frame.total_margin().sum();
    ui.columns_const(|columns: &mut [Ui; 2]| {
        let width = columns[0].available_width();
        let words = tiles.each_ref().map(|(action, detail)| tile_words(&columns[0], action, detail, width - margins.x));
        let size = vec2(width, words[0].size().y.max(words[1].size().y) + margins.y);
        for ((ui, words), (action, _)) in columns.iter_mut().zip(words).zip(&tiles) {
            ui.pressable(AtomLayout::new(words).frame(frame).min_size(size).align2(Align2::LEFT_TOP), action);
        }
    });
}

fn tile_words(ui: &Ui, action: &Action, detail: &Message, width: f32) -> Arc<Galley> {
    let theme = &ui.look().theme;
    let icon = action.icon.map(Icon::glyph).unwrap_or_default();
    let mut words = ui.joined([
        Lettering::Name.text(icon + "\n").color(theme.accent).line_height(Some(28.0)),
        Lettering::Strong.text(ui.say(&action.label) + "\n").color(theme.text).line_height(Some(20.0)),
        Lettering::Small.text(ui.say(detail)).color(theme.muted),
    ]);
    words.wrap.max_width = width;
    ui.painter().layout_job(words)
}

/// A key that belongs to a game only opens the last one, so that nothing happens to a game that is out of sight.
fn offer_the_last_game(gui: Res<Gui>, layout: Res<Layout>, place: Res<Place>, games: Res<Games>) {
    let Some(id) = place.game.filter(|id| games.live.contains_key(id)) else { return };
    let open = Action::new(say!("home-last-game"), OpenGame(id)).priority(Priority::Low);
    gui.area("game keys", layout.window).offer_key(open.keys(GAME_KEYS.chars()).keys([Key::Undo, Key::Redo]));
}
