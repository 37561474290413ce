//! The chances that are shown.

use qbf::engine::score::Score;
use qbf::engine::tools::calibration::{Summary, Trial};
use qbf::rules::Size;

#[test]
fn calibrating_keeps_proofs_sides_and_order_and_never_claims_certainty() {
    for proof in [Score::Won(7.0), Score::Lost(7.0)] {
        assert_eq!(proof.calibrated(), proof);
    }
    let shown: Vec<f32> = (0..=100).map(|points| Score::Chance(points as f32 / 100.0).calibrated().chance()).collect();
    assert!(shown.is_sorted_by(|lower, higher| lower < higher));
    for (points, &shown) in shown.iter().enumerate() {
        assert!((100.0 * Score::Chance(shown).uncalibrated().chance() - points as f32).abs() < 0.01, "{points}");
    }
    assert!(shown[0] > 0.0 && shown[100] < 1.0);
    assert!(shown.iter().zip(shown.iter().rev()).all(|(own, other)| (own + other - 1.0).abs() < 1e-5));
}

#[test]
fn favourites_in_late_positions_win_about_as_often_as_is_shown() {
    let trial = Trial { size: Size::Nine, areas: 0..=26, positions_per_tenth: 60, expansions: 20_000, seed: 0 };
    let Summary { shown, won, error } = Summary::of(trial.run().iter().flatten());
    assert!((won - shown).abs() < 3.0 * error, "{won} won where {shown} was shown, ± {error}");
}
