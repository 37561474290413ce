//! The panel beside a puzzle.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sides, Ui},
};

use super::{
    actions::{AskFor, Choose, Demonstrate, TryAgain, Watch},
    afterword::{Afterword, Stakes},
    attempt::{Epilogue, Help, OpenPuzzle, PuzzleAttempt, Series, Stage},
    calendar,
    daily::ShareResult,
    date::Date,
    picking::{Pick, Shelves},
    progress::Fate,
    run::{EndRun, LOW_SECONDS, Run, STRIKES, StartRun},
    widgets::{answer_trail, chips_if_room, footnote, read_out},
    words::grade_name,
};
use crate::{
    app::{
        board::{Branches, Diagram, Sign},
        common::quiz::QuizPanel,
        navigation::{Go, Leave, OpenAnalysis, OpenChapter, Screen, WayOut},
        session::Players,
        ui::{Action, Draw, Gui, Icon, Layout, Lettering, widgets::*},
    },
    rules::Colour,
    teaching::{Idea, puzzle::Task},
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    let systems = (draw.run_if(not(resource_exists::<Run>)), draw_run.run_if(resource_exists::<Run>)).chain();
    app.add_systems(EguiPrimaryContextPass, systems.in_set(Draw::Screen).in_set(Screen::Puzzles));
}

fn draw(
    panel: QuizPanel,
    (gui, layout): (Res<Gui>, Res<Layout>),
    afterword: Res<Afterword>,
    open: Res<OpenPuzzle>,
    shelves: Shelves,
    (branches, diagram): (Res<Branches>, Res<Diagram>),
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
    // The words can fill a small phone's panel, so there the rating is in the heading, and the lesson in the bar.
    let is_cramped = !layout.has_tall_panel();
    let note = afterword.rating_in_brief.clone().filter(|_| is_cramped).unwrap_or(note);
    let idea = attempt.puzzle.idea.filter(|_| attempt.is_answer_out());
    match attempt.side() {
        Some(side) => panel.heading(side, &title, note),
        None => panel.onlookers_heading(attempt.on_board().position().turn(), &title, &note),
    }

    let extras = |ui: &mut Ui| {
        if is_cramped && layout.top.is_positive() {
            read_out(ui, &gui, &afterword.rating);
        } else {
            ui.announce(&afterword.rating, Lettering::Small, ui.look().theme.muted);
        }
        footnote(ui, &gui, &afterword.footnote);
        footnote(ui, &gui, &crosses(&diagram));
        if let Some(idea) = idea.filter(|_| !is_cramped) {
            ui.card(&Card::new(lesson(say!("puzzle-learn-idea"), idea), idea.name()));
        }
        // Above the buttons that pick a side, red and blue chips would look like the answers.
        if attempt.puzzle.square().is_some() {
            chips_if_room(ui, &branches);
        }
    };
    let lesson = idea.filter(|_| is_cramped).map(|idea| lesson(say!("puzzle-lesson"), idea));
    panel.draw(extras, choices(attempt, &shelves, &afterword), tools(attempt, &shelves, &afterword, lesson));
}

fn lesson(label: Message, idea: Idea) -> Action {
    Action::new(label, OpenChapter(idea.id().to_owned())).icon(Icon::Learn).key('g')
}

fn crosses(diagram: &Diagram) -> Message {
    let has_any = diagram.signs.iter().any(|&(_, sign)| sign == Sign::Cross);
    if has_any { say!("puzzle-crosses") } else { Message::default() }
}

fn choices(attempt: &PuzzleAttempt, shelves: &Shelves, afterword: &Afterword) -> Vec<Action> {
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
            vec![try_again, Action::new(say!("puzzle-play-it-out"), Demonstrate).icon(Icon::Play).key('p')]
        }
        (Stage::Refuted | Stage::Demonstrating, _) => vec![try_again],
        (Stage::Solved | Stage::Missed, _) => {
            let next = Action::new(say!("puzzle-next"), Pick::Following).key('n').main();
            let day = attempt.day().filter(|&day| shelves.progress.day(day).fate == Some(Fate::Solved));
            let share = day.map(|day| Action::new(say!("puzzle-share"), ShareResult(day)).icon(Icon::Share).key('s'));
            // A small phone has room for two, so a daily puzzle has its second look in the bar.
            [next]
                .into_iter()
                .chain(if attempt.day().is_some() { share } else { second_look(attempt, afterword) })
                .collect()
        }
        (Stage::Solving | Stage::Looking(_) | Stage::Checking | Stage::CutShort, _) => Vec::new(),
    }
}

