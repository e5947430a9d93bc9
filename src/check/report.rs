//! How a check ends. The terminal's text and JSON, the class table, links and the page all read this one type.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Cause, Closeup, Finding, Standard, Stop, Work, WrongSlide, complexity};
use crate::mistakes::{Mistake, Observation, Outcome, Suspect, mistakes_of};
use crate::rules::{Board, Direction, Tile};
use crate::search::{Pruning, solution};
use crate::source::Code;

/// So many boards with different answers must get one reply, before that is worth a hint.
const BOARDS_TO_NEVER_VARY: usize = 3;

/// What a wrong answer shows by itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, Serialize, Deserialize,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Hint {
    NoPowerOfTwo,
    BelowLargest,
    AboveSum,
    NeverVaries,
}

/// A board that the program was run on, and failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Failure {
    pub board: Board,
    pub expected: u64,
    /// A shortest path to the right answer.
    pub path: Vec<Direction>,
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(Outcome)"))]
    pub outcome: Outcome,
    pub hints: Vec<Hint>,
}

/// The call on which the lesson's function went wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FunctionCall {
    /// The line that it was given. This is empty if no one call is at fault.
    pub line: Vec<u64>,
    /// What it returned, as its language prints that.
    pub returned: String,
    /// Whether it had to be stopped.
    pub was_stopped: bool,
}

/// A lesser fault of the same program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct OtherFinding {
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(Finding)"))]
    pub finding: Finding,
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(Failure)"))]
    pub failure: Failure,
}

/// The run that took longest, as a judge would time it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slowest {
    /// The size of its board.
    pub size: usize,
    /// How long it took, or had taken when it was stopped.
    pub seconds: f64,
    /// How many seconds a judge allows.
    pub allowed: f64,
}

/// How many of the suite's cases a judge would accept. A case that was not run is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Mark {
    pub passed: usize,
    pub cases: usize,
}

/// Something that does not change the verdict, but that the student should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReportNote"))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    /// A run took longer than a judge allows, but less than twice that.
    CloseToTimeLimit,
    /// A board that defeats the usual prunings took too long.
    SlowOnHardBoard,
    /// It passes, but only as another standard than C++17.
    OtherStandard,
    /// It compiles as another standard than C++17, but then fails.
    FailsInOtherStandard,
}

/// What a check has found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The right number of moves.
    pub moves: usize,
    /// How many boards the program was run on.
    pub runs: usize,
    /// The size of the largest of those boards.
    pub largest_size: usize,
    /// The simplest board that it failed. A program that does not compile has none.
    #[serde(flatten)]
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "(Failure | { board?: undefined; failure?: undefined })")
    )]
    pub failure: Option<Failure>,
    /// The known mistakes that it behaves like, on every board and in what was seen of it.
    pub mistakes: Vec<Mistake>,
    /// The first thing that it does wrong. There is none on a pass.
    pub finding: Option<Finding>,
    /// On a pass, a wrong slide that was seen though no answer showed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<Finding>,
    /// The failing run's standard error, or the compiler's messages.
    #[serde(rename = "stderr")]
    pub errors: String,
    /// Its lesser faults, the greatest first.
    pub others: Vec<OtherFinding>,
    /// There is none if the program was never run.
    pub slowest: Option<Slowest>,
    /// On a pass, how much it searches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<Work>,
    /// If it is too slow, the prunings that it was seen to use. There is no list if its search was not seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prunings: Option<Vec<Pruning>>,
    /// What does not change the verdict.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReportNote[]"))]
    pub notes: Vec<Note>,
    /// The C++ standard that a note speaks of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standard: Option<Standard>,
    /// Only the programs of a class are marked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    /// Whether its boards were seen as it ran.
    #[serde(rename = "watched")]
    pub was_watched: bool,
    /// More of what was seen, for the page to draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closeup: Option<Closeup>,
    /// This is present if the lesson's function was checked, and not a whole program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<FunctionCall>,
}

/// The index of the simplest failure, of those that fail in the same way as the first.
fn simplest_failure(observations: &[Observation]) -> Option<usize> {
    let kind = discriminant(&observations.iter().find(|seen| seen.has_failed())?.outcome);
    let alike = (0..observations.len()).filter(|&index| {
        observations[index].has_failed() && discriminant(&observations[index].outcome) == kind
    });
    alike.min_by_key(|&index| complexity(&observations[index].board))
}

