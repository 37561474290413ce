//! The panel beside a puzzle.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    actions::{PlayItOut, ShowAnswer, TryAgain},
    attempt::{OpenPuzzle, PuzzleAttempt, Stage},
    daily::ShareResult,
    picking::{Pick, grade_name},
    progress::{Fate, PuzzleProgress},
    showing::IdeaCard,
};
use crate::{
    app::{
        board::{Branches, branch_chips},
        common::quiz::QuizPanel,
        navigation::{Go, Leave, OpenAnalysis, Screen},
        session::Players,
        ui::{Action, Draw, Icon, widgets::*},
    },
    teaching::puzzle::Puzzle,
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).in_set(Screen::Puzzles));
}

fn draw(
    panel: QuizPanel,
    idea: Res<IdeaCard>,
    open: Res<OpenPuzzle>,
    progress: Res<PuzzleProgress>,
    branches: Res<Branches>,
) {
    let Some((attempt, puzzle)) = open.get() else { return };
    let title = if attempt.day.is_some() { say!("puzzle-daily") } else { say!("puzzle") };
    panel.heading(attempt.colour(), &title, grade_name(puzzle.grade));

    let extras = |ui: &mut Ui| {
        branch_chips(ui, &branches);
        if let Some(card) = &idea.0 {
            ui.card(card);
        }
    };
    panel.draw(extras, choices(attempt, &progress), tools(attempt, puzzle, &progress));
}

fn choices(attempt: &PuzzleAttempt, progress: &PuzzleProgress) -> Vec<Action> {
    let try_again = Action::new(say!("quiz-try-again"), TryAgain).icon(Icon::Again).key('a').main();
    match attempt.stage {
        Stage::Refuted if !attempt.game.is_over() => {
            vec![try_again, Action::new(say!("puzzle-play-it-out"), PlayItOut).icon(Icon::Play).key('p')]
        }
        Stage::Refuted | Stage::Demonstrating => vec![try_again],
        Stage::Solved => {
            let next = Action::new(say!("puzzle-next"), Pick::Following).key('n').main();
            let day = attempt.day.filter(|&day| progress.day(day).fate == Some(Fate::Solved));
            let share = day.map(|day| Action::new(say!("puzzle-share"), ShareResult(day)).icon(Icon::Share).key('s'));
            [next].into_iter().chain(share).collect()
        }
        Stage::Solving | Stage::Looking | Stage::Checking => Vec::new(),
    }
}

fn tools(attempt: &PuzzleAttempt, puzzle: &Puzzle, progress: &PuzzleProgress) -> Vec<Action> {
    let mut tools = vec![Action::new(say!("back"), Leave).icon(Icon::Left).key('q')];
    if attempt.stage != Stage::Solved {
        let may_show = matches!(attempt.stage, Stage::Solving | Stage::Refuted) && attempt.answer.is_none();
        let mut answer = Action::new(say!("puzzle-answer"), ShowAnswer).icon(Icon::Hint).key('h');
        if progress.is_at_stake(attempt, puzzle) {
            answer =
                answer.asking(say!("quiz-show-question"), say!("puzzle-show-warning", daily = attempt.day.is_some()));
        }
        tools.push(answer.enabled_if(may_show));
        tools.push(Action::new(say!("quiz-skip"), Pick::Following).icon(Icon::Skip).key('n'));
    }
    tools.push(Action::new(say!("puzzles"), Go(Screen::PuzzleMenu)).icon(Icon::Puzzle).key('z'));
    if attempt.is_answer_out() {
        let review = OpenAnalysis::of(&attempt.game, &Players::HUMANS.into());
        tools.push(Action::new(say!("puzzle-review"), review).icon(Icon::Review).key('v'));
    }
    tools
}
