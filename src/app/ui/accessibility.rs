//! egui describes its widgets as an AccessKit tree. The desktop hands that to screen readers as it is, and the page
//! and the tests read it as a [`Mirror`].

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiInputSet, EguiOutput,
    egui::{
        self, Id, Response,
        accesskit::{self, ActionRequest, Live, Node, NodeId, Role, TreeId},
    },
};

use super::gui::Gui;
pub use crate::app::platform::Announcement;
use crate::app::{
    frame::Finish,
    platform::{Mirror, PlatformEvent, PlatformRequest},
};

/// What the last pass put on screen.
#[derive(Resource, Default, Deref)]
pub struct Described(Mirror);

pub fn plugin(app: &mut App) {
    app.init_resource::<Described>()
        .add_systems(PreUpdate, pass_on_presses.after(EguiInputSet::WriteEguiEvents))
        .add_systems(Last, describe.in_set(Finish::Gather));
}

impl Gui {
    /// Text for screen readers alone, after any that this pass has announced already.
    pub fn announce(&self, announcement: Announcement, text: &str) {
        self.accesskit_node_builder(Id::new(announcement), |node| {
            node.set_role(Role::Label);
            let whole = node.value().map_or(text.to_owned(), |earlier| format!("{earlier} {text}"));
            node.set_value(whole);
            classify(node, announcement);
        });
    }
}

/// Makes a label that is on screen part of an announcement.
pub fn mark(label: &Response, announcement: Announcement) {
    label.ctx.accesskit_node_builder(label.id, |node| classify(node, announcement));
}

fn classify(node: &mut Node, announcement: Announcement) {
    node.set_class_name(announcement.name());
    if matches!(announcement, Announcement::Status | Announcement::Focus) {
        node.set_live(Live::Polite);
    }
}

fn pass_on_presses(mut events: MessageReader<PlatformEvent>, mut input: Single<&mut EguiInput>) {
    for event in events.read() {
        if let PlatformEvent::Pressed(id) = event
            && let Ok(id) = id.parse()
        {
            let action = accesskit::Action::Click;
            let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None };
            input.events.push(egui::Event::AccessKitActionRequest(request));
        }
    }
}

fn describe(
    output: Single<&EguiOutput, Changed<EguiOutput>>,
    mut described: ResMut<Described>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let mirror = Mirror::of(tree);
    if mirror != described.0 {
        requests.write(PlatformRequest::Mirror(mirror.clone()));
        described.0 = mirror;
    }
}
