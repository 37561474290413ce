//! The panel beside a puzzle.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sides, Ui},
};

use super::{
    actions::{AskFor, Choose, PlayItOut, TryAgain, Watch},
    attempt::{Epilogue, Help, OpenPuzzle, PuzzleAttempt, Series, Stage},
    calendar,
    daily::ShareResult,
    date::Date,
    picking::{Pick, Shelves},
    progress::Fate,
    run::{LOW_SECONDS, Run, STRIKES, StartRun},
    showing::Afterword,
    widgets::answer_trail,
    words::grade_name,
};
use crate::{
    app::{
        board::{Branches, Diagram, Sign, branch_chips},
        common::quiz::QuizPanel,
        navigation::{Go, Leave, OpenAnalysis, Screen, WayOut},
        session::Players,
        ui::{Action, Draw, Gui, Icon, Layout, Lettering, widgets::*},
    },
    rules::Colour,
    teaching::puzzle::{Figure, Puzzle, Task, strength::Mark},
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    let systems = (draw.run_if(not(resource_exists::<Run>)), draw_run.run_if(resource_exists::<Run>)).chain();
    app.add_systems(EguiPrimaryContextPass, systems.in_set(Draw::Screen).in_set(Screen::Puzzles));
}

fn draw(
    panel: QuizPanel,
    afterword: Res<Afterword>,
    open: Res<OpenPuzzle>,
    shelves: Shelves,
    branches: Res<Branches>,
    diagram: Res<Diagram>,
    way_out: WayOut,
) {
    let Some(attempt) = &open.current else { return };
    way_out.offer(escape());
    let grade = grade_name(attempt.puzzle.grade());
    let (title, note) = match attempt.series {
        Series::Daily(day) => (say!("puzzle-daily"), Date::of(day).name()),
        Series::Mistakes => (
            say!("puzzle-mistakes"),
            say!("puzzle-mistakes-left", count = shelves.mistakes.due(shelves.device.today).len()),
        ),
        Series::Idea(idea) => (idea.name(), grade),
        Series::Any | Series::Grade(_) | Series::Run => (say!("puzzle"), grade),
    };
    match attempt.side() {
        Some(side) => panel.heading(side, &title, note),
        None => panel.onlookers_heading(attempt.on_board().position().turn(), &title, &note),
    }

    let extras = |ui: &mut Ui| {
        let footnote = Message::sentences([crosses(&diagram), afterword.footnote.clone()]);
        ui.announce(&footnote, Lettering::Small, ui.look().theme.muted);
        // Above the buttons that pick a side, red and blue chips would look like the answers.
        if attempt.puzzle.square().is_some() {
            branch_chips(ui, &branches);
        }
        afterword.idea.iter().for_each(|card| ui.card(card));
    };
    panel.draw(extras, choices(attempt, &shelves), tools(attempt, &shelves));
}

fn crosses(diagram: &Diagram) -> Message {
    let has_any = diagram.signs.iter().any(|&(_, sign)| sign == Sign::Cross);
    if has_any { say!("puzzle-crosses") } else { Message::default() }
}

fn choices(attempt: &PuzzleAttempt, shelves: &Shelves) -> Vec<Action> {
    let try_again = Action::new(say!("quiz-try-again"), TryAgain).icon(Icon::Again).key('a').main();
    match (attempt.stage, attempt.puzzle.task) {
        (Stage::Solving, Task::Choose(_)) if attempt.game.can_swap() => vec![
            Action::new(say!("puzzle-switch"), Choose(Colour::Red)).icon(Icon::Switch).key('s'),
            Action::new(say!("puzzle-stay"), Choose(Colour::Blue)).key('d'),
        ],
        (Stage::Solving, Task::Choose(_)) => [(Colour::Red, 's'), (Colour::Blue, 'd')]
            .map(|(side, key)| {
                Action::new(say!("puzzle-side-wins", side = side), Choose(side)).with_id(key.to_string()).key(key)
            })
            .into(),
        (Stage::Refuted, Task::Win(_)) if !attempt.game.is_over() => {
            vec![try_again, Action::new(say!("puzzle-play-it-out"), PlayItOut).icon(Icon::Play).key('p')]
        }
        (Stage::Refuted | Stage::Demonstrating, _) => vec![try_again],
        (Stage::Solved | Stage::Missed, _) => {
            let next = Action::new(say!("puzzle-next"), Pick::Following).key('n').main();
            let day = attempt.day().filter(|&day| shelves.progress.day(day).fate == Some(Fate::Solved));
            let share = day.map(|day| Action::new(say!("puzzle-share"), ShareResult(day)).icon(Icon::Share).key('s'));
            // A small phone has room for two, so a daily puzzle has its second look in the bar.
            [next].into_iter().chain(if attempt.day().is_some() { share } else { second_look(attempt) }).collect()
        }
        (Stage::Solving | Stage::Looking(_) | Stage::Checking | Stage::CutShort, _) => Vec::new(),
    }
}

/// For a puzzle that is over, if there is more to see.
fn second_look(attempt: &PuzzleAttempt) -> Option<Action> {
    let Puzzle { game, task, .. } = &attempt.puzzle;
    let show_why = |epilogue| Action::new(say!("puzzle-show-why"), Watch(epilogue)).icon(Icon::Eye).key('h');
    match (*task, &attempt.epilogue) {
        (Task::Choose(_), Epilogue::Playout(_)) => Some(show_why(Epilogue::Verdict)),
        (Task::Choose(_), _) => {
            let watch = Watch(Epilogue::Playout(game.clone().into()));
            Some(Action::new(say!("puzzle-play-it-out"), watch).icon(Icon::Play).key('p'))
        }
        (Task::Win(square), epilogue) => {
            let action = show_why(Epilogue::Why(Some(square))).enabled_if(*epilogue == Epilogue::Verdict);
            Figure::of_move(game.position(), square).map(|_| action)
        }
        (Task::Hold(_), _) => None,
    }
}

