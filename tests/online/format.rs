//! Invitations, relay addresses, signatures, and what version 1 sent and stored.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use qbf::{
    online::{
        Act, Greeting, Invitation, InvitationError, MoveBack, Name, OnlineGame, Pace, RelayError, RelayUrl, Relays,
        Terms,
        wire::{Event, Hex, PlayerKey},
    },
    record,
    rules::{Seat, Size, clock::TimeControl},
};
use serde_json::{Value, json};

use crate::{
    clocks::TIMED,
    dealt::longest_opening,
    table::{HOST, SMALL, Table, host},
};

const SAMPLE: &str = include_str!("../data/online/version-1.json");

fn invitation(terms: Terms, relays: Relays) -> Invitation {
    OnlineGame::host(terms, relays, Name::default(), [1; 32]).invitation().clone()
}

#[test]
fn an_invitation_is_found_however_it_is_pasted() {
    let terms = Terms { size: Size::Thirteen, host_starts: false, pace: Pace::Clock(TimeControl::PRESETS[0]), ..SMALL };
    let invitation = invitation(terms, "wss://a.example/Path, ws://localhost:7".parse().unwrap());
    let (text, link) = (invitation.to_string(), invitation.link("https://example.org/qbf/?x=1#9:e5"));
    assert_eq!(link, format!("https://example.org/qbf/?x=1#{text}"));
    for pasted in [
        text.clone(),
        format!("Play me (<{link}>). It's 13×13."),
        format!("> {}\r\n> {}\r\nSent from my phone", &link[..70], &link[70..]),
        format!("{}… {link}", &link[..60]),
    ] {
        assert_eq!(Invitation::find(&pasted), Some(Ok(invitation.clone())), "{pasted}");
    }
    assert_eq!(text.parse::<Invitation>().unwrap().terms(), terms);
}

/// What keyboards, Markdown, mail and chats do to a text.
pub fn mangled(text: &str) -> [String; 8] {
    let spread = |mark: &str| text.chars().flat_map(|c| [c.to_string(), mark.into()]).collect();
    [
        text.replacen('q', "Q", 1),
        text.replace("qbf-invite", "QBF-Invite"),
        text.replace('_', "\\_").replace('-', "\\-").replace('.', "\\."),
        spread("\u{200b}"),
        spread("\u{ad}\u{2060}\u{feff}"),
        text.replace('-', "\u{2011}"),
        text.replace('_', "%5F").replace('.', "&#46;"),
        format!("{}=\r\n{}", &text[..60], &text[60..]),
    ]
}

#[test]
fn an_invitation_survives_what_a_record_does() {
    let invitations: Vec<_> = (0..20).map(|seed| host(SMALL, seed).invitation().clone()).collect();
    assert!(invitations.iter().any(|invitation| invitation.to_string().contains('_')));
    for invitation in invitations {
        for text in mangled(&invitation.to_string()) {
            assert_eq!(Invitation::find(&format!("Play me! {text}")), Some(Ok(invitation.clone())), "{text}");
        }
    }
}

#[test]
fn an_invitation_and_a_game_link_are_never_taken_for_each_other() {
    assert_eq!(Invitation::find("https://example.org/#9:e5,swap"), None);
    for seed in 0..50 {
        let link = host(SMALL, seed).invitation().link("https://example.org/");
        assert!(record::read(link.as_bytes(), None).is_err(), "{link}");
    }
}

#[test]
fn a_record_that_quotes_an_invitation_is_still_a_record() {
    let whole = host(SMALL, 1).invitation().to_string();
    let noted = |moves: &str| format!("Size: 7\nNotation: variations and notes\n{moves}");
    for text in [
        noted("1. d4 {See qbf-invite.1.abc} d5"),
        noted(&format!("1. d4 {{From {whole}}} d5")),
        noted("1. d4 {qbf-invite.2.abc} a1"),
        "Size: 7\n1. d4 {qbf-invite.1.abc} d5".into(),
        "Size: 7\nFirst: qbf-invite.2.abc\n1. d4 d5".into(),
    ] {
        assert_eq!(Invitation::find(&text), None, "{text}");
    }
    assert_eq!(Invitation::find(&noted(&format!("1. d4 {{Bold.}} d5\n\nAgain? {whole}"))), Some(whole.parse()));
    assert_eq!(Invitation::find("qbf-invite.1.e5-d5"), Some(Err(InvitationError::Damaged)));
}

#[test]
fn a_damaged_or_newer_invitation_is_named_as_such() {
    let text = host(SMALL, 1).invitation().to_string();
    for index in "qbf-invite.1.".len()..text.len() {
        let changed = format!("{}é{}", &text[..index], &text[index + 1..]);
        let swapped = changed.replace('é', if &text[index..=index] == "a" { "b" } else { "a" });
        for damaged in [&text[..index], &changed, &swapped] {
            assert_eq!(damaged.parse::<Invitation>(), Err(InvitationError::Damaged), "{damaged}");
        }
    }
    assert_eq!(text.replace("invite.1", "invite.5").parse::<Invitation>(), Err(InvitationError::Newer));
}

#[test]
fn an_invitation_cannot_name_a_relay_that_a_player_could_not() {
    let naming = |relays: &str| {
        let bytes = [&[1; 48][..], &[9, 0], relays.as_bytes()].concat();
        format!("qbf-invite.1.{}.{:08x}", URL_SAFE_NO_PAD.encode(&bytes), crc32fast::hash(&bytes)).parse::<Invitation>()
    };
    assert_eq!(naming("a.example").unwrap().relays().to_string(), "wss://a.example");
    assert_eq!(naming("a b c d e f"), Err(RelayError::Count.into()));
    assert_eq!(naming("ws://a.example"), Err(RelayError::Unencrypted("ws://a.example".into()).into()));
}

