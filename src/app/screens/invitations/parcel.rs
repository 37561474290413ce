//! An invitation made ready to leave the device: as a link, as text and as a QR code.

use bevy_egui::egui::Ui;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    app::{
        platform::PlatformRequest,
        remote::Site,
        ui::{Action, Icon, WindowClass, widgets::*},
    },
    online::Invitation,
    words::say,
};

pub struct Parcel {
    /// There is one only where the game has an address on the web.
    pub link: Option<String>,
    /// A few words, with the invitation in them.
    letter: String,
    code: Option<QrCode>,
}

impl Parcel {
    pub fn new(invitation: &Invitation, site: &Site, letter: String) -> Self {
        let link = site.address.as_ref().map(|page| invitation.link(page));
        let code = QrCode::encode_text(link.as_ref().unwrap_or(&invitation.to_string()), QrCodeEcc::Low).ok();
        Self { link, letter, code }
    }

    /// `preface` comes before the buttons.
    pub fn draw(&self, ui: &mut Ui, preface: impl FnOnce(&mut Ui)) {
        let offer = |ui: &mut Ui| {
            preface(ui);
            ui.buttons(self.ways_to_send(ui.look().device.is_web));
        };
        let show_code = |ui: &mut Ui, widest| {
            if let Some(code) = &self.code {
                ui.qr_code(code, widest, &say!("online-qr-code"));
            }
        };
        // A camera needs the whole code in view.
        if ui.window_class() == WindowClass::Short {
            ui.columns_const(|[left, right]| {
                show_code(left, 200.0);
                right.vertical(offer);
            });
        } else {
            offer(ui);
            show_code(ui, 260.0);
        }
    }

    /// The best comes first, and is the main action.
    fn ways_to_send(&self, is_web: bool) -> Vec<Action> {
        let share = is_web.then(|| {
            let text = self.link.as_ref().unwrap_or(&self.letter).clone();
            let request = PlatformRequest::Share { fragment: None, text };
            Action::request(say!("online-share"), request).icon(Icon::Share).key('h')
        });
        let copy = |label, text: &String| Action::request(label, PlatformRequest::Copy(text.clone()));
        let copy_link = self.link.as_ref().map(|link| copy(say!("online-copy-link"), link).icon(Icon::Link).key('l'));
        let copy_text = copy(say!("online-copy-text"), &self.letter).icon(Icon::Copy).key('c');
        let ways = [share, copy_link, Some(copy_text)].into_iter().flatten();
        ways.enumerate().map(|(index, way)| way.main_if(index == 0)).collect()
    }
}
