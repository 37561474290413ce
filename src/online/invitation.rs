//! An invitation: all that it takes to find, read and join a game.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{
    hex::Hex,
    keys::{PlayerKey, PublicKey, derive},
    relays::{RelayError, Relays},
    terms::{Terms, take},
};
use crate::{
    record,
    words::{Message, say},
};

const MARKER: &str = "qbf-invite.";
const PUBLIC: u32 = 1;
/// The version of an invitation that holds a seat. Release 1.1 answers it by asking for an update.
const PRIVATE: u32 = 2;
/// The version of a public invitation with an opening, which release 1.1 could not play.
const DEALT: u32 = 3;
/// The version of a public invitation with a limit of days, or between strangers.
const WIDER: u32 = 4;
/// Stands for no guest.
const NOBODY: PublicKey = Hex([0; 32]);

/// Names an invitation's games, on the relays and in storage. It gives nothing away.
pub type OnlineId = Hex<16>;

/// It prints and serialises as `qbf-invite.1.….…`, which is both the text to paste and what follows `#` in a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Invitation {
    pub(super) secret: [u8; 16],
    pub(super) host: PublicKey,
    pub(super) terms: Terms,
    pub(super) relays: Relays,
    pub(super) seat: Option<PrivateSeat>,
}

/// What a player needs in order to go on with a game on another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrivateSeat {
    pub key: Hex<32>,
    pub guest: Option<PublicKey>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum InvitationError {
    Missing,
    Damaged,
    Newer,
    Relay(#[from] RelayError),
}

impl InvitationError {
    pub fn message(&self) -> Message {
        match self {
            Self::Missing => say!("invitation-missing"),
            Self::Damaged => say!("invitation-damaged"),
            Self::Newer => say!("invitation-newer"),
            Self::Relay(error) => say!("invitation-bad-relay", cause = error.message()),
        }
    }
}

impl Invitation {
    /// No invitation is longer.
    pub const MAX_CHARS: usize = 630;

    /// The first invitation in pasted text, a link or an argument.
    ///
    /// Try this before `record::read`. `None` means that the text holds no invitation, and may hold a game. One that a
    /// record's note quotes does not count, and neither does a broken one beside a game that can be read.
    pub fn find(text: &str) -> Option<Result<Self, InvitationError>> {
        match Self::find_as_written(text) {
            Some(Ok(invitation)) => Some(Ok(invitation)),
            found if text.len() > record::MAX_BYTES => found,
            // Chats escape it and hide spaces in it, and a phone's keyboard gives it a capital.
            _ => Self::find_as_written(&with_small_markers(record::tidy(text))),
        }
    }

    fn find_as_written(text: &str) -> Option<Result<Self, InvitationError>> {
        let outside_notes = text.contains(MARKER).then(|| record::without_notes(text))?;
        // A chat's preview may show the link cut short before it gives the whole.
        let mut found = outside_notes.as_deref().unwrap_or(text).split(MARKER).skip(1).take(8).map(Self::read);
        let best = found.next()?.or_else(|error| found.find_map(Result::ok).ok_or(error));
        (best.is_ok() || !has_game_besides(text)).then_some(best)
    }

    /// The link that opens the invitation in the game at this address.
    pub fn link(&self, page: &str) -> String {
        format!("{}#{self}", page.split_once('#').map_or(page, |(address, _)| address))
    }

    pub fn id(&self) -> OnlineId {
        Hex(self.derive("id"))
    }

    /// Whether it holds a player's seat, for [`OnlineGame::resume`](super::OnlineGame::resume).
    pub const fn is_private(&self) -> bool {
        self.seat.is_some()
    }

    pub const fn terms(&self) -> Terms {
        self.terms
    }

    pub const fn relays(&self) -> &Relays {
        &self.relays
    }

    /// All of the invitation goes in, so one with other terms or relays is for another game.
    /// Only between strangers are the relays left out, since each player uses their own.
    pub(super) fn derive<const N: usize>(&self, purpose: &str) -> [u8; N] {
        let bytes = if self.terms.between_strangers { self.bytes_without_relays() } else { self.to_bytes() };
        derive(&self.secret, purpose, &bytes)
    }

    /// Reads what follows the marker, across the line breaks and quotation marks that mail adds.
    fn read(text: &str) -> Result<Self, InvitationError> {
        let joined: String = text.chars().filter(|&c| !c.is_whitespace() && c != '>').take(Self::MAX_CHARS).collect();
        let mut parts = joined.split('.');
        let version = parts.next().and_then(|version| version.parse::<u32>().ok());
        let decode = match version {
            Some(PUBLIC | DEALT | WIDER) => Self::from_bytes,
            Some(PRIVATE) => Self::from_private_bytes,
            Some(version) if version > WIDER => return Err(InvitationError::Newer),
            _ => return Err(InvitationError::Damaged),
        };
        let bytes = parts.next().and_then(|body| URL_SAFE_NO_PAD.decode(body).ok());
        let is_whole = |bytes: &Vec<u8>| parts.next().is_some_and(|rest| rest.starts_with(&checksum(bytes)));
        let invitation = bytes.filter(is_whole).and_then(|bytes| decode(&bytes)).ok_or(InvitationError::Damaged)??;
        if version == Some(invitation.version()) { Ok(invitation) } else { Err(InvitationError::Damaged) }
    }

    fn version(&self) -> u32 {
        match self.seat {
            Some(_) => PRIVATE,
            None if self.terms.between_strangers || self.terms.pace.days().is_some() => WIDER,
            None if self.terms.is_dealt() => DEALT,
            None => PUBLIC,
        }
    }

    fn bytes_without_relays(&self) -> Vec<u8> {
        [&self.secret[..], &self.host.0, &self.terms.to_bytes()].concat()
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.bytes_without_relays();
        bytes.extend(self.relays.to_string().replace("wss://", "").bytes());
        bytes
    }

    fn from_private_bytes(mut bytes: &[u8]) -> Option<Result<Self, InvitationError>> {
        let key = Hex(take(&mut bytes)?);
        let guest = Some(Hex(take(&mut bytes)?)).filter(|&guest| guest != NOBODY);
        let own = PlayerKey::try_from(key).ok()?.public();
        let invitation = Self::from_bytes(bytes)?.map(|plain| Self { seat: Some(PrivateSeat { key, guest }), ..plain });
        let is_a_players = |invitation: &Self| own == invitation.host || Some(own) == guest;
        invitation.as_ref().ok().is_none_or(is_a_players).then_some(invitation)
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Result<Self, InvitationError>> {
        let secret = take(&mut bytes)?;
        let host = Hex(take(&mut bytes)?);
        let terms = Terms::take_from(&mut bytes)?;
        let with_scheme = |url: &str| if url.contains("://") { url.to_owned() } else { format!("wss://{url}") };
        let urls: Vec<_> = str::from_utf8(bytes).ok()?.split(' ').map(with_scheme).collect();
        Some(urls.join(" ").parse().map(|relays| Self { secret, host, terms, relays, seat: None }).map_err(Into::into))
    }
}

fn with_small_markers(mut text: String) -> String {
    for (at, _) in text.to_ascii_lowercase().match_indices(MARKER) {
        text[at..at + MARKER.len()].make_ascii_lowercase();
    }
    text
}

/// Whether the text holds moves apart from its invitations, whose own letters might spell some.
fn has_game_besides(text: &str) -> bool {
    let is_code = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let mut parts = text.split(MARKER);
    let before = parts.next();
    let rest: String = before.into_iter().chain(parts.map(|part| part.trim_start_matches(is_code))).collect();
    record::read_all(rest.as_bytes(), None).is_ok_and(|records| records.iter().any(|one| !one.game.moves().is_empty()))
}

/// It also ends the text with a letter or digit, which no chat takes for punctuation.
fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = match self.seat {
            None => self.to_bytes(),
            Some(seat) => [&seat.key.0[..], &seat.guest.unwrap_or(NOBODY).0, &self.to_bytes()].concat(),
        };
        write!(f, "{MARKER}{}.{}.{}", self.version(), URL_SAFE_NO_PAD.encode(&bytes), checksum(&bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        Self::find(text).unwrap_or(Err(InvitationError::Missing))
    }
}

impl From<Invitation> for String {
    fn from(invitation: Invitation) -> Self {
        invitation.to_string()
    }
}

impl TryFrom<String> for Invitation {
    type Error = InvitationError;

    fn try_from(text: String) -> Result<Self, InvitationError> {
        text.parse()
    }
}
