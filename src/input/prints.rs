//! The boards that a program printed while it ran, with whatever else it printed around them.
//!
//! A label may be numbers as wide as the board, and an array may have a margin. Slides keep the sum of the tiles, so
//! the way to cut the rows into boards is the one that gives the most boards of one sum.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pieces::{Piece, Pieces, Row, is_tile_like};
use super::places::{Places, lines};
use super::tokens::{Token, tokens};
use super::words::Meaning;
use super::{MAX_TEXT_BYTES, ParseError, ParseErrorKind as Kind, Place, tables};
use crate::rules::{Board, Cell, Direction, MAX_SIZE, Tile};

/// The most lines of numbers between two boards.
const MOST_LABEL_ROWS: usize = 2;

/// One printed board.
#[derive(Clone)]
pub struct Print {
    /// Without its minus signs.
    pub board: Board,
    /// The lines of its first row and its last.
    pub lines: [usize; 2],
    /// The directions named just above it, and just below.
    pub labels: [Option<Direction>; 2],
}

/// What a program printed.
pub struct Prints {
    /// At least one.
    pub boards: Vec<Print>,
    /// The number just above the first board, which is its size if the input was echoed.
    pub heading: Option<usize>,
}

/// A row as wide as the board.
struct Wide {
    tiles: Vec<Tile>,
    bytes: Range<usize>,
}

/// A way to cut rows that stand together: `lead` rows to pass over, then `height` of a board and `labels` more in turn.
#[derive(Clone, Copy)]
struct Cutting {
    height: usize,
    labels: usize,
    lead: usize,
}

impl Cutting {
    fn boards(self, run: &[Wide]) -> impl Iterator<Item = &[Wide]> {
        let rest = &run[if run.len() == self.height { 0 } else { self.lead.min(run.len()) }..];
        rest.chunks(self.height + self.labels).filter_map(move |rows| rows.get(..self.height))
    }
}

/// How many rows are in boards of the commonest sum, then in boards at all. A label among its rows spoils a board.
fn merit<'a>(boards: impl Iterator<Item = &'a [Wide]>) -> (usize, usize) {
    let (mut rows_by_sum, mut rows) = (FxHashMap::<Tile, usize>::default(), 0);
    for board in boards {
        let tiles = || board.iter().flat_map(|row| &row.tiles).copied();
        let is_clean = tiles().all(is_tile_like);
        *rows_by_sum.entry(tiles().fold(0, Tile::saturating_add)).or_default() +=
            board.len() * (1 + usize::from(is_clean));
        rows += board.len();
    }
    (rows_by_sum.into_values().max().unwrap_or(0), rows)
}

fn cut(runs: &[Vec<Wide>], width: usize) -> Vec<&[Wide]> {
    let has_empty_column = runs.iter().flatten().all(|row| row.tiles[0] == 0);
    let heights = [width].into_iter().chain(has_empty_column.then_some(width - 1));
    let cuttings = heights.flat_map(|height| {
        (0..=MOST_LABEL_ROWS)
            .flat_map(move |labels| (0..height + labels).map(move |lead| Cutting { height, labels, lead }))
    });
    // The first of equals is the plainest.
    let best = |cuttings: Vec<Cutting>, merit: &dyn Fn(Cutting) -> (usize, usize)| {
        cuttings.into_iter().rev().max_by_key(|&cutting| merit(cutting))
    };
    let all = |cutting: Cutting, lead: usize| {
        let first = runs.iter().take(1).flat_map(move |run| Cutting { lead, ..cutting }.boards(run));
        first.chain(runs.iter().skip(1).flat_map(move |run| cutting.boards(run)))
    };
    // A few boards prove no pattern, and one of them may be the wrong one.
    let is_plain = runs.iter().all(|run| run.len() % width == 0 && run.len() <= 3 * width);
    let cuttings = cuttings.take(if is_plain { 1 } else { usize::MAX }).collect();
    let Some(usual) = best(cuttings, &|cutting| merit(all(cutting, cutting.lead))) else { return Vec::new() };
    // The first rows may lack their label, or have lost their start.
    let leads =
        [usual.lead].into_iter().chain(0..usual.height + usual.labels).map(|lead| Cutting { lead, ..usual });
    let first = best(leads.take(if is_plain { 1 } else { usize::MAX }).collect(), &|first| {
        merit(all(usual, first.lead))
    });
    all(usual, first.unwrap_or(usual).lead).collect()
}

/// The width that most cells are in.
fn commonest_width(pieces: &[Piece]) -> usize {
    let mut cells = [0; MAX_SIZE + 1];
    for width in
        pieces.iter().filter_map(Piece::row).map(Row::width).filter(|width| (2..=MAX_SIZE).contains(width))
    {
        cells[width] += width;
    }
    (2..=MAX_SIZE).max_by_key(|&width| cells[width]).unwrap_or(2)
}

/// The rows of this width, in groups that stand together.
fn runs(pieces: &[Piece], width: usize) -> Vec<Vec<Wide>> {
    let wide = |piece: &Piece| {
        let row = piece.row().filter(|row| row.width() == width)?;
        Some(Wide {
            tiles: row.cells.iter().map(|cell| cell.value()).collect::<Option<_>>()?,
            bytes: row.range(),
        })
    };
    let runs = pieces
        .split(|piece| wide(piece).is_none())
        .map(|run| run.iter().filter_map(wide).collect::<Vec<_>>());
    let runs: Vec<Vec<Wide>> = runs.filter(|run| !run.is_empty()).collect();
    // Some programs leave a blank line after every row.
    if runs.iter().all(|run| run.len() == 1) { vec![runs.into_iter().flatten().collect()] } else { runs }
}

