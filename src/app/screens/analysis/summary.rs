//! The review as a whole: what decided the game, and each side's accuracy and best move.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Atom, AtomExt, AtomLayout, Id, Ui, Vec2, vec2},
};

use super::{editing::GoTo, evaluation::Evaluation, graph, graph_key, shown::Shown};
use crate::{
    app::ui::{Action, Dialog, Draw, GAP, Gui, Lettering, Open, TARGET, widgets::*},
    rules::Colour,
    teaching::review::Review,
    words::{Message, say},
};

#[derive(Resource, Default)]
pub struct Summary {
    /// Empty until the review knows what decided the game.
    story: Status,
    /// Red's, then Blue's.
    sides: Vec<Side>,
}

struct Side {
    colour: Colour,
    name: Message,
    accuracy: Message,
    best_move: Message,
    /// It names all of those, and goes to the best move.
    action: Action,
}

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct SummaryDialog;

pub fn plugin(app: &mut App) {
    let draw = draw_dialog.in_set(Draw::Dialog).run_if(resource_exists::<Shown>);
    app.init_resource::<Summary>().add_systems(EguiPrimaryContextPass, draw);
}

pub fn write(shown: Res<Shown>, evaluation: Res<Evaluation>, mut summary: ResMut<Summary>) {
    let review = evaluation.review();
    let story = review.and_then(|review| {
        let headline = say!("analysis-summary-cause");
        Some(Status::new(headline, review.story(shown.analysis.lineup.your_seat())?))
    });
    let sides = [Colour::Red, Colour::Blue].map(|colour| Side::of(colour, &shown, review));
    *summary = Summary { story: story.unwrap_or_default(), sides: sides.into() };
}

impl Side {
    fn of(colour: Colour, shown: &Shown, review: Option<&Review>) -> Self {
        let analysis = &shown.analysis;
        let seat = analysis.game.seat_of(colour);
        let name = analysis.lineup.credit(seat);
        let performance = review.and_then(|review| review.performance(seat));
        let accuracy = match performance.map(|performance| performance.accuracy) {
            Some(Some(percent)) => say!("analysis-accuracy", percent = percent),
            Some(None) => say!("analysis-no-choices"),
            None => say!("analysis-working"),
        };
        let best = performance.and_then(|performance| performance.best_move);
        let played = best.and_then(|index| analysis.game.moves().get(index).copied());
        let best_move = played.map(|played| say!("analysis-best-move", played = played)).unwrap_or_default();
        let label = Message::facts([name.clone(), colour.into(), accuracy.clone(), best_move.clone()]);
        let go = GoTo(analysis.node_after(best.unwrap_or_default()));
        Self { colour, name, accuracy, best_move, action: Action::new(label, go).enabled_if(best.is_some()) }
    }

    fn draw(&self, ui: &mut Ui, dialog: Option<Entity>) {
        let theme = &ui.look().theme;
        let words = ui.joined([
            Lettering::Strong.text(ui.say(&self.name)).color(theme.text),
            Lettering::Small.text(format!("\n{}", ui.say(&self.accuracy))).color(theme.text),
            Lettering::Small.text(format!("\n{}", ui.say(&self.best_move))).color(theme.muted),
        ]);
        let checker = Id::new("checker");
        let layout = AtomLayout::new((Atom::custom(checker, Vec2::splat(2.5 * GAP)), words.atom_shrink(true)))
            .frame(ui.card_frame().inner_margin(GAP - 2.0))
            .min_size(vec2(ui.available_width(), TARGET))
            .align2(Align2::LEFT_CENTER);
        let action = self.action.clone().closing(dialog);
        if let Some(rect) = ui.pressable(layout, &action).rect(checker) {
            ui.paint_checker(rect, self.colour);
        }
    }
}

impl Summary {
    /// The two sides' cards, side by side. A press closes the `dialog`, if they are in one.
    pub fn draw_sides(&self, ui: &mut Ui, dialog: Option<Entity>) {
        ui.columns(2, |columns| columns.iter_mut().zip(&self.sides).for_each(|(ui, side)| side.draw(ui, dialog)));
    }
}

fn draw_dialog(
    open: Open<SummaryDialog>,
    gui: Res<Gui>,
    summary: Res<Summary>,
    shown: Res<Shown>,
    evaluation: Res<Evaluation>,
) {
    let (dialog, _) = *open;
    gui.dialog(dialog, &say!("analysis-summary"), &[Action::close(say!("close"))], |ui| {
        summary.draw_sides(ui, Some(dialog));
        ui.status(&summary.story);
        graph::draw_picture(ui, &shown, &evaluation);
        graph_key::draw(ui);
        ui.caption(&say!("analysis-accuracy-meaning"));
    });
}
