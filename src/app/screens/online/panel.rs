//! The panel of an online game.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    dialogs::{ConfirmResign, Greetings},
    ending,
    invitation::InvitationDialog,
    table::Table,
    words,
};
use crate::{
    app::{
        board::Scene,
        common::{
            Menu,
            game::{Seats, move_list},
            more,
        },
        navigation::{Go, Screen},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout, Panel},
        platform::PlatformRequest,
        session::LiveGame,
        settings::Settings,
    },
    online::{Act, Delivery, MoveBack, OnlineGame, Role},
    record::link_fragment,
    rules::{Move, Seat, Square},
};

/// The question of the moment.
#[derive(Clone, Copy)]
enum Choice {
    Confirm(Square),
    MoveBack,
    Switch,
    Claim,
    Trouble,
    Invite,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Online)));
}

fn draw(mut gui: ResMut<Gui>, layout: Res<Layout>, scene: Res<Scene>, settings: Res<Settings>, mut table: Table) {
    let Some((online, live)) = &table.get() else { return };
    gui.outline.invite = online.invitation().to_string();
    let (mut panel, mut column) = (gui.panel("online"), Column(layout.panel));
    let holder = live.game().position().root_owner().filter(|_| scene.shows_owners);
    let [first, second] = [Seat::First, Seat::Second].map(|seat| online.time_left(seat, **table.remote.now));
    Seats { live, holder, times: first.zip(second).map(Into::into), are_buttons: false }.draw(
        &mut panel,
        &layout,
        &mut column,
    );
    if let Some(outcome) = live.game().outcome() {
        ending::draw(&mut panel, &mut column, &mut table, online, live, outcome);
    } else {
        let (row, choice) = (column.bottom(BUTTON), choice(&table, online, live));
        let (status, answers) = layout.words_and_choices(&mut column, 110.0, choice.is_some());
        panel.status(status, &words::during_play(&table.remote.client, online, live, &settings));
        if let Some(choice) = choice {
            answer(&mut panel, answers, &mut table, choice, online, live);
        }
        tools(&mut panel, row, &mut table, online);
    }
    if panel.menu_item(Button::new("Invitation", 'w')) {
        table.commands.spawn(InvitationDialog::default());
    }
    move_list::draw(&panel, column.0, live.game());
}

fn choice(table: &Table, online: &OnlineGame, live: &LiveGame) -> Option<Choice> {
    Some(match live.pending {
        Some(square) => Choice::Confirm(square),
        None if online.move_back() == Some(MoveBack::FriendAsks) => Choice::MoveBack,
        None if online.is_my_turn() && live.asks_switch() => Choice::Switch,
        None if table.remote.client.trouble(online.id()).is_some() => Choice::Trouble,
        None if table.can(Act::ClaimTime) => Choice::Claim,
        None if online.role() == Role::Inviting => Choice::Invite,
        None => return None,
    })
}

fn answer(panel: &mut Panel, rect: Rect, table: &mut Table, choice: Choice, online: &OnlineGame, live: &LiveGame) {
    let has_waiting_move = matches!(table.remote.client.delivery(online.id()), Some(Delivery::Waiting(_)));
    let alone = |button| [button, Button::plain("").shown_if(false)];
    let buttons = match choice {
        Choice::Confirm(_) => [Button::new("Confirm", 'c').main(), Button::new("Cancel", 'x')],
        Choice::MoveBack => [Button::new("Allow it", 'c'), Button::new("Say no", 'x')],
        Choice::Switch => [Button::new("Switch to Red", 's'), Button::new("Stay Blue", 'd')],
        Choice::Trouble => {
            [Button::new("Try again", 'c'), Button::new("Send it by hand", 's').shown_if(has_waiting_move)]
        }
        Choice::Claim => alone(Button::new("Claim the win on time", 'c').main()),
        Choice::Invite => alone(Button::new("Show the invitation", 'c')),
    };
    let is_escaped = matches!(choice, Choice::Confirm(_)) && panel.key(Key::Escape);
    let is_first = match panel.row(rect, buttons) {
        [false, false] if !is_escaped => return,
        [first, _] => first,
    };
    match (choice, is_first) {
        (Choice::Confirm(square), true) => table.act(Act::Play(Move::Place(square))),
        (Choice::Confirm(_), false) => table.choose(|turn| turn.pending = None),
        (Choice::MoveBack, true) => table.act(Act::GrantBack),
        (Choice::MoveBack, false) => table.act(Act::RefuseBack),
        (Choice::Switch, true) => table.act(Act::Play(Move::Swap)),
        (Choice::Switch, false) => table.choose(|turn| turn.stays_blue = true),
        (Choice::Trouble, true) => table.remote.client.refresh(),
        (Choice::Trouble, false) => {
            let (fragment, text) = (Some(link_fragment(live.game())), live.lineup().record(live.game()).to_string());
            table.commands.write_message(PlatformRequest::Share { fragment, text });
        }
        (Choice::Claim, _) => table.act(Act::ClaimTime),
        (Choice::Invite, _) => _ = table.commands.spawn(InvitationDialog::default()),
    }
}

/// The row that stays put.
fn tools(panel: &mut Panel, rect: Rect, table: &mut Table, online: &OnlineGame) {
    let (has_seat, has_friend) = (online.seat().is_some(), online.role() == Role::Playing);
    let may_ask = has_friend && table.can(Act::AskBack);
    let [home, back, greet, menu] = panel.row(
        rect,
        [
            Button::new("Home", 'q'),
            Button::new("Move back", 'u').enabled_if(may_ask).shown_if(has_seat),
            Button::new("Greet", 'y').shown_if(has_seat),
            more(),
        ],
    );
    let resign =
        panel.menu_item(Button::new("Resign", 'g').enabled_if(has_friend && table.can(Act::Resign)).shown_if(has_seat));
    match () {
        () if home => table.commands.trigger(Go(Screen::Home)),
        () if back || may_ask && panel.key(Key::Undo) => table.act(Act::AskBack),
        () if greet => _ = table.commands.spawn(Greetings),
        () if resign => _ = table.commands.spawn(ConfirmResign),
        () if menu => _ = table.commands.spawn(Menu),
        () => {}
    }
}
