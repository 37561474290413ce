//! Messages that must change nothing. Each test also shows that the message counts once its fault is mended.

use qbf::online::{
    Act, MAX_FRAME_BYTES, OnlineGame,
    wire::{Event, Hex, PlayerKey},
};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    clocks::TIMED,
    table::{GUEST, HOST, SMALL, Table, host},
};

fn key_of(game: &OnlineGame) -> PlayerKey {
    serde_json::from_value(json!(game)["key"].take()).unwrap()
}

/// The guest's next message, with these steps.
fn message(table: &Table, steps: &str) -> Value {
    let mut report = json!(table.game(GUEST))["report"].take();
    report["history"]["steps"] = steps.split_whitespace().collect();
    json!({ "version": 1, "revision": 1000, "acknowledges": 1000, "report": report })
}

fn signed(table: &Table, key: &PlayerKey, message: &Value) -> Event {
    Event::new(&table.invitation, key, message.to_string().as_bytes(), table.now.unix_seconds() + 100)
}

fn from_guest(table: &Table, message: &Value) -> Event {
    signed(table, &key_of(table.game(GUEST)), message)
}

fn frame(event: &Event) -> String {
    json!(["EVENT", "1", event]).to_string()
}

#[track_caller]
fn assert_ignored(table: &mut Table, text: &str) {
    let before = table.game(HOST).clone();
    table.tell(HOST, text);
    assert_eq!(table.game(HOST), &before, "{text}");
}

#[track_caller]
fn assert_steps_ignored(table: &mut Table, steps: &str) {
    assert_ignored(table, &frame(&from_guest(table, &message(table, steps))));
}

#[track_caller]
fn assert_steps_count(table: &mut Table, steps: &str) {
    table.tell(HOST, &frame(&from_guest(table, &message(table, steps))));
    assert_eq!(json!(table.game(HOST).steps()), json!(steps.split(' ').collect::<Vec<_>>()));
}

#[test]
fn a_forged_event_changes_nothing() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    let (message, stranger) = (message(&table, "d4 d5 c4 e4"), PlayerKey::from_random([9; 32]));
    let (true_event, strangers) = (from_guest(&table, &message), signed(&table, &stranger, &message));
    let for_another_game =
        Event::new(host(SMALL, 2).invitation(), &key_of(table.game(GUEST)), message.to_string().as_bytes(), 0);
    let rehashed = |event: Event| Event { id: event.hash(), ..event };
    let known = table.relay.events.values().find(|event| event.pubkey == true_event.pubkey).unwrap().clone();
    for event in [
        Event { sig: stranger.sign(true_event.id), ..true_event.clone() },
        Event { sig: Hex([0; 64]), ..true_event.clone() },
        Event { created_at: 1, ..true_event.clone() },
        Event { content: true_event.content.clone(), ..known },
        rehashed(Event { created_at: 1, ..true_event.clone() }),
        rehashed(Event { pubkey: true_event.pubkey, ..strangers }),
        rehashed(Event { tags: true_event.tags.clone(), ..for_another_game.clone() }),
        for_another_game,
    ] {
        assert_ignored(&mut table, &frame(&event));
    }
    assert_steps_count(&mut table, "d4 d5 c4 e4");
}

#[test]
fn a_watchers_move_changes_nothing() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    let (watcher, key) = (table.open(OnlineGame::watch(table.invitation.clone())), PlayerKey::from_random([9; 32]));
    let mut message = message(&table, "d4 d5 c4 e4");
    for guest in [message["report"]["guest"].clone(), json!(key.public())] {
        message["report"]["guest"] = guest;
        let text = frame(&signed(&table, &key, &message));
        assert_ignored(&mut table, &text);
        table.tell(watcher, &text);
        assert_eq!(table.moves(watcher), "d4 d5 c4");
    }
    assert_steps_count(&mut table, "d4 d5 c4 e4");
}

#[test]
fn replaying_old_events_changes_nothing() {
    let (mut table, mut old) = (Table::after(SMALL, "d4"), Vec::new());
    let acts = [
        (HOST, Act::AskBack),
        (GUEST, Act::GrantBack),
        (HOST, Act::Resign),
        (HOST, Act::Rematch),
        (GUEST, Act::Rematch),
    ];
    for (who, act) in acts {
        old.extend(table.relay.events.values().cloned());
        table.act(who, act);
        old.iter().for_each(|event| assert_ignored(&mut table, &frame(event)));
    }
    assert_eq!(table.game(HOST).round(), 1);
}

#[test]
fn illegal_steps_and_steps_in_the_friends_name_change_nothing() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    for last in [
        "a1",
        "d4",
        "m13",
        "swap",
        "time",
        "e4/5",
        "e4 d6",
        "e4 resign",
        "resign e4",
        "back/1/0000000000000000",
        "back/2/0000000000000000",
        "back/9/0000000000000000",
    ] {
        assert_steps_ignored(&mut table, &format!("d4 d5 c4 {last}"));
    }
    let mut rematch = message(&table, "");
    rematch["report"]["history"]["round"] = json!(1);
    let text = frame(&from_guest(&table, &rematch));
    assert_ignored(&mut table, &text);
    assert_steps_count(&mut table, "d4 d5 c4 e4");
}

