//! Reading sentences back, word by word, and checking what they say against the rules.

use qbf::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};
use qbf::teaching::{reason, tactics};

use crate::{after, casual_games, game, waiting::waits};

/// The owner of a checker if it is settled, straight from the rules, with any checkers of any colours.
fn settled_owner(size: Size, checkers: &[(Square, Colour)], at: usize) -> Option<Colour> {
    let (square, colour) = checkers[at];
    let find = |square| checkers.iter().position(|checker| checker.0 == square);
    let is_open = |next: Square| find(next).is_none() && next.neighbours(size).filter_map(find).count() == 1;
    let children = square.neighbours(size).filter_map(find).filter(|&child| child > at);
    let owners: Vec<_> = children.map(|child| settled_owner(size, checkers, child)).collect();
    if owners.contains(&Some(!colour)) {
        return Some(!colour);
    }
    (!owners.contains(&None) && !square.neighbours(size).any(is_open)).then_some(colour)
}

/// Whether a checker of this colour would win at once, whoever's turn it is.
pub fn would_win(game: &Game, square: Square, colour: Colour) -> bool {
    let placed = game.placements().zip([Colour::Red, Colour::Blue].into_iter().cycle());
    let checkers: Vec<_> = placed.chain([(square, colour)]).collect();
    game.position().check(square).is_ok() && settled_owner(game.size(), &checkers, 0) == Some(colour)
}

pub fn is_waiting(position: &Position, square: Square) -> bool {
    let mut upward = std::iter::successors(position.parent(square), |&above| position.parent(above));
    position.check(square).is_ok() && upward.any(|above| position.is_settled(above))
}

/// Splits words into those that name squares and the rest, with `_` for each run of squares.
pub fn pattern(words: &str, root: Option<Square>) -> (String, Vec<Square>) {
    let words = root.map_or(words.to_owned(), |root| words.replace("the root", &root.to_string()));
    let (mut pattern, mut squares) = (Vec::new(), Vec::new());
    for word in words.split([' ', ',', '.']).filter(|word| !word.is_empty() && *word != "and") {
        squares.extend(word.parse::<Square>());
        pattern.push(if word.parse::<Square>().is_ok() { "_" } else { word });
    }
    pattern.dedup();
    (pattern.join(" "), squares)
}

