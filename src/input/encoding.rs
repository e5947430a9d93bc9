//! What goes before and after the platform's own decoder, which turns a file into text and knows the byte-order marks.

use super::places::Places;
use super::{MAX_TEXT_BYTES, ParseError, ParseErrorKind, Place};

/// The label of the encoding for a file with no mark: UTF-8, unless it has more bytes that are not than letters
/// that are. Then it is the CP949 of older Korean Windows, which the web calls EUC-KR.
pub fn unmarked_encoding(bytes: &[u8]) -> &'static str {
    let lead = |chunk: std::str::Utf8Chunk| {
        chunk.valid().chars().filter(|letter| !letter.is_ascii()).count() as isize
            - isize::from(!chunk.invalid().is_empty())
    };
    if bytes.utf8_chunks().map(lead).sum::<isize>() < 0 { "euc-kr" } else { "utf-8" }
}

/// Refuses a decoded file that is too long, or no text.
pub fn check_decoded(text: &str, file_bytes: usize) -> Result<(), ParseError> {
    if file_bytes > MAX_TEXT_BYTES {
        return Err(ParseErrorKind::TextLimit.at(Place::START));
    }
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ParseErrorKind::NotText.at(Place::START));
    }
    Ok(())
}

/// The first line with bytes that could not be read.
pub fn unreadable_line(text: &str) -> Option<usize> {
    text.find(char::REPLACEMENT_CHARACTER).map(|at| Places::new(text).of(at).line)
}
