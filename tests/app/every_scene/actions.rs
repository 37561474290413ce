//! Every action can be reached, and no two can be mistaken for each other.

use bevy_egui::{EguiOutput, egui::accesskit};
use qbf::{
    app::ui::{Layout, Offer, Offers, TARGET, Whereabouts},
    rules::Square,
};

use super::text::window;
use crate::harness::TestApp;

pub fn faults(app: &TestApp) -> Vec<String> {
    [targets(app), keys(app), focus(app)].concat()
}

fn is_square(label: &str) -> bool {
    label.split_once(", ").is_some_and(|(name, _)| name.parse::<Square>().is_ok())
}

fn targets(app: &TestApp) -> Vec<String> {
    let window = window(app).expand(0.5);
    let tree = app.get::<Layout>().tree;
    let mut faults = Vec::new();
    for Offer { action, whereabouts, .. } in app.get::<Offers>().iter() {
        let Whereabouts::Drawn(rect) = *whereabouts else { continue };
        if is_square(&action.label.to_string()) || tree.is_positive() && !app.get::<Layout>().panel.contains_rect(rect)
        {
            continue;
        }
        if rect.size().min_elem() < TARGET - 0.6 {
            faults.push(format!("{action:?} is only {:?}", rect.size()));
        }
        if rect.left() < window.left() || rect.right() > window.right() || action.is_main && !window.contains_rect(rect)
        {
            faults.push(format!("{action:?} is outside the window"));
        }
    }
    faults
}

fn keys(app: &TestApp) -> Vec<String> {
    let actions: Vec<_> = app.get::<Offers>().iter().map(|offer| &offer.action).collect();
    let mut faults = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        for other in actions[..index].iter().filter(|other| other.label != action.label) {
            let best = |key| actions.iter().filter(|any| any.keys.contains(key)).map(|any| any.priority).max();
            let is_contested = |key| other.keys.contains(key) && best(key) == Some(action.priority);
            if other.priority == action.priority && action.keys.iter().any(is_contested) {
                faults.push(format!("{action:?} and {other:?} share a key"));
            }
        }
    }
    faults
}

/// Tab reaches every button but the squares, which have the arrows.
fn focus(app: &TestApp) -> Vec<String> {
    let output = app.app.world().iter_entities().find_map(|entity| entity.get::<EguiOutput>()).unwrap();
    let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
    let takes_focus = |id: &str| {
        nodes.iter().any(|(other, node)| other.0.to_string() == id && node.supports_action(accesskit::Action::Focus))
    };
    let buttons = app.landmarks().iter().filter(|button| button.is_enabled && !is_square(&button.label));
    buttons.filter(|button| !takes_focus(&button.id)).map(|button| format!("Tab skips {:?}", button.label)).collect()
}
