//! The panel: the graph, the verdict, the moves, and the ways to step through them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{ScrollArea, Ui, vec2};

use super::{
    commentary::Narration,
    dialogs::{EditNote, MovesDialog, PlayOn},
    editing::{DeleteLine, GoTo, MakeMainLine, ToggleValues, TryMove},
    evaluation::Evaluation,
    graph, graph_key,
    moment::Moment,
    move_list::MoveList,
    retry::StartRetry,
    shown::Shown,
    summary::{Summary, SummaryDialog},
};
use crate::{
    app::{
        board::{Branches, branch_chips},
        navigation::{Leave, WayOut},
        ui::{Action, GAP, Gui, Icon, Key, Layout, Lettering, TARGET, WindowClass, widgets::*},
    },
    record::NodeId,
    rules::Move,
    teaching::review::{Mark, Review},
    words::say,
};

/// A laptop keeps this much for the verdict, so that the moves stay put under the pointer.
const VERDICT_HEIGHT: f32 = 110.0;

/// What the review has found, and what it makes of the position on the board.
#[derive(SystemParam)]
pub struct Found<'w> {
    evaluation: Res<'w, Evaluation>,
    moment: Res<'w, Moment>,
    summary: Res<'w, Summary>,
}

pub fn offer_way_out(way_out: WayOut) {
    way_out.offer(Action::new(say!("analysis-exit"), Leave));
}

pub fn draw(
    gui: Res<Gui>,
    layout: Res<Layout>,
    shown: Res<Shown>,
    found: Found,
    narration: Narration,
    moves: Res<MoveList>,
    branches: Res<Branches>,
) {
    let Found { evaluation, moment, summary } = found;
    let is_laptop = layout.class == WindowClass::Laptop;
    let is_review = shown.analysis.is_review();
    if layout.top.is_positive() {
        gui.area("analysis heading", layout.top).horizontal_centered(|ui| {
            if is_review && !is_laptop {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    ui.add_space(GAP / 2.0);
                    graph_key::draw_colours(ui);
                });
                graph::draw(ui, TARGET, &shown, &evaluation);
            } else {
                let heading = if is_review { say!("analysis-review") } else { say!("analysis") };
                ui.write(&heading, if is_laptop { Lettering::Title } else { Lettering::Name }, ui.look().theme.text);
            }
        });
    }
    let body = |ui: &mut Ui| {
        if is_review && is_laptop {
            if layout.has_tall_panel() {
                summary.draw_sides(ui, None);
            }
            graph::draw(ui, graph::HEIGHT, &shown, &evaluation);
            graph_key::draw(ui);
        }
        ui.vertical(|ui| {
            ui.set_min_height(if is_laptop { VERDICT_HEIGHT } else { 0.0 });
            ui.status(&narration.status());
            let note = shown.analysis.tree.note(shown.node);
            if !note.is_empty() {
                ui.announce(&say!("analysis-note-shown", note = note), Lettering::Body, ui.look().theme.text);
            }
        });
        branch_chips(ui, &branches);
        if shown.game.can_swap() {
            ui.action(&Action::new(say!("analysis-switch"), TryMove(Move::Swap)).icon(Icon::Switch).key('s'));
        }
        let card = ui.card_frame().inner_margin(2.0);
        if ui.available_height() >= TARGET + card.total_margin().sum().y {
            let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            card.show(ui, |ui| list.show(ui, |ui| moves.draw(ui, None)));
        } else {
            ui.offer_in_more(Action::open(say!("analysis-moves"), MovesDialog).icon(Icon::List));
        }
    };
    gui.panel("analysis", layout.panel, body, |ui| {
        steps(ui, &shown, is_review.then(|| main_action(&shown, &evaluation, &moment)));
        ui.bar(tools(&shown, &evaluation));
        offer_the_rest(ui, &shown, &evaluation);
    });
}

