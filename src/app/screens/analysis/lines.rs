//! The moves, with each variation set in below the move that it replaces, and each note below its move.

use bevy_egui::egui::{Align, Align2, Rect, pos2, vec2};

use super::{findings::Findings, studies::Study, words};
use crate::{
    app::old_ui::{BUTTON, Button, Panel, theme::*},
    record::NodeId,
    rules::Move,
};

const WIDTH: f32 = 60.0;
const INDENT: f32 = 12.0;
const DEEPEST_INDENT: usize = 5;

struct Lines<'a, 'b> {
    panel: &'a mut Panel<'b>,
    study: &'a Study,
    findings: &'a Findings,
    shown: NodeId,
    follows: bool,
    /// What is left of the row being filled.
    row: Rect,
    pressed: Option<NodeId>,
}

/// Fills a list. Returns the move that was pressed.
pub fn draw(panel: &mut Panel, study: &Study, findings: &Findings, shown: NodeId) -> Option<NodeId> {
    panel.ui.spacing_mut().item_spacing.y = 0.0;
    let follows = panel.has_changed((shown, panel.ui.is_sizing_pass()));
    let mut lines = Lines { panel, study, findings, shown, follows, row: Rect::ZERO, pressed: None };
    lines.note(study.tree.start(), 0);
    lines.line_from(study.tree.start(), 0, 0);
    lines.pressed
}

impl Lines<'_, '_> {
    /// The moves that follow a position which has `count` moves.
    fn line_from(&mut self, mut node: NodeId, mut count: usize, depth: usize) {
        while let [main, others @ ..] = self.study.tree.children(node) {
            self.entry(*main, count, depth);
            for &other in others {
                self.row = Rect::ZERO;
                self.entry(other, count, depth + 1);
                self.line_from(other, count + 1, depth + 1);
                self.row = Rect::ZERO;
            }
            (node, count) = (*main, count + 1);
        }
    }

    fn entry(&mut self, node: NodeId, index: usize, depth: usize) {
        if self.row.width() < WIDTH {
            self.row = self.next_row(if self.panel.gui.is_touch { BUTTON } else { 28.0 }, depth);
        }
        let cell = self.row.with_max_x(self.row.left() + WIDTH);
        self.row.min.x += WIDTH;
        if node == self.shown && self.follows {
            self.panel.ui.scroll_to_rect(cell, Some(Align::Center));
        }
        if let Some(played) = self.study.tree.played(node).filter(|_| self.panel.ui.is_rect_visible(cell)) {
            self.chip(cell, node, index, played, depth);
        }
        self.note(node, depth);
    }

    fn chip(&mut self, cell: Rect, node: NodeId, index: usize, played: Move, depth: usize) {
        let fault = self.findings.fault(index).filter(|_| self.study.node_after(index + 1) == node);
        let (sign, ink) =
            fault.as_ref().map_or(("", if depth == 0 { TEXT } else { GOLD }), |fault| words::sign(fault.verdict));
        // As in a record, a number stands for Red's checker and Blue's.
        let checkers = self.study.tree.game(node).placements().count();
        let round = checkers.div_ceil(2).max(1);
        let (response, is_pressed) = self.panel.press(cell, &Button::plain(format!("Round {round}: {played}{sign}")));
        if node == self.shown || response.hovered() {
            self.panel.ui.painter().rect_filled(cell.shrink(1.0), 6.0, if node == self.shown { RAISED } else { CARD });
        }
        let number = if played.square().is_some() && checkers % 2 == 1 { round.to_string() } else { String::new() };
        let number = self.panel.line(cell.shrink(3.0), Align2::LEFT_CENTER, &number, regular(10.0), FAINT);
        self.panel.line(
            cell.with_min_x(number.right() + 3.0),
            Align2::LEFT_CENTER,
            &format!("{played}{sign}"),
            regular(14.0),
            ink,
        );
        if is_pressed {
            // A marked move is explained from the position in which it was made.
            self.pressed = if fault.is_some() { self.study.tree.parent(node) } else { Some(node) };
        }
    }

    fn note(&mut self, node: NodeId, depth: usize) {
        let note = self.study.tree.note(node);
        if !note.is_empty() {
            let width = self.panel.ui.available_width() - INDENT * depth.min(DEEPEST_INDENT) as f32 - 6.0;
            let galley = self.panel.wrap(note, regular(13.0), MUTED, width, Align::Min);
            let rect = self.next_row(galley.size().y + 6.0, depth);
            self.panel.ui.painter().galley(rect.min + vec2(3.0, 2.0), galley, MUTED);
            self.row = Rect::ZERO;
        }
    }

    fn next_row(&mut self, height: f32, depth: usize) -> Rect {
        let row = self.panel.next_row(height);
        let left = row.left() + INDENT * depth.min(DEEPEST_INDENT) as f32;
        if depth > 0 {
            self.panel
                .ui
                .painter()
                .line_segment([pos2(left - 4.0, row.top()), pos2(left - 4.0, row.bottom())], (2.0, GOLD));
        }
        row.with_min_x(left)
    }
}
