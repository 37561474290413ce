//! The levels' styles, and the strengths between levels.

use qbf::engine::{Engine, Goal, Job, Level, Style};
use qbf::rules::{Game, Size};

use crate::{ask, casual_games, engine, game};

#[test]
fn each_style_likes_what_its_name_says() {
    let game = game("7", "c3 c4 d4 d5 b3");
    for (style, favourites) in [
        (Style::Follows, "{a3, b2}"),
        (Style::ClaimsTheRoot, "{}"),
        (Style::SeeksTheEdge, "{a3}"),
        (Style::StaysByTheRoot, "{c2}"),
        (Style::GrowsTall, "{d6, e5}"),
        (Style::OpensBuds, "{d6}"),
        (Style::ClosesBuds, "{b2, c2, e4, e5}"),
    ] {
        assert_eq!(format!("{:?}", style.favourites(&game)), favourites, "{style:?}");
    }
    assert_eq!(format!("{:?}", Style::ClaimsTheRoot.favourites(&game.truncated(2))), "{b4, c5, d4}");
}

#[test]
fn each_level_plays_more_moves_in_its_style_than_it_would_without() {
    let positions: Vec<Game> = casual_games(Size::Nine, 150).map(|game| game.truncated(12)).collect();
    let mut plain = engine();
    plain.set_styles(false);
    for level in Level::all() {
        let Some(style) = Style::of(level) else { continue };
        let in_style = |engine: &mut Engine| {
            let is_favourite = |&(seed, game): &(u64, &Game)| {
                let best = ask(engine, game, Goal::Play(level), u64::MAX, seed).best;
                best.square().is_some_and(|square| style.favourites(game).contains(square))
            };
            (0..).zip(&positions).filter(is_favourite).count()
        };
        let with = in_style(&mut engine());
        let without = in_style(&mut plain);
        assert!(with >= without + 10, "{level}: {with} against {without}");
    }
}

#[test]
fn a_whole_strength_plays_as_its_level() {
    let game = game("9", "e5 e6 d5 d4");
    for level in Level::all().take(7) {
        let answer = |goal| ask(&mut engine(), &game, goal, u64::MAX, 3);
        assert_eq!(answer(Goal::Even(level.strength())), answer(Goal::Play(level)));
    }
}

#[test]
fn between_two_levels_the_nearer_moves_more_often() {
    // Of the levels, only Master needs the book.
    let masters_share = |strength| {
        let job = |seed| Job { game: game("9", "e5"), goal: Goal::Even(strength), millis: 0, seed };
        (0..1000).filter(|&seed| job(seed).needs_book()).count()
    };
    assert_eq!([0, 700, 800, u16::MAX].map(masters_share), [0, 0, 1000, 1000]);
    assert!((200..300).contains(&masters_share(725)));
}
