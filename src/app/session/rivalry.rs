//! The running score against a friend. It is worked out from the past games, where one that was called off never is.

use super::{games::Games, history::GameEnding, id::identity_from, past::Score};

impl Games {
    /// The score over the online games with these names, and any other against a friend with this name.
    ///
    /// Keys are fresh for each invitation, so from one to the next a friend is known only by name.
    pub fn score_online(&self, games: impl IntoIterator<Item = String>, friend: Option<&str>) -> Score {
        let identities: Vec<_> = games.into_iter().map(|name| identity_from(&name)).collect();
        let is_theirs = |ending: &&GameEnding| {
            identities.contains(&ending.identity) || friend.is_some() && opponent_in(ending).as_deref() == friend
        };
        let online = self.history.endings.iter().filter(|ending| ending.is_first && ending.is_online());
        let wins = online.filter(is_theirs).map(|ending| ending.result().won);
        wins.fold(Score::default(), |score, won| score.plus(Score { won: won.into(), lost: (!won).into() }))
    }
}

fn opponent_in(ending: &GameEnding) -> Option<String> {
    ending.ended.lineup()?.given_name(!ending.your_seat()?).map(Into::into)
}
