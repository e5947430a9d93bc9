//! Finding the rows that make a square, and saying what is wrong with those that nearly do.

use std::ops::Range;

use super::items::Item;
use super::rows::{Flaw, Row, not_a_number};
use super::{ParseErrorKind as Kind, excerpt};
use crate::rules::{Board, MAX_SIZE, Tile};

/// A board or a broken one, and the items that it takes up.
pub(super) struct Found {
    pub board: Result<Board, Flaw>,
    /// Where its last row ends in the text.
    pub end: usize,
    pub items: usize,
}

enum Line<'a> {
    Row(&'a Row),
    Typo(&'a Range<usize>),
}

/// The rows at the start of `items`, each with the number of items up to and including it.
/// Prose that could be a row of `width` with a mistyped tile counts while rows are still wanted.
fn block(items: &[Item], width: usize) -> impl Iterator<Item = (usize, Line<'_>)> {
    let filled = items.iter().zip(1..).filter(|(item, _)| !matches!(item, Item::EmptyRow));
    let rows = filled.enumerate().map_while(move |(number, (item, count))| match item {
        Item::Row(row) => Some((count, Line::Row(row))),
        Item::Lone(row) if (1..width).contains(&number) && is_cut_short(row, &items[count..]) => {
            Some((count, Line::Row(row)))
        }
        Item::Prose(prose) if number < width => prose
            .typo
            .as_ref()
            .filter(|(cells, _)| *cells == width)
            .map(|(_, word)| (count, Line::Typo(word))),
        _ => None,
    });
    rows.fuse()
}

/// Whether a lone number among rows is a row that lost its other tiles, rather than the next board's size.
fn is_cut_short(lone: &Row, rest: &[Item]) -> bool {
    !lone.is_set_off
        && matches!(rest.first(), Some(Item::Row(row)) if !row.is_set_off)
        && !follows(rest, lone.tiles[0])
}

/// Whether `items` start with `size` rows of `size` numbers, or with one row of them all.
pub(super) fn follows(items: &[Item], size: Tile) -> bool {
    let size = size.min(MAX_SIZE as Tile + 1) as usize;
    let widths =
        || block(items, 0).map(|(_, line)| if let Line::Row(row) = line { row.tiles.len() } else { 0 });
    size > 1
        && (widths().take(size).filter(|&width| width == size).count() == size
            || widths().next() == Some(size * size))
}

pub(super) fn size_limit(text: &str, size: &Row) -> Flaw {
    (size.range.start, Kind::SizeLimit { text: excerpt(&text[size.range.clone()]) })
}

/// The board of `size` rows that these tiles fill.
pub(super) fn board<'a>(
    tiles: &[Tile],
    size: usize,
    rows: impl IntoIterator<Item = &'a Row>,
) -> Result<Board, Flaw> {
    let mut start = None;
    for row in rows {
        start = start.or(Some(row.range.start));
        if let Some(flaw) = &row.flaw {
            return Err(Flaw::clone(flaw));
        }
    }
    let cause = if size > MAX_SIZE { Kind::SizeLimit { text: size.to_string() } } else { Kind::TileLimit };
    Board::new(tiles.chunks(size)).map_err(|_| (start.unwrap_or(0), cause))
}

/// What is wrong with one row of a board of `size`.
fn row_flaw(text: &str, line: &Line, size: usize, is_promised: bool) -> Option<Flaw> {
    let row = match *line {
        Line::Row(row) => row,
        Line::Typo(word) => return Some(not_a_number(text, word.clone())),
    };
    let (found, stray) = (row.tiles.len(), row.stray.clone());
    if let Some(flaw) = &row.flaw {
        Some(Flaw::clone(flaw))
    } else if found == size {
        // With no size to go by, a lone sign beside a row may be one of its cells.
        stray
            .filter(|word| !is_promised && text[word.clone()].chars().count() == 1)
            .map(|word| not_a_number(text, word))
    } else if let Some(word) = stray.filter(|_| row.width_with_words == size) {
        Some(not_a_number(text, word))
    } else if found < size && found + row.blanks.0 + row.blanks.1 >= size {
        Some((if row.blanks.0 > 0 { row.range.start - 1 } else { row.range.end }, Kind::EmptyCell))
    } else {
        Some((row.range.start, Kind::RowLength { expected: size, found }))
    }
}

