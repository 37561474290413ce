//! The buttons of each dialog.

use super::{Button, Controls, View};
use crate::{app::model::*, engine::Level};

const GRADES: [&str; 5] = ["Gentle", "Easy", "Tricky", "Hard", "Fiendish"];

/// The name of a puzzle grade from 1 to 5.
pub fn grade_name(grade: u8) -> &'static str {
    GRADES[usize::from(grade.clamp(1, 5) - 1)]
}

/// The key for the item at this place in a list.
fn digit(index: usize) -> char {
    char::from(b'1' + index as u8)
}

impl View<'_> {
    pub(super) fn dialog_controls(&self) -> Controls {
        let close = |label| Button::opening(label, 'x', Dialog::None);
        let ask = |yes: &str, action, no| (vec![Button::new(yes, 'c', action).main(true), close(no)], Vec::new());
        let list = |buttons| (vec![close("Close")], buttons);
        let (choices, tools) = match self.dialog {
            Dialog::NewGame(setup) if self.table.in_progress() => {
                ask("Abandon and start", Action::NewGame(*setup), "Keep playing")
            }
            Dialog::NewGame(setup) => ask("Start", Action::NewGame(*setup), "Cancel"),
            Dialog::Replace(table) => {
                let (choices, _) = ask("Replace it", Action::Replace(table.clone()), "Keep my game");
                let review =
                    Button::new("Keep mine, and review that one", 'v', Action::Review(Box::new(table.game.clone())));
                (choices, if table.game.moves().is_empty() { Vec::new() } else { vec![review] })
            }
            Dialog::Resign => ask("Resign", Action::Resign, "Keep playing"),
            Dialog::Rules => ask("Learn by playing", Action::Lesson(0), "Close"),
            Dialog::PastGames => {
                let level = self.progress.suggested_level();
                let next = Setup { size: self.settings.size, players: Players(Player::Human, Player::Computer(level)) };
                ask(&format!("Next, try {level}"), Action::Offer(Box::new(next.into())), "Close")
            }
            Dialog::Menu => list(self.menu()),
            Dialog::Record => list(self.errands()),
            Dialog::Lessons => list(self.lessons()),
            Dialog::Puzzles => list(self.puzzle_sets()),
            Dialog::PlayOn => list(self.opponents()),
            _ => list(Vec::new()),
        };
        Controls { choices, tools, shortcuts: Vec::new() }
    }

    fn errands(&self) -> Vec<Button> {
        let errand = |label, letter, errand| Button::new(label, letter, Action::Errand(errand));
        let mut buttons = vec![
            errand("Copy", 'c', Errand::Copy),
            errand("Paste", 'p', Errand::Paste),
            errand("Save a file", 's', Errand::Save),
            errand("Open a file", 'o', Errand::Open),
        ];
        buttons.extend(self.device.shares.then(|| errand("Share", 'h', Errand::Share).main(true)));
        buttons
    }

    pub fn lessons(&self) -> Vec<Button> {
        let is_done = |index: usize| {
            LESSONS.get(index).map_or(!self.progress.games.is_empty(), |plan| self.progress.has_done(&plan.id))
        };
        let next = (0..=LESSONS.len()).find(|&index| !is_done(index));
        let titles = LESSONS.iter().map(|plan| plan.title.as_str()).chain(["Your first game"]);
        let buttons = titles.enumerate().map(|(index, title)| {
            let label = format!("{}. {title}{}", index + 1, if is_done(index) { " ✓" } else { "" });
            Button::new(label, digit(index), Action::Lesson(index)).main(next == Some(index))
        });
        buttons.collect()
    }

    fn puzzle_sets(&self) -> Vec<Button> {
        if self.puzzles.0.is_empty() {
            let retry = Button::opening("Try again", 'a', Dialog::Puzzles).main(true);
            return self.focus.remark.iter().map(|_| retry.clone()).collect();
        }
        let is_done = self.progress.daily_solved == Some(self.device.today);
        let daily = Button::new(if is_done { "Daily puzzle ✓" } else { "Daily puzzle" }, 'd', Action::DailyPuzzle);
        let grades = (1..).zip(GRADES).map(|(grade, name)| {
            let all = self.puzzles.of_grade(grade);
            let solved = all.clone().filter(|puzzle| self.progress.has_solved(puzzle)).count();
            let label = format!("{name}: {solved} of {} solved", all.count());
            Button::new(label, char::from(b'0' + grade), Action::Puzzle(grade))
        });
        [daily.main(!is_done)].into_iter().chain(grades).collect()
    }

    fn opponents(&self) -> Vec<Button> {
        let buttons = Level::all().enumerate().map(|(index, level)| {
            let button = Button::new(format!("{}. {level}", level.number()), digit(index), Action::PlayOn(level));
            button.main(level == self.progress.suggested_level())
        });
        buttons.collect()
    }
}
