//! The code that steers a search: what decides whether a slide is made, and in which direction.

use std::ops::Range;

use super::footprint::{footprint, meets_slide};
use super::study::{Statements, Study};
use crate::recording::{Search, SpanId};
use crate::rules::Direction;
use crate::source::{Role, StatementId};

/// A search has come to its deepest level, and a loop over all sequences has started anew, within this many slides.
const FIRST_SLIDES: usize = 32;

/// The statements' spans that a slide runs inside, from the inside out.
fn spans_around_slide(run: &Search, slide: usize) -> impl Iterator<Item = SpanId> {
    let recording = &run.recording;
    let Range { start, end } = run.slides[slide].steps;
    let is_outside =
        move |&id: &SpanId| recording.spans[id].steps.start < start || recording.spans[id].steps.end > end;
    recording.spans_around(recording.steps[start]).filter(is_outside).filter(|&id| !recording.is_call(id))
}

fn first_slides(run: &Search) -> Range<usize> {
    0..run.slides.len().min(FIRST_SLIDES)
}

impl Study<'_> {
    /// The loops and conditions that decide whether a slide is made. The deepest slide has passed all of them.
    pub(super) fn controls(&self, run: &Search) -> Statements {
        let code = self.code;
        let Some(slide) = first_slides(run).max_by_key(|&slide| spans_around_slide(run, slide).count())
        else {
            return Statements::new();
        };
        let first = run.recording.statement_at(run.slides[slide].steps.start);
        let around: Statements =
            spans_around_slide(run, slide).map(|id| run.recording.spans[id].statement).collect();
        let own = (code[first].role != Role::Function).then_some(first);
        let guards = around.iter().copied().chain(own).flat_map(|id| self.flow.guards_before(id));
        let headings = around
            .iter()
            .copied()
            .filter(|&id| id != first && matches!(code[id].role, Role::Loop | Role::Branch));
        // A condition between a slide and the call that follows it decides whether the next slides are made.
        let functions: Statements =
            around.iter().chain([&first]).map(|&id| code[id].function).filter(|&it| it > 0).collect();
        let calls = functions.into_iter().flat_map(|function| {
            (function + 1..code[function].end)
                .filter(move |&id| code.names_in(id).any(|name| name == code.name(function)))
        });
        let before_calls = calls.flat_map(|id| self.flow.guards_before(id));
        headings
            .chain(guards)
            .chain(before_calls)
            .filter(|&id| code.names_in(id).all(|name| name != "__name__"))
            .collect()
    }

    /// Of the `conditions` of code that writes cells or calls a function, and that never ran, those that did run. What
    /// sets their variables comes with them.
    pub(super) fn blocking<I: Iterator<Item = StatementId>>(
        &self,
        conditions: impl Fn(StatementId) -> I,
    ) -> Statements {
        let code = self.code;
        let ran: Statements =
            self.runs.iter().flat_map(|run| &run.recording.spans).map(|it| it.statement).collect();
        let is_work = |id: StatementId| {
            code[id].role == Role::Simple && (self.flow.assigns_cells(id) || self.flow.calls_function(id))
        };
        let kept_out = code.statement_ids().filter(|&id| is_work(id) && !ran.contains(&id));
        self.sources(kept_out.flat_map(conditions).filter(|id| ran.contains(id)), false)
    }

    /// The conditions that kept code from running though it would slide, merge or search, out to the first loop that ran.
    pub(super) fn idle_branches(&self) -> Statements {
        let has_run = |id| self.runs.iter().any(|run| run.recording.spans_of(id).next().is_some());
        self.blocking(|id| {
            let own_loop = self.loops_around(id).find(|&it| has_run(it));
            self.flow.headings_around(id).filter(move |&it| Some(it) >= own_loop)
        })
    }

    /// The conditions that chose a slide and the one before it, if one call of a helper made both.
    pub(super) fn double_choice(&self, run: &Search, slide: usize) -> Statements {
        let recording = &run.recording;
        let first_span = |slide: usize| recording.steps[run.slides[slide].steps.start];
        let call_of = |slide: usize| recording.spans[first_span(slide)].call;
        let is_helper = |call: SpanId| call > 0 && recording.spans[call].recursion.is_none();
        let last =
            slide.checked_sub(1).filter(|&last| call_of(last) == call_of(slide) && is_helper(call_of(last)));
        let firsts = last
            .into_iter()
            .flat_map(|last| [last, slide])
            .map(|it| recording.spans[first_span(it)].statement);
        let around = firsts.flat_map(|id| self.flow.headings_around(id).chain([id]));
        around.filter(|&id| self.code[id].role == Role::Branch).collect()
    }

    /// The condition that made a slide and then did not hold, as `if (slide_up())` does when it is told that nothing moved.
    pub(super) fn refusing_condition(&self, run: &Search, slide: usize) -> Option<StatementId> {
        let recording = &run.recording;
        let end = run.slides[slide].steps.end;
        let calls = recording.spans_around(recording.steps[end - 1]).filter(|&id| recording.is_call(id));
        let callers = calls.map(|id| &recording.spans[recording.spans[id].parent]);
        let ended = callers.take_while(|caller| caller.steps.end == end).map(|caller| caller.statement);
        ended.filter(|&id| self.code[id].role == Role::Branch && !self.is_sliding(id)).last()
    }

    /// The condition at which the search turned back, after a slide.
    pub(super) fn condition_after(&self, run: &Search, slide: usize) -> Option<StatementId> {
        if let Some(condition) = self.refusing_condition(run, slide) {
            return Some(condition);
        }
        let recording = &run.recording;
        let end = run.slides.get(slide + 1).map_or(recording.steps.len(), |next| next.steps.start);
        let spans = recording.spans_in(&(run.slides[slide].steps.end..end));
        let controls = &self.controls(run) | &self.controls(self.quiet());
        let role = |id: SpanId| self.code[recording.spans[id].statement].role;
        let is_condition =
            |&id: &SpanId| role(id) == Role::Branch && controls.contains(&recording.spans[id].statement);
        let jumps = spans.clone().filter(|&id| role(id) == Role::Jump);
        let jumped = jumps.map(|id| recording.spans[id].parent).find(is_condition);
        let deepest = || spans.filter(is_condition).max_by_key(|&id| (recording.spans[id].call, id));
        jumped.or_else(deepest).map(|id| recording.spans[id].statement)
    }

    /// All that decides which slides are made, and what they are told.
    pub(super) fn whole_control(&self, run: &Search) -> Statements {
        let recording = &run.recording;
        let tells = |&id: &StatementId| {
            let is_plain = |name: &str| !self.is_board(name) && !self.flow.setters(id, name).is_empty();
            self.code[id].role == Role::Simple && self.code.names_in(id).any(is_plain)
        };
        let mut seeds = self.controls(run);
        for slide in first_slides(run) {
            let own = footprint(recording, &run.slides[slide].steps, |id| {
                self.is_sliding(recording.spans[id].statement)
            });
            let caller = spans_around_slide(run, slide).next().map(|id| recording.spans[id].statement);
            seeds.extend(own.into_iter().chain(caller).filter(tells));
        }
        let mut lit = self.sources(seeds, false);
        // A loop over all sequences that hardly ever comes back to the input has not put its board back.
        let quiet = self.quiet();
        let first_moves =
            quiet.slides.iter().filter(|it| quiet.recording.shapes[it.before] == quiet.recording.shapes[0]);
        if let Some(last) = first_slides(run)
            .last()
            .filter(|_| quiet.calls.is_empty() && first_moves.count() < Direction::ALL.len())
        {
            lit.extend(self.handling_code(run, &(run.slides[0].steps.start..run.slides[last].steps.end)));
        }
        lit
    }

    /// The code at fault where the search turned back too soon or too late after a slide, with its condition.
    pub(super) fn depth_code(&self, run: &Search, slide: usize) -> (Statements, Option<StatementId>) {
        let Some(condition) = self.condition_after(run, slide).filter(|_| !run.calls.is_empty()) else {
            return (self.whole_control(run), None);
        };
        let first_arm = self.code.children(condition).take(1).flat_map(|arm| self.code.children(arm));
        let mut lit = self.sources([condition], false);
        lit.extend(first_arm.filter(|&id| self.code[id].role == Role::Jump));
        (lit, Some(condition))
    }

    /// What chooses a slide's direction by a variable of the loop around it, or by a parameter of its functions.
    fn choosers(&self, run: &Search, slide: usize, own_loop: Option<StatementId>) -> Statements {
        let code = self.code;
        let mut owners = Statements::from_iter(own_loop.or(run.function));
        let around = run.recording.spans_around(run.recording.steps[run.slides[slide].steps.start]);
        let within_loop = around
            .take_while(|&id| Some(run.recording.spans[id].statement) != own_loop.or(run.function) && id > 0);
        owners.extend(
            within_loop.filter(|&id| run.recording.is_call(id)).map(|id| run.recording.spans[id].statement),
        );
        footprint(&run.recording, &run.slides[slide].steps, |id| {
            let statement = run.recording.spans[id].statement;
            owners.extend(run.recording.is_call(id).then_some(statement));
            code[statement].role == Role::Loop
        });
        let plain_names = |id: StatementId| code.names_in(id).filter(|name| !self.is_board(name));
        let mut users = Statements::new();
        for owner in owners {
            let selectors = code.variables_of(owner);
            users.extend(
                (owner + 1..code[owner].end).filter(|&id| plain_names(id).any(|it| selectors.contains(&it))),
            );
        }
        // A direction that is chosen once for the whole board is not chosen again for each cell.
        let is_per_cell = |id: StatementId| self.loops_around(id).any(|outer| self.is_sliding(outer));
        if users.iter().any(|&id| code[id].role == Role::Branch && !is_per_cell(id)) {
            users.retain(|&id| !is_per_cell(id));
        }
        let setters =
            users.iter().flat_map(|&id| plain_names(id).flat_map(move |name| self.flow.setters(id, name)));
        let is_constant = |&id: &StatementId| {
            code[id].function == 0 && self.flow.headings_around(id).next().is_none() && !code.reads_input(id)
        };
        &users | &setters.filter(is_constant).collect()
    }

    /// The code at fault where a board was slid, as by this slide, but not in every direction.
    pub(super) fn direction_code(&self, run: &Search, slide: usize) -> Statements {
        let spans = &run.recording.spans;
        let call = run.calls.get(slide).copied();
        let own_loop =
            spans_around_slide(run, slide).find(|&id| self.code[spans[id].statement].role == Role::Loop);
        let own_loop = own_loop.filter(|&id| call.is_none_or(|call| id > call));
        let mut lit = match (call, own_loop) {
            (None, _) => self.whole_control(run),
            (_, Some(id)) => {
                let statement = spans[id].statement;
                let guards = self.controls(run).into_iter().filter(|&it| self.code.holds(statement, it));
                let lit = self.sources(guards.chain([statement]), false);
                if run.recording.passes(id).len() < Direction::ALL.len() {
                    return lit;
                }
                lit
            }
            // The search has a statement for each direction, and one of them is missing or repeats another.
            (Some(call), None) => {
                let own =
                    (call + 1..spans[call].end).filter(|&id| spans[id].call == call && meets_slide(run, id));
                own.map(|id| spans[id].statement).filter(|&id| !self.is_sliding(id)).collect()
            }
        };
        lit.extend(self.choosers(run, slide, own_loop.map(|id| spans[id].statement)));
        let quiet = &self.quiet().slides;
        let turns = quiet.iter().all(|it| it.direction == quiet[0].direction)
            || quiet.iter().any(|it| !it.is_upright());
        if turns {
            let next = run.slides.get(slide + 1).unwrap_or(&run.slides[slide]);
            let steps =
                call.map_or(run.slides[slide].steps.start..next.steps.end, |call| spans[call].steps.clone());
            lit.extend(self.handling_code(run, &steps));
        }
        lit
    }
}
