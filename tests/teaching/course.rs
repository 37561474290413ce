//! The tutorial and the course: every answer, reply and claim is proven.

use std::collections::{BTreeMap, HashSet};

use qbf::engine::tools::Solver;
use qbf::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};
use qbf::teaching::course::{Aim, Claim, Exercise, Input, course, tutorial};

use crate::sentences::{is_true_of_last_move, is_waiting, pattern, would_win};
use crate::{after, winner, with_solver};

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    tutorial().iter().chain(course()).flat_map(|chapter| &chapter.exercises)
}

fn texts(exercise: &Exercise) -> [&str; 4] {
    [&exercise.teach, &exercise.ask, &exercise.praise, &exercise.nudge]
}

/// Whether a claim's words are true of this game. Words that it does not know are not.
fn holds(solver: &mut Solver, game: &Game, player: Colour, words: &str) -> bool {
    let (position, words) = (game.position(), words.replace("You ", "you ").replace("The root", "the root"));
    let (pattern, squares) = pattern(&words, position.root());
    let (subject, rest) = pattern.split_once(' ').unwrap_or_default();
    let side =
        [("Red", Colour::Red), ("Blue", Colour::Blue), ("you", player)].into_iter().find(|side| side.0 == subject);
    let all = |holds: &dyn Fn(Square) -> bool| squares.iter().all(|&square| holds(square));
    let open = || position.legal_squares().iter();
    let are_just = |holds: &dyn Fn(Square) -> bool| {
        open().filter(|&at| holds(at)).collect::<SquareSet>() == squares.iter().copied().collect()
    };
    let is_opened = |at: Square| position.parent(at) == game.placements().next_back();
    let mut wins_from = |side: Colour, on_diagonal: bool| {
        let roots = Size::Seven
            .squares()
            .filter(|root| (root.file() == root.rank() || root.file() + root.rank() == 6) == on_diagonal);
        roots.into_iter().all(|root| winner(solver, &after(game, [Move::Place(root)])) == side)
    };
    match (side.map(|side| side.1), rest) {
        (Some(side), "wins from the long diagonals") => wins_from(side, true),
        (Some(side), "wins from every other root" | "wins from off the long diagonals") => wins_from(side, false),
        (Some(side), "win" | "wins") => winner(solver, game) == side,
        (Some(side), "win at once" | "wins at once") => position.winner() == Some(side),
        (Some(side), "win at _" | "wins at _") => position.turn() == side && all(&|at| would_win(game, at, side)),
        (Some(side), "threaten _" | "threatens _" | "threatened _") => are_just(&|at| would_win(game, at, side)),
        (Some(side), "own _" | "owns _") => all(&|at| position.owner(at) == Some(side)),
        (None, "is settled" | "are settled") => all(&|at| position.is_settled(at)),
        (None, "is a dead end") => holds(solver, &after(game, [Move::Place(squares[0])]), player, "opens nothing"),
        (None, "is the only waiting square" | "are the only waiting squares") => {
            are_just(&|at| is_waiting(position, at))
        }
        (None, "is the only open square") => are_just(&|_| true),
        (None, "waiting move is left" | "waiting moves are left") => {
            let count = ["no", "one", "two", "three", "four"].iter().position(|&count| count == subject);
            count.is_some_and(|count| waiting_moves_left(position) == HashSet::from([count]))
        }
        (None, "_" | "nothing") if subject == "opens" => {
            position.open_squares().iter().filter(|&at| is_opened(at)).eq(squares.iter().copied())
        }
        _ => is_true_of_last_move(game, &words),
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
fn the_tutorial_keeps_its_released_ids_and_no_id_is_used_twice() {
    let ids: Vec<_> = tutorial().iter().map(|chapter| chapter.id.as_str()).collect();
    assert_eq!(ids, ["open-squares", "parents", "claiming", "chains", "closing", "early-end", "switch"]);
    let chapters = tutorial().iter().chain(course()).map(|chapter| &chapter.id);
    let mut seen = HashSet::new();
    assert!(chapters.chain(exercises().map(|exercise| &exercise.id)).all(|id| seen.insert(id)));
}

#[test]
fn the_words_fit_a_phone_and_show_no_marks() {
    for exercise in exercises() {
        for (text, most) in texts(exercise).into_iter().zip([165, 60, 165, 90]) {
            assert!((1..=most).contains(&text.chars().count()) && !text.contains(['[', '|', ']']), "{text}");
        }
        let named =
            [Colour::Red, Colour::Blue].into_iter().find(|side| exercise.ask.contains(&format!("You are {side}")));
        assert!(named.is_none_or(|side| side == exercise.game.position().turn()), "{}", exercise.id);
    }
}

#[test]
fn the_answer_shown_is_praised_and_any_tap_anywhere_gets_words() {
    for exercise in exercises() {
        let shown = exercise.attempt_move(exercise.answer());
        assert_eq!((shown.right, &shown.words), (true, &exercise.praise), "{}", exercise.id);
        let tries: Vec<_> = Size::Thirteen.squares().map(|square| (square, exercise.attempt(square))).collect();
        for (square, attempt) in &tries {
            let is_legal = exercise.game.position().check(*square).is_ok();
            assert_eq!(attempt.placed, is_legal && exercise.input() == Input::Place);
            assert_eq!(
                attempt.game.position().checkers().len(),
                exercise.game.placements().count() + usize::from(attempt.placed)
            );
            assert!(
                !attempt.words.is_empty()
                    && attempt.reply.is_none_or(|reply| attempt.game.position().check(reply).is_ok())
            );
        }
        let can_fail = tries.iter().any(|(_, attempt)| !attempt.right && attempt.placed == shown.placed);
        assert!(can_fail || exercise.aim == Aim::AnyMove, "{}", exercise.id);
        assert!(!exercise.attempt_move(Move::Resign).right);
        // The praise names its move, so a quick win must be the only one.
        let right = tries.iter().filter(|(_, attempt)| attempt.right).count();
        assert!(right == 1 || !matches!(exercise.aim, Aim::WinNow | Aim::WinInTwo | Aim::GuardRoot), "{}", exercise.id);
    }
}

#[test]
fn a_move_is_right_just_if_it_wins_and_each_wrong_one_has_a_winning_reply() {
    with_solver(|solver| {
        for exercise in exercises() {
            let (game, id) = (&exercise.game, &exercise.id);
            let (mover, moves) = (game.position().turn(), game.position().legal_squares().iter());
            let mut winner_after =
                |moves: &[Square]| winner(solver, &after(game, moves.iter().copied().map(Move::Place)));
            match &exercise.aim {
                Aim::Win { answers, replies } => {
                    let winning: HashSet<Square> = moves.filter(|&square| winner_after(&[square]) == mover).collect();
                    assert_eq!(winning, answers.iter().copied().collect(), "{id}");
                    let needs_reply = |square: &Square| {
                        !winning.contains(square) && game.position().after(*square).unwrap().winner().is_none()
                    };
                    let refuted: BTreeMap<_, _> =
                        replies.iter().filter(|&(&wrong, &reply)| winner_after(&[wrong, reply]) != mover).collect();
                    assert!(
                        refuted.into_keys().copied().eq(game.position().legal_squares().iter().filter(needs_reply)),
                        "{id}"
                    );
                }
                Aim::WinInTwo => {
                    for square in moves {
                        let next = after(game, [Move::Place(square)]);
                        let is_lost = |reply: Square| {
                            let last = after(&next, [Move::Place(reply)]);
                            last.position().winner() == Some(mover)
                                || Size::Seven.squares().any(|win| would_win(&last, win, mover))
                        };
                        assert_ne!(next.position().winner(), Some(mover), "{id} has a win in one");
                        let wins = !next.is_over() && next.position().legal_squares().iter().all(is_lost);
                        assert_eq!(exercise.attempt(square).right, wins, "{id}");
                    }
                }
                Aim::Root { for_red } => {
                    moves.for_each(|root| {
                        assert_eq!(exercise.attempt(root).right, (winner_after(&[root]) == Colour::Red) == *for_red)
                    });
                }
                Aim::Switch | Aim::Stay(_) => {
                    let is_reds = winner_after(&[]) == Colour::Red;
                    assert_eq!(
                        (exercise.attempt_move(Move::Swap).right, exercise.attempt_stay().right),
                        (is_reds, !is_reds)
                    );
                    assert!(
                        exercise.answer().square().is_none_or(|first| winner_after(&[first]) == Colour::Blue),
                        "{id}"
                    );
                }
                _ => {}
            }
        }
    });
}

#[test]
fn the_course_has_at_least_eight_chapters_and_fifty_exercises() {
    assert!(course().len() >= 8 && course().iter().map(|chapter| chapter.exercises.len()).sum::<usize>() >= 50);
}

#[test]
fn a_false_claim_is_noticed() {
    with_solver(|solver| {
        let game = crate::game(Size::Seven, "b7 b6 c6 d6 d5 e6 a6");
        assert!(
            holds(solver, &game, Colour::Red, "you win") && holds(solver, &game, Colour::Red, "you threaten b5 and d7")
        );
        for words in
            ["Blue wins", "you win at once", "you threaten b5", "opens nothing", "d6 is settled", "Red is happy"]
        {
            assert!(!holds(solver, &game, Colour::Red, words), "{words}");
        }
    });
}

#[test]
fn every_claim_is_true() {
    with_solver(|solver| {
        let mut untrue = Vec::new();
        for Exercise { id, game, claims, .. } in exercises() {
            for Claim { words, after: moves } in claims {
                let later = Game::from_moves(game.size(), game.moves().iter().chain(moves).copied());
                if !later.is_ok_and(|later| holds(solver, &later, game.position().turn(), words)) {
                    untrue.push(format!("{id}: {words} after {moves:?}"));
                }
            }
        }
        assert!(untrue.is_empty(), "{untrue:#?}");
    });
}

/// What to do is left out, since the answer to "Find the win" is proven.
#[test]
fn the_course_speaks_of_winning_and_losing_only_in_claims() {
    const RESULTS: [&str; 10] = ["win", "wins", "winning", "won", "winner", "lose", "loses", "losing", "lost", "beats"];
    let results = |text: &str| {
        text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).filter(|word| RESULTS.contains(word)).count()
    };
    assert!(course().iter().all(|chapter| results(&chapter.summary) == 0));
    for exercise in course().iter().flat_map(|chapter| &chapter.exercises) {
        let said: usize =
            [&exercise.teach, &exercise.praise, &exercise.nudge].into_iter().map(|text| results(text)).sum();
        assert_eq!(said, exercise.claims.iter().map(|claim| results(&claim.words)).sum::<usize>(), "{}", exercise.id);
    }
}

#[test]
fn the_guide_has_one_exercise_of_each_chapter_with_its_answer() {
    let rows = include_str!("../../docs/strategy.md").lines().filter(|row| row.starts_with("| **"));
    assert_eq!(rows.clone().count(), course().len());
    for (row, chapter) in rows.zip(course()) {
        let ending =
            |exercise: &Exercise| format!("`{}` | {} |", qbf::record::link_fragment(&exercise.game), exercise.answer());
        assert!(chapter.exercises.iter().any(|exercise| row.ends_with(&ending(exercise))), "{row}");
    }
}
