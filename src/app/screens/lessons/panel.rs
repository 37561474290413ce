use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    contents::Contents,
    lesson::{Lesson, is_in_tutorial},
};
use crate::{
    app::{
        common::{Menu, more},
        navigation::{Leave, Screen, StartGame},
        old_ui::{BUTTON, Button, Column, Draw, Gui, Layout, Panel, Words},
        session::{Games, LiveGame, Players},
    },
    rules::{Move, Size},
    teaching::course::Input,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Lessons)));
}

fn draw(
    mut gui: ResMut<Gui>,
    layout: Res<Layout>,
    games: Res<Games>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    let (mut panel, mut column, (chapter, exercise)) = (gui.panel("lessons"), Column(layout.panel), lesson.place());
    let number = chapter.exercises.iter().take_while(|other| other.id != exercise.id).count() + 1;
    panel.heading(layout.top, &chapter.title, &format!("{number} of {}", chapter.exercises.len()));

    let tools = column.bottom(BUTTON);
    let has_choices = !lesson.is_open() || exercise.input() == Input::Switch;
    let (status, choices_row) = layout.words_and_choices(&mut column, 170.0, has_choices);
    panel.status(status, &words(&lesson));
    let goes_on = choices(&mut panel, choices_row, &mut lesson, &games, &mut commands);
    let [exit, contents, show, skip, menu] = panel.row(
        tools,
        [
            Button::new("Exit", 'q'),
            Button::new("Lessons", 't').shown_if(tools.width() > 340.0),
            Button::new("Show me", 'h').enabled_if(!lesson.is_right()),
            Button::new("Skip", 'n').enabled_if(!lesson.is_right()),
            more(),
        ],
    );
    match lesson.next() {
        Some((_, next)) if goes_on || skip => *lesson = Lesson::new(next),
        _ if goes_on || skip || contents => _ = commands.spawn(Contents),
        _ if show => (lesson.is_shown, lesson.attempt) = (true, None),
        _ if exit => commands.trigger(Leave),
        _ if menu => _ = commands.spawn(Menu),
        _ => {}
    }
}

/// Returns whether to go on to the next exercise.
fn choices(panel: &mut Panel, rect: Rect, lesson: &mut ResMut<Lesson>, games: &Games, commands: &mut Commands) -> bool {
    let (chapter, exercise) = lesson.place();
    if lesson.is_right() {
        let next = lesson.next().map(|(next, _)| next);
        // What has been learned is best tried at once.
        let offers_a_game = next.is_none_or(|next| next.id != chapter.id && !is_in_tutorial(next));
        let (opponent, ends_tutorial) = (games.next_opponent(), offers_a_game && is_in_tutorial(chapter));
        let label = match next {
            Some(next) if next.id == chapter.id => "Next",
            Some(_) if ends_tutorial => "Learn to win",
            Some(next) if is_in_tutorial(next) => "Next lesson",
            Some(_) => "Next chapter",
            None => "All lessons",
        };
        let play = Button::new(format!("Play {opponent}"), 'p').shown_if(offers_a_game).main_if(ends_tutorial);
        let [goes_on, play] = panel.row(rect, [Button::new(label, 'n').main_if(!ends_tutorial), play]);
        if play {
            commands.trigger(StartGame(LiveGame::new(Size::Seven, Players::against(opponent))));
        }
        return goes_on;
    }
    if !lesson.is_open() {
        if panel.button(rect, &Button::new("Try again", 'a').main()) {
            lesson.attempt = None;
        }
    } else if exercise.input() == Input::Switch {
        match panel.row(rect, [Button::new("Switch to Red", 's'), Button::new("Stay Blue", 'd')]) {
            [true, _] => lesson.attempt = Some(exercise.attempt_move(Move::Swap)),
            [_, true] => lesson.attempt = Some(exercise.attempt_stay()),
            _ => {}
        }
    }
    false
}

fn words(lesson: &Lesson) -> Words {
    let exercise = lesson.exercise();
    match &lesson.attempt {
        Some(attempt) if attempt.right && lesson.is_shown => {
            Words::new("That’s it. Come back and find it yourself.", &attempt.words)
        }
        Some(attempt) if attempt.right => Words::new("That’s it.", &attempt.words),
        Some(attempt) if lesson.is_open() => Words::new(&exercise.ask, format!("{} {}", attempt.words, exercise.nudge)),
        Some(attempt) => Words::new("Not quite.", format!("{} {}", attempt.words, exercise.nudge)),
        None if lesson.is_shown => {
            let answer = match (exercise.input(), exercise.answer()) {
                (Input::Switch, Move::Swap) => "to switch".into(),
                (Input::Switch, _) => "to stay Blue".into(),
                (_, square) => square.to_string(),
            };
            Words::new(&exercise.ask, format!("The answer is {answer}. {}", exercise.praise))
        }
        None => Words::new(&exercise.ask, &exercise.teach),
    }
}
