//! A file's bytes, as text.

use super::{MAX_TEXT_BYTES, ParseError, ParseErrorKind, Place};

/// Reads UTF-8, UTF-16, or the CP949 of older Korean Windows. The caller supplies the last, since its table
/// is large and a browser already has one.
pub fn decode(bytes: &[u8], cp949: impl FnOnce(&[u8]) -> Option<String>) -> Result<String, ParseError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ParseErrorKind::TextLimit.at(Place::START));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..0x80, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..0x80, ..] => utf16(rest, u16::from_be_bytes),
        // Digits are the same in every one-byte encoding, so as a last resort any of those will do.
        _ => (str::from_utf8(bytes).ok().map(str::to_owned))
            .or_else(|| cp949(bytes))
            .unwrap_or_else(|| bytes.iter().map(|&byte| char::from(byte)).collect()),
    };
    if text.trim_end_matches('\0').contains('\0') {
        Err(ParseErrorKind::NotText.at(Place::START))
    } else {
        Ok(text)
    }
}
