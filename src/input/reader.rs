//! The judge's input format: a size, then that many rows.

use super::{Case, Format, ParseError, ParseErrorKind as Kind, Parsed, Place, Span, excerpt, notes};
use crate::rules::{Board, MAX_SIZE, Tile};

/// The longest text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

type Word<'a> = (Place, &'a str);

/// Reads the boards of a text. It fails only when no case is readable.
pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Kind::TextLimit.at(Place::START));
    }
    let lines: Vec<Vec<Word>> = text.lines().zip(1..).map(words).filter(|words| !words.is_empty()).collect();
    let Some(([(start, size_text)], rows)) = lines.split_first().map(|(first, rows)| (&first[..], rows))
    else {
        return Err(Kind::NoBoard.at(Place::START));
    };
    let size = tile(&(*start, size_text))?;
    if !(1..=MAX_SIZE as Tile).contains(&size) {
        return Err(Kind::SizeLimit { text: excerpt(size_text) }.at(*start));
    }
    let expected = size as usize;
    let mut tiles = Vec::new();
    for row in rows {
        tiles.push(row.iter().map(tile).collect::<Result<Vec<_>, _>>()?);
        if row.len() != expected {
            return Err(Kind::RowLength { expected, found: row.len() }.at(row[0].0));
        }
    }
    let (last, last_text) = *lines.iter().flatten().last().unwrap_or(&(*start, size_text));
    if rows.len() != expected {
        return Err(Kind::RowCount { expected, found: rows.len() }.at(last));
    }
    let board = Board::new(tiles).map_err(|_| Kind::TileLimit.at(last))?;
    let span = Span { start: *start, end: Place { column: last.column + last_text.len(), ..last } };
    let case = Case {
        notes: notes(&board),
        board,
        direction: None,
        format: Format::Judge,
        span,
        claims: Vec::new(),
    };
    Ok(Parsed { cases: vec![case], errors: Vec::new() })
}

fn words((text, line): (&str, usize)) -> Vec<Word<'_>> {
    let mut column = 1;
    let placed = text.split(char::is_whitespace).map(|word| {
        let place = Place { line, column };
        column += word.encode_utf16().count() + 1;
        (place, word)
    });
    placed.filter(|(_, word)| !word.is_empty()).collect()
}

fn tile(&(place, word): &Word) -> Result<Tile, ParseError> {
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let text = excerpt(word);
    word.parse().map_err(|_| {
        match word {
            _ if digits(word) => Kind::TileLimit,
            _ if word.strip_prefix('-').is_some_and(digits) => Kind::NegativeTile { text },
            _ if word.split('.').all(digits) => Kind::NotWhole { text },
            _ => Kind::NotANumber { text },
        }
        .at(place)
    })
}

/// Reads one tile's value from a text that holds nothing else.
pub fn parse_tile(text: &str) -> Result<Tile, ParseError> {
    tile(&(Place::START, text.trim()))
}