/// Whether one clause is true of the last move of a game. Words that it does not know are not.
pub fn is_true_of_last_move(game: &Game, clause: &str) -> bool {
    let earlier = game.truncated(game.moves().len() - 1);
    let (before, now, played) = (earlier.position(), game.position(), game.placements().next_back().unwrap());
    let (mover, opponent) = (before.turn(), now.turn());
    let (pattern, squares) = pattern(clause, now.root());
    let pattern = pattern.replace(&mover.to_string(), "mover").replace(&opponent.to_string(), "opponent");
    let all = |holds: &dyn Fn(Square) -> bool| squares.iter().all(|&square| holds(square));
    let waiting = now.open_squares().iter().filter(|&square| is_waiting(now, square)).count();
    let is_closed = |square| before.check(square).is_ok() && square != played && !now.open_squares().contains(square);
    let answered = |square: Square, holds: &dyn Fn(Position) -> bool| now.after(square).is_ok_and(holds);
    match pattern.as_str() {
        "claims _" => all(&|square| before.owner(square) == Some(opponent) && now.owner(square) == Some(mover)),
        "lets the game go on" => now.winner().is_none(),
        "closes _" | "closes _ for good" => all(&is_closed),
        "settles _ wins" => now.winner() == Some(mover),
        "settles _ for mover" => {
            all(&|at| !before.is_settled(at) && now.is_settled(at) && now.owner(at) == Some(mover))
        }
        "settles _ for opponent" => now.winner() == Some(opponent),
        "threatens to win at _" => all(&|square| would_win(game, square, mover)),
        "lets opponent win at _" => all(&|square| answered(square, &|next| next.winner() == Some(opponent))),
        "stops opponent from winning at _" => {
            all(&|square| would_win(&earlier, square, opponent))
                && now.legal_squares().iter().all(|square| now.after(square).unwrap().winner() != Some(opponent))
        }
        "is a waiting move" => is_waiting(before, played),
        "leaves opponent no bud to wait on" => waiting == 0,
        "leaves one bud to wait on" => waiting == 1,
        "leaves opponent a waiting move at _" => all(&|square| is_waiting(now, square)),
        "lets opponent claim _ at _" => {
            now.owner(squares[0]) == Some(mover)
                && answered(squares[1], &|next| next.owner(squares[0]) == Some(opponent))
        }
        "lets opponent settle _ at _" => answered(squares[1], &|next| {
            !now.is_settled(squares[0]) && next.is_settled(squares[0]) && next.owner(squares[0]) == Some(opponent)
        }),
        "lets opponent play _ which leaves no defence" => answered(squares[0], &|next| {
            let wins = |position: &Position, square| position.after(square).unwrap().winner() == Some(opponent);
            let loses = |square| {
                let last = next.after(square).unwrap();
                wins(&next, square) || last.legal_squares().iter().any(|win| wins(&last, win))
            };
            next.winner().is_none() && next.legal_squares().iter().all(loses)
        }),
        "leaves _ to opponent" => now.owner(squares[0]) == Some(opponent),
        "leaves the last waiting move to opponent" => waits(now).starter_has_last,
        "leaves the last waiting move to mover" => waiting > 0 && !waits(now).starter_has_last,
        "leaves no waiting moves" => waiting == 0,
        counted if counted.ends_with(" number") => match Vec::from_iter(waits(now).lengths)[..] {
            [1] => counted == "leaves one waiting move an odd number",
            [count] => counted == format!("leaves {count} waiting moves an {} number", ["even", "odd"][count % 2]),
            _ => false,
        },
        "leaves _ open for opponent" => all(&|square| before.check(square).is_ok() && now.check(square).is_ok()),
        "opens _ for opponent" => all(&|square| before.check(square).is_err() && now.check(square).is_ok()),
        "leaves opponent no way to claim _ next" => {
            now.root_owner() == Some(mover)
                && now.legal_squares().iter().all(|square| now.after(square).unwrap().root_owner() == Some(mover))
        }
        "opens no new bud" => now.open_squares().iter().all(|square| before.open_squares().contains(square)),
        "grows from _" => now.parent(played) == Some(squares[0]),
        other => other == format!("leaves {waiting} buds to wait on"),
    }
}

/// Checks every sentence of something said about moves in this position.
pub fn check(before: &Game, said: &impl ToString) {
    let said = said.to_string();
    assert!(said.ends_with('.') && said.chars().count() <= 240, "{said}");
    if said.contains("diagonal") || before.position().root().is_none() {
        let root = before.position().root().or(pattern(&said, None).1.first().copied()).unwrap();
        let is_diagonal = root.file() == root.rank() || root.file() + root.rank() == before.size().side() - 1;
        let wrong = if is_diagonal { "is off" } else { "is on" };
        return assert!(said.contains(&format!("root on {root}")) && !said.contains(wrong), "{said}");
    }
    for (subject, clause) in clauses(&said) {
        let game = after(before, [Move::Place(subject)]);
        assert!(is_true_of_last_move(&game, &clause), "{clause:?} in {said} after {:?}", before.moves());
    }
}

/// What each sentence says that the rules can check, in the present tense, with the square that it is said of.
pub fn clauses(said: &str) -> Vec<(Square, String)> {
    let is_about_a_square = |sentence: &&str| !sentence.contains("resign") && !sentence.contains("The difference");
    let mut spoken_of = None;
    let mut clauses = Vec::new();
    for sentence in said.split_terminator('.').filter(is_about_a_square) {
        let mut words = sentence.split_whitespace().filter(|word| !["Instead,", "But"].contains(word));
        let subject = words.next().unwrap();
        if !subject.eq_ignore_ascii_case("it") {
            spoken_of = Some(subject.parse().unwrap());
        }
        clauses.push((spoken_of.unwrap(), words.map(in_the_present).collect::<Vec<_>>().join(" ")));
    }
    clauses.retain(|(_, clause)| clause != "is better");
    clauses
}

