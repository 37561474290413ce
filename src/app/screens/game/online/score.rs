//! How two players stand after their games so far.

use std::cmp::Ordering;

use crate::{
    app::{
        remote::name_among_past_games,
        session::{Games, Lineup, Score},
    },
    online::OnlineGame,
    rules::Seat,
    words::{Message, say},
};

/// There is none for a watcher, or for two who have had no game before this one.
pub fn so_far(online: &OnlineGame, games: &Games) -> Option<Score> {
    let friend = !online.seat()?;
    let rounds = (0..=online.round()).map(|round| name_among_past_games(online.id(), round));
    let score = games.score_online(rounds, online.name(friend));
    (score.won + score.lost > online.game().is_over().into()).then_some(score)
}

pub fn by_seat(score: Score, lineup: &Lineup) -> [u32; 2] {
    [Seat::First, Seat::Second].map(|seat| if lineup.is_you(seat) { score.won } else { score.lost })
}

pub fn sentence(Score { won, lost }: Score, friend: Message) -> Message {
    match won.cmp(&lost) {
        Ordering::Greater => say!("game-score-ahead", won = won, lost = lost),
        Ordering::Equal => say!("game-score-level", won = won, lost = lost),
        Ordering::Less => say!("game-score-behind", name = friend, won = won, lost = lost),
    }
}