/// The arrows, on either side of the main button if there is one.
fn steps(ui: &mut Ui, shown: &Shown, main: Option<Action>) {
    let tree = &shown.analysis.tree;
    let step = |label, icon, key: Key, target: Option<NodeId>| {
        let target = target.unwrap_or(shown.node);
        Action::new(label, GoTo(target)).icon(icon).key(key).enabled_if(target != shown.node)
    };
    let backward = [
        step(say!("analysis-first"), Icon::First, Key::Home, Some(tree.start())),
        step(say!("analysis-previous"), Icon::Previous, Key::Left, tree.parent(shown.node)),
    ];
    let forward = [
        step(say!("analysis-next"), Icon::Next, Key::Right, tree.children(shown.node).first().copied()),
        step(say!("analysis-last"), Icon::Last, Key::End, Some(tree.end_of_line(shown.node))),
    ];
    let Some(main) = main else { return ui.icon_buttons(backward.into_iter().chain(forward)) };
    ui.horizontal_top(|ui| {
        let gap = GAP / 2.0;
        ui.spacing_mut().item_spacing.x = gap;
        let pair = vec2(2.0 * TARGET + gap, TARGET);
        let middle = vec2(ui.available_width() - 2.0 * (pair.x + gap), TARGET);
        ui.allocate_ui(pair, |ui| ui.icon_buttons(backward));
        ui.allocate_ui(middle, |ui| ui.buttons([main.main()]));
        ui.allocate_ui(pair, |ui| ui.icon_buttons(forward));
    });
}

fn main_action(shown: &Shown, evaluation: &Evaluation, moment: &Moment) -> Action {
    let after = |count| GoTo(shown.analysis.node_after(count));
    if shown.is_variation() {
        return Action::new(say!("analysis-as-played"), after(shown.shared_moves)).key('x');
    }
    if let Some(better) = moment.better_move() {
        let label = say!("analysis-try", better = better, switch = better == Move::Swap);
        return Action::new(label, TryMove(better)).key('c');
    }
    // That an opponent made it easy is no lesson for the player.
    let yours = shown.analysis.lineup.your_seat();
    let is_lesson = |&(index, mark): &(usize, Mark)| match mark {
        Mark::Fault(_) => true,
        Mark::MadeItEasy => yours.is_none_or(|seat| index % 2 == seat as usize),
        Mark::OnlyWin => false,
    };
    let marked = || evaluation.marks().filter(is_lesson).map(|(index, _)| index);
    let defence = evaluation.review().and_then(Review::key_defence).filter(|&index| index != shown.shared_moves);
    if let Some(index) = defence.filter(|_| matches!(moment, Moment::DecisiveRoot(_)) || marked().next().is_none()) {
        return Action::new(say!("analysis-best-defence"), after(index));
    }
    let next = marked().find(|&index| index > shown.shared_moves).or(marked().next());
    Action::new(say!("analysis-next-mistake"), after(next.unwrap_or_default())).enabled_if(next.is_some())
}

fn tools(shown: &Shown, evaluation: &Evaluation) -> Vec<Action> {
    let mut tools = vec![Action::new(say!("analysis-exit"), Leave).icon(Icon::Left).key('q')];
    if shown.analysis.is_review() {
        tools.push(Action::open(say!("analysis-summary"), SummaryDialog).icon(Icon::Praise).key('y'));
        let may_have_mistakes = !evaluation.has_every_verdict() || evaluation.mistakes(shown).next().is_some();
        tools.push(Action::new(say!("retry"), StartRetry).icon(Icon::Target).key('a').enabled_if(may_have_mistakes));
    }
    tools.extend([
        Action::new(say!("analysis-values"), ToggleValues).icon(Icon::Eye).key('h').on(shown.shows_values),
        Action::new(say!("analysis-note"), EditNote).icon(Icon::Note).key('w'),
        Action::open(say!("analysis-play-on"), PlayOn).icon(Icon::Play).key('p').enabled_if(!shown.game.is_over()),
    ]);
    tools
}

/// More lists only what can be done here.
fn offer_the_rest(ui: &Ui, shown: &Shown, evaluation: &Evaluation) {
    if let Some(count) = evaluation.key_position() {
        let go = GoTo(shown.analysis.node_after(count));
        ui.offer_in_more(Action::new(say!("analysis-turning-point"), go).icon(Icon::Graph).key('v'));
    }
    if !shown.is_on_main_line {
        ui.offer_in_more(Action::new(say!("analysis-promote"), MakeMainLine(shown.node)).icon(Icon::Promote).key('g'));
    }
    // The game as it was played stays in the tree.
    if let Some(played) = shown.analysis.tree.played(shown.node).filter(|_| shown.is_variation()) {
        let delete = Action::new(say!("analysis-delete-line"), DeleteLine(shown.node)).icon(Icon::Delete).key('d');
        let warning = say!("analysis-delete-line-text", played = played, switch = played == Move::Swap);
        ui.offer_in_more(delete.destroying(say!("analysis-delete-line-title"), warning));
    }
}
