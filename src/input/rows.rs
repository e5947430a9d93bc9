//! A run of numbers on one line, cut into rows.

use std::ops::Range;

use super::ParseErrorKind;
use super::numbers::tile;
use super::tokens::{Firmness, Kind, Token};
use crate::rules::Tile;

/// A cause, and the byte of the text that it points to.
pub(super) type Flaw = (usize, ParseErrorKind);

/// Numbers that stand together.
#[derive(Default)]
pub(super) struct Row {
    pub tiles: Vec<Tile>,
    pub range: Range<usize>,
    /// The first thing in it that is no tile.
    pub flaw: Option<Box<Flaw>>,
    /// An unknown word right beside it: a label, or a mistyped tile.
    pub stray: Option<Range<usize>>,
    /// Its line's number of cells, were each word a tile.
    pub width_with_words: usize,
    /// The empty spreadsheet cells before and after it.
    pub blanks: (usize, usize),
    /// How many brackets open right before it.
    pub brackets: u8,
    /// Whether a blank line, a label or a board's closing brackets come before it.
    pub is_set_off: bool,
}

/// The rows of `line[run]`, a run of numbers. Gaps firmer than the weakest end a row, as in `2 2 / 4 4`.
pub(super) fn split(line: &[Token], run: Range<usize>) -> Vec<Range<usize>> {
    let firmness = |index: usize| line[index].gap.firmness.max(Firmness::Space);
    let gaps = run.start + 1..run.end;
    let weakest = gaps.clone().map(firmness).min().unwrap_or(Firmness::Space);
    let cut = |ends_row: &dyn Fn(Firmness) -> bool| {
        let starts: Vec<usize> = [run.start]
            .into_iter()
            .chain(gaps.clone().filter(|&index| ends_row(firmness(index))))
            .chain([run.end])
            .collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect::<Vec<_>>()
    };
    let rows = cut(&|gap| gap > weakest || gap == Firmness::Break);
    // Commas end rows only if that gives even ones: `2, 2 4` is just untidy.
    let mut lengths = rows.iter().map(Range::len).filter(|&length| length > 1);
    let first = lengths.next();
    let is_even = lengths.clone().count() > 0 && lengths.all(|length| Some(length) == first);
    if is_even { rows } else { cut(&|gap| gap > weakest.max(Firmness::Comma) || gap == Firmness::Break) }
}

/// Reads the row `line[cells]`.
pub(super) fn read(text: &str, line: &[Token], cells: Range<usize>) -> Row {
    let (first, last, next) = (line[cells.start], line[cells.end - 1], line[cells.end]);
    let mut row =
        Row { range: first.range().start..last.range().end, brackets: first.gap.opens, ..Row::default() };
    for (index, token) in line[cells.clone()].iter().enumerate() {
        let read = tile(&text[token.range()]);
        row.tiles.push(*read.as_ref().unwrap_or(&0));
        let flaw = match read {
            _ if index > 0 && token.gap.delimiters > 1 => {
                Some((line[cells.start + index - 1].range().end + 1, ParseErrorKind::EmptyCell))
            }
            Err(kind) => Some((token.range().start, kind)),
            Ok(_) => None,
        };
        row.flaw = row.flaw.or(flaw.map(Box::new));
    }

    let is_stray = |word: &Token, gap: Firmness| {
        word.kind == Kind::Word(None)
            || (word.is_word() && (gap == Firmness::None || word.range().len() == 1))
    };
    let before = cells
        .start
        .checked_sub(1)
        .map(|index| line[index])
        .filter(|word| first.gap.firmness < Firmness::Quote && is_stray(word, first.gap.firmness));
    let after =
        Some(next).filter(|word| next.gap.firmness < Firmness::Quote && is_stray(word, next.gap.firmness));
    row.stray = before.or(after).map(Token::range);
    if let Some(glued) = after.filter(|word| word.gap.firmness == Firmness::None) {
        let range = last.range().start..glued.range().end;
        row.flaw = row.flaw.or(Some(Box::new(not_a_number(text, range))));
    }

    let is_delimited = cells.len() == 1 || line[cells.start + 1].gap.delimiters > 0;
    let blanks = |token: Token, is_edge: bool| {
        let is_table_border = text[..token.range().start].trim_end().ends_with('|');
        if is_edge && is_delimited && !is_table_border && token.gap.firmness <= Firmness::Bar {
            token.gap.delimiters.into()
        } else {
            0
        }
    };
    row.blanks = (blanks(first, cells.start == 0), blanks(next, next.kind == Kind::End));
    row
}

pub(super) fn not_a_number(text: &str, word: Range<usize>) -> Flaw {
    (word.start, ParseErrorKind::NotANumber { text: super::excerpt(&text[word]) })
}
