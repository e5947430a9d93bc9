//! A whole text: its count of cases, its boards, and which claim belongs to which.

use super::items::{Item, Items};
use super::places::Places;
use super::reader::{Entry, Reader};
use super::{
    Case, Format, ParseError, ParseErrorKind as Kind, Parsed, Place, Span, notes, numbering, squares,
};
use crate::rules::Tile;

/// The longest text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// A larger first number that counts nothing is a title, such as a problem's number.
const MOST_CASES_PROMISED: Tile = 1000;
/// An answer that comes before its board stands within this many bytes of it.
const NEAR: usize = 40;

/// Reads the boards of a text, however it is laid out. It fails only when no case is readable.
pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Kind::TextLimit.at(Place::START));
    }
    let Items { mut items, mut claims, numbered_results, .. } = Items::new(text);
    numbering::remove(&mut items);
    let (mut reading, is_counted) = read_with_count(text, &items);
    claims.append(&mut reading.claims);
    claims.sort_by_key(|&(start, _)| start);
    assign(&claims, &mut reading.entries, is_counted || numbered_results > 1);

    let (mut cases, mut errors, mut places) = (Vec::new(), Vec::new(), Places::new(text));
    for Entry { board, range, format, direction, claims } in reading.entries {
        match board {
            Ok(board) => {
                let span = Span { start: places.of(range.start), end: places.of(range.end) };
                cases.push(Case { notes: notes(&board), board, direction, format, span, claims });
            }
            Err((at, kind)) => errors.push(kind.at(places.of(at))),
        }
    }
    if cases.is_empty() {
        return Err(errors.into_iter().next().unwrap_or(Kind::NoBoard.at(Place::START)));
    }
    Ok(Parsed { cases, errors })
}

/// A first number is a count of cases if that many sized cases follow it.
fn read_with_count<'a>(text: &'a str, items: &[Item]) -> (Reader<'a>, bool) {
    let first = items.iter().position(|item| !matches!(item, Item::Prose(_) | Item::EmptyRow)).unwrap_or(0);
    let Some([Item::Lone(count), rest @ ..]) = items.get(first..) else {
        return (Reader::read(text, items), false);
    };
    let promised = count.tiles[0];
    if !squares::follows(rest, promised) {
        let mut counted = Reader::read(text, rest);
        let next = rest.iter().find_map(|item| {
            if let Item::Lone(row) | Item::Size(row) | Item::Row(row) = item {
                Some(row.range.start)
            } else {
                None
            }
        });
        let starts_at_once = counted
            .entries
            .first()
            .is_some_and(|entry| Some(entry.range.start) == next && entry.format != Format::Rows);
        let found = counted.entries.len();
        if starts_at_once
            && counted.entries.iter().any(|entry| entry.board.is_ok())
            && (found as Tile == promised || promised > 1)
        {
            if (found as Tile) < promised && promised <= MOST_CASES_PROMISED {
                let flaw = (text.trim_end().len(), Kind::CaseCount { expected: promised as usize, found });
                counted.add(Err(flaw), text.len()..text.len(), Format::Judge, None);
            }
            return (counted, found as Tile == promised);
        }
    }
    (Reader::read(text, items), false)
}

/// A claim belongs to the board before it. But a text may put each answer first, or list them all at the end.
fn assign(claims: &[(usize, Tile)], entries: &mut [Entry], is_counted: bool) {
    let (Some(first), Some(last), Some(&(earliest, _)), Some(&(latest, _))) =
        (entries.first(), entries.last(), claims.first(), claims.last())
    else {
        return;
    };
    let is_listed =
        earliest >= last.range.end && claims.len() == entries.len() && (is_counted || entries.len() > 2);
    let comes_first = latest < last.range.start
        && claims.iter().any(|&(at, _)| at < first.range.start && at + NEAR > first.range.start);
    for (number, &(at, claim)) in claims.iter().enumerate() {
        let next = entries.partition_point(|entry| entry.range.start <= at);
        let owner = match () {
            () if is_listed => Some(number),
            () if comes_first => Some(next).filter(|&next| next > 0 || at + NEAR > entries[0].range.start),
            () => next.checked_sub(1),
        };
        if let Some(entry) = owner.and_then(|owner| entries.get_mut(owner)) {
            entry.claims.push(claim);
        }
    }
}
