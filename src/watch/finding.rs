//! What watching a program can find.

use super::Lines;
use crate::rules::{Board, Direction, board_after, merge_once};

/// The first thing that a program does wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What it is.
    pub cause: Cause,
    /// The function at fault or, in a long one, the branch.
    pub lines: Option<Lines>,
}

impl Finding {
    /// For a failure of which nothing more is certain.
    pub const UNEXPLAINED: Self = Self { cause: Cause::Unexplained, lines: None };

    /// The name of its cause.
    pub fn kind(&self) -> &'static str {
        (&self.cause).into()
    }
}

/// What was seen to go wrong.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// A board that no slide explains.
    Slide(WrongSlide),
    /// Right slides, but the wrong tree.
    Search(WrongSearch),
    /// It held this board, which has the answer, and printed something else.
    Result(Board),
    /// It does not read or print as a judge expects.
    Setup(Setup),
    /// The compiler stopped.
    Compile(Stop),
    /// The run stopped, or had to be stopped.
    Crash(Stop),
    /// None of these for certain.
    Unexplained,
}

/// One slide, turned as the program holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct WrongSlide {
    pub before: Board,
    pub direction: Direction,
    pub got: Board,
}

impl WrongSlide {
    /// What the slide should give.
    pub fn right(&self) -> Board {
        board_after(merge_once, &self.before, self.direction)
    }

    /// One of its rows or columns alone, as the first row of a board. A column is read from the top.
    pub fn of_line(&self, line: usize) -> Self {
        let is_row = matches!(self.direction, Direction::Left | Direction::Right);
        let alone = |board: &Board| {
            let tiles = if is_row { Direction::Left } else { Direction::Up }.line(board, line);
            Board::from_fn(board.size(), |cell| if cell.row == 0 { tiles[cell.column] } else { 0 })
        };
        let is_to_start = matches!(self.direction, Direction::Left | Direction::Up);
        let direction = if is_to_start { Direction::Left } else { Direction::Right };
        Self { before: alone(&self.before), direction, got: alone(&self.got) }
    }

    /// The rows or columns that differ from the right result, counted from 0.
    pub fn wrong_lines(&self) -> Vec<usize> {
        let right = self.right();
        let differs =
            |&line: &usize| self.direction.line(&right, line) != self.direction.line(&self.got, line);
        (0..right.size()).filter(differs).collect()
    }
}

/// How a program's tree differs from the true one, on the failing board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrongSearch {
    /// How many of the true tree's boards it reached, and how many there are. Boards that are turns or mirror
    /// images of one another count as one.
    pub reached: [usize; 2],
    /// The path to the first board on the way to the answer that it never reached.
    pub missed: Option<Vec<Direction>>,
    /// The path to a board that it reached, though that takes too many moves.
    pub overshot: Option<Vec<Direction>>,
    /// How many moves deep it searches, where its calls show that, and it is not the right number.
    pub depth: Option<usize>,
    /// The first slide that starts from the wrong board.
    pub wrong_start: Option<WrongStart>,
}

/// A right slide of the wrong board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct WrongStart {
    pub expected: Board,
    pub actual: Board,
}

/// A way to differ from what a judge expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Setup {
    ReadsFile,
    Prompts,
    LabelsAnswer,
    NeverReads,
}

/// Where and why a compiler or a run stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    /// In the student's own file.
    pub line: Option<usize>,
    /// As the compiler or the runtime put it. There is none for a loop that never ends.
    pub message: String,
    /// The lines of the calls that repeat, in a recursion that never ends.
    pub repeating: Vec<usize>,
}
