//! Adds a backup's games to the player's own. Loading the same backup again changes nothing.

use super::{
    games::{GameId, Games},
    live::LiveGame,
    past::{GAMES_KEPT, PastGame, Score},
};
use crate::{engine::Level, rules::Game};

impl Games {
    pub(super) fn add_all(&mut self, theirs: Self) {
        let scores: Vec<_> =
            Level::all().map(|level| self.unlisted(&theirs, level).most(theirs.unlisted(self, level))).collect();
        self.earlier_scores.copy_from_slice(&scores);
        self.arrivals = theirs.live.into_iter().filter_map(|(id, game)| Some((id, self.add_live(id, game)?))).collect();
        for (id, game) in theirs.past {
            id.add_beside(&mut self.past, game);
        }
    }

    /// Of two copies of a game, the one that has gone further stands. Two that have parted ways are both kept, under
    /// ids that follow each other. Returns where theirs went, if it was wanted.
    fn add_live(&mut self, id: GameId, theirs: LiveGame) -> Option<GameId> {
        let has_ended_here = self.past.range(id..).any(|(_, past)| {
            past.lineup.players == theirs.players() && leads_to(&theirs.game, &past.game) && !theirs.game.is_over()
        });
        for place in id.onward() {
            let is_sure_copy = place == id && id != GameId::OF_RELEASE_1;
            match self.live.get(&place) {
                Some(ours) if !is_sure_copy && ours.players() != theirs.players() => {}
                Some(ours) if leads_to(&theirs.game, &ours.game) => break,
                Some(ours) if !leads_to(&ours.game, &theirs.game) || ours.can_redo() => {}
                None if has_ended_here => break,
                _ => {
                    self.live.insert(place, theirs);
                    return Some(place);
                }
            }
        }
        None
    }

    /// The score from games that are on neither list. A full list may have dropped games that the other still has.
    fn unlisted(&self, other: &Self, level: Level) -> Score {
        let oldest = self.past.keys().next().filter(|_| self.past.len() >= GAMES_KEPT);
        let dropped = oldest.into_iter().flat_map(|oldest| other.past.range(..oldest)).map(|(_, game)| game);
        let scores = dropped.filter_map(PastGame::score).filter(|&(faced, _)| faced == level);
        scores.fold(self.earlier_score(level), |rest, (_, score)| rest.minus(score))
    }
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    earlier == later || *earlier == later.truncated(earlier.moves().len())
}
