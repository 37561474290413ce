//! True sentences about moves. They are made from the rules alone, so none says who wins in the long run.

pub use super::tactics::closed_by;
use super::tactics::{
    is_dead_end, is_on_long_diagonal, root_takers, settled_by, taken_by, waiting_squares, winning_squares,
};
use crate::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};

/// One sentence on what a move would do in this game.
///
/// ```
/// use qbf::{rules::{Game, Size}, teaching::reason::why};
///
/// let game = Game::from_moves(Size::Seven, ["b2".parse()?, "b3".parse()?])?;
/// assert_eq!(why(&game, "c3".parse()?), "c3 takes the root and closes c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why(game: &Game, played: Move) -> String {
    let (position, mut after) = (game.position(), game.clone());
    if let Err(fault) = after.play(played) {
        return format!("{played} cannot be played: {fault}.");
    }
    let (mover, after) = (position.turn(), after.position());
    match (played, position.root()) {
        (Move::Place(root), None) => format!("The root on {root} {}.", place_of_root(game.size(), root)),
        (Move::Place(square), _) => match winning_squares(after, !mover).iter().next() {
            Some(win) => format!("{square} {}, but lets {} win at {win}.", effect(position, square), !mover),
            None => format!("{square} {}.", effect(position, square)),
        },
        (Move::Swap, Some(root)) => {
            format!("Switching takes over Red and the root on {root}, which {}.", place_of_root(game.size(), root))
        }
        _ => format!("{mover} resigns."),
    }
}

/// One sentence on how a move falls short of a better one. `reply` is the opponent's best answer to it.
pub fn why_not(game: &Game, played: Move, better: Move, reply: Option<Square>) -> String {
    let (position, size) = (game.position(), game.size());
    let is_legal = |tried: Move| game.clone().play(tried).is_ok();
    match (played, better, position.root()) {
        _ if played == better || !is_legal(played) || !is_legal(better) => why(game, played),
        (Move::Place(root), Move::Place(fairer), None) => {
            format!("The root on {root} lets the other player pick the stronger colour, and {fairer} is more even.")
        }
        (Move::Place(square), Move::Swap, Some(root)) => {
            format!("{square} passes up the switch to Red, whose root on {root} {}.", place_of_root(size, root))
        }
        (Move::Swap, Move::Place(square), Some(root)) => {
            format!("Switching gives up Blue and {square}, for a root on {root} that {}.", place_of_root(size, root))
        }
        (Move::Resign, Move::Place(square), Some(_)) => {
            format!("{} resigns, whereas {square} {}.", position.turn(), effect(position, square))
        }
        (Move::Place(square), Move::Place(better), _) => {
            let fault = fault(position, square, better, reply);
            format!("{square} {fault}, whereas {better} {}.", effect(position, better))
        }
        _ => why(game, played),
    }
}

/// What is on a square, giving no owner away.
pub fn what_is_on(position: &Position, square: Square) -> String {
    let touched = square.neighbours(position.size()).filter(|&next| position.colour(next).is_some()).count();
    match (position.colour(square).map(adjective), position.parent(square)) {
        (Some(colour), Some(parent)) => format!("{square} is a {colour} child of {parent}."),
        (Some(_), None) => format!("{square} is the root."),
        (None, Some(parent)) => format!("{square} is open: it touches only {parent}."),
        (None, None) if touched == 0 => format!("{square} is not open: it touches no checker."),
        (None, None) => format!("{square} is closed: it touches more than one checker."),
    }
}

