//! What a program was seen to do wrong, and the lines that were seen to do it.
//!
//! A [`Study`] holds a program's recordings. `slides` judges each slide in them, `starts` the board that each starts
//! from, and `search` the tree that they make. `footprint`, `suspects` and `control` tell which code took part, and
//! `cleared` which of that was seen to work. `setup`,
//! `stops` and `slideless` explain the programs that never get so far.

mod cleared;
mod control;
mod footprint;
mod messages;
mod search;
mod setup;
mod skips;
mod slideless;
mod slides;
mod starts;
mod stops;
mod study;
mod suspects;

use std::collections::BTreeSet;

pub use messages::{BadIndex, shortened_errors};
use serde::{Deserialize, Serialize};
pub(super) use slides::first_wrong_write;
pub use study::Study;

use crate::rules::{Board, Direction, board_after, merge_once};
use crate::source::Lines;

/// What was seen around a finding, that a link or a terminal does not show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Closeup {
    /// The input of the run in which it happens.
    pub seen_on: Option<Board>,
    /// An index out of bounds that the program survived.
    pub bad_index: Option<BadIndex>,
}

/// One thing that a program does wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    /// What it is.
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(Cause)"))]
    pub cause: Cause,
    /// The first and the last line of each place that was seen at fault.
    pub ranges: Vec<[usize; 2]>,
    /// The first of those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<[usize; 2]>,
    /// The single line, if one is known: where it stopped, returned or wrote the first wrong cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

impl Finding {
    /// The range that holds `line` is put first.
    pub fn new(cause: Cause, mut ranges: Vec<Lines>, line: Option<usize>) -> Self {
        ranges.sort_by_key(|&[first, last]| !line.is_some_and(|line| (first..=last).contains(&line)));
        Self { cause, lines: ranges.first().copied(), ranges, line }
    }

    /// Lines that follow one another make one range.
    fn on_lines(cause: Cause, lines: &BTreeSet<usize>, line: Option<usize>) -> Self {
        let lines = Vec::from_iter(lines.iter().copied());
        let runs = lines.chunk_by(|one, next| one + 1 == *next);
        Self::new(cause, runs.map(|run| [run[0], run[run.len() - 1]]).collect(), line)
    }

    pub(super) fn with_lines_of(self, other: &Self) -> Self {
        let lines = self.ranges.iter().chain(&other.ranges).flat_map(|&[first, last]| first..=last).collect();
        Self::on_lines(self.cause, &lines, self.line)
    }

    /// A finding on one line, if that is known.
    pub fn at(cause: Cause, line: Option<usize>) -> Self {
        Self::new(cause, Vec::from_iter(line.map(|line| [line, line])), line)
    }

    /// The name of its cause.
    pub fn kind(&self) -> &'static str {
        (&self.cause).into()
    }
}

/// What was seen to go wrong.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Cause {
    /// A board that no slide explains.
    Slide(WrongSlide),
    /// The wrong tree.
    Search(WrongSearch),
    /// It printed something other than the largest tile that it held.
    Result { held: Board },
    /// It does not read or print as a judge expects.
    Setup { setup: Setup },
    /// The compiler stopped.
    Compile(Stop),
    /// The run stopped, or had to be stopped.
    Crash(Stop),
    /// Every answer that it finished was right, but it took too long.
    Slow,
    /// None of these for certain.
    Unexplained,
}

/// One slide, turned as the program holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct WrongSlide {
    pub before: Board,
    pub direction: Direction,
    /// What the slide should give.
    pub right: Board,
    pub got: Board,
    /// For each direction in which it was seen to slide.
    #[serde(default)]
    pub tally: Vec<Tally>,
}

/// How many of the slides that were seen in one direction were wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Tally {
    pub direction: Direction,
    pub wrong: usize,
    pub made: usize,
}

impl WrongSlide {
    /// A slide of `before` that gave `got`.
    pub fn new(before: Board, direction: Direction, got: Board) -> Self {
        Self { right: board_after(merge_once, &before, direction), before, direction, got, tally: Vec::new() }
    }

    /// Whether its lines are rows, and not columns.
    pub fn is_along_rows(&self) -> bool {
        matches!(self.direction, Direction::Left | Direction::Right)
    }

    /// One of its rows or columns alone, as the first row of a board. A column is read from the top.
    pub fn of_line(&self, line: usize) -> Self {
        let alone = |board: &Board| {
            let tiles = if self.is_along_rows() { Direction::Left } else { Direction::Up }.line(board, line);
            Board::from_fn(board.size(), |cell| if cell.row == 0 { tiles[cell.column] } else { 0 })
        };
        let is_to_start = matches!(self.direction, Direction::Left | Direction::Up);
        let direction = if is_to_start { Direction::Left } else { Direction::Right };
        Self::new(alone(&self.before), direction, alone(&self.got))
    }

    /// The rows or columns that differ from the right result, counted from 0.
    pub fn wrong_lines(&self) -> Vec<usize> {
        let differs =
            |&line: &usize| self.direction.line(&self.right, line) != self.direction.line(&self.got, line);
        (0..self.right.size()).filter(differs).collect()
    }
}

/// How a program's tree differs from the true one, on the failing board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WrongSearch {
    /// How many of the true tree's boards it reached, and how many there are. Boards that are turns or mirror
    /// images of one another count as one.
    pub reached: [usize; 2],
    /// How many slides it made there, all of them right. There is no count if some were wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slides: Option<usize>,
    /// The path to a board on the way to the answer that it reached in time, and did not search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skipped: Option<Vec<Direction>>,
    /// The path to the first board on the way to the answer that it never reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<Vec<Direction>>,
    /// The path to a board that it reached, though that takes too many moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overshot: Option<Vec<Direction>>,
    /// How many moves deep it searches, where its calls show that, and it is not the right number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<usize>,
    /// The first slide that starts from the wrong board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_start: Option<WrongStart>,
}

/// A slide of the wrong board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct WrongStart {
    pub expected: Board,
    pub actual: Board,
    /// Whether `actual` is neither the input nor the result of any slide.
    #[serde(default)]
    pub damaged: bool,
}

/// A way to differ from what a judge, or the lesson, expects.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, Serialize, Deserialize,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Setup {
    ReadsFile,
    Prompts,
    LabelsAnswer,
    NeverReads,
    /// It holds a part of its input, and never all of it.
    MisreadsInput,
    ExtraOutput,
    /// The lesson's text has no function named `slide`.
    NoFunction,
    /// The lesson's text stops before its function is called.
    StopsEarly,
    /// The lesson's function returns something other than a line of the same length.
    NoLine,
}

/// Why a compiler or a run stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stop {
    /// As the compiler or the runtime put it. There is none for a loop that never ends.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// The lines of the calls that repeat, in a recursion that never ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repeating: Vec<usize>,
}