pub fn in_the_present(word: &str) -> &str {
    match word {
        "claimed" => "claims",
        "closed" => "closes",
        "grew" => "grows",
        "left" => "leaves",
        "let" => "lets",
        "opened" => "opens",
        "settled" => "settles",
        "stopped" => "stops",
        "threatened" => "threatens",
        "was" => "is",
        "won" => "wins",
        other => other,
    }
}

fn positions() -> impl Iterator<Item = Game> {
    let games = casual_games(Size::Seven, 30).chain(casual_games(Size::Thirteen, 1));
    games.flat_map(|game| (0..game.moves().len()).map(move |count| game.truncated(count)))
}

#[test]
fn every_sentence_about_every_move_of_many_games_is_true() {
    for game in positions() {
        let moves: Vec<Move> = game.position().legal_squares().iter().map(Move::Place).collect();
        for (index, &played) in moves.iter().enumerate() {
            check(&game, &reason::why(&game, played));
            check(&game, &reason::what_it_did(&game, played));
            let replies: Vec<Square> = after(&game, [played]).position().legal_squares().iter().collect();
            let better = moves[(3 * index + 1) % moves.len()];
            check(&game, &reason::why_not(&game, played, better, replies.get(index % 7).copied()));
        }
    }
}

#[test]
fn a_false_clause_is_noticed() {
    let game = game(Size::Seven, "b2 b3 c3");
    assert!(is_true_of_last_move(&game, "claims the root") && is_true_of_last_move(&game, "closes c2"));
    for clause in ["claims c3", "closes c2 and b4", "settles the root and wins", "threatens to win at a2", "is lovely"]
    {
        assert!(!is_true_of_last_move(&game, clause), "{clause}");
    }
}

#[test]
fn no_threat_and_no_closed_square_is_missed() {
    for game in positions().filter(|game| game.position().root().is_some()) {
        let (position, open) = (game.position(), game.position().open_squares());
        for colour in [Colour::Red, Colour::Blue] {
            let wins: SquareSet = open.iter().filter(|&square| would_win(&game, square, colour)).collect();
            assert_eq!(tactics::winning_squares(position, colour), wins, "{:?}", game.moves());
        }
        for square in open.iter() {
            let left = position.after(square).unwrap().open_squares();
            let closed: SquareSet = open.iter().filter(|&other| other != square && !left.contains(other)).collect();
            assert_eq!(tactics::closed_by(position, square), closed);
        }
    }
}

#[test]
fn the_switch_a_resignation_and_an_illegal_move_each_have_their_sentence() {
    let why = |played: &str| reason::why(&game(Size::Seven, "c3"), played.parse().unwrap()).to_string();
    assert_eq!(why("swap"), "Switching swaps the players’ colours. The root on c3 is on a long diagonal.");
    assert_eq!(why("resign"), "Blue resigns.");
    assert_eq!(why("m13"), "m13 can’t be played here.");
}

#[test]
fn every_square_of_the_empty_board_is_free_for_the_root() {
    let game = game(Size::Seven, "");
    for square in Size::Seven.squares() {
        let said = reason::what_is_on(game.position(), square).to_string();
        assert_eq!(said, format!("{square} is free. The root can go on any square."));
    }
}

#[test]
fn a_reply_that_the_better_move_allows_too_is_not_given_as_the_fault() {
    let game = game(Size::Seven, "d4 d5");
    let [played, better, reply] = ["d3", "c4", "d6"].map(|name| name.parse::<Square>().unwrap());
    let fault = |better| reason::why_not(&game, Move::Place(played), Move::Place(better), Some(reply));
    assert!(!fault(better).squares().contains(&reply));
    assert!(fault(reply).to_string().starts_with("d3 left d6 open for Blue."));
}
