//! Stars and ratings.

use qbf::engine::Level;
use qbf::rules::Size;
use qbf::teaching::course::chapter;
use qbf::teaching::journey::{BOARDS, Journey};
use qbf::teaching::rating::{Rating, of_computer};

#[test]
fn winning_every_game_visits_each_opponent_on_each_board_in_turn() {
    let mut journey = Journey::default();
    for level in Level::all() {
        for size in BOARDS {
            assert_eq!((journey.opponent(), journey.board(level)), (level, size));
            journey.note_win(level, size);
        }
    }
    assert_eq!((journey.opponent(), journey.board(Level::MASTER)), (Level::MASTER, Size::Thirteen));
    assert!(Level::all().all(|level| journey.stars(level) == [true; 3]));
}

#[test]
fn a_win_out_of_turn_is_a_star_and_the_journey_goes_on_from_there() {
    let maple = Level::nearest(500);
    let mut journey = Journey::default();
    journey.note_win(maple, Size::Thirteen);
    assert_eq!(journey.stars(maple), [false, false, true]);
    assert_eq!((journey.opponent(), journey.board(maple)), (maple, Size::Seven));
}

#[test]
fn each_opponents_lesson_is_a_chapter() {
    let mut journey = Journey::default();
    for level in Level::all() {
        (0..3).for_each(|_| journey.note_loss(level));
        assert!(journey.lesson(level).and_then(chapter).is_some(), "{level}");
    }
    journey.note_win(Level::GENTLEST, Size::Seven);
    journey.note_win(Level::GENTLEST, Size::Nine);
    (0..3).for_each(|_| journey.note_loss(Level::GENTLEST));
    assert!(journey.lesson(Level::GENTLEST).and_then(chapter).is_some_and(|chapter| chapter.size() > Size::Seven));
}

#[test]
fn on_every_board_each_level_is_rated_above_the_last() {
    for size in Size::ALL {
        let ratings: Vec<_> = Level::all().map(|level| of_computer(level.strength(), size)).collect();
        assert!(ratings.is_sorted_by(|below, above| below < above) && ratings[3] == 1200, "{ratings:?}");
        assert_eq!([0, u16::MAX].map(|strength| of_computer(strength, size)), [ratings[0], ratings[7]]);
    }
}

#[test]
fn even_match_stops_at_seedling_and_at_master() {
    for (has_won, level) in [(false, Level::GENTLEST), (true, Level::MASTER)] {
        let mut rating = Rating::default();
        for _ in 0..10_000 {
            rating = rating.after(level.strength(), Size::Nine, has_won);
        }
        assert_eq!(rating.even_strength(Size::Nine), level.strength());
        assert!(rating.points() >= 100, "{rating:?}");
    }
}

#[test]
fn a_player_who_wins_half_against_one_level_comes_to_its_rating() {
    let oak = Level::nearest(600).strength();
    let mut rating = Rating::default();
    for game in 0..200_u32 {
        rating = rating.after(oak, Size::Nine, game.is_multiple_of(2));
    }
    assert!((rating.points() - of_computer(oak, Size::Nine)).abs() < 25, "{rating:?}");
}
