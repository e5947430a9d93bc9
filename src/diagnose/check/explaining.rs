//! Which runs to watch, and which finding to believe.

use super::testing::Session;
use super::{Request, Stage};
use crate::diagnose::provoke::provoking_boards;
use crate::diagnose::{Outcome, suite};
use crate::rules::Board;
use crate::watch::{Cause, Code, Finding, Trace, Watched};

/// A failing board is watched to its end, to see what the search misses. Another need only show the slides.
const STEPS_TO_END: usize = 1_200_000;
const STEPS_TO_SAMPLE: usize = 250_000;
/// A wrong slide is believed once it has shown in this many runs.
const RUNS_TO_BELIEVE: usize = 2;

impl Session {
    /// The trace of a run, unless the probes are seen to change what the program does.
    async fn trace(&mut self, board: &Board, steps: usize, untouched: Option<&Outcome>) -> Option<Trace> {
        let run = self
            .runner
            .run(Request { board: board.clone(), steps: Some(steps), stage: Stage::Watching })
            .await?;
        let trace = Trace::read(&run.errors, board);
        let agrees = |untouched: &Outcome| match untouched {
            Outcome::Printed(_) => run.outcome == *untouched,
            _ => run.outcome.code() == untouched.code(),
        };
        (trace.is_cut || untouched.map_or(run.outcome.tile().is_some(), agrees)).then_some(trace)
    }

    async fn sample(&mut self, watched: &mut Watched<'_>, board: &Board) {
        if !watched.has(board)
            && let Some(trace) = self.trace(board, STEPS_TO_SAMPLE, None).await
        {
            watched.add(trace);
        }
    }

    /// Looks for a wrong slide on a board that has every kind of merge, and then for the same on another.
    async fn wrong_slide(&mut self, watched: &mut Watched<'_>, failing: Option<&Board>) -> Option<Finding> {
        let [first, second] = suite::eventful_boards();
        self.sample(watched, &first).await;
        let (finding, runs) = watched.wrong_slide(failing)?;
        if let (Cause::Slide(slide), true) = (&finding.cause, runs < RUNS_TO_BELIEVE) {
            self.sample(watched, &slide.before).await;
        }
        // One more shows whether the other directions go wrong too.
        self.sample(watched, &second).await;
        watched.wrong_slide(failing).filter(|(_, runs)| *runs >= RUNS_TO_BELIEVE).map(|(finding, _)| finding)
    }

    /// Where every answer was right, looks for a wrong slide all the same, and builds boards from it.
    pub async fn provoke(&mut self, watched: &mut Watched<'_>) -> Option<Finding> {
        let finding = self.wrong_slide(watched, None).await?;
        if let Cause::Slide(slide) = &finding.cause {
            let boards = provoking_boards(slide, self.settings.moves, &mut self.rng);
            self.fails_any(boards).await;
        }
        Some(finding)
    }

    /// The first thing that a failing program does wrong, if that can be seen.
    pub async fn explain(&mut self, code: &Code, watched: &mut Watched<'_>) -> Option<Finding> {
        let (seen, run) = self.failure().map(|(seen, run)| (seen.clone(), run.clone()))?;
        if let Outcome::NotANumber(_) = seen.outcome
            && let Some(label) = code.label_finding(&run.lines, seen.expected)
        {
            return Some(label);
        }
        let steps = if matches!(seen.outcome, Outcome::Printed(_)) { STEPS_TO_END } else { STEPS_TO_SAMPLE };
        let trace = self.trace(&seen.board, steps, Some(&seen.outcome)).await;
        if let Outcome::Crashed(status) = &seen.outcome {
            return Some(code.crash_finding(&run.errors, status, trace.as_ref()));
        }
        let was_stopped = matches!(seen.outcome, Outcome::TimedOut | Outcome::EndlessOutput);
        if let Some(stuck) =
            trace.as_ref().filter(|_| was_stopped).and_then(|trace| code.endless_finding(trace))
        {
            return Some(stuck);
        }
        match trace {
            Some(trace) => watched.add(trace),
            None if was_stopped => return None,
            None => {}
        }
        if let Some(finding) = self.wrong_slide(watched, Some(&seen.board)).await {
            return Some(finding);
        }
        match seen.outcome {
            Outcome::Printed(number) => watched.wrong_search(&seen.board, Some(number)),
            // The smallest board that takes too long has too few boards to show a search that goes too deep.
            _ if was_stopped => watched.wrong_search(&suite::eventful_boards()[0], None),
            _ => None,
        }
    }
}
