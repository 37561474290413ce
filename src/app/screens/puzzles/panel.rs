use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    attempt::{Attempt, OpenPuzzle, Stage},
    picker::{Pick, Picker, grade_name},
    progress::{Fate, PuzzleProgress, running},
};
use crate::{
    app::{
        common::{Menu, more},
        navigation::{Leave, OpenAnalysis, OpenChapter, Screen},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Key, Layout, Words},
        platform::{self, PlatformRequest},
        session::Players,
    },
    rules::Move,
    teaching::{course, puzzle::Puzzle, reason},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Puzzles)));
}

fn draw(
    mut gui: ResMut<Gui>,
    (layout, progress): (Res<Layout>, Res<PuzzleProgress>),
    mut open: ResMut<OpenPuzzle>,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    let Some((attempt, puzzle)) = open.attempt().and_then(|attempt| Some((attempt.clone(), attempt.puzzle()?))) else {
        return;
    };
    let (mut panel, mut column, stage) = (gui.panel("puzzles"), Column(layout.panel), attempt.stage);
    let title =
        if attempt.day.is_some() { "Daily puzzle".into() } else { format!("{} puzzle", grade_name(puzzle.grade)) };
    panel.heading(layout.top, &title, &format!("You are {}", attempt.colour()));
    let tools = column.bottom(BUTTON);
    let (status, choices) = layout.words_and_choices(&mut column, 130.0, true);
    panel.status(status, &words(&attempt, puzzle, &progress));

    let (is_pending, is_solved) = (attempt.pending.is_some(), stage == Stage::Solved);
    // The idea and the review give the answer away, so they wait until it is out.
    let is_out = is_solved || attempt.is_shown;
    let result = attempt.day.filter(|_| is_solved).and_then(|day| daily_result(day, &progress));
    let [confirm, cancel, again, play_out, answer, next, share, idea] = panel.row(
        choices,
        [
            Button::new("Confirm", 'c').main().shown_if(is_pending),
            Button::new("Cancel", 'x').shown_if(is_pending),
            Button::new("Try again", 'a').main().shown_if(matches!(stage, Stage::Refuted | Stage::Demonstrating)),
            Button::new("Play it out", 'h').shown_if(stage == Stage::Refuted && !attempt.game.is_over()),
            Button::new("Show the answer", 'h')
                .shown_if(stage == Stage::Solving && !is_pending && attempt.answer.is_none()),
            Button::new("Next puzzle", 'n').main().shown_if(is_solved),
            Button::new("Share", 's').shown_if(result.is_some()),
            Button::new("Learn the idea", 'g').shown_if(is_solved || attempt.answer.is_some() && !is_pending),
        ],
    );
    let [exit, picker, skip, menu] = panel.row(
        tools,
        [
            Button::new("Exit", 'q'),
            Button::new("Puzzles", 'z'),
            Button::new("Skip", 'n').enabled_if(!is_solved),
            more(),
        ],
    );
    let review = panel.menu_item(Button::new("Review", 'v').enabled_if(is_out));
    let answer = answer | panel.menu_item(Button::plain("Show the answer").shown_if(stage == Stage::Refuted));
    match attempt.pending {
        Some(square) if confirm => open.change(|attempt| attempt.try_move(square)),
        Some(_) if cancel || panel.key(Key::Escape) => open.change(|attempt| attempt.pending = None),
        _ if again => open.change(Attempt::take_back),
        _ if play_out => open.change(|attempt| attempt.stage = Stage::Demonstrating),
        _ if answer => open.change(Attempt::show_answer),
        _ if next || skip => commands.trigger(Pick::Grade(puzzle.grade, Some(puzzle))),
        _ if share => _ = requests.write_batch(result.map(|text| PlatformRequest::Share { fragment: None, text })),
        _ if idea => commands.trigger(OpenChapter(puzzle.idea().into())),
        _ if review => commands.trigger(OpenAnalysis::of(&attempt.game, &Players::HUMANS.into())),
        _ if exit => commands.trigger(Leave),
        _ if picker => _ = commands.spawn(Picker),
        _ if menu => _ = commands.spawn(Menu),
        _ => {}
    }
}

/// It names no square and no idea.
fn daily_result(day: u32, progress: &PuzzleProgress) -> Option<String> {
    let result = Some(progress.day(day)).filter(|result| result.fate == Some(Fate::Solved))?;
    let tries = match result.slips {
        0 => "without a slip".into(),
        1 => "after 1 slip".into(),
        slips => format!("after {slips} slips"),
    };
    Some(format!(
        "QBF daily puzzle, {}: solved {tries}. Streak: {}.",
        platform::date(day),
        running(progress.streak(day))
    ))
}

fn words(attempt: &Attempt, puzzle: &Puzzle, progress: &PuzzleProgress) -> Words {
    let idea =
        course::chapter(puzzle.idea()).map(|chapter| format!(" The idea: {}.", chapter.title)).unwrap_or_default();
    let reply = |reply: Move| format!("{} answered {reply}.", !attempt.colour());
    match (attempt.stage, attempt.line()) {
        _ if let Some(square) = attempt.pending => Words::new(format!("Place on {square}?"), ""),
        _ if let Some(square) = attempt.answer => Words::new(
            format!("The answer is {square}."),
            reason::why(&attempt.game, Move::Place(square)).to_string() + &idea,
        ),
        (Stage::Solving, _) if attempt.is_at_start() => {
            Words::new(format!("{} to move and win.", attempt.colour()), "Exactly one move wins.")
        }
        (Stage::Solving, &[played, answered]) => {
            Words::new("Keep going.", format!("{played} keeps the win. {}", reply(answered)))
        }
        (Stage::Solving, _) => Words::new("Keep going.", "The win is still there."),
        (Stage::Looking, _) => Words::new("Looking for the answer…", ""),
        (Stage::Checking, _) => Words::new(format!("{} is thinking…", !attempt.colour()), ""),
        (Stage::Refuted | Stage::Demonstrating, line) => {
            let played = line.first().map(Move::to_string).unwrap_or_default();
            let before_reply = attempt.game.truncated((attempt.game.moves().len() + 1).saturating_sub(line.len()));
            let why = line.get(1).map(|&answered| reason::why(&before_reply, answered).to_string()).unwrap_or_default();
            let other = !attempt.colour();
            let detail = match attempt.game.is_over() {
                _ if why.is_empty() => format!("It ends the game, and {other} owns the root."),
                true => format!("{other}’s reply {why}"),
                false => format!("{other}’s reply {why} From here {other} wins with best play."),
            };
            Words::new(format!("{played} loses."), detail)
        }
        (Stage::Solved, _) if progress.fate(puzzle) == Some(Fate::Shown) => {
            Words::new("Solved, with the answer shown.", puzzle.reason().to_string() + &idea)
        }
        (Stage::Solved, _) => {
            let streak =
                attempt.day.map(|day| format!(" Streak: {}.", running(progress.streak(day)))).unwrap_or_default();
            Words::new(format!("Solved!{streak}"), puzzle.reason().to_string() + &idea)
        }
    }
}
