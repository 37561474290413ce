//! egui's context as a resource, and what every widget needs to know: the theme and the language.

use std::sync::Arc;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Id, LayerId, Rect, Ui, UiBuilder},
};

use super::style;
use crate::{
    app::{
        language::Language,
        platform::Device,
        settings::{Settings, Toggle},
        theme::Theme,
    },
    words::Words,
};

/// The order of work within egui's pass, which is also the order in which a screen reader meets it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Begin,
    Board,
    Screen,
    /// What every screen has.
    Shared,
    Dialog,
    End,
}

#[derive(Resource, Deref)]
pub struct Gui(Context);

/// Kept in egui's memory, so that a widget needs only its `Ui`.
pub struct Look {
    pub theme: Theme,
    pub words: Words,
    pub device: Device,
    pub is_colour_blind: bool,
}

pub fn plugin(app: &mut App) {
    let order = (Draw::Begin, Draw::Board, Draw::Screen, Draw::Shared, Draw::Dialog, Draw::End);
    let has_changed = resource_changed::<Theme>
        .or_eager(resource_changed::<Language>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Device>);
    app.init_resource::<Gui>()
        .configure_sets(EguiPrimaryContextPass, order.chain())
        // Every panel draws on the one context.
        .edit_schedule(EguiPrimaryContextPass, |pass| _ = pass.set_executor(SingleThreadedExecutor::new()))
        .add_systems(EguiPrimaryContextPass, dress.run_if(has_changed).before(Draw::Begin));
}

impl Default for Gui {
    fn default() -> Self {
        let context = Context::default();
        style::install(&context);
        context.enable_accesskit();
        Self(context)
    }
}

impl Gui {
    /// Room on the screen to draw in. Each has its own name.
    pub fn area(&self, name: &'static str, rect: Rect) -> Ui {
        Ui::new(self.0.clone(), Id::new(name), UiBuilder::new().layer_id(LayerId::background()).max_rect(rect))
    }
}

impl Look {
    pub fn of(context: &Context) -> Arc<Self> {
        context.data(|data| data.get_temp(Id::NULL)).expect("it is set before anything is drawn")
    }
}

fn dress(gui: Res<Gui>, theme: Res<Theme>, language: Res<Language>, settings: Res<Settings>, device: Res<Device>) {
    style::apply(&gui, &theme);
    let look = Look {
        theme: theme.clone(),
        words: language.0.clone(),
        device: *device,
        is_colour_blind: settings.is_on(Toggle::ColourBlind),
    };
    gui.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(look)));
}
