//! Words for the terminal, and for a player who has none.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::words::{Listed, Message, say};

/// A Windows program that opens no console of its own must ask for that of the terminal which started it.
pub fn join_terminal() {
    #[cfg(windows)]
    // SAFETY: These calls take no pointers, and are given only handles that the process was started with.
    unsafe {
        use windows_sys::Win32::System::Console::*;
        let given =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching would undo a redirection, as in `qbf > games.txt`.
        for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
}

/// Says what is wrong with the command line. A file that is dropped on the icon in Windows comes with no terminal.
pub fn refuse(fault: &str) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        show_box(&Message::verbatim(fault));
    }
    eprintln!("qbf: {fault}");
}

/// Says why there can be no window.
pub fn give_up(fault: &Message) {
    eprintln!("qbf: {fault}");
    if !io::stderr().is_terminal() {
        show_box(fault);
    }
}

fn show_box(fault: &Message) {
    let words = Listed::first_of(sys_locale::get_locales()).words();
    let text = words.say(&say!("start-failed", fault = fault.clone()));
    MessageDialog::new().set_level(MessageLevel::Error).set_title("QBF").set_description(text).show();
}
