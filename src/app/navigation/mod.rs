//! The screens as states, and the ways between them. Screens meet only here.

mod banner;
mod escape;
mod home;
mod place;
mod requests;

use bevy::prelude::*;

pub use self::{
    banner::Banner,
    escape::WayOut,
    home::{HomeCards, MoreEntry, Tab, Tabs, YouSection, YouSections},
    place::{CurrentGame, Go, Leave, Place, Screen},
    requests::{
        FindOpponent, MadeMistake, OpenAnalysis, OpenChapter, OpenGame, OpenInvitation, OpenOnlineGame, OpenRecord,
        PlayAFriend, ShowInvitation, ShowPrivateInvitation, StartGame,
    },
};

pub(super) fn plugin(app: &mut App) {
    // Each feature writes only its own cards and sections.
    app.allow_ambiguous_component::<HomeCards>();
    app.allow_ambiguous_component::<YouSection>();
    app.init_resource::<Banner>().add_plugins((escape::plugin, place::plugin, requests::plugin));
}
