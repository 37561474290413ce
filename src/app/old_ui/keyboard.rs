pub use crate::app::ui::Key;
