//! How a check ends, in the terminal and in the page alike.

use std::mem::discriminant;

use super::{Mistake, Observation, Outcome, Suspect, Variant, complexity, mistakes_of};
use crate::rules::{Board, Tile};
use crate::watch::{Cause, Closeup, Finding, WrongSlide};

/// So many boards with different answers must get one reply, before that is worth a hint.
const BOARDS_TO_NEVER_VARY: usize = 3;

/// What a wrong answer shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Hint {
    NoPowerOfTwo,
    BelowLargest,
    AboveSum,
    NeverVaries,
}

/// A board that the program was run on, and failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Failure {
    pub board: Board,
    pub expected: Tile,
    pub outcome: Outcome,
    /// The run's standard error.
    pub errors: String,
    /// The programs that it behaves like, on every board and in what was seen of it.
    pub suspects: Vec<Suspect>,
    pub hints: Vec<Hint>,
}

/// What a check has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// How many boards the program was run on.
    pub runs: usize,
    /// The size of the largest.
    pub largest_size: usize,
    /// The simplest that it failed. A program that does not compile has none.
    pub failure: Option<Failure>,
    /// The first thing that it does wrong. There is none on a pass.
    pub finding: Option<Finding>,
    /// On a pass, a wrong slide that was seen though no answer showed it.
    pub warning: Option<Finding>,
    /// Whether it prints other lines before its answer.
    pub has_debug_lines: bool,
    /// Whether its boards were seen as it ran.
    pub was_watched: bool,
    /// More of what was seen, for the page to draw.
    pub closeup: Closeup,
}

/// The index of the simplest failure, of those that fail in the same way as the first.
pub(super) fn simplest_failure(observations: &[Observation]) -> Option<usize> {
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

fn hints(failed: &Observation, observations: &[Observation]) -> Vec<Hint> {
    let Outcome::Printed(number) = failed.outcome else { return Vec::new() };
    let (board, are_powers) = (&failed.board, failed.board.tiles().iter().all(|tile| tile.count_ones() <= 1));
    let hints = [
        (Hint::NeverVaries, never_varies(observations)),
        (Hint::NoPowerOfTwo, are_powers && number != 0 && (number < 0 || number.count_ones() > 1)),
        (Hint::BelowLargest, number < board.largest().into()),
        (Hint::AboveSum, number > board.tiles().iter().sum::<Tile>().into()),
    ];
    hints.into_iter().filter_map(|(hint, holds)| holds.then_some(hint)).collect()
}

impl Verdict {
    /// The verdict on a program's answers alone. `suspects` are those that a diagnosis has named.
    pub fn of_answers(observations: &[Observation], suspects: Vec<Suspect>) -> Self {
        let failure = simplest_failure(observations).map(|index| {
            let Observation { board, expected, outcome, .. } = observations[index].clone();
            Failure {
                hints: hints(&observations[index], observations),
                board,
                expected,
                outcome,
                errors: String::new(),
                suspects,
            }
        });
        Self {
            runs: observations.len(),
            largest_size: observations.iter().map(|seen| seen.board.size()).max().unwrap_or(0),
            finding: failure.as_ref().map(|_| Finding::UNEXPLAINED),
            failure,
            ..Self::default()
        }
    }

    /// Takes in what watching found, and drops the suspects that disagree with it.
    pub(super) fn explain(&mut self, finding: Finding) {
        if let Some(failure) = &mut self.failure {
            failure.suspects.retain(|suspect| suspect.agrees_with(&finding.cause));
        }
        self.finding = Some(finding);
    }

    /// The mistakes that the program behaves like.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failure.as_ref().map_or(Vec::new(), |failure| mistakes_of(&failure.suspects))
    }

    /// The wrong slide that was seen, if one was.
    pub fn wrong_slide(&self) -> Option<&WrongSlide> {
        if let Cause::Slide(slide) = &self.finding.as_ref().or(self.warning.as_ref())?.cause {
            Some(slide)
        } else {
            None
        }
    }
}

impl Suspect {
    fn agrees_with(self, cause: &Cause) -> bool {
        let is_in_result =
            matches!(self.mistake, Mistake::MaxOnMergeOnly | Mistake::LastResult | Mistake::StuckBoardLost);
        match cause {
            // That mark depends on earlier slides, which one slide does not show.
            Cause::Slide(slide) => self.mistake.gives(slide) || self.mistake == Mistake::MarkNeverCleared,
            Cause::Search(search) => {
                let is_other_depth =
                    matches!((self.variant, search.depth), (Variant::Depth(own), Some(seen)) if own != seen);
                self.mistake.wrong_rule().is_none() && !is_in_result && !is_other_depth
            }
            Cause::Result(_) => is_in_result,
            Cause::Unexplained => true,
            Cause::Setup(_) | Cause::Compile(_) | Cause::Crash(_) => false,
        }
    }
}
