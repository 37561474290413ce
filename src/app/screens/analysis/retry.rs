//! Sets the review's mistakes as exercises, one after another.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{findings::Findings, studies::OpenStudy, words};
use crate::{
    app::{
        board::{BoardView, SquareTapped, Taps},
        common::{Menu, more},
        computer::Reviewer,
        frame::Step,
        navigation::{OpenAnalysis, Screen},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Layout, Words},
    },
    rules::{Game, Move},
    teaching::{
        reason,
        review::{Judgement, Review},
    },
};

/// While this exists, it has the screen.
#[derive(Resource)]
pub struct Retry {
    /// Of the faulted move.
    index: usize,
    tried: Option<Move>,
    verdict: Option<Judgement>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, judge.in_set(Step::Show).run_if(resource_exists::<Retry>))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(resource_exists::<Retry>))
        .add_systems(OnExit(Screen::Analysis), |mut commands: Commands| commands.remove_resource::<Retry>())
        .add_observer(|_: On<OpenAnalysis>, mut commands: Commands| commands.remove_resource::<Retry>())
        .add_observer(try_move.run_if(resource_exists::<Retry>));
}

impl Retry {
    pub fn new(index: usize) -> Self {
        Self { index, tried: None, verdict: None }
    }

    fn game(&self, played: &Game) -> Game {
        let mut game = played.truncated(self.index);
        self.tried.map(|tried| game.play(tried));
        game
    }
}

fn try_move(tap: On<SquareTapped>, mut retry: ResMut<Retry>) {
    retry.tried = Some(Move::Place(tap.0));
}

fn judge(
    open: OpenStudy,
    mut retry: ResMut<Retry>,
    mut view: ResMut<BoardView>,
    mut reviewer: Reviewer,
    mut commands: Commands,
) {
    let Some((study, _)) = open.get() else { return commands.remove_resource::<Retry>() };
    let game = retry.game(&study.game);
    let review = reviewer
        .review(retry.tried.map(|_| game.clone()), Review::of_retry)
        .filter(|review| review.next_job().is_none());
    retry.verdict = review.and_then(|review| review.judgement(retry.index));
    view.set_if_neq(BoardView { is_quiz: true, ..BoardView::new(&game, Taps::place_if(retry.tried.is_none())) });
}

fn draw(
    mut gui: ResMut<Gui>,
    (layout, findings): (Res<Layout>, Res<Findings>),
    mut open: OpenStudy,
    mut retry: ResMut<Retry>,
    mut commands: Commands,
) {
    let Some(((study, _), fault)) = open.get().zip(findings.fault(retry.index)) else {
        return commands.remove_resource::<Retry>();
    };
    let (mut panel, mut column, mistakes) =
        (gui.panel("retry"), Column(layout.panel), findings.mistakes(study).collect::<Vec<_>>());
    let number = mistakes.iter().filter(|&&index| index <= retry.index).count();
    panel.heading(layout.top, &format!("Mistake {number} of {}", mistakes.len()), &format!("You are {}", fault.colour));

    let is_mended = retry.verdict.as_ref().map(|verdict| fault.is_mended_by(verdict));
    let words = match (retry.tried, &retry.verdict) {
        (None, _) => Words::new("Find a better move.", format!("The game went {}.", words::name(fault.played))),
        (Some(_), None) => Words::new("Checking…", ""),
        (Some(tried), Some(_)) if is_mended == Some(true) => {
            Words::new("Well found.", reason::why(&study.game.truncated(retry.index), tried).to_string())
        }
        (Some(tried), Some(_)) if tried == fault.played => Words::new("That is the move that was played.", ""),
        (Some(_), Some(_)) => Words::new("That is no better.", ""),
    };
    let tools = column.bottom(BUTTON);
    let (status, choices) = layout.words_and_choices(&mut column, 110.0, true);
    panel.status(status, &words);
    let [next, again, switch, show] = panel.row(
        choices,
        [
            Button::new("Next", 'n').main().shown_if(is_mended == Some(true)),
            Button::new("Try again", 'a').main().shown_if(is_mended == Some(false)),
            Button::new("Switch to Red", 's').shown_if(retry.tried.is_none() && retry.index == 1),
            Button::new("Show the answer", 'h').shown_if(is_mended != Some(true)),
        ],
    );
    let [exit, skip, menu] = panel.row(tools, [Button::new("Exit", 'q'), Button::new("Skip", 'n'), more()]);
    match mistakes.get(number) {
        Some(&index) if next || skip => *retry = Retry::new(index),
        _ if next || skip || exit || show => {
            open.go(study.node_after(retry.index));
            commands.remove_resource::<Retry>();
        }
        _ if again || switch => retry.tried = switch.then_some(Move::Swap),
        _ if menu => _ = commands.spawn(Menu),
        _ => {}
    }
}
