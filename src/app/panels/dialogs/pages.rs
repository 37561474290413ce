//! The pages that are only read: the rules, the keys and the credits.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::app::{
    layout::BUTTON,
    model::{Action, Errand},
    panels::{
        keyboard,
        kit::{Kit, Landmark, column, line, next_row},
        theme::*,
    },
    view::Button,
};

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
         becomes Blue and moves next. So choose a fair root, not a strong one.",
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

pub fn rules(ui: &mut Ui, kit: &mut Kit) {
    for (heading, text) in RULES {
        kit.paragraph(ui, heading, bold(15.0), GOLD);
        ui.add_space(-6.0);
        kit.paragraph(ui, text, regular(14.5), TEXT);
    }
}

pub fn about(ui: &mut Ui, kit: &mut Kit) {
    for text in CREDITS {
        kit.paragraph(ui, text, regular(14.5), TEXT);
    }
    for (label, url) in [
        ("Mark Steere’s games: marksteeregames.com", "https://www.marksteeregames.com"),
        ("His rule sheet for QBF (PDF)", "https://www.marksteeregames.com/QBF_rules.pdf"),
    ] {
        let row = next_row(ui, BUTTON);
        kit.button(ui, row, &Button::plain(label, Action::Errand(Errand::Visit(url))));
    }
}

pub fn keys(ui: &mut Ui, kit: &mut Kit) {
    let board = "Arrows move on the board, Enter places or confirms, and Esc cancels. In a dialog, Tab and the arrows move \
                 between buttons. In a review, ← → Home and End step through the game, and Enter goes to the board. Ctrl+C \
                 copies the record and Ctrl+V pastes one.";
    kit.paragraph(ui, board, regular(14.5), TEXT);
    let mut keys: Vec<_> = kit
        .view
        .key_list()
        .into_iter()
        .filter_map(|button| Some((keyboard::name(button.key?), button.label)))
        .collect();
    keys.sort();
    keys.dedup_by(|next, kept| next.1 == kept.1);
    for pair in keys.chunks(2) {
        let row = next_row(ui, 22.0);
        for (index, (key, label)) in pair.iter().enumerate() {
            let entry = column(row, index, 2);
            let cap = entry.with_max_x(entry.left() + 34.0);
            ui.painter().rect_filled(cap.expand2(vec2(0.0, 1.0)), 5.0, RAISED);
            line(ui, cap.shrink(2.0), Align2::CENTER_CENTER, key, bold(13.0), GOLD);
            line(ui, entry.with_min_x(cap.right() + 8.0), Align2::LEFT_CENTER, label, regular(14.0), TEXT);
            kit.outline.landmarks.push(Landmark::text(format!("{key}: {label}"), entry));
        }
    }
}