/// For a puzzle that is over, if there is more to see.
fn second_look(attempt: &PuzzleAttempt, afterword: &Afterword) -> Option<Action> {
    let show_why = |epilogue| Action::new(say!("puzzle-show-why"), Watch(epilogue)).icon(Icon::Eye).key('h');
    match (attempt.puzzle.task, &attempt.epilogue) {
        (Task::Choose(_), Epilogue::Playout(_)) => Some(show_why(Epilogue::Verdict)),
        (Task::Choose(_), epilogue) => {
            let playout = Watch(Epilogue::Playout(attempt.start_of_playout().into()));
            let playout = Action::new(say!("puzzle-play-it-out"), playout).icon(Icon::Play).key('p');
            let slip = attempt.before_slip().zip(attempt.missed_move()).filter(|_| *epilogue == Epilogue::Verdict);
            Some(slip.map_or(playout, |(before, missed)| show_why(Epilogue::BeforeSlip(before.into(), missed))))
        }
        (Task::Win(square), epilogue) => {
            let show_why = show_why(Epilogue::Why(square)).enabled_if(*epilogue == Epilogue::Verdict);
            afterword.answer_has_figure.then_some(show_why)
        }
        (Task::Hold(_), _) => None,
    }
}

/// Each keeps its place from puzzle to puzzle, so that a second tap on Skip never meets a way out.
fn tools(attempt: &PuzzleAttempt, shelves: &Shelves, afterword: &Afterword, lesson: Option<Action>) -> Vec<Action> {
    let [hint, answer] = help(attempt, shelves, afterword.stakes);
    let skip = Action::new(say!("quiz-skip"), Pick::Following).icon(Icon::Skip);
    let played = if let Epilogue::Playout(game) = &attempt.epilogue { game } else { &attempt.game };
    let review = Action::new(say!("puzzle-review"), OpenAnalysis::of(played, &Players::HUMANS.into()));
    let review = review.icon(Icon::Review).key('v');
    let puzzles = Action::new(say!("puzzles"), Go(Screen::PuzzleMenu)).icon(Icon::Puzzle).key('z');
    let calendar = attempt.day().map(calendar::action);
    if attempt.is_over() {
        let of_the_day = attempt.day().and_then(|_| second_look(attempt, afterword));
        let mut others = of_the_day.into_iter().chain(calendar).chain(lesson);
        let in_the_bar = [back(), others.next().unwrap_or(hint), review, skip.enabled_if(false), puzzles];
        return in_the_bar.into_iter().chain(others).collect();
    }
    let behind_more = calendar.into_iter().chain(attempt.is_answer_out().then_some(review)).chain(lesson);
    [back(), hint, answer, skip.key('n'), puzzles].into_iter().chain(behind_more).collect()
}

fn back() -> Action {
    Action::new(say!("back"), Leave).icon(Icon::Left).key('q')
}

fn escape() -> Action {
    Action::new(say!("back"), Leave).with_id("escape")
}

/// Hint and Answer. H is the key of whichever comes next, and each asks first if it would cost something.
fn help(attempt: &PuzzleAttempt, shelves: &Shelves, stakes: Option<Stakes>) -> [Action; 2] {
    let may_ask = |help| matches!(attempt.stage, Stage::Solving | Stage::Refuted) && attempt.help_shown() < Some(help);
    let is_forced = attempt.stage == Stage::Solving
        && attempt.puzzle.square().is_some()
        && attempt.game.position().legal_squares().len() == 1;
    let hint = Action::new(say!("puzzle-hint"), AskFor(Help::Hint)).icon(Icon::Hint);
    let mut hint = hint.enabled_if(may_ask(Help::Hint) && !is_forced);
    if let Some(Stakes { hinted, clean, .. }) = stakes.filter(|_| attempt.most_help.is_none()) {
        let warning = say!("puzzle-hint-warning", hinted = hinted, clean = clean);
        hint = hint.asking(say!("puzzle-hint-question"), warning);
    }

    let mut answer = Action::new(say!("puzzle-answer"), AskFor(Help::Answer)).icon(Icon::Eye);
    let warning = match attempt.series {
        _ if shelves.progress.is_day_at_stake(attempt, shelves.device.today) => Some(say!("puzzle-show-warning-daily")),
        Series::Mistakes => attempt.mark().is_none().then(|| say!("puzzle-show-warning-mistake")),
        _ => shelves.progress.fate(&attempt.puzzle).is_none().then(|| say!("puzzle-show-warning")),
    };
    if let Some(warning) = warning {
        let cost = stakes.map(|stakes| say!("puzzle-show-cost", before = stakes.before, after = stakes.failed));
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
    let [back, escape] = if run.has_begun() && !run.is_over() {
        let end = Action::new(say!("puzzle-run-end"), EndRun).icon(Icon::Close);
        let end = end.destroying(say!("puzzle-run-leave-question"), say!("puzzle-run-leave-warning"));
        [end.clone().key('q'), end.with_id("escape")]
    } else {
        [back(), escape()]
    };
    way_out.offer(escape);
    let again =
        run.is_over().then(|| Action::new(say!("puzzle-run-again"), StartRun).icon(Icon::Again).key('a').main());
    let extras = |ui: &mut Ui| {
        answer_trail(ui, &run.answers);
        footnote(ui, &gui, &crosses(&diagram));
        chips_if_room(ui, &branches);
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
