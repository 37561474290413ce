//! The strip that says, on any other screen, that an online game's clock is running.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, AtomExt, AtomLayout, Frame, Margin},
};

use crate::{
    app::{
        frame::Step,
        navigation::{Banner, OpenOnlineGame, Place},
        platform::{Alarm, Now, Presence},
        remote::{SharedClient, is_shown},
        ui::{Action, Draw, Gui, Icon, Layout, Lettering, widgets::*},
    },
    online::{self, OnlineId},
    rules::clock::{face, until_face_changes},
    words::say,
};

/// Of the games on the clock that are not on the screen, the one in most need.
#[derive(Resource, Default, PartialEq)]
struct Elsewhere(Option<RunningGame>);

#[derive(Clone, Copy, PartialEq)]
struct RunningGame {
    id: OnlineId,
    /// When the player's time is gone, if it is their turn.
    deadline: Option<online::Time>,
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<SharedClient>.or_eager(resource_changed::<Place>);
    app.init_resource::<Elsewhere>()
        .add_systems(Update, (choose.run_if(has_changed), count_down).chain().after(Step::Show).before(Step::Arrange))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Shared));
}

fn choose(client: Res<SharedClient>, place: Res<Place>, mut elsewhere: ResMut<Elsewhere>) {
    let live = client.games().filter(|&(id, game)| game.seat().is_some() && game.is_live() && !is_shown(&place, id));
    let running = live.map(|(id, game)| RunningGame { id, deadline: game.deadline() });
    elsewhere.set_if_neq(Elsewhere(running.min_by_key(|game| (game.deadline.is_none(), game.deadline))));
}

fn count_down(
    elsewhere: Res<Elsewhere>,
    now: Res<Now>,
    presence: Res<Presence>,
    mut banner: ResMut<Banner>,
    mut alarm: Alarm,
) {
    let left = elsewhere.0.and_then(|game| game.deadline).map(|deadline| deadline.since(**now));
    if let Some(left) = left.filter(|left| !left.is_zero() && !presence.is_hidden) {
        alarm.wait_for(until_face_changes(left));
    }
    banner.0 = elsewhere.0.map(|game| {
        let label = match left {
            Some(left) => say!("online-strip-your-move", time = face(left)),
            None => say!("online-strip-their-move"),
        };
        Action::new(label, OpenOnlineGame(game.id)).with_id("online-strip")
    });
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, banner: Res<Banner>, elsewhere: Res<Elsewhere>) {
    let Some(action) = &banner.0 else { return };
    let mut ui = gui.area("banner", layout.warning);
    let theme = &gui.look().theme;
    let is_urgent = elsewhere.0.is_some_and(|game| game.deadline.is_some());
    let (fill, ink) = if is_urgent { (theme.accent, theme.on_accent) } else { (theme.raised, theme.text) };
    let icon = Lettering::Headline.text(Icon::Clock.glyph()).color(ink);
    let label = Lettering::Strong.text(ui.say(&action.label)).color(ink).atom_shrink(true);
    let strip = AtomLayout::new((icon, label))
        .frame(Frame::new().fill(*fill).inner_margin(Margin::symmetric(8, 0)))
        .min_size(ui.available_size())
        .align2(Align2::CENTER_CENTER);
    ui.pressable(strip, action);
}
