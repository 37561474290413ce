//! Verdicts on real games, against the solver.

use qbf::engine::tools::Solver;
use qbf::engine::{Answer, Engine, Goal, Job, Level, Options};
use qbf::rules::{Game, Move, Size};
use qbf::teaching::review::{Chance, Judgement, Review, Verdict};

use crate::{after, casual_games, contrast, engine, game, sentences, winner, with_solver};

/// Does one job the way the web page does, through JSON, and tells its work.
fn step(review: &mut Review, engine: &mut Engine) -> Option<u64> {
    let job = serde_json::from_str(&serde_json::to_string(&review.next_job()?).unwrap()).unwrap();
    let answer = serde_json::to_string(&engine.think(&job, Options::default())).unwrap();
    let answer: Answer = serde_json::from_str(&answer).unwrap();
    let work = answer.work;
    review.accept(answer);
    Some(work)
}

pub fn finished(mut review: Review) -> Review {
    let mut engine = engine();
    while step(&mut review, &mut engine).is_some() {}
    assert!(review.is_complete() && review.progress() == 1.0);
    review
}

pub fn judgements(review: &Review) -> Vec<Judgement> {
    (0..review.game().moves().len()).map(|index| review.judgement(index).unwrap()).collect()
}

fn last(review: Review) -> Judgement {
    let index = review.game().moves().len() - 1;
    finished(review).judgement(index).unwrap()
}

fn marked(review: &Review) -> Vec<String> {
    review.faults().map(|(_, judged)| format!("{} for {}", judged.played, judged.best)).collect()
}

/// Whether the player who would make this move wins after it.
pub fn wins(solver: &mut Solver, before: &Game, played: Move) -> bool {
    let game = after(before, [played]);
    game.seat_of(winner(solver, &game)) == before.seat_to_move() && !game.can_swap()
}

fn showcase() -> Game {
    qbf::record::read(include_bytes!("../../docs/showcase/game.txt"), None).unwrap().game
}

#[test]
fn staying_blue_is_a_blunder_where_switching_wins_and_the_other_way_round() {
    assert_eq!(marked(&finished(Review::new(game(Size::Seven, "c3 c4")))), ["c4 for swap"]);
    assert_eq!(marked(&finished(Review::new(game(Size::Seven, "c3 swap")))), [""; 0]);
    assert_eq!(marked(&finished(Review::new(game(Size::Seven, "d3 swap")))), ["swap for d2"]);
}

#[test]
fn the_faults_are_listed_in_the_order_of_play() {
    let review = finished(Review::new(game(Size::Seven, "a1 a2 b1 resign")));
    assert_eq!(review.faults().map(|(index, _)| index).collect::<Vec<_>>(), [1, 2, 3]);
    assert!(review.faults().all(|(index, fault)| review.judgement(index).as_ref() == Some(fault)));
}

#[test]
fn the_cost_of_a_fault_promises_a_win_only_where_one_is_proven() {
    let proven = last(Review::new(game(Size::Seven, "a1 swap a2 b1")));
    assert_eq!(proven.cost(true).to_string(), "You could have won with b2.");
    assert_eq!(proven.headline(false).to_string(), "Red blundered here");

    let guess = |wins| Chance { wins, proven: false };
    let half_proven = Judgement { lost_the_game: false, before: guess(0.999), ..proven };
    assert_eq!(half_proven.cost(true).to_string(), "The move played is a proven loss, while b2 might have won.");
    let guessed = Judgement { after: guess(0.3), ..half_proven };
    assert_eq!(guessed.cost(false).to_string(), "Red’s chance fell from 99% to 30%.");
}

#[test]
fn a_move_that_keeps_the_win_and_a_move_in_a_lost_position_are_not_marked() {
    let review = finished(Review::new(game(Size::Seven, "d4 d5 e5 d3 c5 d6 d7 c7 b5 d2 d1 e1 b7 e3 e7 c1 b1 a5")));
    assert_eq!(marked(&review), ["d5 for swap"]);
    assert!(judgements(&review).iter().all(|judged| judged.before.proven && judged.after.proven));
}

#[test]
fn on_seven_by_seven_a_move_is_marked_just_if_it_changes_the_winner_and_its_line_keeps_the_win() {
    with_solver(|solver| {
        // Roots on the edge keep the openings cheap to solve.
        let is_cheap = |game: &Game| game.position().root().unwrap().neighbours(Size::Seven).count() < 4;
        let mut faults = 0;
        for game in casual_games(Size::Seven, 12).filter(is_cheap) {
            let review = finished(Review::new(game.clone()));
            let mut last_fault = None;
            for (index, judged) in judgements(&review).into_iter().enumerate().skip(1) {
                let before = game.truncated(index);
                let could_win = before.can_swap() || winner(solver, &before) == judged.colour;
                let is_fault = could_win && !wins(solver, &before, judged.played);
                assert_eq!((judged.verdict != Verdict::Good, judged.lost_the_game), (is_fault, is_fault));
                assert_eq!(review.standing(index).unwrap().proven, Some(winner(solver, &before)));
                assert_eq!(wins(solver, &before, judged.best), could_win);
                assert_eq!(judged.line.first().copied(), judged.best.square());
                if is_fault && judged.best != Move::Swap {
                    let line = after(&before, judged.line.iter().copied().map(Move::Place));
                    assert_eq!(winner(solver, &line), judged.colour);
                    assert!(judged.line.len() == 5 || line.is_over(), "{judged:?}");
                }
                sentences::check(&before, &judged.sentence);
                if let (true, Some(played), Some(best)) = (is_fault, judged.played.square(), judged.best.square()) {
                    contrast::check_contrast(&before, played, best, judged.reply);
                }
                (last_fault, faults) = (is_fault.then_some(index).or(last_fault), faults + usize::from(is_fault));
            }
            assert_eq!(review.turning_point(), last_fault);
        }
        assert!(faults >= 10, "{faults}");
    });
}

