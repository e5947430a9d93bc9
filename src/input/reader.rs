//! Walks a text's items, and reads each board's size and direction from what surrounds its rows.

use std::ops::Range;

use super::items::Item;
use super::rows::{Flaw, Row};
use super::squares::{self, Found};
use super::words::Meaning;
use super::{Format, ParseErrorKind as Kind};
use crate::rules::{Board, Direction, MAX_SIZE, Tile};

/// A board, or what looked like one.
pub(super) struct Entry {
    pub board: Result<Board, Flaw>,
    pub range: Range<usize>,
    pub format: Format,
    pub direction: Option<Direction>,
    pub claims: Vec<Tile>,
}

pub(super) struct Reader<'a> {
    text: &'a str,
    pub entries: Vec<Entry>,
    pub claims: Vec<(usize, Tile)>,
    /// Whether the rows here are the printed results of one-slide cases, rather than new boards.
    is_in_output: bool,
    empty_rows: usize,
}

impl<'a> Reader<'a> {
    pub fn read(text: &'a str, mut items: &[Item]) -> Self {
        let mut reader =
            Self { text, entries: Vec::new(), claims: Vec::new(), is_in_output: false, empty_rows: 0 };
        while let [item, rest @ ..] = items {
            let taken = match item {
                Item::Lone(number) => reader.lone(number, rest),
                Item::Size(size) => reader.sized(size, rest, true),
                Item::Row(row) => reader.bare_rows(row, items) - 1,
                Item::Prose(prose) => {
                    if let Some(heads) = prose.heads {
                        reader.is_in_output = heads == Meaning::Answer
                            && reader.entries.last().is_some_and(|last| last.direction.is_some());
                    }
                    // Where every input has its size and direction, rows under a heading such as `#1` are results.
                    reader.is_in_output |=
                        reader.entries.last().is_some_and(|last| last.format == Format::DirectionFirst);
                    let answer_follows =
                        matches!(rest, [Item::Lone(number), after @ ..] if !reader.is_size(number, after));
                    reader
                        .claims
                        .extend(prose.unsure_claim.filter(|_| !answer_follows && !reader.is_in_output));
                    reader.mistyped_first_row(prose.typo.as_ref(), rest)
                }
                Item::Direction(..) | Item::EmptyRow => 0,
            };
            reader.empty_rows = if matches!(item, Item::EmptyRow) { reader.empty_rows + 1 } else { 0 };
            items = &rest[taken..];
        }
        reader
    }

    pub fn add(
        &mut self,
        board: Result<Board, Flaw>,
        range: Range<usize>,
        format: Format,
        direction: Option<Direction>,
    ) {
        self.entries.push(Entry { board, range, format, direction, claims: Vec::new() });
    }

    /// Whether a lone number is the size of what follows, well formed or not.
    fn is_size(&self, number: &Row, rest: &[Item]) -> bool {
        let size = number.tiles[0];
        let is_after_sized = self
            .entries
            .last()
            .is_none_or(|last| matches!(last.format, Format::Judge | Format::DirectionFirst));
        match rest
            .iter()
            .position(|item| !matches!(item, Item::EmptyRow))
            .map_or(&[][..], |start| &rest[start..])
        {
            _ if squares::follows(rest, size) => true,
            [Item::Direction(..), Item::Row(_) | Item::Lone(_), ..] => true,
            [Item::Lone(tile), after @ ..] if size == 1 => !squares::follows(after, tile.tiles[0]),
            [Item::Lone(_), ..] => self.entries.is_empty() && column(rest, size).is_some(),
            [Item::Row(row), ..]
                if row.tiles.len() > 4
                    && row.tiles.len() as Tile != size
                    && squares::one_line_cases(&row.tiles).is_some() =>
            {
                false
            }
            [Item::Row(row), ..] => {
                is_after_sized && (row.stray.is_none() || row.width_with_words as Tile == size)
            }
            [Item::Prose(prose), after @ ..] => {
                let is_mistyped = prose.typo.as_ref().is_some_and(|(width, _)| *width as Tile == size);
                let has_more = size == 1 || matches!(after.first(), Some(Item::Row(_)));
                (is_after_sized && is_mistyped && has_more)
                    || (self.entries.is_empty() && squares::follows(after, size))
            }
            [] => self.entries.is_empty() && size <= MAX_SIZE as Tile,
            _ => false,
        }
    }

    /// Each of these gives the number of items that it takes from `rest`.
    fn lone(&mut self, number: &Row, rest: &[Item]) -> usize {
        if number.brackets > 1 && !matches!(rest.first(), Some(Item::Row(row)) if !row.is_set_off) {
            self.add(squares::board(&number.tiles, 1, [number]), number.range.clone(), Format::Rows, None);
        } else if self.is_size(number, rest) {
            return self.sized(number, rest, self.entries.is_empty());
        } else if number.flaw.is_none() && !self.entries.is_empty() {
            self.claims.push((number.range.start, number.tiles[0]));
        }
        0
    }

