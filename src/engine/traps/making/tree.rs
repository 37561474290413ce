//! The trapper's attempts and the opponent's replies, with the trapper's chance in practice after each.

use crate::rules::Square;

/// The chance at each move that a real opponent does something unforeseen. It makes short lines better than long ones.
const SURPRISE: f32 = 0.02;
const EXPLORATION: f32 = 0.5;

/// A move of the trapper.
pub struct Attempt {
    pub square: Square,
    /// Its share of the exploration, beside its siblings.
    pub appeal: f32,
    /// The chance without any preparation.
    pub guess: f32,
    pub chance: f32,
    /// The part of `chance` that comes from mistakes that have been seen.
    pub catch: f32,
    pub visits: u32,
    /// How many full searches have voted on the replies.
    pub trials: usize,
    pub replies: Vec<Reply>,
}

/// A move of the opponent.
pub struct Reply {
    pub square: Square,
    pub votes: f32,
    pub visits: u32,
    pub continuation: Continuation,
}

pub enum Continuation {
    /// The reply throws the game away, which leaves the trapper this chance.
    Caught(f32),
    Unexplored,
    Attempts(Vec<Attempt>),
}

/// As in an [`Attempt`].
#[derive(Clone, Copy, Default)]
pub struct Prospects {
    pub chance: f32,
    pub catch: f32,
}

impl Attempt {
    pub const fn new(square: Square, appeal: f32, guess: f32) -> Self {
        Self { square, appeal, guess, chance: guess, catch: 0.0, visits: 0, trials: 0, replies: Vec::new() }
    }

    /// Each reply with its probability.
    pub fn odds(&mut self) -> impl Iterator<Item = (&mut Reply, f32)> {
        let total: f32 = self.replies.iter().map(|reply| reply.votes).sum();
        self.replies.iter_mut().map(move |reply| {
            let odds = reply.votes / total;
            (reply, odds)
        })
    }

    pub fn update_score(&mut self) {
        let guess = self.guess;
        let mut mean = Prospects::default();
        for (reply, odds) in self.odds() {
            let own = reply.continuation.prospects(guess);
            mean.chance += odds * own.chance;
            mean.catch += odds * own.catch;
        }
        self.chance = mean.chance + SURPRISE * (guess - mean.chance);
        self.catch = mean.catch - SURPRISE * mean.catch;
    }

    /// The reply after which there is most to gain, with its probability.
    pub fn reply_to_explore(&mut self) -> Option<(&mut Reply, f32)> {
        let guess = self.guess;
        let urgency = |(reply, odds): &(&mut Reply, f32)| {
            (odds * (1.0 - reply.continuation.prospects(guess).chance)).powi(2) / (reply.visits + 1) as f32
        };
        self.odds().filter(|(reply, _)| reply.continuation.is_open()).max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
    }
}

impl Continuation {
    /// `guess` stands for the chance where nothing has been explored.
    pub fn prospects(&self, guess: f32) -> Prospects {
        match self {
            Self::Caught(chance) => Prospects { chance: *chance, catch: *chance },
            Self::Unexplored => Prospects { chance: guess, catch: 0.0 },
            Self::Attempts(attempts) => attempts
                .iter()
                .max_by(|a, b| a.chance.total_cmp(&b.chance))
                .map_or_else(Prospects::default, |best| Prospects { chance: best.chance, catch: best.catch }),
        }
    }

    pub fn best(&mut self) -> Option<&mut Attempt> {
        self.attempts().iter_mut().max_by(|a, b| a.chance.total_cmp(&b.chance))
    }

    pub fn attempt_to_explore(&mut self) -> Option<&mut Attempt> {
        let attempts = self.attempts();
        let exploration =
            EXPLORATION * (attempts.iter().map(|attempt| attempt.visits).sum::<u32>() as f32 + 1.0).sqrt();
        let urgency = |attempt: &Attempt| attempt.chance + exploration * attempt.appeal / (attempt.visits + 1) as f32;
        attempts.iter_mut().max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
    }

    fn attempts(&mut self) -> &mut [Attempt] {
        if let Self::Attempts(attempts) = self { attempts } else { &mut [] }
    }

    const fn is_open(&self) -> bool {
        match self {
            Self::Caught(_) => false,
            Self::Unexplored => true,
            Self::Attempts(attempts) => !attempts.is_empty(),
        }
    }
}
