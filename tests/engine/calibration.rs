//! The chances that are shown.

use qbf::engine::score::Score;
use qbf::engine::tools::calibration::{Summary, Trial};
use qbf::engine::{Goal, roots};
use qbf::rules::{Move, Size};

use crate::{ask, engine, game};

#[test]
fn calibrating_keeps_proofs_sides_and_order_and_never_claims_certainty() {
    for proof in [Score::Won(7.0), Score::Lost(7.0)] {
        assert_eq!(proof.calibrated(), proof);
    }
    let shown: Vec<f32> = (0..=100).map(|points| Score::Chance(points as f32 / 100.0).calibrated().chance()).collect();
    assert!(shown.is_sorted_by(|lower, higher| lower < higher));
    assert!(shown[0] > 0.0 && shown[100] < 1.0);
    assert!(shown.iter().zip(shown.iter().rev()).all(|(own, other)| (own + other - 1.0).abs() < 1e-5));
}

#[test]
fn a_chance_is_calibrated_once_whether_it_comes_from_a_search_or_from_the_table_of_roots() {
    let mut engine = engine();
    let shown = ask(&mut engine, &game("13", "f6 f7"), Goal::Analyse, 500, 0).red_wins;
    let searched = engine.searched_chance().unwrap();
    assert!(shown != searched && shown == Score::Chance(searched).calibrated().chance(), "{shown} for {searched}");

    let listed = include_str!("../../assets/engine/roots.tsv").split_once("\n11\tb2\t").unwrap().1;
    let permille: f32 = listed.split('\t').next().unwrap().parse().unwrap();
    let shown = Score::Chance(permille / 1000.0).calibrated();
    let root = "b2".parse().unwrap();
    assert_eq!(roots::score(Size::Eleven, root), shown);
    let switch = ask(&mut engine, &game("11", "b2"), Goal::Hint, 1, 0);
    assert_eq!((switch.best, switch.red_wins), (Move::Swap, shown.chance()));
    let candidates = ask(&mut engine, &game("11", ""), Goal::Hint, 1, 0).candidates;
    assert_eq!(candidates.iter().find(|candidate| candidate.square == root).unwrap().red_wins, shown.chance());
}

#[test]
fn favourites_in_late_positions_win_about_as_often_as_is_shown() {
    let trial = Trial { size: Size::Nine, areas: 0..=26, positions_per_tenth: 60, expansions: 20_000, seed: 0 };
    let Summary { shown, won, error } = Summary::of(trial.run().iter().flatten());
    assert!((won - shown).abs() < 3.0 * error, "{won} won where {shown} was shown, ± {error}");
}
