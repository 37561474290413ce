//! All of the player's games.

use std::{collections::BTreeMap, fmt};

use bevy::prelude::*;

use super::{
    ended::Ended,
    entry::Entry,
    history::{EndingId, GameEnding, History, index_of},
    id::{GameId, drop_idle, identity_from},
    live::LiveGame,
    packed_game::PackedGame,
    past::{GameResult, PastGame, Score},
};
use crate::{
    app::{
        platform,
        save::{Collection, Edition, Shelf},
        settings::Settings,
    },
    engine::Level,
    rules::{Game, Size},
};

/// Blank and finished games are kept for a while, since another tab may be showing one.
const IDLE_GAMES_KEPT: usize = 4;

#[derive(Resource, Clone, Default)]
pub struct Games {
    /// Change these freely, but add one with [`Games::start`].
    pub live: BTreeMap<GameId, LiveGame>,
    pub(super) shelf: Shelf<Entry>,
    pub(super) history: History,
    pub(super) revision: u64,
}

/// The games in progress.
impl Games {
    /// Adds a game beside the others. No unfinished game ever makes way for it.
    pub fn start(&mut self, game: LiveGame) -> GameId {
        drop_idle(&mut self.live, IDLE_GAMES_KEPT, |game| !game.is_unfinished());
        GameId(self.change(|shelf| shelf.add(game.into())))
    }

    /// Newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = (GameId, &LiveGame)> {
        self.live.iter().rev().filter(|(_, game)| game.is_unfinished()).map(|(&id, game)| (id, game))
    }

    /// What every window calls a game, together with any copies that have parted from it.
    pub fn shared_id(&self, id: GameId) -> GameId {
        self.shelf.identity_of(id.0).map_or(id, GameId)
    }

    /// It is not, while another copy of the game goes on or once one has ended.
    pub fn discard_is_a_loss(&self, id: GameId) -> bool {
        let copies = self.shelf.identity_of(id.0).map_or(0, |identity| self.shelf.items_of(identity).count());
        copies == 1 && self.live.get(&id).is_some_and(LiveGame::is_at_stake)
    }

    pub fn discard(&mut self, id: GameId, today: u32) {
        if self.discard_is_a_loss(id)
            && let Some(live) = self.live.get(&id)
            && let Some((yours, _)) = live.players().solo()
        {
            let lost = Ended::won_by(!yours, &PastGame::of(live, today), self.next_moment());
            self.record(id, lost.without_moves());
        }
        self.live.remove(&id);
    }

    /// A first game is on the smallest board.
    pub fn next_size(&self, settings: &Settings) -> Size {
        let is_first = self.live.is_empty() && self.history.endings.is_empty();
        if is_first && settings.size == Size::default() { Size::Seven } else { settings.size }
    }

    pub(super) fn change<R>(&mut self, change: impl FnOnce(&mut Shelf<Entry>) -> R) -> R {
        let result = change(self.shelf());
        self.follow_the_shelf();
        result
    }
}

/// Recording and deleting.
impl Games {
    pub(super) fn note_end(&mut self, id: GameId, today: u32) {
        let when = self.next_moment();
        let Some(live) = self.live.get_mut(&id) else { return };
        live.has_ended = true;
        if let Some(ended) = Ended::of(&PastGame::of(live, today), when) {
            self.record(id, ended);
        }
    }

    fn record(&mut self, id: GameId, ended: Ended) {
        if let Some(identity) = self.shelf.identity_of(id.0) {
            self.change(|shelf| shelf.meet(Edition::of_contents(identity, ended.into())));
        }
    }

