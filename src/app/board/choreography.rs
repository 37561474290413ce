//! When each checker moves and sounds, so that motion explains the rules. A bud opens, its claim runs inward, what
//! that settles turns to wood from the tip, and a claim that wins runs home once more.

use bevy::prelude::*;

use super::{
    diagram::{Diagram, Verdict},
    insight,
    motion::Cue,
};
use crate::{
    app::audio::{PlaySound, Sound},
    rules::{Square, SquareSet},
};

// In seconds.
const OPENING: f32 = 0.2;
/// A claim sets off before its checker is fully open.
const SETTING_OFF: f32 = 0.12;
const STRIDE: f32 = 0.15;
/// However long a claim is, it takes no longer than this.
const LONGEST_CLAIM: f32 = 0.9;
/// A whole tree grows, or a whole branch settles, within this.
const LONGEST_WAVE: f32 = 0.45;
const RUN_HOME: f32 = 0.7;

/// The timing of the change from the last diagram to this one.
#[derive(Resource, Default)]
pub struct Script {
    /// Whether the position is as it was. Then only the pointer or a setting has changed, and nothing takes time.
    is_still: bool,
    /// The checkers that have appeared.
    pub new: SquareSet,
    /// The one new checker, and then each that its claim flips.
    claim: Vec<Square>,
    /// The pending checker, if it has been confirmed.
    confirmed: Option<Square>,
    /// From the root outward for new checkers, and from the tips inward for the others.
    growing: Wave,
    settling: Wave,
    running_home: Wave,
}

/// Squares, each with its delay in seconds.
#[derive(Default)]
struct Wave(Vec<(Square, f32)>);

pub fn write(
    diagram: Res<Diagram>,
    mut script: ResMut<Script>,
    mut speaker: MessageWriter<PlaySound>,
    mut last: Local<Option<Diagram>>,
) {
    let before = last.replace(diagram.clone()).unwrap_or_default();
    *script = Script::new(&before, &diagram);
    if !diagram.is_silent {
        speaker.write_batch(script.sounds(&before, &diagram));
    }
}

impl Script {
    fn new(before: &Diagram, after: &Diagram) -> Self {
        let checkers = after.position.checkers();
        let new: SquareSet =
            checkers.iter().filter(|&square| before.checker(square) != after.checker(square)).collect();
        let mut script = Self {
            is_still: before.position == after.position
                && before.pending == after.pending
                && before.ending == after.ending,
            new,
            confirmed: before.pending.filter(|&square| after.pending.is_none() && after.last == Some(square)),
            growing: Wave::outward(after, new, LONGEST_WAVE),
            ..default()
        };
        // A finished game that is merely opened has no claim and no finale.
        if new.len() > 1 {
            return script;
        }
        // With owners hidden nothing flips, so neither sight nor sound tells how far a claim runs.
        if let Some(claimant) = new.iter().next() {
            let has_flipped =
                |&square: &Square| before.owner(square).is_some_and(|old| after.owner(square) == Some(!old));
            script.claim.push(claimant);
            script.claim.extend(insight::path_to_root(&after.position, claimant).skip(1).take_while(has_flipped));
            let settled = after.wood.iter().filter(|&square| !before.wood.contains(square)).collect();
            script.settling = Wave::outward(after, settled, LONGEST_WAVE).reversed();
        }
        if before.ending.is_none() && after.ending.is_some() {
            script.running_home = Wave::outward(after, after.deciding, RUN_HOME).reversed();
        }
        script
    }

    fn sounds(&self, before: &Diagram, after: &Diagram) -> Vec<PlaySound> {
        let mut sounds = Vec::new();
        let mut play = |sound, delay| sounds.push(PlaySound { sound, delay });
        if self.confirmed.is_some() || self.new.iter().any(|square| after.pending != Some(square)) {
            play(Sound::Knock, 0.04);
        } else if before.last.is_some_and(|square| after.checker(square).is_none()) {
            play(Sound::Lift, 0.0);
        }
        for (step, &square) in self.claim.iter().skip(1).enumerate() {
            let is_root = after.position.root() == Some(square);
            play(if is_root { Sound::RootTaken } else { Sound::Flip(step) }, self.claim_of(square).delay);
        }
        if !self.settling.0.is_empty() && after.pending.is_none() && after.ending.is_none() {
            play(Sound::Settle, self.claim_ends() + OPENING);
        }
        if let Some(home) = after.position.root().and_then(|root| self.running_home_of(root)) {
            match after.ending {
                Some(Verdict::Won) => play(Sound::Win, home),
                Some(Verdict::Lost) => play(Sound::Loss, home),
                Some(Verdict::OfAQuiz) | None => {}
            }
        }
        sounds
    }

