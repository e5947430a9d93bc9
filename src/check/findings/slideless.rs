//! A program in which no slide was seen.

use super::footprint::{Job, Jobs, footprint};
use super::study::{Statements, Study};
use super::{Cause, Finding, WrongSearch};
use crate::recording::{Recording, Search, Span, SpanId};
use crate::source::Role;

/// No search of five moves takes fewer steps than it has slides.
const FEWEST_SEARCHING_STEPS: usize = 1364;
/// A program that is handed this many boards works on those that we see, and not on some other form of them.
const BOARDS_IN_USE: usize = 16;

impl Study<'_> {
    fn holds_only_tiles(&self, name: &str) -> bool {
        self.runs.iter().all(|Search { recording, .. }| {
            let own = recording.board_writes().filter(|&(_, id, _)| recording.variables[id].name == name);
            own.flat_map(|(.., board)| recording.boards[board].tiles()).all(|tile| tile.count_ones() <= 1)
        })
    }

    /// The code of the outermost loop that first changes a board other than by copying it.
    fn changing_code(&self, run: &Recording) -> Option<Statements> {
        let mut jobs = Jobs::new(self);
        let is_flat = |&id: &SpanId| run.spans[id].recursion.is_none() && !run.is_call(id);
        let later = run.spans_in(&(run.input_step()?..run.steps.len())).filter(is_flat);
        // What takes one step has only made room for a board.
        let works = later.filter(|&id| run.has_ended(id) && run.spans[id].steps.len() > 1);
        let first = works.take(FEWEST_SEARCHING_STEPS).find(|&id| jobs.of_span(run, id) > Job::Copy)?;
        // A list of places and tiles may have a board's form, but its numbers are not all tiles.
        let Span { call, steps, .. } = &run.spans[first];
        let mut changed = run.boards_at(*call, steps.end).filter(|&(id, _)| run.is_written_in(id, steps));
        changed.find(|&(id, _)| self.holds_only_tiles(&run.variables[id].name))?;
        let loops = run
            .spans_around(first)
            .filter(is_flat)
            .filter(|&id| self.code[run.spans[id].statement].role == Role::Loop);
        let steps = &run.spans[loops.last().unwrap_or(first)].steps;
        Some(self.writing_part(&footprint(run, steps, |id| jobs.of(run, id) == Job::Copy)))
    }

    /// What kept the slides from running, where the run is too short to hold any.
    fn conditions_in_the_way(&self) -> Statements {
        let quiet = &self.quiet().recording;
        if quiet.steps.len() >= FEWEST_SEARCHING_STEPS && quiet.board_writes().count() < BOARDS_IN_USE {
            return Statements::new();
        }
        self.blocking(|id| self.flow.headings_around(id).chain(self.flow.guards_before(id)))
    }

    /// The finding on a program that made no slide in any run.
    pub(super) fn without_slides(&self, failing: &Search) -> Option<Finding> {
        if self.runs.iter().any(|run| !run.slides.is_empty()) {
            return None;
        }
        Some(match self.runs.iter().find_map(|run| self.changing_code(&run.recording)) {
            Some(lit) => self.finding(Cause::Unexplained, lit, None),
            None => {
                let search = WrongSearch { slides: Some(0), ..self.search_of(failing) };
                self.finding(Cause::Search(search), self.conditions_in_the_way(), None)
            }
        })
    }
}
