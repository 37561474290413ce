//! Random use of every button, key and square.

use qbf::{
    app::model::{Action, Key},
    engine::Random,
    rules::Size,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::harness::Session;

#[test]
fn whatever_is_pressed_the_status_speaks_and_no_two_buttons_share_a_key() {
    let (mut session, mut random) = (Session::new(), Random::seed_from_u64(7));
    let keys = [Key::Enter, Key::Escape, Key::Left, Key::Right, Key::Up, Key::Down, Key::Home, Key::End];
    for _ in 0..2500 {
        let controls = session.look(|view| view.controls());
        for (button, other) in controls.all().flat_map(|button| controls.all().map(move |other| (button, other))) {
            assert!(button.key != other.key || button.action == other.action, "{} and {}", button.label, other.label);
        }
        let anywhere = Size::Thirteen.squares().choose(&mut random);
        let action = match random.random_range(0..8) {
            0..3 => session.scene().position.legal_squares().iter().choose(&mut random).map(Action::Tap),
            3 => anywhere.map(if random.random() { Action::Tap } else { |square| Action::Hover(Some(square)) }),
            4 => keys.choose(&mut random).map(|&key| Action::Key(key)),
            _ => controls.all().filter(|button| button.enabled).choose(&mut random).map(|button| button.action.clone()),
        };
        action.into_iter().for_each(|action| session.act(action));
        assert!(session.status().len() > 5);
    }
}
