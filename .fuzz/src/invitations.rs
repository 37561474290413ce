//! An input is tried as pasted text, and as an invitation's own bytes behind a right checksum.
//!
//! Whatever is accepted must read back the same, and make a game that can be stored and that asks only for its relays.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use qbf::online::{Client, Command, Invitation, Name, OnlineGame, Opening, Terms, Time};

const NOW: Time = Time::from_unix_millis(1_800_000_000_000);

pub fn seeds() -> Vec<Vec<u8>> {
    let samples = [
        include_str!("../../tests/data/online/version-1.json"),
        include_str!("../../tests/data/online/invitation-4.json"),
    ];
    let strings = samples.iter().flat_map(|sample| sample.split('"'));
    let mut invitations: Vec<Invitation> = strings.flat_map(str::parse).collect();
    let opening = Opening::of(&qbf::record::read(b"e5 d5", None).unwrap().game).unwrap();
    let relays = "wss://relay.example:444/qbf ws://[::1]".parse().unwrap();
    let dealt = OnlineGame::host(Terms { opening, ..Terms::default() }, relays, Name::default(), [1; 32]);
    invitations.extend([dealt.invitation().clone(), dealt.private_invitation().unwrap()]);

    let forms = |invitation: &Invitation| {
        let text = invitation.to_string();
        let [_, version, body, _] = text.split('.').collect::<Vec<_>>()[..] else { panic!("{text}") };
        let (start, end) = text.split_at(40);
        [
            [version.as_bytes(), &URL_SAFE_NO_PAD.decode(body).unwrap()].concat(),
            invitation.link("https://example.org/").into(),
            format!("> Play me! {start}\n> {end}").into(),
            format!("Size: 7\nNotation: variations and notes\n1. d4 {{{text}}}").into(),
        ]
    };
    invitations.iter().flat_map(forms).collect()
}

pub fn check(bytes: &[u8]) {
    check_text(&String::from_utf8_lossy(bytes));
    if let [version @ b'1'..=b'9', body @ ..] = bytes {
        let version = char::from(*version);
        check_text(&format!("qbf-invite.{version}.{}.{:08x}", URL_SAFE_NO_PAD.encode(body), crc32fast::hash(body)));
    }
}

fn check_text(text: &str) {
    match Invitation::find(text) {
        Some(Ok(invitation)) => check_invitation(invitation),
        Some(Err(error)) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        None => {}
    }
}

fn check_invitation(invitation: Invitation) {
    let text = invitation.to_string();
    assert!(text.len() <= Invitation::MAX_CHARS, "{text}");
    assert_eq!(text.parse().as_ref(), Ok(&invitation));

    let game = match invitation.is_private() {
        true => OnlineGame::resume(invitation.clone()).expect("its key was checked"),
        false => OnlineGame::join(invitation.clone(), Name::default(), [2; 32]),
    };
    assert_eq!(game.game().moves().len(), invitation.terms().opening.count());
    assert_eq!(serde_json::from_value::<OnlineGame>(serde_json::json!(game)).unwrap(), game);

    // The client only asks for sockets. Nothing here opens one.
    let mut client = Client::default();
    client.add(game, NOW);
    for command in client.poll(NOW).commands {
        let Command::Open(_, url) = command else { panic!("{command:?} with no socket") };
        let is_local = ["127.0.0.1", "localhost", "[::1]"].iter().any(|host| {
            let rest = url.as_str().strip_prefix(&format!("ws://{host}"));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([':', '/']))
        });
        assert!(invitation.relays().urls().contains(&url));
        assert!((is_local || url.as_str().starts_with("wss://")) && !url.as_str().contains('@'), "{url}");
    }
}