    fn sized(&mut self, size: &Row, rest: &[Item], may_skip_label: bool) -> usize {
        let (direction, mut skipped) = match rest {
            [Item::Direction(direction, _), ..] => (Some(*direction), 1),
            [Item::Prose(_), after @ ..] if may_skip_label && squares::follows(after, size.tiles[0]) => {
                (None, 1)
            }
            _ => (None, 0),
        };
        skipped += rest[skipped..].iter().take_while(|item| matches!(item, Item::EmptyRow)).count();
        let items = &rest[skipped..];
        let mut found = match column(items, size.tiles[0]) {
            Some(cells) => {
                let tiles: Vec<Tile> = cells.iter().map(|cell| cell.tiles[0]).collect();
                let end = cells.last().map_or(size.range.end, |cell| cell.range.end);
                Found {
                    board: squares::board(&tiles, size.tiles[0] as usize, cells),
                    end,
                    items: tiles.len(),
                }
            }
            None => squares::read(self.text, items, Some(size), 0),
        };
        match size.flaw.as_deref() {
            Some((_, Kind::TileLimit | Kind::NegativeTile { .. })) => {
                found.board = Err(squares::size_limit(self.text, size))
            }
            Some(flaw) => found.board = Err(flaw.clone()),
            None => {}
        }
        self.is_in_output = false;
        let format = if direction.is_some() { Format::DirectionFirst } else { Format::Judge };
        skipped + self.finish(found, size.range.start, format, direction, items)
    }

    fn bare_rows(&mut self, first: &Row, items: &[Item]) -> usize {
        let width = first.tiles.len();
        if !squares::follows(items, width as Tile) {
            let counted = || {
                squares::one_line_cases(&first.tiles[1..])
                    .filter(|cases| cases.len() as Tile == first.tiles[0])
            };
            let is_in_block = matches!(items.get(1), Some(Item::Row(next)) if !next.is_set_off && squares::one_line_cases(&next.tiles).is_none());
            let is_whole = !is_in_block && (first.stray.is_none() || width > 4);
            if let Some(cases) =
                counted().or_else(|| squares::one_line_cases(&first.tiles)).filter(|_| is_whole)
            {
                for (size, tiles) in cases {
                    self.add(squares::board(tiles, size, [first]), first.range.clone(), Format::Judge, None);
                }
                return 1;
            }
            let size = width.isqrt();
            if is_whole && first.brackets > 0 && size > 2 && size * size == width {
                self.add(
                    squares::board(&first.tiles, size, [first]),
                    first.range.clone(),
                    Format::Rows,
                    None,
                );
                return 1;
            }
            let has_like_neighbour = matches!(items.get(1), Some(Item::Row(next)) if [width, first.width_with_words].contains(&next.tiles.len()));
            if first.width_with_words > width && first.brackets == 0 && !has_like_neighbour {
                return 1;
            }
        }
        let found = squares::read(self.text, items, None, self.empty_rows);
        if self.is_in_output {
            return found.items.max(1);
        }
        self.finish(found, first.range.start, Format::Rows, None, items).max(1)
    }

    /// Prose that has the width of the rows after it, where those are one row short, is their first row.
    fn mistyped_first_row(&mut self, typo: Option<&(usize, Range<usize>)>, rest: &[Item]) -> usize {
        let Some((width, word)) = typo else { return 0 };
        let rows = rest
            .iter()
            .take(*width)
            .take_while(|item| matches!(item, Item::Row(row) if row.tiles.len() == *width && !row.is_set_off))
            .count();
        if rows == 0 || rows + 1 != *width {
            return 0;
        }
        self.add(Err(super::rows::not_a_number(self.text, word.clone())), word.clone(), Format::Rows, None);
        rows
    }

    /// Adds a board, with the direction that may follow it. Gives the number of `items` that both take.
    fn finish(
        &mut self,
        found: Found,
        start: usize,
        format: Format,
        direction: Option<Direction>,
        items: &[Item],
    ) -> usize {
        const KATTIS: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
        let is_kattis = format == Format::Rows && found.board.as_ref().is_ok_and(|board| board.size() == 4);
        let trailing = match &items[found.items..] {
            _ if direction.is_some() => None,
            [Item::Direction(direction, range), ..] => Some((*direction, range.end)),
            [Item::Lone(digit), rest @ ..]
                if is_kattis
                    && digit.flaw.is_none()
                    && digit.tiles[0] < 4
                    && !self.is_next_size(digit, rest) =>
            {
                Some((KATTIS[digit.tiles[0] as usize], digit.range.end))
            }
            _ => None,
        };
        match trailing {
            Some((direction, end)) => {
                self.add(found.board, start..end, Format::DirectionLast, Some(direction))
            }
            None => self.add(found.board, start..found.end, format, direction),
        }
        found.items + usize::from(trailing.is_some())
    }

    fn is_next_size(&self, digit: &Row, rest: &[Item]) -> bool {
        let is_flat =
            matches!(rest.first(), Some(Item::Row(row)) if row.tiles.len() as Tile != digit.tiles[0]);
        (squares::follows(rest, digit.tiles[0]) && !is_flat)
            || (digit.tiles[0] == 1 && matches!(rest.first(), Some(Item::Lone(_))))
    }
}

/// A board's tiles, if they come one to a line. Past 1×1, no further lone number may follow.
fn column(items: &[Item], size: Tile) -> Option<Vec<&Row>> {
    let count = (1..=MAX_SIZE as Tile).contains(&size).then(|| (size * size) as usize)?;
    let lone = items.iter().map_while(|item| if let Item::Lone(row) = item { Some(row) } else { None });
    let cells: Vec<&Row> = lone.take(if size == 1 { 1 } else { count + 1 }).collect();
    (cells.len() == count).then_some(cells)
}