/// Whether the text stops within the last tile, which would otherwise make up the first board's sum.
fn is_cut_within_a_tile(text: &str, boards: &[&[Wide]]) -> bool {
    let sum = |board: &[Wide]| board.iter().flat_map(|row| &row.tiles).copied().fold(0, Tile::saturating_add);
    let [first, .., last] = boards else { return false };
    let Some((row, &tile)) = last.last().and_then(|row| Some((row, row.tiles.last()?))) else { return false };
    let lack = sum(first).saturating_sub(sum(last));
    row.bytes.end == text.trim_end().len()
        && lack > 0
        && (tile + lack).to_string().starts_with(&tile.to_string())
}

/// Reads a dump of boards. An incomplete board at either end is left out.
pub fn read_prints(text: &str) -> Result<Prints, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Kind::TextLimit.at(Place::START));
    }
    // A minus sign only marks a merged tile. A space in its place keeps every column where it was.
    let is_sign = |at: usize| text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    let text: &String = &text
        .char_indices()
        .map(|(at, letter)| if letter == '-' && is_sign(at) { ' ' } else { letter })
        .collect();
    let pieces = tables::tidy(text, Pieces::of(text).pieces);
    let width = commonest_width(&pieces);
    let runs = runs(&pieces, width);
    let mut groups = cut(&runs, width);
    groups.truncate(groups.len() - usize::from(is_cut_within_a_tile(text, &groups)));

    let mut places = Places::new(text);
    let is_wide = |piece: &Piece| piece.row().is_some_and(|row| row.width() == width);
    let odd_row = pieces.windows(3).find_map(|near| {
        near[1]
            .row()
            .filter(|row| row.width() != width && row.width() > 1 && is_wide(&near[0]) && is_wide(&near[2]))
    });
    if let Some(row) = odd_row.filter(|_| groups.len() < 2) {
        return Err(Kind::RowLength { expected: width, found: row.width() }.at(places.of(row.range().start)));
    }
    let (mut boards, mut end) = (Vec::<Print>::new(), 0);
    for rows in &groups {
        let bytes = rows[0].bytes.start..rows[rows.len() - 1].bytes.end;
        let (start, label) = (places.of(bytes.start), last_direction(&text[end..bytes.start]));
        let board = Board::new(rows.iter().map(|row| &row.tiles[width - rows.len()..]))
            .map_err(|_| Kind::TileLimit.at(start))?;
        boards.last_mut().into_iter().for_each(|above| above.labels[1] = label);
        boards.push(Print { board, lines: [start.line, places.of(bytes.end).line], labels: [label, None] });
        end = bytes.end;
    }
    boards.last_mut().ok_or(Kind::NoBoard.at(Place::START))?.labels[1] = last_direction(&text[end..]);
    let above = pieces
        .iter()
        .filter_map(Piece::row)
        .take_while(|row| row.range().start < groups[0][0].bytes.start)
        .last();
    let heading =
        above.filter(|row| row.width() == 1 && !row.is_embedded).and_then(|row| row.cells[0].value());
    Ok(Prints { boards, heading: heading.map(|number| number as usize) })
}

impl Prints {
    /// The same prints without each margin that is alike in all of them. A program may count from 1, put a wall
    /// around its board, or print the whole of a larger array.
    pub fn without_margins(&self) -> impl Iterator<Item = Self> {
        let width = self.boards[0].board.size();
        let squares =
            (0..2).flat_map(move |start| (2..=width - start).rev().map(move |size| start..start + size));
        let is_margin = move |inner: &Range<usize>| {
            let outside = (0..width * width)
                .filter(|at| !inner.contains(&(at / width)) || !inner.contains(&(at % width)));
            inner.len() < width
                && outside.clone().all(|at| self.boards.iter().all(|print| print.board.tiles()[at] <= 1))
        };
        squares.filter(is_margin).map(|inner| {
            let cropped = |board: &Board| {
                Board::from_fn(inner.len(), |cell| {
                    board[Cell { row: cell.row + inner.start, column: cell.column + inner.start }]
                })
            };
            let boards = self
                .boards
                .iter()
                .map(|print| Print { board: cropped(&print.board), ..print.clone() })
                .collect();
            Self { boards, heading: self.heading }
        })
    }
}

fn last_direction(text: &str) -> Option<Direction> {
    let direction = |token: &Token| {
        let direction = match token.meaning() {
            Some(Meaning::Direction(direction)) => direction,
            _ if &text[token.range()] == "→" => Direction::Right,
            _ => return None,
        };
        // In `d = 2` and `left: 3`, the word is a variable.
        let after = text[token.range().end..].trim_start_matches(['=', ':', ' ']);
        (!after.starts_with(|letter: char| letter.is_ascii_digit())).then_some(direction)
    };
    lines(text).filter_map(|line| tokens(text, line).iter().rev().find_map(direction)).last()
}
