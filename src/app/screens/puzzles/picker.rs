//! The ways into a puzzle: the card on the home screen, and the list of grades.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    attempt::{OpenPuzzle, Stage},
    progress::{Fate, PuzzleProgress, running},
};
use crate::{
    app::{
        frame::Step,
        navigation::{Chosen, Entry, Go, HomeCard, Screen},
        old_ui::{Button, Card, Dialog, Draw, Gui},
        platform::Device,
    },
    teaching::puzzle::{self, Puzzle},
};

const GRADES: [&str; 5] = ["Gentle", "Easy", "Tricky", "Hard", "Fiendish"];

#[derive(Component)]
#[require(Dialog)]
pub struct Picker;

#[derive(Component)]
struct DailyCard;

#[derive(Event)]
pub enum Pick {
    Daily,
    /// The grade's next puzzle that is still to be solved, after this one if it is given.
    Grade(u8, Option<&'static Puzzle>),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entries)
        .add_systems(Update, update_card.in_set(Step::Show).run_if(in_state(Screen::Home)))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(pick);
}

pub fn grade_name(grade: u8) -> &'static str {
    GRADES[usize::from(grade.clamp(1, 5) - 1)]
}

fn of_grade(grade: u8) -> impl Iterator<Item = &'static Puzzle> + Clone {
    puzzle::all().iter().filter(move |puzzle| puzzle.grade == grade)
}

fn add_entries(mut commands: Commands) {
    commands
        .spawn(Entry { order: 2, label: "Puzzles", key: 'z', is_on_home: true })
        .observe(|_: On<Chosen>, mut commands: Commands| _ = commands.spawn(Picker));
    commands
        .spawn((DailyCard, HomeCard { order: 2, card: None }))
        .observe(|_: On<Chosen>, mut commands: Commands| commands.trigger(Pick::Daily));
}

fn update_card(mut daily: Single<&mut HomeCard, With<DailyCard>>, progress: Res<PuzzleProgress>, device: Res<Device>) {
    let (position, streak) =
        (puzzle::daily(puzzle::all(), device.today).game.position(), progress.streak(device.today));
    let subtitle = match progress.day(device.today).fate {
        None => format!("{} to move and win", position.turn()),
        Some(Fate::Solved) => "Solved ✓".into(),
        Some(Fate::Shown) => "Another tomorrow".into(),
    };
    let badge = (streak > 0).then(|| running(streak));
    daily.card =
        Some(Card { title: "Daily puzzle".into(), subtitle, picture: Some(position.clone()), badge, ..default() });
}

fn pick(
    pick: On<Pick>,
    (progress, device): (Res<PuzzleProgress>, Res<Device>),
    mut open: ResMut<OpenPuzzle>,
    mut commands: Commands,
) {
    let (puzzle, day) = match *pick {
        Pick::Daily => (puzzle::daily(puzzle::all(), device.today), Some(device.today)),
        Pick::Grade(grade, current) => {
            let mut round =
                of_grade(grade).skip_while(|&puzzle| Some(puzzle) != current).skip(1).chain(of_grade(grade));
            let Some(puzzle) = round.clone().find(|puzzle| progress.fate(puzzle).is_none()).or_else(|| round.next())
            else {
                return;
            };
            (puzzle, None)
        }
    };
    let is_under_way = open.attempt().is_some_and(|attempt| {
        attempt.puzzle() == Some(puzzle) && attempt.day == day && attempt.stage != Stage::Solved
    });
    if !is_under_way {
        *open = OpenPuzzle::new(puzzle, day, day.map_or(0, |day| progress.day(day).slips));
    }
    commands.trigger(Go(Screen::Puzzles));
}

fn draw(
    _: Single<&Picker>,
    mut gui: ResMut<Gui>,
    progress: Res<PuzzleProgress>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let is_done = progress.day(device.today).fate == Some(Fate::Solved);
    let daily = Button::new(if is_done { "Daily puzzle ✓" } else { "Daily puzzle" }, 'd').main_if(!is_done);
    let grades = (1..=5).map(|grade| {
        let solved = of_grade(grade).filter(|puzzle| progress.fate(puzzle) == Some(Fate::Solved)).count();
        Button::new(
            format!("{}: {solved} of {} solved", grade_name(grade), of_grade(grade).count()),
            char::from(b'0' + grade),
        )
    });
    let buttons: Vec<_> = [daily].into_iter().chain(grades).collect();
    gui.dialog("Puzzles", [Button::close("Close")], |panel| {
        panel.say("In each, exactly one first move wins. Then beat the best defence.");
        match panel.grid(1, &buttons) {
            Some(0) => commands.trigger(Pick::Daily),
            Some(grade) => commands.trigger(Pick::Grade(grade as u8, None)),
            None => {}
        }
    });
}
