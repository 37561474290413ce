//! The tutorial and the course: every answer and reply is proven, and has its words.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use qbf::rules::{Colour, Game, Move, Size, Square};
use qbf::teaching::course::{Aim, Exercise, Input, chapter, course, tutorial};
use qbf::teaching::tactics::closed_by;
use qbf::words::ENGLISH;

use crate::proofs::winner;
use crate::sentences::would_win;
use crate::{after, with_solver};

pub fn exercises() -> impl Iterator<Item = &'static Exercise> {
    tutorial().iter().chain(course()).flat_map(|chapter| &chapter.exercises)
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
fn every_lesson_message_exists_and_none_is_spare() {
    let chapters = tutorial().iter().chain(course()).flat_map(|chapter| [chapter.title(), chapter.summary()]);
    let texts = exercises().flat_map(|one| [&one.ask, &one.teach.words, &one.praise.words, &one.nudge.words]).cloned();
    let used: BTreeSet<_> = chapters.chain(texts).map(|message| message.id().to_owned()).collect();
    let ids = ENGLISH.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id.to_owned());
    assert_eq!(used, ids.filter(|id| id.starts_with("lesson-")).collect());
}

#[test]
fn the_words_fit_a_phone() {
    for Exercise { ask, teach, praise, nudge, .. } in exercises() {
        for (words, most) in [(ask, 50), (&teach.words, 165), (&praise.words, 135), (&nudge.words, 70)] {
            assert!(words.to_string().chars().count() <= most, "{words}");
        }
    }
}

#[test]
fn whatever_the_words_point_at_or_name_is_lit_and_the_tutorial_names_no_square() {
    for exercise in exercises() {
        let is_tutorial = tutorial().iter().any(|chapter| chapter.exercises.contains(exercise));
        for text in [&exercise.teach, &exercise.praise, &exercise.nudge] {
            let said = text.words.to_string();
            let words: Vec<_> = said.split(|letter: char| !letter.is_alphanumeric()).collect();
            // A nudge shows beside the idea, whose squares stay lit.
            let is_any_lit = !text.lit.is_empty() || *text == exercise.nudge && !exercise.teach.lit.is_empty();
            assert!(is_any_lit || !words.contains(&"lit"), "{said}");
            let mut named = words.iter().filter_map(|word| word.parse::<Square>().ok());
            let is_of_another_board = exercise.game.size() == Size::Seven && said.contains("9×9");
            assert!(named.all(|square| !is_tutorial && text.lit.contains(&square)) || is_of_another_board, "{said}");
        }
    }
}

#[test]
fn the_tutorial_uses_a_game_word_only_once_it_has_brought_it_in() {
    let firsts = [
        ("bud", "open-squares-1"),
        ("closed", "open-squares-3"),
        ("parent", "parents-1"),
        ("child", "parents-1"),
        ("tip", "parents-2"),
        ("claim", "parents-2"),
        ("settle", "early-end-1"),
        ("switch", "switch-1"),
        ("dead end", "dead-ends-1"),
        ("poison", "last-word-1"),
        ("waiting", "waiting-moves-1"),
        ("solved", "big-roots-1"),
        ("twin", "mirror-1"),
    ];
    for (word, first) in firsts {
        let uses = |one: &&Exercise| {
            let texts = [&one.ask, &one.teach.words, &one.praise.words, &one.nudge.words];
            texts.iter().any(|text| text.to_string().to_lowercase().contains(word))
        };
        assert_eq!(exercises().find(uses).unwrap().id, first, "{word}");
    }
}

#[test]
fn the_answer_shown_is_praised_and_any_tap_anywhere_gets_words() {
    for exercise in exercises() {
        let shown = exercise.attempt_move(exercise.answer());
        assert_eq!((shown.is_right, &shown.text), (true, &exercise.praise), "{}", exercise.id);
        let tries: Vec<_> = Size::Thirteen.squares().map(|square| (square, exercise.attempt(square))).collect();
        for (square, attempt) in &tries {
            let is_legal = exercise.game.position().check(*square).is_ok();
            let is_placed = is_legal && exercise.input() == Input::Place;
            assert_eq!(
                attempt.game.position().checkers().len(),
                exercise.game.placements().count() + usize::from(is_placed)
            );
            assert!(
                !attempt.text.words.to_string().is_empty()
                    && attempt.reply.is_none_or(|reply| attempt.game.position().check(reply).is_ok())
            );
        }
        let checkers = |game: &Game| game.placements().count();
        let can_fail = tries.iter().any(|(_, tried)| !tried.is_right && checkers(&tried.game) == checkers(&shown.game));
        assert!(can_fail || exercise.aim == Aim::AnyMove, "{}", exercise.id);
        assert!(!exercise.attempt_move(Move::Resign).is_right);
        // The praise names its move, so a quick win must be the only one.
        let right = tries.iter().filter(|(_, attempt)| attempt.is_right).count();
        assert!(right == 1 || !matches!(exercise.aim, Aim::WinNow | Aim::WinInTwo | Aim::GuardRoot), "{}", exercise.id);
    }
}

