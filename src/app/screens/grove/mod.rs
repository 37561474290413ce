//! The grove: each finished game as the tree that it grew, beside the record against each opponent.

mod record;
mod trees;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui, vec2},
};

use self::trees::Grove;
use crate::{
    app::{
        board::BoardView,
        common::{NewGame, ShownRecord},
        frame::Step,
        language::Language,
        navigation::{Screen, Tab, Tabs},
        platform::Device,
        session::Games,
        ui::{Action, Draw, GAP, Gui, Icon, Layout, Lettering, Room, TARGET, widgets::*},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<Games>.or_eager(resource_changed::<Language>).or_eager(resource_changed::<Device>);
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Games>);
    app.init_resource::<Grove>()
        .add_plugins(record::plugin)
        .add_systems(Startup, add_tab)
        .add_systems(Update, show.run_if(is_stale).in_set(Screen::Grove).in_set(Step::Show))
        .add_systems(Update, trees::plant.run_if(in_state(Screen::Grove).and_then(has_changed)).in_set(Step::Paint))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Screen::Grove).in_set(Draw::Screen));
}

fn add_tab(mut commands: Commands) {
    commands.spawn(Tab {
        order: 3,
        screen: Screen::Grove,
        label: say!("grove-tab"),
        icon: Icon::Grove,
        key: Some('l'),
    });
}

fn show(games: Res<Games>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    view.set_if_neq(BoardView { room: Room::Page, ..default() });
    record.set_if_neq(ShownRecord(games.past().next().map(|latest| latest.lineup.record(&latest.game))));
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, grove: Res<Grove>, games: Res<Games>, tabs: Tabs) {
    if layout.is_wide() {
        ScrollArea::vertical().auto_shrink(false).show(&mut gui.area("grove's stage", layout.stage), |ui| {
            heading(ui);
            grove.draw(ui);
        });
    }
    let body = |ui: &mut Ui| {
        if layout.is_wide() {
            ui.headline(&say!("grove-record"));
            record::list(ui, &games, |action| action);
        } else {
            heading(ui);
            ui.card(&record::summary(&games));
            grove.draw(ui);
        }
    };
    gui.panel("grove", layout.panel, body, |ui| {
        let next = games.next_opponent();
        let play = Action::open(say!("grove-play", opponent = next), NewGame::against(next));
        ui.horizontal(|ui| {
            let room = vec2(ui.available_width() - TARGET - GAP, TARGET);
            ui.allocate_ui(room, |ui| ui.action(&play.icon(Icon::Play).key('c').main()));
            ui.icon_button(&Action::more());
        });
        tabs.draw(ui);
        record::offer_keys(ui);
    });
}

fn heading(ui: &mut Ui) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.announce(&say!("grove-title"), Lettering::Title, ui.look().theme.text);
        ui.caption(&say!("grove-motto"));
    });
}
