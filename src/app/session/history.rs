//! Every result in order, and what they add up to. It is worked out from the shelf, so the two cannot disagree.

use std::sync::Arc;

use super::{
    ended::Ended,
    entry::{EarlierScores, Entry},
    lineup::Player,
    live::Start,
    past::{Counting, GameResult, PastGame, Score},
};
use crate::{
    app::save::{Edition, Identity, Shelf},
    engine::Level,
    rules::Seat,
};

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first.
    pub endings: Vec<GameEnding>,
    pub earlier_scores: [Score; 8],
    /// With the earlier ones.
    pub scores: [Score; 8],
    pub has_a_win: bool,
    /// How many of the last endings were added one by one, and changed nothing before them.
    pub appended: usize,
}

/// One way in which a game ended. After an undo, or in copies that parted, it may have several.
#[derive(Clone)]
pub struct GameEnding {
    pub(super) identity: Identity,
    pub(super) ended: Arc<Ended>,
    /// The first is the game's result.
    pub(super) is_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EndingId {
    pub(super) identity: Identity,
    pub(super) fingerprint: u32,
}

impl History {
    /// A game that has just ended is only added. Anything else may change the past, which is then worked out afresh.
    pub fn follow(&mut self, shelf: &Shelf<Entry>, changed: &[Identity]) {
        match self.newest_ending(shelf, changed) {
            Some(ending) => self.append(ending),
            None => *self = Self::of(shelf),
        }
    }

    /// If all that has changed is a game's first ending, and that is later than all the others.
    fn newest_ending(&self, shelf: &Shelf<Entry>, changed: &[Identity]) -> Option<GameEnding> {
        let &[identity] = changed else { return None };
        let mut endings = shelf.items_of(identity).filter_map(Entry::ended);
        let ended = endings.next()?.clone();
        let is_newest = self.endings.last().is_some_and(|last| last.ended.when < ended.when);
        (is_newest && endings.next().is_none()).then_some(GameEnding { identity, ended, is_first: true })
    }

    fn append(&mut self, ending: GameEnding) {
        let added = tally(std::slice::from_ref(&ending));
        self.scores = std::array::from_fn(|index| self.scores[index].plus(added[index]));
        self.has_a_win |= ending.is_won_here();
        self.endings.push(ending);
        self.appended += 1;
    }

    fn of(shelf: &Shelf<Entry>) -> Self {
        let ending = |edition: &Edition<Entry>| {
            Some(GameEnding {
                identity: edition.identity,
                ended: edition.item.as_ref()?.ended()?.clone(),
                is_first: false,
            })
        };
        let mut endings: Vec<_> = shelf.all().filter_map(ending).collect();
        for of_one_game in endings.chunk_by_mut(|one, next| one.identity == next.identity) {
            of_one_game.sort_by_key(|ending| (ending.ended.when, ending.ended.fingerprint()));
            of_one_game[0].is_first = true;
        }
        endings.sort_by_key(|ending| (ending.ended.when, ending.identity));

        let mut history = Self { endings, ..Self::default() };
        for edition in shelf.all() {
            if let Some(Entry::EarlierScores(earlier)) = &edition.item {
                history.take_in(earlier);
            }
        }
        let listed = tally(&history.endings);
        history.scores = std::array::from_fn(|index| history.earlier_scores[index].plus(listed[index]));
        history.has_a_win =
            history.endings.iter().any(GameEnding::is_won_here) || history.scores.iter().any(|score| score.won > 0);
        history
    }

    /// Two devices' earlier scores are most likely of the same games, so the higher stands.
    fn take_in(&mut self, earlier: &EarlierScores) {
        let found_again = self.endings.partition_point(|ending| ending.ended.when < earlier.listed_from);
        let counted_twice = tally(&self.endings[..found_again]);
        for (index, score) in self.earlier_scores.iter_mut().enumerate() {
            *score = score.most(earlier.by_level[index].minus(counted_twice[index]));
        }
    }
}

pub fn index_of(level: Level) -> usize {
    usize::from(level.number() - 1)
}

fn tally(endings: &[GameEnding]) -> [Score; 8] {
    let mut scores = [Score::default(); 8];
    // Finishing a won position is not beating Master.
    let is_scored = |result: &GameResult| result.counts && result.start != Start::Convert;
    for result in endings.iter().map(GameEnding::result).filter(is_scored) {
        if let Some(index) = result.opponent.level().map(index_of) {
            scores[index] = scores[index].plus(Score { won: result.won.into(), lost: (!result.won).into() });
        }
    }
    scores
}

impl GameEnding {
    pub fn id(&self) -> EndingId {
        EndingId { identity: self.identity, fingerprint: self.ended.fingerprint() }
    }

    pub(super) fn is(&self, id: EndingId) -> bool {
        self.identity == id.identity && self.id() == id
    }

    pub fn result(&self) -> GameResult {
        let Ended { day, size, counting, start, players, winner, .. } = *self.ended;
        let seat = self.your_seat().unwrap_or(Seat::First);
        let counts = self.is_first && counting == Counting::Counts;
        GameResult { opponent: players[!seat], size, seat, start, won: winner == seat, counts, day }
    }

    /// There is none where both players or neither were at this device.
    pub fn your_seat(&self) -> Option<Seat> {
        self.ended.online_seat.or(self.ended.players.solo().map(|(yours, _)| yours))
    }

    pub fn is_online(&self) -> bool {
        self.ended.online_seat.is_some()
    }

    pub fn was_watched(&self) -> bool {
        self.ended.players.are_computers()
    }

    /// The whole game, unless it has been deleted. It takes a replay.
    pub fn unpack(&self) -> Option<PastGame> {
        let mut past = self.ended.to_past_game()?;
        if past.counting == Counting::Counts && !self.is_first {
            past.counting = Counting::Repeated;
        }
        Some(past)
    }

    fn is_won_here(&self) -> bool {
        let Ended { online_seat, players, winner, .. } = *self.ended;
        online_seat.map_or(players[winner] == Player::Human, |yours| yours == winner)
    }
}
