//! A move that is queued while the other side thinks.

use qbf::{
    app::{
        board::Sign,
        platform::PlatformRequest,
        settings::{Settings, Toggle},
        ui::Key,
    },
    rules::Colour,
};

use crate::{harness::*, net::*};

fn with_bobs_queued(name: &str) -> Net {
    let mut net = Net::playing("None", "d4 d5");
    net.tap(BOB, name);
    net
}

#[test]
fn it_shows_on_the_board_and_is_played_when_the_turn_comes() {
    let mut net = with_bobs_queued("d3 d6 d6");
    net.all_have("d4 d5");
    net.apps[BOB].says("Your next move, d6, is queued");
    net.apps[BOB].shows("d6, open, your queued move");
    assert!(net.apps[BOB].scene().signs.contains(&(square("d6"), Sign::Ghost(Colour::Blue))));
    net.tap(ANN, "c4");
    net.all_have("d4 d5 c4 d6");
    net.apps[BOB].says("Ann played c4, and your queued d6 followed.");
    net.tap(ANN, "e4");
    net.all_have("d4 d5 c4 d6 e4");
}

#[test]
fn it_is_played_from_another_screen_with_no_call_to_move() {
    let mut net = with_bobs_queued("d6");
    net.press(BOB, &["Home"]);
    net.apps[BOB].heard();
    net.tap(ANN, "c4");
    assert_eq!(net.apps[ANN].moves(), "d4 d5 c4 d6");
    assert!(!net.apps[BOB].heard().requests.iter().any(|request| matches!(request, PlatformRequest::Attention { .. })));
}

#[test]
fn a_button_or_a_key_cancels_it() {
    let ways: [fn(&mut TestApp); 2] = [|app| app.press("Cancel d6"), |app| app.key(Key::Escape)];
    for cancel in ways {
        let mut net = with_bobs_queued("d6");
        cancel(&mut net.apps[BOB]);
        net.tap(ANN, "c4");
        net.all_have("d4 d5 c4");
    }
}

#[test]
fn the_keyboard_and_a_screen_reader_queue_through_the_confirm_step() {
    let ways: [fn(&mut TestApp); 2] =
        [|app| app.press("d6, open"), |app| [Key::Up, Key::Up, Key::Enter].into_iter().for_each(|key| app.key(key))];
    for (choose, confirms) in ways.into_iter().zip([true, false]) {
        let mut net = Net::playing("None", "d4 d5");
        net.apps[BOB].app.world_mut().resource_mut::<Settings>().flip(Toggle::ConfirmMoves);
        choose(&mut net.apps[BOB]);
        net.apps[BOB].says("Queue d6 as your next move?");
        assert_eq!(net.apps[BOB].scene().position.colour(square("d6")), None);
        if confirms {
            net.press(BOB, &["Confirm d6"]);
        }
        net.tap(ANN, "c4");
        net.all_have(if confirms { "d4 d5 c4 d6" } else { "d4 d5 c4" });
    }
}

#[test]
fn it_is_dropped_with_a_word_when_its_square_is_taken_or_closed() {
    for reply in ["c5", "c4"] {
        let mut net = with_bobs_queued("c5");
        net.tap(ANN, reply);
        net.all_have(&format!("d4 d5 {reply}"));
        net.apps[BOB].says("Your queued c5 was dropped, since that square is no longer open.");
    }
}

#[test]
fn it_is_never_played_after_a_switch() {
    let mut net = Net::playing("None", "d4");
    net.tap(ANN, "d5");
    net.press(BOB, &["Switch to Red"]);
    net.all_have("d4 swap");
    net.apps[ANN].says("Your queued d5 was dropped, so choose again.");
}

#[test]
fn it_is_never_played_after_a_move_back_by_either_player() {
    for (asker, granter, replayed) in [(ANN, BOB, "c4"), (BOB, ANN, "d6")] {
        let mut net = Net::playing("None", "d4 d5 c4 d6");
        net.tap(BOB, "d3");
        net.press(asker, &["Move back"]);
        net.press(granter, &["Allow it"]);
        net.tap(asker, replayed);
        assert!(!net.apps[BOB].moves().contains("d3"), "{}", net.apps[BOB].moves());
    }
}

#[test]
fn it_does_not_outlive_its_game() {
    let mut net = with_bobs_queued("d6");
    net.press(ANN, &["Resign", "Resign", "Offer a rematch"]);
    net.press(BOB, &["Accept the rematch"]);
    net.tap(BOB, "d4");
    net.press(ANN, &["Stay Blue"]);
    net.tap(ANN, "d5");
    net.all_have("d4 d5");
}

#[test]
fn a_greeting_does_not_outstay_a_queued_move() {
    let mut net = with_bobs_queued("d6");
    net.press(ANN, &["Greet", "Good luck!"]);
    net.apps[BOB].says("Ann: “Good luck!”");
    net.tap(ANN, "c4");
    assert!(!net.apps[BOB].status().contains("Good luck"));
}