    /// For a checker to appear.
    pub fn opening(&self, square: Square) -> Cue {
        self.cue(self.growing.delay(square).unwrap_or(0.0), OPENING)
    }

    /// For a checker to go, or a bud that has become one.
    pub fn withdrawing(&self) -> Cue {
        self.cue(0.0, OPENING)
    }

    /// For colour to run from a checker to its parent.
    pub fn claim_of(&self, square: Square) -> Cue {
        let step = self.claim.iter().position(|&claimed| claimed == square);
        self.cue(step.map_or(0.0, |step| SETTING_OFF + step as f32 * self.stride()), self.stride())
    }

    pub fn flipping(&self, square: Square) -> Cue {
        self.cue((self.claim_of(square).delay - 0.06).max(0.0), 0.24)
    }

    /// For an edge to come or go.
    pub fn edging(&self, square: Square) -> Cue {
        self.cue(self.running_home_of(square).unwrap_or(self.claim_ends()), 0.15)
    }

    /// For a checker to turn to wood, or back.
    pub fn settling(&self, square: Square) -> Cue {
        let settles = self.settling.delay(square).map(|delay| self.claim_ends() + 0.1 + delay);
        self.cue(settles.or(self.running_home_of(square)).unwrap_or(0.0), 0.25)
    }

    pub fn leafing(&self, square: Square) -> Cue {
        let wait = if self.settling.delay(square).is_some() { 0.18 } else { 0.0 };
        self.cue(self.settling(square).delay + wait, 0.3)
    }

    /// For a checker to swell and sink back, if it does.
    pub fn swelling(&self, square: Square, is_root: bool) -> Option<Cue> {
        let is_claimed_root = is_root && self.claim.len() > 1 && self.claim.last() == Some(&square);
        let claimed = is_claimed_root.then(|| self.claim_of(square).delay);
        let confirmed = (self.confirmed == Some(square)).then_some(0.0);
        let delay = self.running_home_of(square).or(claimed).or(confirmed)?;
        Some(self.cue(delay, if is_root { 0.55 } else { 0.3 }))
    }

    /// For a bud to sprout, once the checkers have grown.
    pub fn sprouting(&self) -> Cue {
        self.cue(self.growing.longest() + SETTING_OFF, 0.22)
    }

    pub fn withering(&self) -> Cue {
        self.cue(0.0, 0.45)
    }

    fn running_home_of(&self, square: Square) -> Option<f32> {
        self.running_home.delay(square).map(|delay| self.claim_ends() + 0.25 + delay)
    }

    fn stride(&self) -> f32 {
        STRIDE.min(LONGEST_CLAIM / self.claim.len().max(1) as f32)
    }

    fn claim_ends(&self) -> f32 {
        SETTING_OFF + self.claim.len() as f32 * self.stride()
    }

    fn cue(&self, delay: f32, seconds: f32) -> Cue {
        if self.is_still { Cue::AT_ONCE } else { Cue { delay, seconds } }
    }
}

impl Wave {
    fn outward(diagram: &Diagram, squares: SquareSet, longest: f32) -> Self {
        let depth = |square| insight::path_to_root(&diagram.position, square).count();
        let nearest = squares.iter().map(depth).min().unwrap_or(0);
        let farthest = squares.iter().map(depth).max().unwrap_or(0);
        let step = longest / (farthest - nearest).max(5) as f32;
        Self(squares.iter().map(|square| (square, step * (depth(square) - nearest) as f32)).collect())
    }

    fn reversed(self) -> Self {
        let longest = self.longest();
        Self(self.0.into_iter().map(|(square, delay)| (square, longest - delay)).collect())
    }

    fn longest(&self) -> f32 {
        self.0.iter().map(|&(_, delay)| delay).fold(0.0, f32::max)
    }

    fn delay(&self, square: Square) -> Option<f32> {
        self.0.iter().find(|&&(its_square, _)| its_square == square).map(|&(_, delay)| delay)
    }
}
