//! From bytes to text: UTF-8, UTF-16 or Windows-1252.
//!
//! The standard library decodes the first two. `encoding_rs` would replace only the table below, and it links every
//! encoding it knows, which adds over 120 kB to the compressed download.

/// Windows-1252 from 0x80 to 0x9F, the only bytes at which it differs from Unicode.
const WINDOWS_1252: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";

/// The text, or none if the bytes are those of a picture, a program or the like.
#[doc(hidden)]
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = to_text(bytes);
    // Text may be padded, or closed with DOS's Ctrl+Z. Codes such as a chat's bold come in sound UTF-8.
    let content = text.trim_end_matches(['\0', '\x1A']);
    let has_binary_codes = content.contains(|c| matches!(c, '\x01'..='\x08' | '\x0E'..='\x1A'));
    let is_damaged = text.contains('\0') || str::from_utf8(bytes).is_err();
    let is_binary = is_damaged && (has_binary_codes || content.is_empty() && !text.is_empty());
    (!is_binary).then_some(text)
}

fn to_text(bytes: &[u8]) -> String {
    // Moves are ASCII, so UTF-16 without a byte-order mark shows itself by where its zeros lie.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if odd > 2 * even + bytes.len() / 8 => utf16(bytes, u16::from_le_bytes),
        _ if even > 2 * odd + bytes.len() / 8 => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, rest) = bytes.as_chunks();
    // A shell may add a one-byte newline. Any other odd byte is half a character, and must show.
    let cut_short = rest.iter().filter(|byte| !byte.is_ascii_whitespace()).map(|_| 0xFFFD);
    let units = pairs.iter().copied().map(unit).chain(cut_short);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let windows_1252 = |&byte: &u8| WINDOWS_1252.chars().nth(usize::from(byte & 0x7F)).unwrap_or(byte.into());
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(windows_1252));
    }
    text
}
