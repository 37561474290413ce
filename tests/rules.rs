//! The rules, against fixed vectors and against a plain recursive reading of them.

use qbf::rules::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn game(size: &str, moves: &str) -> Game {
    let moves = moves.split(' ').filter(|&text| text != "-").map(|text| text.parse().unwrap());
    Game::from_moves(size.parse().unwrap(), moves).unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn names(squares: impl Iterator<Item = Square>) -> String {
    let names: Vec<_> = squares.map(|square| square.to_string()).collect();
    if names.is_empty() { "-".into() } else { names.join(" ") }
}

fn owned_by_red(position: &Position) -> String {
    names(position.checkers().iter().filter(|&square| position.owner(square) == Some(Colour::Red)))
}

#[test]
fn positions_match_the_vectors() {
    let vectors: Vec<_> = rows(include_str!("data/positions.tsv")).collect();
    assert_eq!(vectors.len(), 400);
    for row in vectors {
        let game = game(row[0], row[1]);
        let winner = game.outcome().map_or("-".into(), |outcome| outcome.winner.to_string().to_lowercase());
        let found = [names(game.position().open_squares().iter()), owned_by_red(game.position()), winner];
        assert_eq!(found, row[2..], "after {}", row[1]);
    }
}

#[test]
fn path_counts_match_the_vectors() {
    fn paths(position: &Position, depth: u32) -> usize {
        let legal = position.legal_squares();
        if depth == 1 {
            return legal.len();
        }
        legal.iter().map(|square| paths(&position.after(square).unwrap(), depth - 1)).sum()
    }
    for row in rows(include_str!("data/perft.tsv")) {
        assert_eq!(paths(game(row[0], row[1]).position(), row[2].parse().unwrap()).to_string(), row[3], "{row:?}");
    }
}

/// The rules as the rule sheet words them, working everything out afresh from the list of moves.
struct Plain(Size, Vec<Square>);

impl Plain {
    fn age(&self, square: Square) -> Option<usize> {
        self.1.iter().position(|&placed| placed == square)
    }

    fn colour(&self, square: Square) -> Colour {
        [Colour::Red, Colour::Blue][self.age(square).unwrap() % 2]
    }

    fn is_open(&self, square: Square) -> bool {
        self.age(square).is_none() && square.neighbours(self.0).filter_map(|next| self.age(next)).count() == 1
    }

    fn children(&self, square: Square) -> impl Iterator<Item = Square> {
        square.neighbours(self.0).filter(move |&next| self.age(next) > self.age(square))
    }

    fn owner(&self, square: Square) -> Colour {
        let colour = self.colour(square);
        if self.children(square).all(|child| self.owner(child) == colour) { colour } else { !colour }
    }

    fn is_settled(&self, square: Square) -> bool {
        let (settled, unsettled): (Vec<_>, Vec<_>) = self.children(square).partition(|&child| self.is_settled(child));
        settled.iter().any(|&child| self.owner(child) != self.colour(square))
            || unsettled.is_empty() && !square.neighbours(self.0).any(|next| self.is_open(next))
    }
}

#[test]
fn random_games_agree_with_a_plain_reading_of_the_rules() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in Size::ALL.into_iter().cycle().take(40) {
        let (mut position, mut plain) = (Position::new(size), Plain(size, Vec::new()));
        while let Some(square) = position.legal_squares().iter().choose(&mut rng) {
            position.play(square).unwrap();
            plain.1.push(square);
            assert_eq!(position.open_squares(), size.squares().filter(|&square| plain.is_open(square)).collect());
            for &checker in &plain.1 {
                assert_eq!(position.owner(checker), Some(plain.owner(checker)), "{:?}", plain.1);
                assert_eq!(position.is_settled(checker), plain.is_settled(checker), "{:?}", plain.1);
                assert!(position.children(checker).eq(plain.children(checker)));
            }
        }
        assert_eq!(position.winner(), Some(plain.owner(plain.1[0])));
    }
}