    /// Follows an online game, whose win on time can be overturned. Says whether it has a new end.
    pub fn note_online_game(&mut self, name: &str, live: &LiveGame, today: u32) -> bool {
        let identity = identity_from(name);
        let ended = Ended::of(&PastGame::of(live, today), self.next_moment());
        let known: Vec<_> = self.shelf.items_of(identity).filter_map(Entry::ended).collect();
        let is_same = known.iter().map(|end| end.fingerprint()).eq(ended.as_ref().map(Ended::fingerprint));
        // Only a move that came in time overturns a result. Any other difference is an older copy's, as from a backup.
        let is_overturned = |game: Game| game.lost_on_time() && game.moves().len() < live.game.moves().len();
        if is_same || !known.iter().all(|end| end.moves().and_then(PackedGame::unpack).is_some_and(is_overturned)) {
            return false;
        }
        self.change(|shelf| match ended.map(Entry::from) {
            Some(entry) if shelf.editions_of(identity).is_empty() => shelf.meet(Edition::of_contents(identity, entry)),
            entry => shelf.succeed(identity, |_| true, entry),
        });
        live.game.is_over()
    }

    /// Takes games out of the grove. Their results stay.
    pub fn delete(&mut self, ids: impl IntoIterator<Item = EndingId>) {
        self.change(|shelf| {
            for EndingId { identity, fingerprint } in ids {
                let is_it = |entry: &Entry| entry.ended().is_some_and(|ended| ended.fingerprint() == fingerprint);
                let ended = shelf.items_of(identity).find(|entry| is_it(entry)).and_then(Entry::ended);
                if let Some(result) = ended.map(|ended| ended.without_moves()) {
                    shelf.succeed(identity, |edition| edition.item.as_ref().is_some_and(is_it), Some(result.into()));
                }
            }
        });
    }

    /// After every result so far, whatever has been done to the device's clock.
    fn next_moment(&self) -> u64 {
        self.history.endings.last().map_or(0, |last| last.ended.when.saturating_add(1)).max(platform::now_millis())
    }
}

/// The games that are over.
impl Games {
    /// Those in the grove, newest first.
    pub fn endings(&self) -> impl Iterator<Item = &GameEnding> {
        self.history.endings.iter().rev().filter(|ending| ending.ended.moves().is_some())
    }

    /// The same, each replayed as it is reached.
    pub fn past(&self) -> impl Iterator<Item = PastGame> {
        self.endings().filter_map(GameEnding::unpack)
    }

    /// One for each game, deleted and discarded ones too. Oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = GameResult> {
        self.history.endings.iter().filter(|ending| ending.is_first).map(GameEnding::result)
    }

    /// It changes whenever the results or the endings do.
    pub fn results_revision(&self) -> u64 {
        self.revision
    }

    /// The results that have come since a revision, if nothing else has changed.
    pub fn results_since(&self, revision: u64) -> Option<impl Iterator<Item = GameResult>> {
        let History { endings, appended, .. } = &self.history;
        let count = usize::try_from(self.revision.checked_sub(revision)?).ok().filter(|count| count <= appended)?;
        Some(endings[endings.len() - count..].iter().map(GameEnding::result))
    }

    pub fn has_finished_one(&self) -> bool {
        !self.history.endings.is_empty() || self.history.earlier_scores != [Score::default(); 8]
    }

    /// Whether a person at this device has ever won a game, with help or without.
    pub fn has_a_win(&self) -> bool {
        self.history.has_a_win
    }

    /// Whether a game that is over counted as it now stands. An undo and a redo since do not alter that.
    pub fn has_counted(&self, id: GameId) -> bool {
        let Some((identity, live)) = self.shelf.identity_of(id.0).zip(self.live.get(&id)) else { return false };
        let wanted = EndingId { identity, fingerprint: PackedGame::of(&live.game).fingerprint() };
        self.history.endings.iter().rfind(|ending| ending.is(wanted)).is_some_and(|ending| ending.result().counts)
    }

    pub fn score(&self, level: Level) -> Score {
        self.history.scores[index_of(level)]
    }

    /// The part of it from games that an earlier release did not keep.
    pub fn earlier_score(&self, level: Level) -> Score {
        self.history.earlier_scores[index_of(level)]
    }
}

impl PartialEq for Games {
    /// As the player sees them.
    fn eq(&self, other: &Self) -> bool {
        self.live == other.live && self.results().eq(other.results()) && self.past().eq(other.past())
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(&self.live).entries(self.results()).finish()
    }
}