/// What a legal placement after the root does, as the rest of a sentence that starts with its square.
fn effect(position: &Position, square: Square) -> String {
    let (Ok(after), Some(parent)) = (position.after(square), position.parent(square)) else { return String::new() };
    let mover = position.turn();
    match after.winner() {
        Some(winner) if winner == mover => return "settles the root and wins".into(),
        Some(winner) => return format!("settles the root for {winner}"),
        None => {}
    }
    let named = |checker| if position.root() == Some(checker) { "the root".into() } else { checker.to_string() };
    let unless_empty =
        |verb: &str, squares: SquareSet| (!squares.is_empty()).then(|| format!("{verb} {}", list(squares)));
    let is_waiting = waiting_squares(position).contains(square);
    let takes = match taken_by(position, square) {
        _ if is_waiting => Some("is a waiting move".into()),
        taken => taken.map(|taken| format!("takes {}", named(taken))),
    };
    let closes = unless_empty("closes", closed_by(position, square));
    let wins_now = winning_squares(position, mover);
    let new_wins = winning_squares(&after, mover).iter().filter(|&win| !wins_now.contains(win));
    let threats = unless_empty("threatens to win at", new_wins.collect());
    let danger = winning_squares(position, !mover).iter().next().filter(|_| winning_squares(&after, !mover).is_empty());
    let stops = danger.map(|danger| format!("stops {}’s win at {danger}", !mover));
    let settles = settled_by(position, square).map(|checker| format!("settles {checker} for {mover}"));
    let leaves = is_waiting.then(|| match waiting_squares(&after).len() {
        0 => format!("leaves {} no waiting square", !mover),
        1 => "leaves one waiting square".into(),
        count => format!("leaves {count} waiting squares"),
    });
    let mut clauses: Vec<String> =
        [takes, closes, threats, stops, settles, leaves].into_iter().flatten().take(3).collect();
    if clauses.is_empty() {
        clauses.push(format!("gives {} a {} child", named(parent), adjective(mover)));
    }
    // A quiet move has room for what it does not allow.
    let holds = after.root_owner() == Some(mover) && root_takers(&after).is_empty();
    match clauses.len() {
        1 | 2 if holds && !is_waiting => clauses.push(format!("leaves {} no way to take the root next", !mover)),
        1 if is_dead_end(position, square) => clauses.push("opens nothing".into()),
        _ => {}
    }
    list_of(clauses)
}

/// What is wrong with a legal placement after the root, as the rest of a sentence that starts with its square.
fn fault(position: &Position, square: Square, better: Square, reply: Option<Square>) -> String {
    let Ok(after) = position.after(square) else { return String::new() };
    let opponent = after.turn();
    if let Some(win) = winning_squares(&after, opponent).iter().next() {
        return format!("lets {opponent} win at {win}");
    } else if after.winner().is_some() {
        return effect(position, square);
    } else if winning_squares(position, position.turn()).contains(better) {
        return "lets the game go on".into();
    } else if closed_by(position, square).contains(better) {
        return format!("closes {better} for good");
    }
    let is_waiting = waiting_squares(position).contains(square);
    let allows = reply.filter(|&reply| after.check(reply).is_ok()).map(|reply| match () {
        () if waiting_squares(&after).contains(reply) => format!("leaves {opponent} the waiting move {reply}"),
        () if root_takers(&after).contains(reply) => format!("lets {opponent} take the root at {reply}"),
        () if position.open_squares().contains(reply) => format!("leaves {reply} open for {opponent}"),
        () => format!("opens {reply} for {opponent}"),
    });
    match allows {
        Some(allows) if is_waiting => format!("spends a waiting move and {allows}"),
        Some(allows) => allows,
        None if is_waiting => "spends a waiting move".into(),
        None => effect(position, square),
    }
}

fn place_of_root(size: Size, root: Square) -> &'static str {
    if is_on_long_diagonal(size, root) { "lies on a long diagonal" } else { "lies off the long diagonals" }
}

const fn adjective(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Blue => "blue",
    }
}

fn list(squares: SquareSet) -> String {
    list_of(squares.iter().map(String::from).collect())
}

/// "a", "a and b", "a, b and c". A comma sets the last item apart when an item has an "and" of its own.
fn list_of(mut items: Vec<String>) -> String {
    let joint = if items.iter().any(|item| item.contains(" and ")) { ", and" } else { " and" };
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{}{joint} {last}", items.join(", ")) }
}