#[test]
fn a_move_is_right_just_if_it_wins_and_each_wrong_one_has_a_winning_reply() {
    with_solver(|solver| {
        for exercise in exercises() {
            let (game, id) = (&exercise.game, &exercise.id);
            let (mover, moves) = (game.position().turn(), game.position().legal_squares().iter());
            let mut proven_after =
                |moves: &[Square]| winner(solver, &after(game, moves.iter().copied().map(Move::Place)));
            match &exercise.aim {
                Aim::Win { answers, replies } => {
                    let mut winner_after = |moves: &[Square]| proven_after(moves).expect(id);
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
                                || game.size().squares().any(|win| would_win(&last, win, mover))
                        };
                        assert_ne!(next.position().winner(), Some(mover), "{id} has a win in one");
                        let wins = !next.is_over() && next.position().legal_squares().iter().all(is_lost);
                        assert_eq!(exercise.attempt(square).is_right, wins, "{id}");
                    }
                }
                Aim::Root { winner } => {
                    for root in moves {
                        let proven = proven_after(&[root]);
                        let attempt = exercise.attempt(root);
                        assert_eq!(attempt.is_right, proven == *winner, "{id}");
                        let truth = proven.map_or("unsolved".into(), |side| format!("{side} can force a win"));
                        assert!(attempt.is_right || attempt.text.words.to_string().contains(&truth), "{id}");
                    }
                }
                Aim::Switch | Aim::Stay(_) => {
                    let is_reds = proven_after(&[]).expect(id) == Colour::Red;
                    assert_eq!(
                        (exercise.attempt_move(Move::Swap).is_right, exercise.attempt_stay().is_right),
                        (is_reds, !is_reds)
                    );
                    if let Some(first) = exercise.answer().square() {
                        assert_eq!(proven_after(&[first]), Some(Colour::Blue), "{id}");
                    }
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
fn the_course_ends_with_three_chapters_on_larger_boards() {
    let larger: Vec<_> = course().iter().skip_while(|chapter| chapter.size() == Size::Seven).collect();
    assert!(larger.len() >= 3);
    assert!(larger.iter().all(|chapter| chapter.size() >= Size::Nine && (4..=6).contains(&chapter.exercises.len())));
}

#[test]
fn a_sequel_starts_with_the_move_played_or_ends_on_the_square_pointed_at() {
    for exercise in exercises() {
        let Some(sequel) = &exercise.sequel else { continue };
        let index =
            if exercise.input() == Input::Point { sequel.moves().len() - 1 } else { exercise.game.moves().len() };
        assert_eq!(sequel.moves()[index], exercise.answer(), "{}", exercise.id);
    }
}

#[test]
fn each_step_of_a_staircase_that_is_played_out_claims_the_root_and_closes_a_bud() {
    for exercise in &chapter("long-staircase").unwrap().exercises {
        let Some(sequel) = &exercise.sequel else { continue };
        let mut position = exercise.game.position().clone();
        for step in sequel.placements().skip(position.checkers().len()) {
            let mover = position.turn();
            assert!(position.root_owner() != Some(mover) && !closed_by(&position, step).is_empty(), "{step}");
            position.play(step).unwrap();
            assert_eq!(position.root_owner(), Some(mover), "{step} in {}", exercise.id);
        }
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

#[test]
fn a_wrong_square_is_not_faulted_for_what_is_true_of_the_answer() {
    let far_off = exercises().find(|exercise| exercise.id == "long-staircase-1").unwrap();
    let said = |square: &str| far_off.attempt(square.parse().unwrap()).text.words.to_string();
    assert!(said("l1").starts_with("l1 isn’t the square") && said("b13").contains("root"));
}
