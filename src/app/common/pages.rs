//! The pages that are only read: the rules, the keys and the credits.

use bevy::prelude::{App, Component, IntoScheduleConfigs, MessageWriter, Res, ResMut, Single};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use crate::app::{
    old_ui::{Button, Dialog, Draw, Gui, Landmark, Panel, columns, theme::*},
    platform::{Device, PlatformRequest},
};

#[derive(Component, Clone, Copy)]
#[require(Dialog)]
pub enum Page {
    Rules,
    Keys,
    About,
}

const RULES: [(&str, &str); 6] = [
    (
        "The goal",
        "Checkers grow a tree from a single root. Whoever owns the root when the game ends wins. There are no draws.",
    ),
    (
        "Growing the tree",
        "Red starts by placing the root, a stack of two checkers, anywhere. Then the players take turns to place one checker \
         of their colour on an open square: an empty one with exactly one checker, of either colour, directly above, below, \
         left or right of it. That checker is the new one’s parent. Nobody may pass.",
    ),
    (
        "Who owns what",
        "Work inward from the leaves. A checker with no children is owned by its own colour. So is one whose children are all \
         owned by that colour. But if the other side owns even one child, it owns the checker too. The disc inside each \
         black ring shows the owner.",
    ),
    (
        "The switch",
        "Instead of placing a first checker, Blue may switch colours and take over the red root. The player who placed it \
         becomes Blue and moves next. So choose a root that is hard to judge, not a strong one.",
    ),
    ("The end", "The game ends when no square is open, or sooner, once the root is settled."),
    (
        "Settled checkers",
        "A checker is settled when it has a settled child that is owned by the colour opposite to the checker’s own. It is \
         also settled when no open square touches it and all its children are settled. A settled checker never changes owner.",
    ),
];

const CREDITS: [&str; 3] = [
    "Mark Steere designed QBF (Quantified Boolean Formula) in November 2026, in collaboration with Claude, an AI model made \
     by Anthropic. Anyone may program it who keeps its name, keeps its rules and credits him.",
    "Read a red checker as AND and a blue one as OR, and the tree is a Boolean formula that is true when Red owns the root.",
    concat!(
        "This edition, version ",
        env!("CARGO_PKG_VERSION"),
        ", is by the QBF contributors, under the MIT licence. Its code, and the art and sounds that the code makes, were \
         written with generative AI. It is built on Bevy and egui. The typeface is Inter, by the Inter Project Authors, under \
         the SIL Open Font License."
    ),
];

const LINKS: [(&str, &str); 2] = [
    ("Mark Steere’s games: marksteeregames.com", "https://www.marksteeregames.com"),
    ("His rule sheet for QBF (PDF)", "https://www.marksteeregames.com/QBF_rules.pdf"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(page: Single<&Page>, mut gui: ResMut<Gui>, device: Res<Device>, mut requests: MessageWriter<PlatformRequest>) {
    let close = [Button::close("Close").main()];
    match **page {
        Page::Rules => gui.dialog("How to play", close, rules),
        Page::Keys => gui.dialog("Keys", close, |panel| keys(panel, &device)),
        Page::About => gui.dialog("About QBF", close, |panel| {
            CREDITS.into_iter().for_each(|text| panel.paragraph(text, regular(14.5), TEXT));
            let pressed = panel.grid(1, &LINKS.map(|(label, _)| Button::plain(label)));
            requests.write_batch(pressed.map(|index| PlatformRequest::Visit(LINKS[index].1)));
        }),
    };
}

fn rules(panel: &mut Panel) {
    for (heading, text) in RULES {
        panel.paragraph(heading, bold(15.0), GOLD);
        panel.ui.add_space(-6.0);
        panel.paragraph(text, regular(14.5), TEXT);
    }
}

fn keys(panel: &mut Panel, device: &Device) {
    let (ctrl, fullscreen) = if device.is_apple { ("Cmd", "Ctrl+Cmd+F") } else { ("Ctrl", "F11") };
    let board = format!(
        "Arrows move on the board, Enter places or presses the gold button, and Esc cancels. In a dialog, Tab and the \
         arrows move between buttons. {ctrl}+C copies the record and {ctrl}+V pastes one. {fullscreen} fills the screen."
    );
    panel.paragraph(&board, regular(14.5), TEXT);
    let mut keys: Vec<_> =
        panel.gui.outline.keys.iter().filter_map(|button| Some((button.key?, button.label.clone()))).collect();
    keys.sort();
    for pair in keys.chunks(2) {
        for (entry, (key, label)) in columns(panel.next_row(22.0), 2).zip(pair) {
            let cap = entry.with_max_x(entry.left() + 40.0);
            panel.ui.painter().rect_filled(cap.expand2(vec2(0.0, 1.0)), 5.0, RAISED);
            panel.line(cap.shrink(2.0), Align2::CENTER_CENTER, &key.name(false).to_string(), bold(13.0), GOLD);
            panel.line(entry.with_min_x(cap.right() + 8.0), Align2::LEFT_CENTER, label, regular(14.0), TEXT);
            panel.landmark(Landmark::text(format!("{}: {label}", key.name(false)), entry));
        }
    }
}
