//! What a review says beyond its verdicts, against the solver.

use qbf::engine::{Goal, Job, Options, roots};
use qbf::rules::{Game, Move, Seat, Size, Square};
use qbf::teaching::review::{Cause, Mark, Review, Verdict};

use crate::review::{finished, judgements, wins};
use crate::{casual_games, contrast::check_contrast, engine, game, with_solver};

fn reviewed(size: Size, moves: &str) -> Review {
    finished(Review::new(game(size, moves)))
}

#[test]
fn a_game_that_was_lost_from_the_root_says_so_and_why() {
    let review = reviewed(Size::Seven, "a1 swap a2 b2 resign");
    assert_eq!((review.cause(), review.key_position()), (Some(Cause::Root), Some(0)));
    assert_eq!(
        review.story(Some(Seat::First)).unwrap().to_string(),
        "The root on a1 is on a long diagonal. With this root, Red can force a win. Your opponent switched to Red, \
         and the review finds no slip by them. On 7×7, every root loses to perfect play."
    );
    assert_eq!(review.headline().unwrap().to_string(), "The root decided this game");
    let story = reviewed(Size::Nine, "b1 c1 resign").story(None).unwrap().to_string();
    assert!(story.contains("Blue can force a win. The second player stayed Blue") && story.contains("root is b2"));
}

#[test]
fn the_root_is_not_blamed_once_the_other_side_has_slipped() {
    let cause = |moves| reviewed(Size::Seven, moves).cause();
    assert_eq!(cause("a1 a2 b2 resign"), Some(Cause::Switch));
    assert_eq!(cause("a2 swap a1 resign"), Some(Cause::Switch));
    assert_eq!(cause("a1 a2 b1"), Some(Cause::Move));
    assert_eq!(cause("a1"), None);
}

#[test]
fn a_loss_on_time_is_told_beside_what_the_position_says() {
    let mut timed_out = game(Size::Seven, "a1 swap a2");
    timed_out.lose_on_time().unwrap();
    let story = finished(Review::new(timed_out)).story(None).unwrap().to_string();
    assert!(story.contains("Red can force a win") && story.ends_with("Red then ran out of time."), "{story}");
}

#[test]
fn a_root_is_marked_just_if_it_is_a_proven_loss_while_another_is_not() {
    for size in Size::ALL {
        let has_open_root = roots::scores(size).any(|(_, score)| !score.is_proven());
        for (root, score) in roots::scores(size) {
            // Resigning spares the engine any work.
            let judged = reviewed(size, &format!("{root} swap resign")).judgement(0).unwrap();
            let is_marked = score.is_proven() && has_open_root;
            assert_eq!(judged.verdict != Verdict::Good, is_marked, "{size} {root}");
            assert_eq!(judged.best != judged.played, is_marked, "{size} {root}");
            assert!(!is_marked || !roots::score(size, judged.best.square().unwrap()).is_proven());
        }
    }
}

/// Roots on the edge keep the openings cheap to solve.
fn cheap_games() -> impl Iterator<Item = Game> {
    casual_games(Size::Seven, 10).filter(|game| game.position().root().unwrap().neighbours(Size::Seven).count() < 4)
}

#[test]
fn only_a_move_that_alone_wins_is_praised_and_only_a_lost_game_is_made_easy() {
    with_solver(|solver| {
        let mut marks = Vec::new();
        for game in cheap_games() {
            let review = finished(Review::new(game.clone()));
            for (index, judged) in judgements(&review).into_iter().enumerate().skip(2) {
                // Earlier on, the review's allowance may run out before it has refuted every other move.
                if index < 14 && !matches!(review.mark(index), Some(Mark::OnlyWin | Mark::MadeItEasy)) {
                    continue;
                }
                let before = game.truncated(index);
                let buds = before.position().legal_squares();
                let winning: Vec<Square> = buds.iter().filter(|&bud| wins(solver, &before, Move::Place(bud))).collect();
                let played = judged.played.square().unwrap();
                let toughest = review.comparison(index).and_then(|comparison| comparison.toughest);
                assert_eq!(toughest.is_some(), winning.is_empty() && buds.len() > 1);
                assert_eq!(review.mark(index) == Some(Mark::OnlyWin), winning == [played] && buds.len() > 1);
                if review.mark(index) == Some(Mark::MadeItEasy) {
                    check_contrast(&before, played, toughest.filter(|&square| square != played).unwrap(), judged.reply);
                }
                marks.extend(review.mark(index));
            }
        }
        assert!(marks.contains(&Mark::OnlyWin) && marks.contains(&Mark::MadeItEasy), "{marks:?}");
    });
}

#[test]
fn the_toughest_defence_to_the_staircase_is_to_stay_on_it() {
    let review = reviewed(Size::Seven, "b2 swap b3 c3 a2");
    assert_eq!((review.mark(4), review.key_defence()), (Some(Mark::MadeItEasy), Some(4)));
    assert_eq!(review.comparison(4).unwrap().toughest, "c4".parse().ok());
}

#[test]
fn each_side_has_an_accuracy_and_a_best_move_of_its_own_that_is_not_marked_against_it() {
    for game in cheap_games().take(3) {
        let review = finished(Review::new(game.clone()));
        assert!(review.story(None).is_some());
        for seat in [Seat::First, Seat::Second] {
            let is_against =
                |&(index, mark): &(usize, Mark)| mark != Mark::OnlyWin && game.truncated(index).seat_to_move() == seat;
            let against: Vec<_> = review.marks().filter(is_against).map(|(index, _)| index).collect();
            let performance = review.performance(seat).unwrap();
            assert_eq!(performance.accuracy == Some(100), against.is_empty());
            assert_eq!(performance.best_move.is_none(), performance.accuracy == Some(0));
            assert!(performance.best_move.is_none_or(|best| !against.contains(&best) && best % 2 == seat as usize));
        }
    }
    let blunders = reviewed(Size::Seven, "a1 a2 b1 resign");
    let accuracy = |seat| blunders.performance(seat).unwrap().accuracy;
    assert_eq!((accuracy(Seat::First), accuracy(Seat::Second)), (Some(50), Some(0)));
}

#[test]
fn solving_each_square_agrees_with_another_solver() {
    for row in include_str!("../data/solved.tsv").lines().skip(2).step_by(6) {
        let row: Vec<&str> = row.split('\t').collect();
        let game = game(row[0].parse().unwrap(), row[1]);
        let mover = game.position().turn();
        let job = Job { game: game.clone(), goal: Goal::SolveEach(u32::MAX), millis: u32::MAX, seed: 0 };
        let solutions = engine().think(&job, Options::default()).findings.unwrap().solutions;
        assert_eq!(solutions.len(), game.position().legal_squares().len());
        for solution in solutions {
            let wins = row[2].split(' ').any(|square| square == solution.square.to_string());
            assert_eq!(solution.winner, Some(if wins { mover } else { !mover }), "{row:?}");
        }
    }
}

#[test]
fn nobody_is_blamed_for_a_dealt_opening() {
    let review = finished(Review::new(game(Size::Seven, "a1 a2 b2 b3 c3 resign")).after_opening(2));
    assert!(review.marks().all(|(index, _)| index >= 2) && review.turning_point().is_none());
    assert_eq!((review.cause(), review.key_position()), (Some(Cause::Drift), Some(6)));
    let story = review.story(None).unwrap().to_string();
    assert_eq!(story, "The opening that was dealt favoured Red, and the review finds no costly move by Blue.");
}