#[test]
fn a_relay_is_encrypted_or_on_this_device() {
    for good in ["wss://a.example", "wss://a.example:444/b-c", "ws://127.0.0.1:7", "ws://localhost", "ws://[::1]:7"] {
        assert_eq!(format!("{good}/").parse::<RelayUrl>().unwrap().as_str(), good);
    }
    let hosts = ["a.example", "127.0.0.1.example", "localhost:1@a.example", "localhost\\.example", "localhost:+1"];
    let others = ["https://a.example", "wss://", "wss://:1", "wss://a.example:99999", "wss://a.example/?b", "wss://é"];
    for bad in hosts.map(|host| format!("ws://{host}")).into_iter().chain(others.map(String::from)) {
        assert!(bad.parse::<RelayUrl>().is_err(), "{bad}");
    }
}

#[test]
fn the_longest_invitation_is_within_its_limit_and_the_usual_one_suits_a_small_qr_code() {
    let urls: Vec<_> = (0..Relays::MAX).map(|n| format!("ws://localhost/{n:049}")).collect();
    assert_eq!(urls[0].len(), RelayUrl::MAX_CHARS);
    let terms = Terms { opening: longest_opening(), ..TIMED };
    let longest = OnlineGame::host(terms, urls.join(" ").parse().unwrap(), Name::default(), [1; 32]);
    let longest = longest.private_invitation().unwrap();
    assert!(longest.to_string().len() <= Invitation::MAX_CHARS);
    assert_eq!(longest.to_string().parse(), Ok(longest));
    // A QR code of 57×57 holds 271 bytes, which leaves 60 for the page's address.
    assert!(invitation(TIMED, Relays::public()).to_string().len() <= 210);
}

#[test]
fn a_name_is_one_short_line_and_otherwise_stays_as_typed() {
    assert_eq!(Name::new(" <b>Zoë</b>\n\u{202e} ").get(), Some("<b>Zoë</b>"));
    assert_eq!(Name::new(&"é".repeat(99)).get().unwrap().chars().count(), Name::MAX_CHARS);
    assert_eq!(Name::new(" \n").get(), None);
}

#[test]
fn signing_gives_the_first_vector_of_bip_340() {
    let key = PlayerKey::try_from(format!("{:064}", 3).parse::<Hex<32>>().unwrap()).unwrap();
    assert_eq!(key.public().to_string(), "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9");
    assert_eq!(
        key.sign(Hex([0; 32])).to_string(),
        "e907831f80848d1069a5371b402410364bdf1c5f8307b0084c55f1ce2dca8215\
         25f66a4a85ea8b71e482a74f382d2ce5ebeee8fdb2172f477df4900d310536c0"
    );
}

#[test]
fn an_event_from_another_nostr_program_is_authentic() {
    let event: Event = serde_json::from_value(json!({
        "id": "70b10f70c1318967eddf12527799411b1a9780ad9c43858f5e5fcd45486a13a5",
        "pubkey": "379e863e8357163b5bce5d2688dc4f1dcc2d505222fb8d74db600f30535dfdfe",
        "created_at": 1612809991, "kind": 1, "tags": [], "content": "test",
        "sig": "273a9cd5d11455590f4359500bccb7a89428262b96b3ea87a756b770964472f8\
                c3e87f5d5e64d8d2e859a71462a3f477b554565c4f2f326cb01dd7620db71502",
    }))
    .unwrap();
    assert!(event.is_authentic());
    assert!(!Event { kind: 2, ..event }.is_authentic());
}

#[test]
fn a_relay_sees_no_name_and_no_move() {
    let mut table = Table::after(SMALL, "d4 swap");
    table.act(HOST, Act::Greet(Greeting::GoodLuck));
    for event in table.relay.events.values() {
        let bytes = base64::engine::general_purpose::STANDARD.decode(&event.content).unwrap();
        assert!(
            !String::from_utf8_lossy(&bytes).contains("swap") && event.decrypt(host(SMALL, 2).invitation()).is_none()
        );
        assert!(String::from_utf8(event.decrypt(&table.invitation).unwrap()).unwrap().contains("swap"));
    }
}

#[test]
fn a_game_stored_by_version_1_goes_on_with_an_event_sent_by_version_1() {
    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let mut table = Table::inviting(TIMED);
    table.devices.clear();
    table.open(serde_json::from_value(sample["stored"].clone()).unwrap());
    assert_eq!(table.moves(HOST), "d4 swap d3");
    table.tell(HOST, &json!(["EVENT", "1", sample["event"]]).to_string());
    let game = table.game(HOST);
    assert_eq!((table.moves(HOST), game.move_back()), ("d4 swap d3 e4".into(), Some(MoveBack::FriendAsks)));
    assert_eq!(game.time_left(Seat::Second, table.now).unwrap().as_secs(), 59);
    assert_eq!(game.name(Seat::Second), Some("Bob"));

    let mut newer = sample["stored"].clone();
    newer["version"] = json!(2);
    assert_eq!(serde_json::from_value::<OnlineGame>(newer).unwrap_err().to_string(), "version 2 needs a newer QBF");
}
