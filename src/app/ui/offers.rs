//! Gathers the actions that a pass of the panels offers.

use bevy::prelude::*;
use bevy_egui::{
    EguiOutput, EguiPrimaryContextPass,
    egui::{Context, Id, Pos2, Rect},
};

use super::{
    action::Action,
    gui::{Draw, Gui},
    keyboard::Key,
};
use crate::app::frame::Finish;

/// What the player can do just now: the top dialog's actions, or else the screen's.
#[derive(Resource, Default, Deref)]
pub struct Offers(Vec<Offer>);

#[derive(Clone, Debug)]
pub struct Offer {
    pub action: Action,
    pub whereabouts: Whereabouts,
    pub is_in_dialog: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whereabouts {
    Drawn(Rect),
    BehindMore,
    KeyOnly,
}

/// How an action was picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    Tap(Pos2),
    Enter,
    /// By its own key or a screen reader, which cannot hit the wrong thing.
    Deliberate,
}

/// What widgets leave in egui's memory.
#[derive(Clone, Default)]
pub struct Gathered {
    pub offers: Vec<Offer>,
    pub pressed: Option<(Action, Means)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Offers>()
        .add_systems(EguiPrimaryContextPass, forget_the_last_pass.in_set(Draw::Begin))
        .add_systems(Last, publish.in_set(Finish::Gather));
}

impl Gathered {
    pub fn with<R>(context: &Context, change: impl FnOnce(&mut Self) -> R) -> R {
        context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }
}

impl Offers {
    pub fn for_key(&self, key: Key) -> Option<&Action> {
        let mut actions = self.iter().map(|offer| &offer.action);
        actions.rfind(|action| action.keys.contains(&key)).filter(|action| action.is_enabled)
    }
}

impl Gui {
    /// What the screen under a dialog offers.
    pub fn screen_offers(&self) -> Vec<Offer> {
        let mut offers = Gathered::with(self, |gathered| gathered.offers.clone());
        offers.retain(|offer| !offer.is_in_dialog);
        share_out_keys(&mut offers);
        offers
    }
}

/// Leaves each key with the highest priority that wants it, even if that action is disabled.
fn share_out_keys(offers: &mut [Offer]) {
    let wanted: Vec<_> = offers.iter().map(|offer| (offer.action.keys.clone(), offer.action.priority)).collect();
    for Offer { action, .. } in offers {
        let own = action.priority;
        action.keys.retain(|key| !wanted.iter().any(|(keys, priority)| *priority > own && keys.contains(key)));
    }
}

fn forget_the_last_pass(gui: Res<Gui>) {
    Gathered::with(&gui, |gathered| gathered.offers.clear());
}

/// In a frame with no pass, the last one's offers stand.
fn publish(_pass: Single<(), Changed<EguiOutput>>, gui: Res<Gui>, mut offers: ResMut<Offers>) {
    offers.0 = Gathered::with(&gui, |gathered| std::mem::take(&mut gathered.offers));
    let has_dialog = offers.iter().any(|offer| offer.is_in_dialog);
    offers.0.retain(|offer| offer.is_in_dialog == has_dialog);
    share_out_keys(&mut offers.0);
}
