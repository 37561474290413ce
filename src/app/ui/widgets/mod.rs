//! The game's few widgets, as methods of egui's `Ui`. A panel imports `widgets::*`.

mod bar;
mod buttons;
mod card;
mod choices;
mod line_breaks;
mod move_cell;
mod offering;
mod pictures;
mod portrait;
mod qr_code;
mod texts;
mod themed;

pub use self::{
    bar::Bars,
    buttons::Buttons,
    card::{Card, Cards, Picture},
    choices::Choices,
    move_cell::{MoveCell, MoveCells},
    offering::Offering,
    pictures::Pictures,
    portrait::Portraits,
    qr_code::QrCodes,
    texts::{Status, Texts},
    themed::Themed,
};