#[test]
fn a_claim_travels_down_a_chain_to_the_root() {
    let mut game = game("7", "c4 d4 c5 c6 e4 b6 d3 d2 e5 a6");
    assert_eq!(owned_by_red(game.position()), "d4 e4 e5");
    game.play("c7".parse().unwrap()).unwrap();
    assert_eq!(owned_by_red(game.position()), "c4 c5 c6 c7 d4 e4 e5");
}

#[test]
fn a_switch_changes_colours_and_keeps_seats() {
    let mut game = game("9", "e5 swap");
    assert_eq!((game.seat_to_move(), game.position().turn()), (Seat::First, Colour::Blue));
    assert_eq!(game.colour_of(Seat::Second), Colour::Red);
    assert_eq!(game.undo(), Some(Move::Swap));
    assert_eq!((game.seat_to_move(), game.can_swap()), (Seat::Second, true));
}

#[test]
fn illegal_moves_name_their_cause_and_change_nothing() {
    for (moves, next, cause) in [
        ("-", "h1", IllegalMove::OffBoard(Size::Seven)),
        ("-", "swap", IllegalMove::SwapNotAllowed),
        ("d4 swap", "swap", IllegalMove::SwapNotAllowed),
        ("d4 d5", "swap", IllegalMove::SwapNotAllowed),
        ("d4", "d4", IllegalMove::Taken),
        ("d4", "e5", IllegalMove::TouchesNone),
        ("d4 d5 e5", "e4", IllegalMove::TouchesSeveral),
        ("d4 resign", "d5", IllegalMove::GameOver),
    ] {
        let mut played = game("7", moves);
        assert_eq!(played.play(next.parse().unwrap()), Err(cause));
        assert_eq!(played, game("7", moves));
    }
}

#[test]
fn the_side_to_move_is_the_one_that_resigns() {
    let outcome = Outcome { winner: Colour::Red, ending: Ending::Resignation };
    assert_eq!(game("7", "d4 swap resign").outcome(), Some(outcome));
}

#[test]
fn only_real_squares_parse() {
    assert!(Size::Thirteen.squares().all(|square| square.to_string().to_uppercase().parse() == Ok(square)));
    for text in ["", "a", "a0", "a01", "a14", "n1", "1a", "é1", "a+1", "`1"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn a_stored_game_is_checked_when_it_is_read() {
    let json = r#"{"size":7,"moves":["d4","swap","d5"]}"#;
    assert_eq!(serde_json::to_string(&game("7", "d4 swap d5")).unwrap(), json);
    assert_eq!(serde_json::from_str::<Game>(json).unwrap(), game("7", "d4 swap d5"));
    assert!(serde_json::from_str::<Game>(&json.replace("d5", "a1")).is_err());
}

#[test]
fn the_side_to_move_loses_on_time_and_play_stops() {
    let mut lost = game("7", "d4");
    lost.lose_on_time().unwrap();
    assert_eq!(lost.outcome(), Some(Outcome { winner: Colour::Red, ending: Ending::Time }));
    assert!(!lost.can_swap());
    assert_eq!(lost.play("d5".parse().unwrap()), Err(IllegalMove::GameOver));
    assert_eq!(game("7", "d4 resign").lose_on_time(), Err(IllegalMove::GameOver));
}

#[test]
fn going_back_takes_back_a_loss_on_time() {
    for (moves, before) in [("d4 d5", "d4"), ("-", "-")] {
        let mut lost = game("7", moves);
        lost.lose_on_time().unwrap();
        assert_eq!(lost.truncated(lost.moves().len()), game("7", moves));
        lost.undo();
        assert_eq!(lost, game("7", before));
    }
}

#[test]
fn a_loss_on_time_is_stored() {
    let json = r#"{"size":7,"moves":["d4"],"lost_on_time":true}"#;
    let lost: Game = serde_json::from_str(json).unwrap();
    assert!(lost.lost_on_time());
    assert_eq!(serde_json::to_string(&lost).unwrap(), json);
    assert!(serde_json::from_str::<Game>(&json.replace("d4", "resign")).is_err());
}
