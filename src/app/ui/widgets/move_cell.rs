//! One move in a list of moves. A press goes to its position.

use bevy_egui::egui::{Align2, AtomLayout, Atoms, Color32, Frame, Ui, vec2};

use super::{offering::Offering, themed::Themed};
use crate::app::ui::{
    action::Action,
    style::{GAP, Lettering, RADIUS, TARGET},
};

pub struct MoveCell {
    /// It is on while its move is the current one.
    pub action: Action,
    pub name: String,
    pub ink: Color32,
    /// The round's number, in a list that has no column for it.
    pub round: Option<usize>,
    pub width: f32,
}

pub trait MoveCells {
    fn move_cell(&mut self, cell: MoveCell);
}

impl MoveCells for Ui {
    fn move_cell(&mut self, cell: MoveCell) {
        let theme = &self.look().theme;
        let is_current = cell.action.is_on == Some(true);
        let lettering = if is_current { Lettering::Strong } else { Lettering::Body };
        let fill = if is_current { *theme.raised } else { Color32::TRANSPARENT };
        let mut atoms = Atoms::new(lettering.text(cell.name).color(cell.ink));
        if let Some(round) = cell.round {
            atoms.push_left(Lettering::Small.text(round.to_string()).color(theme.muted));
        }
        let layout = AtomLayout::new(atoms)
            .gap(GAP / 2.0)
            .frame(Frame::new().fill(fill).corner_radius(RADIUS))
            .min_size(vec2(cell.width, TARGET))
            .align2(Align2::CENTER_CENTER);
        self.pressable(layout, &cell.action);
    }
}
