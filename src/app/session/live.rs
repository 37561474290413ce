//! One game on this device: its moves, its players and what can be taken back.

use serde::{Deserialize, Serialize};

use super::{
    lineup::{Lineup, Player, Players},
    timing::Timing,
};
use crate::rules::{Game, IllegalMove, Move, Seat, Size, Square, clock::TimeControl};

/// Each player's first move is free, as it is online.
const FREE_MOVES: usize = 2;

/// What was on the board when the players sat down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    Empty,
    /// An opening that is hard to judge.
    Dealt,
    /// A proven position, whose winning side the person has.
    Convert,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    pub(super) game: Game,
    pub(super) lineup: Lineup,
    /// Moves taken back, the next to redo last.
    pub(super) undone: Vec<Move>,
    /// The move that awaits Confirm.
    pub pending: Option<Square>,
    /// Whether Blue has chosen to stay Blue, and has yet to place.
    pub(super) stayed: bool,
    /// Whether two computers are waiting for Resume or Step.
    pub paused: bool,
    /// Whether it has had a hint, an undo, a change of player or a head start, and so does not count.
    pub(super) helped: bool,
    /// What its clocks start with, if it has any.
    #[serde(default)]
    pub time_control: Option<TimeControl>,
    /// Whether it is a copy of an online game that is going on, and so may have no help, even once the copy is over.
    #[serde(default)]
    pub is_unaided: bool,
    #[serde(default)]
    pub(super) start: Start,
    /// Its clocks, once they have run.
    #[serde(default)]
    pub(super) timing: Option<Timing>,
    /// Whether it has a result, whatever has been taken back since.
    #[serde(default)]
    pub(super) has_ended: bool,
}

impl LiveGame {
    pub fn new(size: Size, players: Players) -> Self {
        Self::starting_from(Game::new(size), players.into())
    }

    pub fn starting_from(game: Game, mut lineup: Lineup) -> Self {
        lineup.given_moves = 0;
        let helped = !game.moves().is_empty();
        Self {
            game,
            lineup,
            undone: Vec::new(),
            pending: None,
            stayed: false,
            paused: false,
            helped,
            time_control: None,
            is_unaided: false,
            start: Start::Empty,
            timing: None,
            has_ended: false,
        }
    }

    /// A game whose first moves are given, and which counts all the same.
    pub fn from_opening(opening: Game, start: Start, lineup: Lineup) -> Self {
        let mut live = Self { start, helped: false, ..Self::starting_from(opening, lineup) };
        live.lineup.given_moves = live.game.moves().len();
        live
    }

    /// A game with a friend on another device, as it stands. It began with this many dealt moves.
    pub fn online(game: Game, given_moves: usize, lineup: Lineup) -> Self {
        let start = if given_moves == 0 { Start::Empty } else { Start::Dealt };
        let opening = game.truncated(given_moves);
        Self { game, ..Self::from_opening(opening, start, lineup) }
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// The game as it began.
    pub fn opening(&self) -> Game {
        self.game.truncated(self.lineup.given_moves)
    }

    /// Whether a player has made a move.
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > self.lineup.given_moves
    }

    /// Whether it counts, and the person has made a move.
    pub(super) fn is_at_stake(&self) -> bool {
        self.counts() && self.last_decision().is_some()
    }

    pub fn timed(self, time_control: Option<TimeControl>) -> Self {
        Self { time_control, ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn players(&self) -> Players {
        self.lineup.players
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether its result is yet to come, and will count.
    pub fn counts(&self) -> bool {
        self.players().solo().is_some() && !self.helped && !self.game.is_over()
    }

    pub fn has_stayed(&self) -> bool {
        self.stayed
    }

    /// Whether there is anything to come back to. A game that lives only in Redo is still a game.
    pub fn is_unfinished(&self) -> bool {
        !self.game.is_over() && (self.has_begun() || self.can_redo() || self.pending.is_some())
    }

    /// Whose turn it is, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        (!self.game.is_over()).then(|| self.players()[self.game.seat_to_move()])
    }

    pub fn awaits_human(&self) -> bool {
        self.mover() == Some(Player::Human)
    }

    pub fn asks_switch(&self) -> bool {
        self.awaits_human() && self.game.can_swap() && !self.stayed
    }

    /// Moves come through [`PlayMove`](super::PlayMove).
    pub(super) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let seat = self.game.seat_to_move();
        self.game.play(played)?;
        self.lineup.note_move(seat);
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
        self.forget_choices();
        let length = self.game.moves().len();
        if length > self.first_timed_move()
            && played != Move::Resign
            && let Some(timing) = self.timing_mut()
        {
            timing.charge(seat, length);
        }
        Ok(())
    }

    pub fn stay_blue(&mut self) {
        self.stayed = true;
        if self.undone.last() == Some(&Move::Swap) {
            self.undone.clear();
        }
    }

    /// Only a game that is still being played can be helped.
    pub fn note_help(&mut self) {
        self.helped |= !self.game.is_over();
    }

    /// Takes effect at once. A game that is over keeps its players.
    pub fn set_players(&mut self, players: Players) {
        if players != self.players() && !self.game.is_over() {
            self.helped |= self.has_begun();
            self.lineup.players = players;
            self.pending = self.pending.filter(|_| self.awaits_human());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.pending.is_some() || self.stayed || self.last_decision().is_some()
    }

    /// Goes back to a human's last decision.
    pub fn undo(&mut self) {
        if self.pending.take().is_some() || std::mem::take(&mut self.stayed) {
            return;
        }
        if let Some(count) = self.last_decision() {
            self.undone.extend(self.game.moves()[count..].iter().rev());
            self.game = self.game.truncated(count);
            self.helped = true;
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Replays what was taken back, up to a human's next decision.
    pub fn redo(&mut self) {
        while let Some(next) = self.undone.pop() {
            if self.game.play(next).is_err() {
                self.undone.clear();
            }
            if self.awaits_human() {
                break;
            }
        }
        self.forget_choices();
    }

    fn forget_choices(&mut self) {
        self.pending = None;
        self.stayed = false;
    }

    /// How many moves had been made when a human last had a decision. A loss on time is final.
    fn last_decision(&self) -> Option<usize> {
        // Seats take turns, and the switch is a turn like any other.
        let Players(first, second) = self.players();
        let counts = if self.game.lost_on_time() { 0..0 } else { self.lineup.given_moves..self.game.moves().len() };
        counts.rev().find(|count| [first, second][count % 2] == Player::Human)
    }
}

/// Its clocks.
impl LiveGame {
    pub fn timing(&self) -> Option<Timing> {
        self.time_control.map(|control| self.timing.unwrap_or(Timing::new(control)))
    }

    pub fn timing_mut(&mut self) -> Option<&mut Timing> {
        self.timing = self.timing();
        self.timing.as_mut()
    }

    fn first_timed_move(&self) -> usize {
        self.lineup.given_moves.saturating_add(FREE_MOVES)
    }

    /// The seat whose thinking costs time.
    pub fn timed_seat(&self) -> Option<Seat> {
        let is_running = self.game.moves().len() >= self.first_timed_move() && !self.game.is_over();
        (self.time_control.is_some() && is_running).then(|| self.game.seat_to_move())
    }
}
