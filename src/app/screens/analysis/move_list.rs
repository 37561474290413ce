//! The moves, with each variation set in below the move that it replaces, and each note below its move.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Frame, Margin, Rect, Ui, vec2};

use super::{editing::GoTo, evaluation::Evaluation, moment::Moment, shown::Shown};
use crate::{
    app::{
        session::Analysis,
        ui::{Action, Icon, TARGET, widgets::*},
    },
    record::NodeId,
    rules::Move,
    teaching::review::Mark,
    words::{Message, say},
};

/// Room for Red's move and Blue's, with their number and signs.
const ROUND_WIDTH: f32 = 132.0;
const INDENT: i8 = 12;
const DEEPEST_INDENT: i8 = 5;

#[derive(Resource, Default)]
pub struct MoveList {
    runs: Vec<Run>,
    /// The move that the commentary is about.
    current: Option<NodeId>,
}

/// Moves that follow one another with no variation or note between them.
struct Run {
    depth: i8,
    /// Red's and Blue's in turn, with a gap wherever that keeps each in its own columns.
    entries: Vec<Option<Entry>>,
    /// On the last of them.
    note: String,
}

#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    played: Move,
    /// How many checkers are on the board after it.
    checkers: usize,
    mark: Option<Mark>,
    /// Where a press leads. A marked move is explained from the position in which it was made.
    target: NodeId,
}

/// Goes through the tree in the order of reading.
struct Walk<'a> {
    analysis: &'a Analysis,
    marks: Vec<(NodeId, Mark)>,
    runs: Vec<Run>,
}

pub fn lay_out(shown: Res<Shown>, evaluation: Res<Evaluation>, moment: Res<Moment>, mut list: ResMut<MoveList>) {
    let analysis = &shown.analysis;
    let marks = evaluation.marks().map(|(index, mark)| (analysis.node_after(index + 1), mark));
    let start = analysis.tree.start();
    let first = Run { depth: 0, entries: Vec::new(), note: analysis.tree.note(start).into() };
    let mut walk = Walk { analysis, marks: marks.collect(), runs: vec![first] };
    walk.line_from(start, 0, 0);
    list.runs = walk.runs;
    list.current = Some(match *moment {
        Moment::Ordinary => shown.node,
        _ => analysis.node_after(shown.shared_moves + 1),
    });
}

impl Walk<'_> {
    fn line_from(&mut self, mut node: NodeId, mut checkers: usize, depth: i8) {
        let deeper = (depth + 1).min(DEEPEST_INDENT);
        while let [main, others @ ..] = self.analysis.tree.children(node) {
            let after_main = self.add(node, *main, checkers, depth);
            for &other in others {
                self.start_run(deeper);
                let after_other = self.add(node, other, checkers, deeper);
                self.line_from(other, after_other, deeper);
                self.start_run(depth);
            }
            node = *main;
            checkers = after_main;
        }
    }

    fn start_run(&mut self, depth: i8) {
        self.runs.push(Run { depth, entries: Vec::new(), note: String::new() });
    }

    /// Adds the move from `parent` to `node`, and tells how many checkers there are after it.
    fn add(&mut self, parent: NodeId, node: NodeId, checkers: usize, depth: i8) -> usize {
        if self.runs.last().is_none_or(|run| !run.note.is_empty()) {
            self.start_run(depth);
        }
        let tree = &self.analysis.tree;
        let Some((played, run)) = tree.played(node).zip(self.runs.last_mut()) else { return checkers };
        if played.square().is_some() && run.entries.len() % 2 != checkers % 2 {
            run.entries.push(None);
        }
        let checkers = checkers + usize::from(played.square().is_some());
        let mark = self.marks.iter().find(|&&(marked, _)| marked == node).map(|&(_, mark)| mark);
        let target = if mark.is_some() { parent } else { node };
        run.entries.push(Some(Entry { node, played, checkers, mark, target }));
        run.note = tree.note(node).into();
        checkers
    }
}

impl MoveList {
    /// Draws it in a scroll area. A press closes the `dialog`, if it is in one.
    pub fn draw(&self, ui: &mut Ui, dialog: Option<Entity>) {
        let theme = &ui.look().theme;
        let follows = has_moved(ui, self.current);
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for run in &self.runs {
            let indent = Margin { left: INDENT * run.depth, ..Margin::ZERO };
            let drawn = Frame::new().inner_margin(indent).show(ui, |ui| {
                let across = 2 * ((ui.available_width() / ROUND_WIDTH) as usize).max(1);
                for entries in run.entries.chunks(across) {
                    let rect = ui.vertical(|ui| row(ui, entries, across, self.current, dialog)).response.rect;
                    if follows && entries.iter().flatten().any(|entry| Some(entry.node) == self.current) {
                        ui.scroll_to_rect(rect, Some(Align::Center));
                    }
                }
                if !run.note.is_empty() {
                    Frame::new().inner_margin(4.0).show(ui, |ui| ui.caption(&Message::verbatim(&run.note)));
                }
            });
            if run.depth > 0 {
                let rect = drawn.response.rect;
                ui.painter().vline(rect.left() + f32::from(indent.left) - 4.0, rect.y_range(), (2.0, theme.line));
            }
        }
    }
}

/// Whether the current move or the list's height has changed since the last pass. Otherwise the scroll is the player's.
fn has_moved(ui: &Ui, current: Option<NodeId>) -> bool {
    let now = (current, ui.clip_rect().height() as i32);
    let before = ui.data(|data| data.get_temp(ui.id()));
    ui.data_mut(|data| data.insert_temp(ui.id(), now));
    before != Some(now)
}

fn row(ui: &mut Ui, entries: &[Option<Entry>], across: usize, current: Option<NodeId>, dialog: Option<Entity>) {
    let size = vec2(ui.available_width(), TARGET);
    // A tree can hold thousands of moves. Those just out of view are there for Tab to reach.
    if !ui.clip_rect().expand(4.0 * TARGET).intersects(Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return;
    }
    ui.columns(across, |columns| {
        for (ui, entry) in columns.iter_mut().zip(entries) {
            if let Some(entry) = entry {
                cell(ui, entry, current, dialog);
            }
        }
    });
}

fn cell(ui: &mut Ui, entry: &Entry, current: Option<NodeId>, dialog: Option<Entity>) {
    let theme = &ui.look().theme;
    let Entry { node, played, checkers, mark, target } = *entry;
    let sign = mark.map_or("", Mark::sign);
    // As in a record, a number stands for Red's checker and Blue's.
    let round = checkers.div_ceil(2).max(1);
    let name = match played {
        Move::Place(square) => square.to_string(),
        Move::Swap => Icon::Switch.glyph(),
        Move::Resign => Icon::Resign.glyph(),
    };
    let ink = match mark {
        None => theme.text,
        Some(Mark::OnlyWin) => theme.good,
        Some(Mark::Fault(_) | Mark::MadeItEasy) => theme.accent,
    };
    let action = Action::new(say!("analysis-move", round = round, played = played, sign = sign), GoTo(target));
    ui.move_cell(MoveCell {
        action: action.closing(dialog).on(current == Some(node)),
        name: name + sign,
        ink: *ink,
        round: (played.square().is_some() && checkers % 2 == 1).then_some(round),
        width: ui.available_width(),
    });
}
