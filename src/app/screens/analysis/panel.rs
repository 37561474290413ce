use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    dialogs::{self, MovesDialog, PlayOn},
    findings::Findings,
    graph, lines,
    retry::Retry,
    studies::{OpenStudy, Study},
    words,
};
use crate::{
    app::{
        common::{Menu, more},
        navigation::{Leave, Screen},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout, Panel, theme::*},
    },
    record::NodeId,
    rules::{Colour, Move},
};

pub fn plugin(app: &mut App) {
    let is_active = in_state(Screen::Analysis).and_then(not(resource_exists::<Retry>));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(is_active));
}

fn draw(
    mut gui: ResMut<Gui>,
    layout: Res<Layout>,
    findings: Res<Findings>,
    mut open: OpenStudy,
    mut commands: Commands,
) {
    let Some((study, node)) = open.get().map(|(study, node)| (study.clone(), node)) else { return };
    let (mut panel, mut column, game) = (gui.panel("analysis"), Column(layout.panel), study.tree.game(node));
    let (tools, steps) = (column.bottom(BUTTON), column.bottom(BUTTON));

    // Where there is no room for both, the graph takes the heading's place.
    let (moves, is_tall) = (study.game.moves().len(), column.height() > 330.0);
    if is_tall || moves == 0 {
        let side = |colour| format!("{} ({colour})", study.lineup.credit(study.game.seat_of(colour)));
        let players =
            if moves == 0 { String::new() } else { format!("{} v {}", side(Colour::Red), side(Colour::Blue)) };
        panel.heading(layout.top, if moves == 0 { "Analysis" } else { "Review" }, &players);
    }
    let graph = (moves > 0).then(|| if is_tall { column.top(76.0) } else { layout.top }).filter(Rect::is_positive);
    let mut target = graph.and_then(|rect| graph::draw(&mut panel, rect, &findings, moves, study.shared_moves(&game)));

    let asks_switch = game.can_swap() && findings.fault_from(&study, &game).is_none();
    let has_choices = column.height() > if asks_switch { 100.0 } else { 150.0 };
    let status = column.top(if has_choices { (column.height() - BUTTON - 8.0).min(108.0) } else { column.height() });
    panel.status(status, &words::about(&study, node, &findings, open.bookmark.seeks_turning_point));
    choices(&mut panel, column.top(BUTTON), &study, node, &findings, &mut open, &mut commands);
    let has_list = column.height() > 56.0;
    let mut pressed = None;
    if has_list {
        panel.ui.painter().rect_filled(column.0, RADIUS, SHEET);
        pressed = panel.list("lines", column.0.shrink(6.0), |panel| lines::draw(panel, &study, &findings, node));
    }
    pressed = step(&mut panel, steps, &study, node).or(pressed);

    let mistake =
        findings.mistakes(&study).find(|&index| index >= game.moves().len()).or(findings.mistakes(&study).next());
    let [exit, retry, play_on, menu] = panel.row(
        tools,
        [
            Button::new("Exit", 'q'),
            Button::new("Retry my mistakes", 'a').enabled_if(mistake.is_some()).shown_if(moves > 0),
            Button::new("Play on", 'p').enabled_if(!game.is_over()),
            more(),
        ],
    );
    if panel
        .menu_item(Button::new("Turning point", 'v').enabled_if(findings.turning_point().is_some()).shown_if(moves > 0))
    {
        target = findings.turning_point();
    }
    edit(&mut panel, &study, node, &mut open);
    match pressed.or(target.map(|count| study.node_after(count))) {
        Some(node) => open.go(node),
        _ if let Some(index) = mistake.filter(|_| retry) => commands.insert_resource(Retry::new(index)),
        _ if panel.menu_item(Button::plain("Moves and variations").shown_if(!has_list)) => {
            _ = commands.spawn(MovesDialog)
        }
        _ if exit => commands.trigger(Leave),
        _ if play_on => _ = commands.spawn(PlayOn),
        _ if menu => _ = commands.spawn(Menu),
        _ => {}
    }
}

fn choices(
    panel: &mut Panel,
    rect: Rect,
    study: &Study,
    node: NodeId,
    findings: &Findings,
    open: &mut OpenStudy,
    commands: &mut Commands,
) {
    let game = study.tree.game(node);
    let better = findings.fault_from(study, &game).map(|fault| fault.best);
    let [try_it, switch, values, note] = panel.row(
        rect,
        [
            Button::new(format!("Try {}", better.map(words::name).unwrap_or_default()), 'c')
                .main()
                .shown_if(better.is_some()),
            Button::new("Switch", 's').shown_if(game.can_swap() && better != Some(Move::Swap)),
            Button::new(if open.bookmark.hides_values { "Show values" } else { "Hide values" }, 'h')
                .shown_if(better.is_none()),
            Button::new(if study.tree.note(node).is_empty() { "Add a note" } else { "Edit the note" }, 'w'),
        ],
    );
    match better.filter(|_| try_it).or(switch.then_some(Move::Swap)) {
        Some(played) => open.play(played),
        None if values => open.bookmark.hides_values ^= true,
        None if note => dialogs::ask_for_note(commands, study, node),
        None => {}
    }
}

fn step(panel: &mut Panel, rect: Rect, study: &Study, node: NodeId) -> Option<NodeId> {
    let (tree, game) = (&study.tree, study.tree.game(node));
    let shared = study.shared_moves(&game);
    let is_aside = shared < game.moves().len() && !study.game.moves().is_empty();
    let targets = [
        ("Start", Key::Home, tree.parent(node).map(|_| tree.start())),
        ("Back", Key::Left, tree.parent(node)),
        ("Forward", Key::Right, tree.children(node).first().copied()),
        if is_aside {
            ("As played", Key::Char('x'), Some(study.node_after(shared)))
        } else {
            ("End", Key::End, Some(tree.end_of_line(node)).filter(|&end| end != node))
        },
    ];
    let pressed = panel.row(
        rect,
        targets.map(|(label, key, target)| Button::plain(label).key(Some(key)).enabled_if(target.is_some())),
    );
    targets.into_iter().zip(pressed).find_map(|((.., target), is_pressed)| target.filter(|_| is_pressed))
}

/// The game as it was played stays in the tree.
fn edit(panel: &mut Panel, study: &Study, node: NodeId, open: &mut OpenStudy) {
    let game = study.tree.game(node);
    let is_aside = study.shared_moves(&game) < game.moves().len();
    if panel.menu_item(Button::new("Delete from here", 'd').enabled_if(is_aside)) {
        open.edit(|tree, node| tree.remove(node));
    }
    let is_main = study.tree.game(study.tree.end_of_line(study.tree.start())).moves().starts_with(game.moves());
    if panel.menu_item(Button::new("Make it the main line", 'g').enabled_if(!is_main)) {
        open.edit(|tree, node| {
            tree.promote(node);
            node
        });
    }
}