/// Whether boards with different answers all had one outcome.
pub(super) fn never_varies(observations: &[Observation]) -> bool {
    let is_new = |at: usize| observations[..at].iter().all(|seen| seen.expected != observations[at].expected);
    (0..observations.len()).filter(|&at| is_new(at)).nth(BOARDS_TO_NEVER_VARY - 1).is_some()
        && observations.iter().all(|seen| seen.outcome == observations[0].outcome)
}

fn hints(board: &Board, outcome: &Outcome, observations: &[Observation]) -> Vec<Hint> {
    let Some(number) = outcome.number() else { return Vec::new() };
    let are_powers = board.tiles().iter().all(|tile| tile.count_ones() <= 1);
    let hints = [
        (Hint::NeverVaries, never_varies(observations)),
        (Hint::NoPowerOfTwo, are_powers && number != 0 && (number < 0 || number.count_ones() > 1)),
        (Hint::BelowLargest, number < board.largest().into()),
        (Hint::AboveSum, number > board.tiles().iter().sum::<Tile>().into()),
    ];
    hints.into_iter().filter_map(|(hint, holds)| holds.then_some(hint)).collect()
}

impl Failure {
    /// Solves the board, to say what the program should have printed.
    pub fn new(board: Board, moves: usize, outcome: Outcome, hints: Vec<Hint>) -> Self {
        let right = solution(&board, moves);
        Self { board, expected: right.best, path: right.path, outcome, hints }
    }

    /// A failure with the hints that it gives beside all the program's other answers.
    pub(super) fn among(observations: &[Observation], board: Board, outcome: Outcome, moves: usize) -> Self {
        let hints = hints(&board, &outcome, observations);
        Self::new(board, moves, outcome, hints)
    }
}

impl Report {
    /// The report on a program's answers alone. `suspects` are those that a diagnosis has named.
    pub fn of_answers(observations: &[Observation], suspects: &[Suspect], moves: usize) -> Self {
        let failure = simplest_failure(observations).map(|index| {
            let failed = &observations[index];
            Failure::among(observations, failed.board.clone(), failed.outcome.clone(), moves)
        });
        Self {
            moves,
            runs: observations.len(),
            largest_size: observations.iter().map(|seen| seen.board.size()).max().unwrap_or(0),
            mistakes: failure.as_ref().map_or(Vec::new(), |_| mistakes_of(suspects)),
            finding: failure.as_ref().map(|_| Finding::at(Cause::Unexplained, None)),
            failure,
            ..Self::default()
        }
    }

    /// The report on a source that the compiler has refused with these messages.
    pub fn of_compile_errors(code: &Code, errors: &str, moves: usize) -> Self {
        Self {
            moves,
            finding: Some(code.compile_finding(errors)),
            errors: errors.to_owned(),
            ..Self::default()
        }
    }

    /// Whether the check found nothing wrong.
    pub fn has_passed(&self) -> bool {
        self.finding.is_none()
    }

    /// The cause of the finding, if there is one.
    pub fn cause(&self) -> Option<&Cause> {
        self.finding.as_ref().map(|finding| &finding.cause)
    }

    /// The finding or, on a pass, the warning.
    pub fn finding_or_warning(&self) -> Option<&Finding> {
        self.finding.as_ref().or(self.warning.as_ref())
    }

    /// The wrong slide that was seen, if one was.
    pub fn wrong_slide(&self) -> Option<&WrongSlide> {
        if let Cause::Slide(slide) = &self.finding_or_warning()?.cause { Some(slide) } else { None }
    }

    /// Where the compiler or the run stopped, if that is the finding.
    pub fn stop(&self) -> Option<&Stop> {
        if let Cause::Compile(stop) | Cause::Crash(stop) = self.cause()? { Some(stop) } else { None }
    }

    /// What the page lacks, if that is why the program has stopped. That is never the student's mistake.
    pub fn limit_of_page(&self, code: &Code) -> Option<String> {
        let what = self.stop()?.message.strip_prefix("the page lacks '")?.strip_suffix('\'')?;
        code.language.is_c_like().then(|| what.to_owned())
    }
}