#[test]
fn a_rewritten_history_changes_nothing() {
    let mut table = Table::after(SMALL, "d4 d5 c4 e4");
    let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
    for steps in ["d4 d5 c4 d3", "d4 d5 c4", "d4 d3 c4 e4", "d4 d5 d3 e4", "a1", ""] {
        assert_steps_ignored(&mut table, steps);
        table.tell(watcher, &frame(&from_guest(&table, &message(&table, steps))));
        assert_eq!(table.moves(watcher), "d4 d5 c4 e4");
    }
    table.play("d6");
    assert_steps_count(&mut table, "d4 d5 c4 e4 d6 d3");
}

#[test]
fn the_host_cannot_give_away_the_seat_of_a_game_under_way() {
    let mut table = Table::after(SMALL, "d4 d5 c4 e4");
    table.wait(5);
    let mut message = message(&table, "d4 d5 c4 e4");
    message["report"]["guest"] = json!(PlayerKey::from_random([9; 32]).public());
    let before = table.game(GUEST).clone();
    table.tell(GUEST, &frame(&signed(&table, &key_of(table.game(HOST)), &message)));
    assert_eq!(table.game(GUEST), &before);
}

#[test]
fn a_late_move_and_an_early_claim_win_nothing() {
    let mut table = Table::after(TIMED, "d4 d5 c4");
    assert_steps_ignored(&mut table, "d4 d5 c4 e4/60000");
    let mut claim = message(&table, "d4 d5 c4 e4");
    claim["report"]["claims_time"] = json!(true);
    table.tell(HOST, &frame(&from_guest(&table, &claim)));
    table.wait(61);
    assert!(table.game(HOST).is_my_turn());
}

#[test]
fn oversized_and_malformed_messages_change_nothing() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    let good = message(&table, "d4 d5 c4 e4");
    for (path, value) in [
        ("/version", json!(2)),
        ("/revision", json!(-1)),
        ("/report/name", json!("n".repeat(31))),
        ("/report/name", json!("two\nlines")),
        ("/report/name", json!("\u{202e}boB")),
        ("/report/guest", json!(null)),
        ("/report/history/steps/3", json!("e4/")),
        ("/report/history/seals", json!([])),
    ] {
        let mut message = good.clone();
        *message.pointer_mut(path).unwrap() = value;
        let text = frame(&from_guest(&table, &message));
        assert_ignored(&mut table, &text);
    }
    let mut padded = good.clone();
    padded["padding"] = json!(" ".repeat(Event::MAX_CONTENT_BYTES * 3 / 4));
    let (padded, good) = (frame(&from_guest(&table, &padded)), frame(&from_guest(&table, &good)));
    let spaced = good.clone() + &" ".repeat(MAX_FRAME_BYTES);
    for text in
        [&padded, &spaced, &good[..good.len() - 1], &"[".repeat(10_000), "", "[]", "{}", r#"["EVENT"]"#, r#"["OK",1]"#]
    {
        assert_ignored(&mut table, text);
    }
    assert_steps_count(&mut table, "d4 d5 c4 e4");
}

#[test]
fn random_messages_from_the_friend_never_panic_or_undo_a_move() {
    let mut rng = SmallRng::seed_from_u64(1);
    let steps = ["d4", "d5", "c4", "e4", "d3/4294967295", "swap", "resign", "time", "back/2/0000000000000000"];
    let numbers = [0, 1, 2, u32::MAX.into(), u64::MAX];
    let mut table = Table::after(TIMED, "d4 d5 c4");
    for revision in 1000..1100 {
        let kept = ["d4", "d5", "c4"].into_iter().take(rng.random_range(0..6));
        let added: Vec<_> = (0..rng.random_range(0..3)).map(|_| *steps.choose(&mut rng).unwrap()).collect();
        let mut message = message(&table, &kept.chain(added).collect::<Vec<_>>().join(" "));
        message["revision"] = json!(revision);
        message["acknowledges"] = json!(numbers.choose(&mut rng));
        message["report"]["history"]["round"] = json!(numbers[rng.random_range(0..8usize).saturating_sub(3)]);
        for flag in ["resigns", "claims_time"] {
            message["report"][flag] = json!(rng.random_bool(0.1));
        }
        message["report"]["answer"] = json!({ "granted": "0000000000000000" });
        message["report"]["rematch"] = json!("0000000000000000");
        table.tell(HOST, &frame(&from_guest(&table, &message)));
        assert!(table.moves(HOST).starts_with("d4 d5 c4") && table.game(HOST).round() == 0);
    }
}
