//! Verdicts, from made-up analyses and from real ones.

use qbf::engine::review::{Judgement, Verdict, judge};
use qbf::engine::{Answer, Candidate, Goal};
use qbf::rules::{Colour, Move, Size};

use crate::{ask, casual_games, engine, game};

/// An analysis with these candidates, best first. A chance of 0 or 1 is proven.
fn analysis(candidates: &[(&str, f32)]) -> Option<Answer> {
    let candidate = |&(square, red_wins): &(&str, f32)| {
        let proven = [(0.0, Colour::Blue), (1.0, Colour::Red)].into_iter().find(|proof| proof.0 == red_wins);
        Candidate { square: square.parse().unwrap(), red_wins, proven: proven.map(|proof| proof.1) }
    };
    let candidates: Vec<Candidate> = candidates.iter().map(candidate).collect();
    let Candidate { square, red_wins, proven } = *candidates.first()?;
    Some(Answer { best: Move::Place(square), red_wins, proven, candidates, work: 1, findings: None })
}

/// The verdict on Red's f5, given the analysis before it and Red's chance after it.
fn verdict(before: &[(&str, f32)], after: f32) -> Judgement {
    judge(&game("9", "e5 swap e6 f5"), &[None, None, analysis(before), analysis(&[("f4", after)])])[2].unwrap()
}

#[test]
fn ten_twenty_and_thirty_points_are_an_inaccuracy_a_mistake_and_a_blunder() {
    let verdicts = [0.71, 0.69, 0.59, 0.49].map(|after| verdict(&[("d5", 0.8)], after).verdict);
    assert_eq!(verdicts, [Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]);
}

#[test]
fn only_a_proven_win_turned_into_a_proven_loss_loses_the_game() {
    let thrown = verdict(&[("d5", 1.0)], 0.0);
    assert_eq!((thrown.verdict, thrown.lost_the_game, thrown.best.to_string()), (Verdict::Blunder, true, "d5".into()));
    assert!(!verdict(&[("d5", 0.9)], 0.0).lost_the_game && !verdict(&[("d5", 1.0)], 0.1).lost_the_game);
    assert!(verdict(&[("d5", 1.0), ("f5", 0.0)], 0.1).lost_the_game);
}

#[test]
fn the_engines_own_choice_is_good_unless_it_is_refuted() {
    assert_eq!(verdict(&[("f5", 0.8), ("d5", 0.7)], 0.3).verdict, Verdict::Good);
    assert_eq!(verdict(&[("f5", 0.8), ("d5", 0.7)], 0.0).verdict, Verdict::Blunder);
}

#[test]
fn no_move_is_an_error_in_a_lost_position_and_a_better_one_than_the_engines_is_best() {
    let hopeless = verdict(&[("d5", 0.0)], 0.2);
    assert_eq!((hopeless.verdict, hopeless.proven), (Verdict::Good, Some(Colour::Blue)));
    assert_eq!(verdict(&[("d5", 0.4)], 0.9).best.to_string(), "f5");
}

#[test]
fn a_proof_reaches_back_through_the_winners_move_but_not_through_the_losers() {
    let answers = [("a1", 0.9), ("e6", 0.6), ("d5", 0.6), ("f4", 1.0)].map(|candidate| analysis(&[candidate]));
    let proofs: Vec<_> =
        judge(&game("9", "e5 e6 f5"), &answers).into_iter().map(|judged| judged.unwrap().proven).collect();
    assert_eq!(proofs, [None, Some(Colour::Red), Some(Colour::Red)]);
}

#[test]
fn moves_wait_for_the_analyses_on_both_sides() {
    let judged = judge(&game("9", "e5 e6 f5"), &[None, analysis(&[("e6", 0.5)]), analysis(&[("f5", 0.5)])]);
    assert_eq!(judged.iter().map(Option::is_some).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn in_real_games_the_proven_winner_changes_just_where_a_game_is_called_lost() {
    let (mut engine, mut losses) = (engine(), 0);
    for game in casual_games(Size::Seven, 4) {
        let analyse = |count| Some(ask(&mut engine, &game.truncated(count), Goal::Analyse, 10_000, 0));
        let answers: Vec<_> = (0..game.moves().len()).map(analyse).collect();
        let judged: Vec<Judgement> = judge(&game, &answers).into_iter().map(Option::unwrap).collect();
        assert_eq!(judged.last().unwrap().proven, game.position().winner());
        for [before, after] in judged.array_windows().filter(|pair| pair.iter().all(|judged| judged.proven.is_some())) {
            assert_eq!(after.lost_the_game, before.proven != after.proven);
            losses += usize::from(after.lost_the_game);
        }
    }
    assert!(losses >= 4);
}
