//! Numbers as short text. Each character holds five bits, and says whether more follow.
//!
//! A browser counts its storage in UTF-16 units, and bevy_pkv stores JSON. These characters cost one unit in both.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS: u32 = 5;
/// A digit from this one on is not its number's last.
const MORE: u64 = 1 << BITS;

pub fn pack_numbers(numbers: impl IntoIterator<Item = u64>) -> String {
    let mut text = String::new();
    for mut number in numbers {
        while number >= MORE {
            text.push(DIGITS[(MORE + number % MORE) as usize].into());
            number >>= BITS;
        }
        text.push(DIGITS[number as usize].into());
    }
    text
}

pub fn unpack_numbers(text: &str) -> Option<Vec<u64>> {
    let mut numbers = Vec::with_capacity(text.len());
    let mut number = 0;
    let mut shift = 0;
    for &character in text.as_bytes() {
        let digit = u64::from(match character {
            b'A'..=b'Z' => character - b'A',
            b'a'..=b'z' => character - b'a' + 26,
            b'0'..=b'9' => character - b'0' + 52,
            b'-' => 62,
            b'_' => 63,
            _ => return None,
        });
        number |= (digit % MORE).checked_shl(shift)?;
        shift += BITS;
        if digit < MORE {
            numbers.push(number);
            number = 0;
            shift = 0;
        }
    }
    (shift == 0).then_some(numbers)
}
