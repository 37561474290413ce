//! The panel of an exercise.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::{
    super::{commentary::Narration, evaluation::Evaluation},
    series::{Advance, Retry, Reveal, Stage, Stop, Try, TryAgain},
};
use crate::{
    app::{
        board::{Branches, Pending, branch_chips},
        navigation::WayOut,
        ui::{Action, Gui, Icon, Layout, Lettering, widgets::*},
    },
    rules::Move,
    words::say,
};

pub fn offer_way_out(way_out: WayOut) {
    way_out.offer(Action::new(say!("analysis-exit"), Stop));
}

pub fn draw(
    gui: Res<Gui>,
    layout: Res<Layout>,
    retry: Res<Retry>,
    evaluation: Res<Evaluation>,
    narration: Narration,
    pending: Res<Pending>,
    branches: Res<Branches>,
) {
    let count = retry.exercises.len();
    if layout.top.is_positive() {
        let heading = say!("retry-heading", number = retry.current + 1, count = count);
        let mut top = gui.area("retry heading", layout.top);
        let fits = top.width_of(&heading, Lettering::Name) <= top.available_width();
        let lettering = if fits { Lettering::Name } else { Lettering::Strong };
        top.horizontal_centered(|ui| ui.write(&heading, lettering, ui.look().theme.text));
    }
    let body = |ui: &mut Ui| {
        ui.status(&narration.status());
        if count == 0 {
            let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 4.0), Sense::hover());
            ui.paint_progress(bar, evaluation.progress());
        } else {
            branch_chips(ui, &branches);
        }
    };
    gui.panel("retry", layout.panel, body, |ui| {
        ui.buttons(pending.answers_or(answers(&retry)));
        let is_done = matches!(retry.stage, Stage::Mended(_) | Stage::Revealed);
        let mut skip = Action::new(say!("retry-skip"), Advance).icon(Icon::Skip).enabled_if(count > 0 && !is_done);
        if !is_done {
            skip = skip.key('n');
        }
        ui.bar([Action::new(say!("analysis-exit"), Stop).icon(Icon::Left).key('q'), skip]);
    });
}

fn answers(retry: &Retry) -> Vec<Action> {
    let Some(exercise) = retry.exercise() else { return Vec::new() };
    let reveal = Action::new(say!("retry-reveal"), Reveal).key('h');
    match retry.stage {
        Stage::Asking if exercise.game.can_swap() => {
            vec![Action::new(say!("analysis-switch"), Try(Move::Swap)).key('s'), reveal]
        }
        Stage::Asking | Stage::Checking(_) => vec![reveal],
        Stage::Missed(_) => vec![Action::new(say!("retry-again"), TryAgain).key('a').main(), reveal],
        Stage::Mended(_) | Stage::Revealed => {
            vec![Action::new(say!("retry-next", last = retry.is_on_the_last()), Advance).key('n').main()]
        }
    }
}
