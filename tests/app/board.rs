//! The board's entities, their motion and their sounds.

use std::time::Duration;

use bevy::prelude::*;
use qbf::{
    app::{
        audio::Sound,
        board::{
            Board, BoardMotion, BoardView, Bud, Checker, Drawing, Focus, Leaving, Pending, Shape, Sign, Tag, TagKind,
            Taps, Withering,
        },
        frame::Step,
        platform::Device,
        settings::{Settings, Toggle},
        ui::Room,
    },
    engine::Random,
    rules::{Colour, Game, Move, Size, Square},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use crate::harness::*;

/// c7 claims c6, so c5, so the root on c4.
const BEFORE_THE_CLAIM: &str = "c4 d4 c5 c6 e4 b6 d3 d2 e5 a6";
const LONG_CHAIN: &str = "a1 a2 a3 a4 a5 a6";
/// On 9×9. Red has settled the branches at g6 and f7, and two squares are still open beside i3.
const HALF_SETTLED: &str = "f6 g6 f7 e6 h6 f5 d6 i6 i5 i7 f4 f8 e4 f3 d5 i8 g4 c6 d7 i4 e8 f9 i3 h8 h9 b6";
const REST: Duration = Duration::from_secs(5);

/// What the board shows, whatever the screen asks for.
#[derive(Resource, Clone)]
struct Wanted(BoardView);

fn showing(view: BoardView) -> TestApp {
    let mut app = TestApp::new();
    let overrule = |wanted: Res<Wanted>, mut view: ResMut<BoardView>| *view = wanted.0.clone();
    app.app.add_systems(Update, overrule.after(Step::Show).before(Step::Arrange));
    show(&mut app, view);
    app.pass(REST);
    app
}

fn show(app: &mut TestApp, view: BoardView) {
    app.app.insert_resource(Wanted(view));
    app.settle();
}

fn view(size: Size, moves: &str) -> BoardView {
    BoardView::new(&game(size, moves), Taps::Place)
}

fn flip(app: &mut TestApp, toggle: Toggle) {
    app.app.world_mut().resource_mut::<Settings>().flip(toggle);
    app.settle();
}

fn names(squares: impl Iterator<Item = Square>) -> String {
    let mut names: Vec<_> = squares.map(String::from).collect();
    names.sort();
    names.join(" ")
}

/// The checkers that are drawn with such a shape.
fn drawn(app: &mut TestApp, is_it: impl Fn(Shape) -> bool) -> String {
    let world = app.app.world_mut();
    let mut checkers = world.query::<(&Checker, &Drawing)>();
    let found = checkers.iter(world).filter(|(_, drawing)| drawing.iter().any(|stamp| is_it(stamp.shape)));
    names(found.map(|(checker, _)| checker.square))
}

fn buds(app: &mut TestApp, is_it: impl Fn(Shape) -> bool) -> String {
    let world = app.app.world_mut();
    let mut buds = world.query::<(&Bud, &Drawing)>();
    let found = buds.iter(world).filter(|(_, drawing)| drawing.iter().any(|stamp| is_it(stamp.shape)));
    names(found.map(|(bud, _)| bud.square))
}

fn is_edge(shape: Shape) -> bool {
    matches!(shape, Shape::Edge(_))
}

fn is_wood(shape: Shape) -> bool {
    matches!(shape, Shape::Wood { .. })
}

fn is_hollow(shape: Shape) -> bool {
    matches!(shape, Shape::Bud { is_hollow: true, .. })
}

/// The checkers in the order in which they come to be drawn with such a shape.
fn order_of(app: &mut TestApp, is_it: impl Fn(Shape) -> bool + Copy) -> String {
    let mut order: Vec<String> = Vec::new();
    while app.get::<BoardMotion>().is_playing {
        for name in drawn(app, is_it).split_whitespace() {
            if !order.iter().any(|known| known == name) {
                order.push(name.into());
            }
        }
        app.pass(Duration::from_millis(40));
    }
    order.join(" ")
}

fn assert_at_rest(app: &mut TestApp, game: &Game) {
    let position = game.position();
    assert!(!app.get::<BoardMotion>().is_playing);
    assert_eq!((app.count::<Checker>(), app.count::<Leaving>()), (position.checkers().len(), 0));
    for side in [Colour::Red, Colour::Blue] {
        let own = position.checkers().iter().filter(|&square| position.colour(square) == Some(side));
        assert_eq!(drawn(app, |shape| matches!(shape, Shape::Stone { colour, .. } if colour == side)), names(own));
        let owned = || position.checkers().iter().filter(|&square| position.owner(square) == Some(side));
        assert_eq!(drawn(app, |shape| shape == Shape::Mark(side)), names(owned()));
        let live = names(owned().filter(|&square| !app.scene().wood.contains(square)));
        assert_eq!(drawn(app, |shape| matches!(shape, Shape::Band(owner, _) if owner == side)), live);
    }
    let open = if position.root().is_some() { position.legal_squares() } else { default() };
    assert_eq!(buds(app, |_| true), names(open.iter()));
    assert_eq!(drawn(app, |shape| matches!(shape, Shape::LastRing(_))), names(game.placements().last().into_iter()));
}

#[test]
fn the_board_comes_to_rest_on_the_position_after_any_sequence_of_moves_undos_and_loads() {
    let mut random = Random::seed_from_u64(1);
    let mut game = Game::new(Size::Seven);
    let mut app = showing(BoardView::new(&game, Taps::Place));
    for _ in 0..120 {
        let moves = match random.random_range(0..10) {
            0 | 1 => {
                game.undo();
                0
            }
            2 => {
                game = Game::new(Size::ALL[random.random_range(0..2)]);
                random.random_range(0..40)
            }
            _ => 1,
        };
        for _ in 0..moves {
            if let Some(square) = game.position().legal_squares().iter().choose(&mut random) {
                game.play(Move::Place(square)).unwrap();
            }
        }
        show(&mut app, BoardView::new(&game, Taps::Place));
        if random.random_bool(0.3) {
            app.pass(REST);
            assert_at_rest(&mut app, &game);
        }
    }
}

#[test]
fn a_claim_runs_toward_the_root_with_a_rising_note_and_a_deeper_one_at_the_root() {
    let mut app = showing(view(Size::Seven, LONG_CHAIN));
    app.heard();
    show(&mut app, view(Size::Seven, &format!("{LONG_CHAIN} a7")));
    let rising = (0..5).map(Sound::Flip);
    let sounds: Vec<_> = [Sound::Knock].into_iter().chain(rising).chain([Sound::RootTaken]).collect();
    assert_eq!(app.heard().sounds, sounds);
    assert_eq!(drawn(&mut app, |shape| shape == Shape::Medallion(Some(Colour::Blue))), "a1", "until the claim arrives");
    assert_eq!(order_of(&mut app, |shape| matches!(shape, Shape::Band(Colour::Red, _))), "a7 a6 a5 a4 a3 a2 a1");
    assert_eq!(drawn(&mut app, |shape| shape == Shape::Medallion(Some(Colour::Red))), "a1");
}

#[test]
fn buds_that_a_move_closes_wither() {
    let mut app = showing(view(Size::Seven, "f3 e3"));
    show(&mut app, view(Size::Seven, "f3 e3 e4"));
    let world = app.app.world_mut();
    assert_eq!(names(world.query_filtered::<&Bud, With<Withering>>().iter(world).map(|bud| bud.square)), "f4");
    app.pass(REST);
    assert_eq!(buds(&mut app, |_| true), "d3 d4 e2 e5 f2 g3");
}

#[test]
fn with_show_owners_off_sight_and_sound_keep_the_secret() {
    let plain = |size, moves: &str| BoardView { hides_owners: true, ..view(size, moves) };
    let tells =
        |shape| !matches!(shape, Shape::Stone { .. } | Shape::Limb | Shape::LastRing(_) | Shape::Medallion(None));
    let mut app = showing(plain(Size::Nine, HALF_SETTLED));
    assert_eq!((drawn(&mut app, tells), buds(&mut app, is_hollow)), default());

    let mut heard_after = |name| {
        show(&mut app, plain(Size::Seven, BEFORE_THE_CLAIM));
        app.pass(REST);
        app.heard();
        show(&mut app, plain(Size::Seven, &format!("{BEFORE_THE_CLAIM} {name}")));
        assert_eq!(order_of(&mut app, tells), "");
        app.heard()
    };
    let claiming = heard_after("c7");
    let idle = heard_after("b4");
    assert_eq!((claiming.sounds, claiming.requests), (vec![Sound::Knock], idle.requests));

    show(&mut app, plain(Size::Seven, SHORT_GAME));
    app.pass(REST);
    assert_at_rest(&mut app, &game(Size::Seven, SHORT_GAME));
}

#[test]
fn the_branches_that_give_the_root_to_its_owner_have_an_edge() {
    let mut app = showing(view(Size::Seven, BEFORE_THE_CLAIM));
    assert_eq!(drawn(&mut app, is_edge), "a6 b6 c4 c5 c6");
    flip(&mut app, Toggle::ShowSettled);
    show(&mut app, view(Size::Seven, &format!("{BEFORE_THE_CLAIM} c7")));
    app.pass(REST);
    assert_eq!(drawn(&mut app, is_edge), "c4 c5 c6 c7 d4 e4 e5");
}

#[test]
fn a_settled_branch_is_wood_in_its_settlers_leaves_and_its_buds_are_hollow() {
    let mut app = showing(view(Size::Nine, HALF_SETTLED));
    let settled = "d5 d7 e4 e8 f7 f8 f9 g4 g6 h6 h8 h9 i3 i4 i5 i6 i7 i8";
    assert_eq!(drawn(&mut app, is_wood), settled);
    assert_eq!(drawn(&mut app, |shape| shape == Shape::Sprig(Colour::Red)), settled);
    assert_eq!(buds(&mut app, is_hollow), "h3 i2");
    flip(&mut app, Toggle::ShowSettled);
    assert_eq!((drawn(&mut app, is_wood), buds(&mut app, is_hollow)), default());
}

#[test]
fn a_branch_turns_to_wood_from_its_tip() {
    let mut app = showing(view(Size::Nine, HALF_SETTLED.strip_suffix(" h9 b6").unwrap()));
    show(&mut app, view(Size::Nine, HALF_SETTLED.strip_suffix(" b6").unwrap()));
    assert!(app.heard().sounds.contains(&Sound::Settle));
    let order = order_of(&mut app, is_wood);
    let turns = ["h9", "i8", "i6", "g6"].map(|name| order.find(name).unwrap());
    assert!(turns.is_sorted(), "{order}");
}

#[test]
fn a_pending_move_shows_the_marks_and_buds_as_they_would_be() {
    let before = game(Size::Seven, BEFORE_THE_CLAIM);
    let mut app = TestApp::humans(BEFORE_THE_CLAIM);
    app.app.insert_resource(Pending(Some((before.clone(), square("c7")))));
    app.settle();
    app.pass(REST);
    assert_eq!(drawn(&mut app, |shape| matches!(shape, Shape::Dashes(_))), "c7");
    assert_eq!(drawn(&mut app, |shape| shape == Shape::Mark(Colour::Blue)), "a6 b6 d2 d3");
    assert_eq!(buds(&mut app, |_| true), names(before.position().after(square("c7")).unwrap().open_squares().iter()));
}

#[test]
fn the_winning_claim_runs_home_with_the_sound_of_its_verdict() {
    let almost = SHORT_GAME.strip_suffix(" g7").unwrap();
    let mut app = showing(view(Size::Seven, almost));
    let endings = [
        (view(Size::Seven, SHORT_GAME), vec![Sound::Win]),
        (BoardView { is_lost: true, ..view(Size::Seven, SHORT_GAME) }, vec![Sound::Loss]),
        (BoardView { is_quiz: true, ..view(Size::Seven, SHORT_GAME) }, vec![]),
    ];
    for (ending, verdict) in endings {
        show(&mut app, view(Size::Seven, almost));
        app.pass(REST);
        show(&mut app, ending);
        let mut sounds = app.heard().sounds;
        sounds.retain(|sound| matches!(sound, Sound::Win | Sound::Loss));
        assert_eq!(sounds, verdict);
        assert_eq!(order_of(&mut app, |shape| shape == Shape::Ripple), "f6");
        let deciding = names(app.scene().deciding.iter());
        assert_eq!(drawn(&mut app, is_edge), deciding);
    }
}

#[test]
fn a_quiz_has_no_aids_that_mark_moves() {
    let has_star = |app: &TestApp| app.scene().signs.iter().any(|&(_, sign)| sign == Sign::Star);
    let mut app = showing(view(Size::Seven, BEFORE_THE_CLAIM));
    flip(&mut app, Toggle::MarkRootTakers);
    assert!(has_star(&app));
    show(&mut app, BoardView { is_quiz: true, ..view(Size::Seven, BEFORE_THE_CLAIM) });
    assert!(!has_star(&app));
}

#[test]
fn named_squares_are_lit_and_values_tint_their_buds() {
    let tag = Tag { square: square("d5"), text: default(), kind: TagKind::Best, value: Some(1.0) };
    let mut app =
        showing(BoardView { lit: vec![square("d4"), square("m13")], tags: vec![tag], ..view(Size::Seven, "d4") });
    assert_eq!(app.scene().signs, [(square("d4"), Sign::Lit)]);
    assert_eq!(buds(&mut app, |shape| matches!(shape, Shape::Bud { ripeness: Some(Shape::RIPEST), .. })), "d5");
}

#[test]
fn with_reduced_motion_or_no_board_in_view_nothing_moves() {
    let mut app = showing(view(Size::Seven, LONG_CHAIN));
    let longer = format!("{LONG_CHAIN} a7");
    show(&mut app, BoardView { room: Room::Page, ..view(Size::Seven, &longer) });
    assert_at_rest(&mut app, &game(Size::Seven, &longer));
    let world = app.app.world_mut();
    assert_eq!(world.query_filtered::<&Visibility, With<Board>>().single(world).unwrap(), Visibility::Hidden);

    app.app.insert_resource(Device { prefers_reduced_motion: true, ..default() });
    for moves in [LONG_CHAIN, &longer, SHORT_GAME] {
        show(&mut app, view(Size::Seven, moves));
        assert_at_rest(&mut app, &game(Size::Seven, moves));
    }
}

#[test]
fn the_buds_that_a_move_would_close_are_crossed_out_for_a_hint_and_by_the_aid() {
    let position = view(Size::Seven, "d4 d5");
    let mut app =
        showing(BoardView { hint: Some(square("c4")), lit: vec![square("c4"), square("c5")], ..position.clone() });
    assert_eq!(app.scene().signs, [(square("c4"), Sign::Hint), (square("c5"), Sign::Cross)]);

    show(&mut app, position);
    app.app.world_mut().resource_mut::<Focus>().cursor = Some(square("e4"));
    app.settle();
    assert!(!app.scene().signs.contains(&(square("e5"), Sign::Cross)));
    flip(&mut app, Toggle::ShowClosing);
    assert!(app.scene().signs.contains(&(square("e5"), Sign::Cross)));
}

#[test]
fn the_losers_leaves_fall_when_the_game_is_won() {
    let moves = "f6 e6 e5 d6 e7 g6 g5 g7 g4 c6 g3 c5 f3 e4 c4 f2 c3 b5 a5 e2 a4 d3 e1 d1 c1 b1 a6 a7 b2 c7";
    let mut app = showing(view(Size::Seven, moves));
    assert!(app.scene().is_in_leaf(square("g7")));
    show(&mut app, view(Size::Seven, &format!("{moves} a3")));
    assert_eq!(app.scene().settler(square("g7")), Some(Colour::Blue));
    assert!(!app.scene().is_in_leaf(square("g7")));
}

#[test]
fn a_loss_on_time_crosses_out_nothing_since_no_move_won_the_game() {
    let mut game = game(Size::Seven, "f3 e3 e4");
    game.lose_on_time().unwrap();
    assert_eq!(showing(BoardView::new(&game, Taps::Inspect)).scene().signs, []);
}
