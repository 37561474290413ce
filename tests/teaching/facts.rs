//! The facts that the lessons mark are read back from their English, and proven.

use std::collections::HashSet;
use std::sync::LazyLock;

use qbf::engine::{roots, tools::Solver};
use qbf::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};
use qbf::teaching::course::{Exercise, Text, course};
use qbf::words::{ENGLISH, Words};

use crate::course::exercises;
use crate::proofs::winner;
use crate::sentences::{in_the_present, is_true_of_last_move, is_waiting, pattern, would_win};
use crate::{after, mirror, with_solver};

struct Fact<'a> {
    id: u8,
    says: String,
    lit: &'a [Square],
}

fn texts(exercise: &Exercise) -> [&Text; 3] {
    [&exercise.teach, &exercise.praise, &exercise.nudge]
}

fn facts(exercise: &Exercise) -> Vec<Fact<'_>> {
    static MARKED: LazyLock<Words> =
        LazyLock::new(|| Words::new("en", &ENGLISH.replace("-fact = { $says }", "-fact = |{ $id }:{ $says }|")));
    let mut facts = Vec::new();
    for text in texts(exercise) {
        for mark in MARKED.say(&text.words).split('|').skip(1).step_by(2) {
            let (id, says) = mark.split_once(':').unwrap();
            facts.push(Fact { id: id.parse().unwrap(), says: says.into(), lit: &text.lit });
        }
    }
    facts
}

/// Puts the names of the lit checkers, or of the lit empty squares, where the words point at them.
fn name_the_lit(words: &str, lit: &[Square], position: &Position) -> String {
    let mut words = words.replace("The ", "the ").replace("either lit", "the lit").replace("win on", "win at");
    for noun in ["checker", "bud", "square"] {
        let meant = lit.iter().filter(|&&square| position.colour(square).is_some() == (noun == "checker"));
        let names = meant.map(Square::to_string).collect::<Vec<_>>().join(" ");
        words = words.replace(&format!("the lit {noun}s"), &names).replace(&format!("the lit {noun}"), &names);
    }
    words
}

/// Whether words are true of this game. Words that it does not know are not.
fn holds(solver: &mut Solver, game: &Game, player: Colour, words: &str) -> bool {
    let position = game.position();
    let (pattern, squares) = pattern(words, position.root());
    let (subject, rest) = pattern.split_once(' ').unwrap_or_default();
    let side =
        [("Red", Colour::Red), ("Blue", Colour::Blue), ("you", player)].into_iter().find(|side| side.0 == subject);
    let all = |holds: &dyn Fn(Square) -> bool| !squares.is_empty() && squares.iter().all(|&square| holds(square));
    let are_just = |holds: &dyn Fn(Square) -> bool| {
        let holding: SquareSet = position.legal_squares().iter().filter(|&at| holds(at)).collect();
        holding == squares.iter().copied().collect()
    };
    let is_opened = |at: Square| position.parent(at) == game.placements().next_back();
    let size = game.size();
    let score = |root| roots::score(size, root);
    let wins_from = |side: Colour, is_meant: &dyn Fn(Square) -> bool| {
        size.squares().filter(|&root| is_meant(root)).all(|root| score(root).winner(Colour::Red) == Some(side))
    };
    let is_on_diagonal = |root: Square| root.file() == root.rank() || root.file() + root.rank() == size.side() - 1;
    match (side.map(|side| side.1), rest) {
        (Some(side), "can force a win from the long diagonals") => wins_from(side, &is_on_diagonal),
        (Some(side), "can force a win from every other root" | "can force a win from off the long diagonals") => {
            wins_from(side, &|root| !is_on_diagonal(root))
        }
        (Some(side), "can force a win from the corners") => wins_from(side, &|root| root.neighbours(size).count() == 2),
        (Some(side), "can force a win from _") => all(&|root| score(root).winner(Colour::Red) == Some(side)),
        (None, "are the only unsolved roots") => are_just(&|root| !score(root).is_proven()),
        (None, "looks the most even") => {
            let tilt = |root| (score(root).chance() - 0.5).abs();
            all(&|root| size.squares().all(|other| tilt(root) <= tilt(other)))
        }
        (Some(side), "can force a win by copying") => mirror::copier(position) == Some(side),
        (None, "to the end loses") if subject == "copying" => {
            position.turn() != player && mirror::copying_gives_root_to(position, !player)
        }
        (None, "game goes on") => position.winner().is_none(),
        (Some(side), "can force a win" | "could force a win" | "win") => winner(solver, game) == Some(side),
        (Some(side), "won" | "would have won" | "win at once") => position.winner() == Some(side),
        (Some(side), "win at _" | "wins at _") => position.turn() == side && all(&|at| would_win(game, at, side)),
        (Some(side), "threaten to win at _" | "threatens to win at _" | "was threatening to win at _") => {
            are_just(&|at| would_win(game, at, side))
        }
        (None, "is yours") => all(&|at| position.owner(at) == Some(player)),
        (None, "is Blue’s") => all(&|at| position.owner(at) == Some(Colour::Blue)),
        (None, "is settled" | "are settled") => all(&|at| position.is_settled(at)),
        (None, "is a dead end") => holds(solver, &after(game, [Move::Place(squares[0])]), player, "opened no new bud"),
        (None, "is the only waiting move" | "are the only waiting moves") => are_just(&|at| is_waiting(position, at)),
        (None, "is the only bud") => are_just(&|_| true),
        (None, "waiting move is left" | "waiting moves are left") => {
            let count = ["no", "one", "two", "three", "four"].iter().position(|&count| count == subject);
            count.is_some_and(|count| waiting_moves_left(position) == HashSet::from([count]))
        }
        (None, "_") if subject == "opened" => are_just(&is_opened),
        _ => is_true_of_last_move(game, &words.split(' ').map(in_the_present).collect::<Vec<_>>().join(" ")),
    }
}