/// Reads the rows at the start of `items` as a board. `promise` is its size line, if it has one.
/// `empty_rows` counts the spreadsheet rows without numbers that come just before it.
pub(super) fn read(text: &str, items: &[Item], promise: Option<&Row>, empty_rows: usize) -> Found {
    let first =
        block(items, 0).next().and_then(|(_, line)| if let Line::Row(row) = line { Some(row) } else { None });
    let size = promise.map_or_else(|| usual_width(items), |size| size.tiles[0].min(1 << 24) as usize);
    if let Some(row) = first
        .filter(|row| size > 1 && size <= MAX_SIZE && promise.is_some() && row.tiles.len() == size * size)
    {
        return Found {
            board: board(&row.tiles, size, [row]),
            end: row.range.end,
            items: block(items, 0).next().map_or(1, |(count, _)| count),
        };
    }

    // A gap ends the block once it is full, or where the width changes, unless its own rows have gaps between them.
    let mut lines: Vec<(usize, Line)> = Vec::new();
    let mut is_spaced = false;
    for (count, line) in block(items, size) {
        if let Line::Row(row) = line {
            let is_full = lines.len() >= size;
            let starts_another = row.is_set_off
                && (!is_spaced || row.tiles.len() != size || follows(&items[count - 1..], size as Tile));
            if !lines.is_empty()
                && ((is_full && (starts_another || row.tiles.len() != size))
                    || (row.is_set_off
                        && lines.len() > 1
                        && !is_spaced
                        && follows(&items[count - 1..], row.tiles.len() as Tile)))
            {
                break;
            }
            is_spaced |= lines.len() == 1 && row.is_set_off;
        }
        lines.push((count, line));
    }
    let rows: Vec<&Row> = lines
        .iter()
        .filter_map(|(_, line)| if let Line::Row(row) = line { Some(*row) } else { None })
        .collect();
    let taken = lines.last().map_or(0, |(count, _)| *count);
    let end = rows.last().copied().or(promise).map_or(0, |row| row.range.end);

    let flaw = size_line_flaw(text, &rows, size, promise)
        .or_else(|| lines.iter().find_map(|(_, line)| row_flaw(text, line, size, promise.is_some())))
        .or_else(|| {
            blank_flaw(
                &rows,
                promise,
                empty_rows
                    + items
                        .iter()
                        .take(taken + MAX_SIZE)
                        .take_while(|item| matches!(item, Item::Row(_) | Item::EmptyRow))
                        .filter(|item| matches!(item, Item::EmptyRow))
                        .count(),
            )
        })
        .or_else(|| {
            let place = rows.get(size).or(rows.last()).copied().or(promise).map_or(0, |row| row.range.start);
            (rows.len() != size).then_some((place, Kind::RowCount { expected: size, found: rows.len() }))
        });
    let tiles = || rows.iter().flat_map(|row| row.tiles.iter().copied()).collect::<Vec<_>>();
    Found { board: flaw.map_or_else(|| board(&tiles(), size, rows.iter().copied()), Err), end, items: taken }
}

/// The width of a board with no size line: that of its first row, unless the next two agree on another.
fn usual_width(items: &[Item]) -> usize {
    let rows: Vec<&Row> = block(items, 0)
        .take(3)
        .filter_map(|(_, line)| if let Line::Row(row) = line { Some(row) } else { None })
        .collect();
    match rows[..] {
        [first, second, third]
            if second.tiles.len() == third.tiles.len()
                && !second.is_set_off
                && !third.is_set_off
                && first.tiles.len() != second.tiles.len() =>
        {
            second.tiles.len()
        }
        [first, ..] => first.tiles.len(),
        [] => 0,
    }
}

fn size_line_flaw(text: &str, rows: &[&Row], size: usize, promise: Option<&Row>) -> Option<Flaw> {
    let promise = promise?;
    if !(1..=MAX_SIZE).contains(&size) {
        return Some(size_limit(text, promise));
    }
    let found = rows.first()?.tiles.len();
    let is_plain = |row: &&Row| {
        row.tiles.len() == found && row.flaw.is_none() && row.stray.is_none() && row.blanks == (0, 0)
    };
    (found != size && rows.len() > 1 && rows.iter().all(is_plain))
        .then_some((promise.range.start, Kind::SizeMismatch { expected: size, found }))
}

/// A spreadsheet's empty cells at the edges: the rows may make a square, yet be part of a larger one.
fn blank_flaw(rows: &[&Row], promise: Option<&Row>, empty_rows: usize) -> Option<Flaw> {
    let first = rows.first()?;
    let fields = first.blanks.0 + first.tiles.len() + first.blanks.1;
    let is_one_table = |row: &&&Row| row.blanks.0 + row.tiles.len() + row.blanks.1 == fields;
    let shifted = rows.iter().chain(&promise).filter(is_one_table).find(|row| row.blanks.0 != first.blanks.0);
    let is_larger_square =
        promise.is_none() && fields > first.tiles.len() && rows.len() + empty_rows == fields;
    let row = shifted.copied().or(is_larger_square.then_some(*first))?;
    Some((if row.blanks.0 > 0 { row.range.start - 1 } else { row.range.end }, Kind::EmptyCell))
}

/// The sizes of the cases in a row such as `2 4 4 0 2`, if it holds whole cases and nothing else.
pub(super) fn one_line_cases(mut tiles: &[Tile]) -> Option<Vec<(usize, &[Tile])>> {
    let mut cases = Vec::new();
    while let [size, rest @ ..] = tiles {
        let size = usize::try_from(*size).ok().filter(|size| (1..=MAX_SIZE).contains(size))?;
        let (cells, later) = rest.split_at_checked(size * size)?;
        cases.push((size, cells));
        tiles = later;
    }
    Some(cases)
}
