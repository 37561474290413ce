//! Keeps a collection and the store in step, in both directions.

use bevy::{prelude::*, window::RequestRedraw};

use super::{collection::Collection, format::Fault, pages::Pages, status::SaveStatus};
use crate::app::platform::{PlatformRequest, Store};

/// Takes in what other windows have stored.
pub fn read_news<C: Collection>(mut collection: ResMut<C>, mut pages: ResMut<Pages<C>>, mut store: ResMut<Store>) {
    let quiet = collection.bypass_change_detection();
    pages.read_news(quiet.shelf(), &mut store);
    if quiet.follow_the_shelf() {
        collection.set_changed();
    }
}

pub fn save<C: Collection>(
    mut collection: ResMut<C>,
    mut pages: ResMut<Pages<C>>,
    mut store: ResMut<Store>,
    mut status: ResMut<SaveStatus>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let quiet = collection.bypass_change_detection();
    let shelf = quiet.shelf();
    if status.store.is_none() {
        let has_consent = pages.times_set_aside < status.times_set_aside;
        let outcome = match pages.prepare(shelf, &mut store) {
            Some(fault) if fault == Fault::Newer || !has_consent => Err(fault.trouble(C::KEY)),
            _ => pages.write(shelf, &mut store),
        };
        status.damaged_keys.extend(pages.damaged_keys());
        if outcome.is_ok() {
            pages.times_set_aside = status.times_set_aside;
        }
        if status.note(C::KEY, outcome) {
            redraw.write(RequestRedraw);
        }
    }
    let has_news = quiet.follow_the_shelf();
    if pages.written > 0 && quiet.is_worth_keeping() {
        requests.write(PlatformRequest::KeepStorage);
    }
    status.written += std::mem::take(&mut pages.written);
    if has_news {
        collection.set_changed();
        redraw.write(RequestRedraw);
    }
}
