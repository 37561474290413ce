//! An invitation's terms.

use crate::online::Terms;

/// "9×9, 5 min + 5 s".
pub fn terms(Terms { size, clock, .. }: Terms) -> String {
    format!("{size}×{size}, {}", clock.map_or("no clock".into(), |clock| clock.to_string()))
}
