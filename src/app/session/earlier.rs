//! Gives identities to the games of earlier releases, the same ones on every device.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::Deserialize;

use super::{
    ended::Ended,
    entry::{EarlierScores, Entry, json},
    games::Games,
    id::{GameId, identity_from},
    live::LiveGame,
    old_games::{self, OldGames, OldPastGame},
    past::{Counting, Score},
    timing::Timing,
};
use crate::app::save::{Edition, Identity, OldData};

/// Release 1.1 listed no more than these.
const FULL_LIST: usize = 100;
/// Its ids were the time in milliseconds. Lower ones only numbered the first release's games, alike on every device.
const TIMES: std::ops::Range<u64> = 1 << 20..1 << 44;
const SCORES: Identity = 0;
/// With fewer moves in common, two games between the same players are too likely to be different games.
const TELLING_MOVES: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldClocks {
    games: BTreeMap<GameId, Timing>,
}

pub fn editions(old: &mut OldData) -> Vec<Edition<Entry>> {
    let games: OldGames = old.read("games", 2).unwrap_or_else(|| old_games::of_release_1(old));
    let clocks: OldClocks = old.read("clocks", 3).unwrap_or_default();
    let mut editions = Vec::new();
    if games.earlier_scores != [Score::default(); 8] {
        let listed_from = games.past.keys().next().filter(|_| games.past.len() >= FULL_LIST).map_or(0, |id| id.0);
        let scores = EarlierScores { by_level: games.earlier_scores, listed_from };
        editions.push(Edition::of_contents(SCORES, Entry::EarlierScores(Arc::new(scores))));
    }
    let mut namesakes = BTreeMap::new();
    for (id, OldPastGame { past, online }) in games.past {
        let identity = match online {
            Some(name) => identity_from(&name),
            None if past.counting != Counting::Earlier => id.0,
            None => {
                let name = json(&(&past.game, past.lineup.players, past.day));
                let count = *namesakes.entry(name.clone()).and_modify(|count| *count += 1).or_insert(0_u32);
                identity_from(&format!("{name}{count}"))
            }
        };
        editions.extend(Ended::of(&past, id.0).map(|ended| Edition::of_contents(identity, ended.into())));
    }
    for (id, live) in games.live {
        let result = result_of(id, &live, &editions);
        let own = if TIMES.contains(&id.0) { id.0 } else { identity_of_the_first_releases_game(&live) };
        let live = LiveGame { timing: clocks.games.get(&id).copied(), has_ended: result.is_some(), ..live };
        editions.push(Edition::of_contents(result.unwrap_or(own), live.into()).with_key(id.0));
    }
    editions
}

/// A game that had just ended was stored twice: among the past games, and as it stood on the screen.
fn result_of(id: GameId, live: &LiveGame, editions: &[Edition<Entry>]) -> Option<Identity> {
    let line = live.whole_line();
    let is_its =
        |ended: &Arc<Ended>| ended.when >= id.0 && ended.players == live.players() && ended.moves() == Some(&line);
    let result = editions.iter().find(|edition| edition.item.as_ref().and_then(Entry::ended).is_some_and(is_its))?;
    Some(result.identity)
}

fn identity_of_the_first_releases_game(live: &LiveGame) -> Identity {
    let root = live.game.moves().first().or(live.undone.last());
    identity_from(&json(&(live.game.size(), live.players(), root)))
}

/// Release 1.1 gave a game another id when it ended. So its unfinished form can be known only by its moves.
pub fn drop_what_has_ended(ours: &mut Games, theirs: &Games) {
    let known: BTreeSet<_> = ours.history.endings.iter().map(|ending| ending.id().identity).collect();
    let is_old_and_new_to_us = |identity| TIMES.contains(&identity) && !known.contains(&identity);
    let ends: Vec<_> = theirs.endings().filter(|ending| is_old_and_new_to_us(ending.id().identity)).collect();
    let has_ended = |id: &GameId, live: &LiveGame| {
        let line = live.whole_line();
        let since = ends.iter().map(|ending| &ending.ended).filter(|ended| ended.when >= id.0);
        since
            .filter(|ended| ended.players == live.players())
            .filter_map(|ended| ended.moves())
            .any(|end| line.leads_to(end))
    };
    let can_tell =
        |live: &LiveGame| live.is_unfinished() && !live.can_redo() && live.game.moves().len() >= TELLING_MOVES;
    // A game that both have in progress is matched by its identity.
    let is_only_ours =
        |id: &GameId| TIMES.contains(&id.0) && !theirs.shelf.items_of(id.0).any(|entry| entry.live().is_some());
    ours.live.retain(|id, live| !(is_only_ours(id) && can_tell(live) && has_ended(id, live)));
    ours.change(|_| ());
}