/// The lengths of all the ways to use up the waiting moves.
fn waiting_moves_left(position: &Position) -> HashSet<usize> {
    let waiting = position.open_squares().iter().filter(|&square| is_waiting(position, square));
    let rests = waiting.flat_map(|square| waiting_moves_left(&position.after(square).unwrap()));
    let lengths: HashSet<usize> = rests.map(|rest| rest + 1).collect();
    if lengths.is_empty() { HashSet::from([0]) } else { lengths }
}

#[test]
fn a_false_fact_is_noticed() {
    with_solver(|solver| {
        let game = crate::game(Size::Seven, "b7 b6 c6 d6 d5 e6 a6");
        let mut holds =
            |words: &str, lit: &[Square]| holds(solver, &game, Colour::Red, &name_the_lit(words, lit, game.position()));
        let threats: [Square; 2] = ["b5", "d7"].map(|name| name.parse().unwrap());
        assert!(holds("you can force a win", &[]) && holds("you threaten to win on either lit bud", &threats));
        for words in [
            "Blue can force a win",
            "you won",
            "you threaten to win on the lit bud",
            "opened no new bud",
            "d6 is settled",
            "the lit checker is yours",
            "closed the lit square",
            "Red is happy",
        ] {
            assert!(!holds(words, &threats[..1]), "{words}");
        }
    });
}

#[test]
fn nothing_that_is_unsolved_passes_for_proven() {
    with_solver(|solver| {
        let mut holds = |moves: &str, words: &str| holds(solver, &crate::game(Size::Nine, moves), Colour::Red, words);
        for root in ["b2", "d4", "e5"] {
            assert!(!holds(root, "Red can force a win") && !holds(root, "Blue can force a win"), "{root}");
        }
        assert!(!holds("", "Red can force a win from the long diagonals"));
    });
}

#[test]
fn every_fact_is_true() {
    with_solver(|solver| {
        let mut untrue = Vec::new();
        for exercise in exercises() {
            let facts = facts(exercise);
            assert!(facts.iter().map(|fact| fact.id).eq(exercise.facts.keys().copied()), "{}", exercise.id);
            for Fact { id, says, lit } in facts {
                let later = after(&exercise.game, exercise.facts[&id].iter().copied());
                let words = name_the_lit(&says, lit, later.position());
                if !holds(solver, &later, exercise.game.position().turn(), &words) {
                    untrue.push(format!("{}, fact {id}: {words}", exercise.id));
                }
            }
        }
        assert!(untrue.is_empty(), "{untrue:#?}");
    });
}

/// What to do is left out, since the answer to "Find the winning move" is proven.
#[test]
fn the_course_speaks_of_winning_and_losing_only_in_facts() {
    const RESULTS: [&str; 10] = ["win", "wins", "winning", "won", "winner", "lose", "loses", "losing", "lost", "beats"];
    let results = |text: String| {
        text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).filter(|word| RESULTS.contains(word)).count()
    };
    assert!(course().iter().all(|chapter| results(chapter.summary().to_string()) == 0));
    for exercise in course().iter().flat_map(|chapter| &chapter.exercises) {
        let said: usize = texts(exercise).into_iter().map(|text| results(text.words.to_string())).sum();
        let proven: usize = facts(exercise).into_iter().map(|fact| results(fact.says)).sum();
        assert_eq!(said, proven, "{}", exercise.id);
    }
}
