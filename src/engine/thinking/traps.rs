//! Looking ahead from behind, for a line in which the natural reply throws the game away.
//! Plain UCT stands in for what looks natural, and the guile network says which lines to try first.

use rand::{Rng, SeedableRng};

use crate::engine::Random;
use crate::engine::baseline::Uct;
use crate::engine::guile::{MISTAKE, Prospects, Scout};
use crate::engine::state::State;
use crate::rules::{Game, Move, Square};

/// The playouts after which the opponent's favourite is checked, and the chance of a real mistake if it is still one.
const STAGES: [(u64, f32); 4] = [(400, 0.02), (1600, 0.06), (6400, 0.25), (24_000, 0.85)];
const PLAYOUTS_PER_TURN: u64 = 800;
/// A line is tried later for each move in it, and the more so the worse that move is.
const COST_OF_DEPTH: f32 = 0.4;
const COST_OF_ODDS: f32 = 8.0;
const MOST_LINES: usize = 5000;

/// A line of play that ends with a move of Master's.
struct Line {
    game: Game,
    /// The line that this one continues, which comes earlier in the list.
    parent: Option<usize>,
    cost: f32,
    /// Master's chance against best play before its move, and its hope after it by the network alone.
    true_chance: f32,
    hope: f32,
    is_tried: bool,
    /// The chance that the opponent goes wrong at once.
    mistake: f32,
    /// The chance that the opponent otherwise makes the reply that the continuations expect.
    expected: f32,
}

struct Trial {
    line: usize,
    opponent: Uct,
    stage: usize,
}

pub struct Traps {
    lines: Vec<Line>,
    trial: Option<Trial>,
    random: Random,
}

impl Traps {
    pub const fn new(random: Random) -> Self {
        Self { lines: Vec::new(), trial: None, random }
    }

    pub fn clear(&mut self) {
        (self.lines, self.trial) = (Vec::new(), None);
    }

    /// Keeps the lines that can still arise, and returns whether there are any.
    pub fn carry_over(&mut self, game: &Game) -> bool {
        let (mut renumbered, mut kept) = (Vec::new(), 0);
        self.lines.retain_mut(|line| {
            let is_ahead = line.game.size() == game.size() && line.game.moves().starts_with(game.moves());
            let is_kept = is_ahead && line.game.moves().len() > game.moves().len();
            line.parent = line.parent.and_then(|parent| renumbered[parent]);
            renumbered.push(is_kept.then_some(kept));
            kept += usize::from(is_kept);
            is_kept
        });
        self.trial = self.trial.take().and_then(|trial| Some(Trial { line: renumbered[trial.line]?, ..trial }));
        self.lines.first().is_some_and(|line| line.game.moves().len() == game.moves().len() + 1)
    }

    pub fn start(&mut self, game: &Game, prospects: &Prospects) {
        self.clear();
        self.continue_line(None, game, prospects);
    }

    /// Works for about two milliseconds. Returns false if there is nothing left to try.
    pub fn advance(&mut self, scout: &mut Scout) -> bool {
        let Some(mut trial) = self.trial.take().or_else(|| self.next_trial()) else { return false };
        let (playouts, mistake) = STAGES[trial.stage];
        trial.opponent.run((playouts - trial.opponent.work()).min(PLAYOUTS_PER_TURN));
        if trial.opponent.work() < playouts && !trial.opponent.is_done() {
            self.trial = Some(trial);
            return true;
        }
        let (reply, share) = trial.opponent.favourite();
        let line = &mut self.lines[trial.line];
        let game = after(&line.game, reply);
        let prospects = scout.prospects(&State::of(&game));
        if prospects.true_chance > line.true_chance + MISTAKE {
            line.mistake = mistake;
            self.trial = (trial.stage + 1 < STAGES.len()).then_some(Trial { stage: trial.stage + 1, ..trial });
        } else {
            line.expected = share.sqrt();
            self.continue_line(Some(trial.line), &game, &prospects);
        }
        true
    }

    /// For each of Master's next moves, the chance that the best line through it catches the opponent.
    pub fn hopes(&self) -> impl Iterator<Item = (Square, f32)> {
        let mut chances = vec![0.0f32; self.lines.len()];
        for (at, line) in self.lines.iter().enumerate().rev() {
            chances[at] = line.mistake + (1.0 - line.mistake) * (line.hope + line.expected * (chances[at] - line.hope));
            if let Some(parent) = line.parent {
                chances[parent] = chances[parent].max(chances[at]);
            }
        }
        let firsts = self.lines.iter().zip(chances).filter(|(line, _)| line.parent.is_none());
        firsts.filter_map(|(line, chance)| Some((line.game.placements().next_back()?, chance)))
    }

    fn next_trial(&mut self) -> Option<Trial> {
        let untried = self.lines.iter_mut().enumerate().filter(|(_, line)| !line.is_tried);
        let (at, line) = untried.min_by(|a, b| a.1.cost.total_cmp(&b.1.cost))?;
        line.is_tried = true;
        Some(Trial {
            line: at,
            opponent: Uct::new(&line.game, Random::seed_from_u64(self.random.next_u64())),
            stage: 0,
        })
    }

    fn continue_line(&mut self, parent: Option<usize>, game: &Game, prospects: &Prospects) {
        let cost =
            parent.map_or(0.0, |parent| self.lines[parent].cost + COST_OF_DEPTH - self.lines[parent].expected.ln());
        for &(square, hope) in prospects.moves.iter().take(MOST_LINES.saturating_sub(self.lines.len())) {
            let (game, cost) = (after(game, square), cost + COST_OF_ODDS * (prospects.chance() / hope).ln());
            if !game.is_over() {
                self.lines.push(Line {
                    game,
                    parent,
                    cost,
                    true_chance: prospects.true_chance,
                    hope,
                    is_tried: false,
                    mistake: 0.0,
                    expected: 0.0,
                });
            }
        }
    }
}

fn after(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    next.play(Move::Place(square)).expect("searches offer only open squares");
    next
}