/// Each keeps its place from puzzle to puzzle, so that a second tap on Skip never meets a way out.
fn tools(attempt: &PuzzleAttempt, shelves: &Shelves) -> Vec<Action> {
    let [hint, answer] = help(attempt, shelves);
    let skip = Action::new(say!("quiz-skip"), Pick::Following).icon(Icon::Skip);
    let review = Action::new(say!("puzzle-review"), OpenAnalysis::of(&attempt.game, &Players::HUMANS.into()));
    let review = review.icon(Icon::Review).key('v');
    let puzzles = Action::new(say!("puzzles"), Go(Screen::PuzzleMenu)).icon(Icon::Puzzle).key('z');
    let calendar = attempt.day().map(calendar::action);
    if attempt.is_over() {
        let mut of_the_day = attempt.day().and_then(|_| second_look(attempt)).into_iter().chain(calendar);
        let in_the_bar = [back(), of_the_day.next().unwrap_or(hint), review, skip.enabled_if(false), puzzles];
        return in_the_bar.into_iter().chain(of_the_day).collect();
    }
    let behind_more = calendar.into_iter().chain(attempt.is_answer_out().then_some(review));
    [back(), hint, answer, skip.key('n'), puzzles].into_iter().chain(behind_more).collect()
}

fn back() -> Action {
    Action::new(say!("back"), Leave).icon(Icon::Left).key('q')
}

fn escape() -> Action {
    Action::new(say!("back"), Leave).with_id("escape")
}

/// Hint and Answer. H is the key of whichever comes next, and each asks first if it would cost something.
fn help(attempt: &PuzzleAttempt, shelves: &Shelves) -> [Action; 2] {
    let may_ask = |help| matches!(attempt.stage, Stage::Solving | Stage::Refuted) && attempt.help_shown() < Some(help);
    let is_forced = attempt.stage == Stage::Solving
        && attempt.puzzle.square().is_some()
        && attempt.game.position().legal_squares().len() == 1;
    let hint = Action::new(say!("puzzle-hint"), AskFor(Help::Hint)).icon(Icon::Hint);
    let mut hint = hint.enabled_if(may_ask(Help::Hint) && !is_forced);
    let rating = |mark| shelves.results.rating_with(&attempt.puzzle, mark);
    let at_stake = attempt.rated_from.filter(|_| attempt.mark().is_none());
    if at_stake.is_some() && attempt.most_help.is_none() {
        let warning = say!("puzzle-hint-warning", hinted = rating(Mark::Hinted), clean = rating(Mark::Clean));
        hint = hint.asking(say!("puzzle-hint-question"), warning);
    }

    let mut answer = Action::new(say!("puzzle-answer"), AskFor(Help::Answer)).icon(Icon::Eye);
    let warning = match attempt.series {
        _ if shelves.progress.is_day_at_stake(attempt, shelves.device.today) => Some(say!("puzzle-show-warning-daily")),
        Series::Mistakes => attempt.mark().is_none().then(|| say!("puzzle-show-warning-mistake")),
        _ => shelves.progress.fate(&attempt.puzzle).is_none().then(|| say!("puzzle-show-warning")),
    };
    if let Some(warning) = warning {
        let cost = at_stake.map(|before| say!("puzzle-show-cost", before = before, after = rating(Mark::Failed)));
        answer = answer.asking(say!("quiz-show-question"), Message::sentences([warning].into_iter().chain(cost)));
    }
    let answer = answer.enabled_if(may_ask(Help::Answer));
    if hint.is_enabled { [hint.key('h'), answer] } else { [hint, answer.key('h')] }
}

fn draw_run(
    panel: QuizPanel,
    gui: Res<Gui>,
    layout: Res<Layout>,
    run: Res<Run>,
    branches: Res<Branches>,
    diagram: Res<Diagram>,
    way_out: WayOut,
) {
    // The tree view leaves no room for it.
    if layout.top.is_positive() {
        scoreboard(&mut gui.area("run", layout.top), &run);
    }
    let [back, escape] = [back(), escape()].map(|leave| match run.has_begun() && !run.is_over() {
        true => leave.destroying(say!("puzzle-run-leave-question"), say!("puzzle-run-leave-warning")),
        false => leave,
    });
    way_out.offer(escape);
    let again =
        run.is_over().then(|| Action::new(say!("puzzle-run-again"), StartRun).icon(Icon::Again).key('a').main());
    let extras = |ui: &mut Ui| {
        ui.announce(&crosses(&diagram), Lettering::Small, ui.look().theme.muted);
        branch_chips(ui, &branches);
        answer_trail(ui, &run.answers);
    };
    panel.draw(extras, again.into_iter().collect(), [back]);
}

fn scoreboard(ui: &mut Ui, run: &Run) {
    let theme = &ui.look().theme;
    let score = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.write(&say!("puzzle-run-score", score = run.score()), Lettering::Strong, theme.text);
            let ink = if run.strikes() > 0 { theme.accent } else { theme.muted };
            ui.write(&say!("puzzle-run-strikes", strikes = run.strikes(), most = STRIKES), Lettering::Small, ink);
        });
    };
    let clock = |ui: &mut Ui| {
        let time = Message::verbatim(format!("{}:{:02}", run.seconds_left / 60, run.seconds_left % 60));
        ui.write(&time, Lettering::Title, if run.seconds_left <= LOW_SECONDS { theme.accent } else { theme.text });
    };
    Sides::new().shrink_left().show(ui, score, clock);
}
