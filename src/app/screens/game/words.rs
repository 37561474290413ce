//! What the status says of any game.

use super::shown::ShownGame;
use crate::{
    app::{
        board::insight::deciding_children,
        session::{Games, LiveGame, Start},
        settings::{Settings, Toggle},
        ui::widgets::Status,
    },
    rules::{Colour, Ending, Game, Move, Outcome, Seat, Square},
    words::{Message, say},
};

/// What the person to move has to do. Only someone who has yet to win a game is told where a checker can go.
pub fn call(live: &LiveGame, games: &Games) -> Message {
    let game = live.game();
    let you = live.lineup().is_you(game.seat_to_move());
    let colour = game.position().turn();
    if game.moves().is_empty() {
        say!("game-call-root", you = you, colour = colour)
    } else if live.asks_switch() {
        say!("game-call-switch")
    } else if games.has_a_win() {
        say!("game-call", you = you, colour = colour)
    } else {
        say!("game-call-newcomer", you = you, colour = colour)
    }
}

/// What to say of a game that begins a few moves in, until someone moves.
pub fn introduction(live: &LiveGame) -> Option<Message> {
    match live.start() {
        _ if live.opening() != *live.game() => None,
        Start::Empty => None,
        Start::Dealt => Some(say!("game-dealt")),
        Start::Convert => Some(say!("game-convert")),
    }
}

/// The last move, and how the root stands after it.
pub fn situation(live: &LiveGame, settings: &Settings) -> Message {
    let root = if settings.is_on(Toggle::ShowOwners) { root_standing(live) } else { None };
    Message::sentences([last_move(live, settings)].into_iter().chain(root))
}

pub fn last_move(live: &LiveGame, settings: &Settings) -> Message {
    let game = live.game();
    let lineup = live.lineup();
    let mover = !game.seat_to_move();
    let you = lineup.is_you(mover);
    let name = lineup.last_mover(mover);
    match *game.moves() {
        [Move::Place(root)] => say!("game-placed-root", square = root, you = you, name = name),
        [_, Move::Swap] => {
            let blue = say!("game-is-blue-now", you = lineup.is_you(Seat::First), name = lineup.name(Seat::First));
            let switched = say!("game-switched", you = you, name = name);
            Message::sentences([switched, blue])
        }
        [ref earlier @ .., Move::Place(square)] => {
            let has_claimed = game.truncated(earlier.len()).position().root_owner() != game.position().root_owner();
            if has_claimed && settings.is_on(Toggle::ShowOwners) {
                say!("game-claimed-root", square = square, you = you, name = name)
            } else {
                say!("game-played", square = square, you = you, name = name)
            }
        }
        _ => say!("game-aim"),
    }
}

/// Why the root is whose it is, and what you must do about it if it is not yours.
fn root_standing(live: &LiveGame) -> Option<Message> {
    let game = live.game();
    let position = game.position();
    let root = position.root()?;
    let owner = position.root_owner()?;
    let branches: Vec<_> = deciding_children(position, root).collect();
    let count = branches.len();
    let why = say!("game-root-through", owner = owner, branches = Message::list(branches));
    let is_yours_to_claim = position.turn() != owner && live.lineup().is_you(game.seat_of(!owner));
    let has_room = root.neighbours(game.size()).any(|square| position.check(square).is_ok());
    let remedy = match owner {
        _ if !is_yours_to_claim => Message::default(),
        Colour::Red if has_room => say!("game-claim-one-or-grow", count = count),
        Colour::Red => say!("game-claim-one", count = count),
        Colour::Blue => say!("game-claim-all", count = count),
    };
    (count > 0).then(|| Message::sentences([why, remedy]))
}

pub fn pending(game: &Game, square: Square, settings: &Settings) -> Status {
    let position = game.position();
    let Some(before) = position.root_owner() else {
        return Status::new(say!("game-pending-root", square = square), Message::default());
    };
    let after = position.after(square).ok().and_then(|after| after.root_owner());
    let effect = match after.filter(|_| settings.is_on(Toggle::ShowOwners)) {
        Some(owner) if owner == before => say!("game-pending-no-claim", owner = owner),
        Some(owner) => say!("game-pending-claim", owner = owner),
        None => Message::default(),
    };
    Status::new(say!("game-pending", square = square), effect)
}

pub fn looking_back(earlier: &Game, shown: &ShownGame) -> Status {
    let total = shown.live.game().moves().len();
    let headline = say!("game-looking-back", number = earlier.moves().len(), total = total);
    let detail = if !shown.answers.is_empty() && !shown.live.game().is_over() {
        shown.status.headline.clone()
    } else if shown.may_place {
        say!("game-return-to-move")
    } else {
        say!("game-nothing-changes")
    };
    Status::new(headline, detail)
}

/// Who won and why, and then a `note`.
pub fn ending(live: &LiveGame, Outcome { winner, ending }: Outcome, note: Message) -> Status {
    let game = live.game();
    let lineup = live.lineup();
    let loser = game.seat_of(!winner);
    let position = game.position();
    let branch = position.root().and_then(|root| deciding_children(position, root).next());
    let have_you_lost = lineup.is_you(loser);
    let have_you_won = lineup.is_you(!loser);
    let name = lineup.last_mover(loser);
    let why = match (ending, winner, branch) {
        (Ending::Resignation, ..) => say!("game-resigned", you = have_you_lost, name = name),
        (Ending::Time, ..) => say!("game-out-of-time", you = have_you_lost, name = name),
        (Ending::RootSettled, Colour::Blue, Some(branch)) => {
            say!("game-one-settled", square = branch, you = have_you_won, colour = winner)
        }
        (Ending::RootSettled, ..) => say!("game-all-settled", you = have_you_won, colour = winner),
        _ => say!("game-no-buds", you = have_you_won, colour = winner),
    };
    Status::new(lineup.result(game).unwrap_or_default(), Message::sentences([why, note]))
}