#[test]
fn a_game_turns_on_its_root_only_if_another_root_might_have_won() {
    assert_eq!(finished(Review::new(game(Size::Nine, "a1 swap a2 b2 resign"))).turning_point(), Some(0));
    assert_eq!(finished(Review::new(game(Size::Seven, "a1 swap a2 b2 resign"))).turning_point(), None);
}

#[test]
fn resigning_a_won_game_is_the_turning_point_and_resigning_a_lost_one_is_no_fault() {
    let won = finished(Review::new(game(Size::Seven, "a1 swap a2 resign")));
    assert_eq!((marked(&won), won.turning_point()), (vec!["resign for b2".into()], Some(3)));
    assert_eq!(marked(&finished(Review::new(game(Size::Seven, "a1 swap a2 b2 resign")))), [""; 0]);
}

#[test]
fn the_shortest_games_and_an_engine_without_weights_still_give_a_whole_review() {
    for moves in ["", "resign", "a1", "a1 resign", "a1 swap", "a1 swap resign", "b1 b2 b3 a1"] {
        for mut engine in [engine(), Engine::new(None, 1)] {
            for mut review in [Review::new, Review::of_last_move].map(|start| start(game(Size::Seven, moves))) {
                while step(&mut review, &mut engine).is_some() {}
                let count = review.game().moves().len();
                assert!(review.standing(count).is_some() && review.standing(count + 1).is_none());
                assert!((count == 0 || review.judgement(count - 1).is_some()) && review.judgement(count).is_none());
            }
        }
    }
}

/// A browser does about 50,000 positions a second.
#[test]
fn on_nine_by_nine_the_turning_point_comes_within_250_000_positions_and_nothing_shown_changes_later() {
    for game in casual_games(Size::Nine, 3).chain([showcase()]) {
        let (mut review, mut engine, mut work) = (Review::new(game.clone()), engine(), 0);
        while review.turning_point().is_none() {
            work += step(&mut review, &mut engine).unwrap();
        }
        let whole = finished(review.clone());
        assert!(work <= 250_000, "{work}");
        assert_eq!(whole.turning_point(), review.turning_point());
        for (index, judged) in judgements(&whole).into_iter().enumerate() {
            assert!(review.judgement(index).is_none_or(|early| early == judged));
            assert!(judged.before.wins >= judged.after.wins, "{judged:?}");
            assert!(judged.verdict == Verdict::Good || !judged.before.is_lost() && !judged.after.is_won());
            assert!(
                judged.verdict != Verdict::Good || !judged.after.is_lost() || judged.before.is_lost(),
                "{judged:?}"
            );
            after(&game.truncated(index), judged.line.iter().copied().map(Move::Place));
            sentences::check(&game.truncated(index), &judged.sentence);
        }
    }
}

#[test]
fn a_review_is_the_same_whatever_the_engine_does_in_between() {
    let game = showcase().truncated(20);
    let (mut review, mut busy) = (Review::new(game.clone()), Engine::new(Some(qbf::engine::Knowledge::embedded()), 2));
    while let Some(job) = review.next_job() {
        let other = Job { goal: Goal::Play(Level::MASTER), ..job };
        busy.think(&other, Options { most_work: 2000, ..Options::default() });
        step(&mut review, &mut busy);
    }
    assert_eq!(review, finished(Review::new(game)));
}

#[test]
fn the_last_move_alone_takes_little_work_and_shows_a_win_thrown_away() {
    for (game, is_thrown) in
        [(showcase().truncated(31), true), (showcase().truncated(32), false), (showcase().truncated(12), false)]
    {
        let (mut review, mut engine) = (Review::of_last_move(game.clone()), engine());
        let work: u64 = std::iter::from_fn(|| step(&mut review, &mut engine)).sum();
        assert!(work <= 20_000, "{work}");
        assert_eq!(last(review).lost_the_game, is_thrown);
    }
}

#[test]
fn a_retry_mends_a_fault_just_if_it_wins() {
    with_solver(|solver| {
        let before = showcase().truncated(30);
        let fault = last(Review::of_last_move(showcase().truncated(31)));
        assert!(fault.lost_the_game);
        for tried in before.position().legal_squares().iter().map(Move::Place) {
            let retry = last(Review::of_retry(after(&before, [tried])));
            assert_eq!(fault.is_mended_by(&retry), wins(solver, &before, tried), "{tried}");
        }
    });
}

#[test]
fn a_guess_is_compared_with_a_guess_but_a_proven_loss_is_not_good_while_another_move_may_win() {
    let verdict = |guess_after: f32| {
        let (mut review, mut engine) = (Review::of_last_move(showcase().truncated(30)), engine());
        let mut answer = |review: &Review| engine.think(&review.next_job().unwrap(), Options::default());
        // Red's win after Blue's move is proven, and Blue's other moves are made to look like a mere 60 %.
        let mut later = answer(&review);
        later.findings.as_mut().unwrap().guess = guess_after;
        review.accept(later);
        let mut earlier = answer(&review);
        (earlier.proven, earlier.red_wins) = (None, 0.4);
        (earlier.candidates[0].proven, earlier.candidates[0].red_wins) = (None, 0.4);
        review.accept(earlier);
        review.judgement(29).map(|judged| (judged.verdict, judged.lost_the_game, judged.after.is_lost())).unwrap()
    };
    let verdicts = [Verdict::Inaccuracy, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    assert_eq!([0.49, 0.51, 0.61, 0.71].map(verdict), verdicts.map(|verdict| (verdict, false, true)));
}
