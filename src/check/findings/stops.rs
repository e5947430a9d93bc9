//! A run that crashes or never ends, and the code that led there.

use super::footprint::{footprint, whole};
use super::study::{Statements, Study};
use super::{Cause, Finding, Setup, Stop};
use crate::recording::{End, Recording, SpanId, Value};
use crate::source::{Reach, Role, StatementId};

/// One slide of the largest board that is watched for this takes under a thousand steps. A loop that has lasted this
/// many, with no search inside it, is stuck.
const STUCK_STEPS: usize = 20_000;
/// A `for` with this many levels of loops inside it goes over all sequences, as in `no_functions.py`, and is only slow.
const LOOPS_IN_SEARCH: usize = 3;
/// Python folds a call that repeats into this many lines.
const FEWEST_REPEATS: usize = 3;
const MISSING_FILE_SIGNS: [&str; 3] = ["ENOENT", "FileNotFound", "NoSuchFile"];
const OVERFLOW_SIGNS: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow"];

/// Whether a value is a grid that lacks a row or a cell of a board. A 1×1 that lacks its row is an empty list.
fn is_misshapen(value: &Value, size: usize) -> bool {
    value.board.is_none() && (value.text.ends_with('/') || (value.text == "[" && size == 1))
}

impl Study<'_> {
    /// The statements that stopped, and what sets the variables that they use.
    fn code_behind(&self, stopped: &Statements, recording: &Recording) -> Statements {
        let code = self.code;
        let Some(function) = stopped.last().map(|&id| code[id].function) else { return Statements::new() };
        let call = (0..recording.spans.len()).rfind(|&id| recording.is_call_of(id, function)).unwrap_or(0);
        let ran_since =
            |from: SpanId| recording.spans[from..].iter().map(|it| it.statement).collect::<Statements>();
        let [ran_ever, ran_in_call] = [0, call].map(ran_since);
        let has_run = |id: StatementId| match code[id].function {
            own if own == function => ran_in_call.contains(&id),
            own => own == 0 || ran_ever.contains(&id),
        };
        // A function that only reads stops because it is asked for too much.
        let mut own = function..code[function].end;
        let only_reads =
            own.clone().any(|id| code.reads_input(id)) && own.all(|id| !self.flow.assigns_cells(id));
        let may_misread = only_reads || recording.input_step().is_none();
        let reading = if may_misread { self.reading_code(recording) } else { Statements::new() };
        let mut lit = reading.clone();
        let mut explained = self.size_names();
        explained.extend(self.search_name());
        for (id, name) in stopped.iter().flat_map(|&id| code.names_in(id).map(move |name| (id, name))) {
            let variable = recording.named(call, name);
            let Some(value) = variable.and_then(|it| recording.value_at(it, recording.spans[call].steps.end))
            else {
                continue;
            };
            if value.board.is_some() {
                // A board that has its form is not what is wrong, unless it was made too small.
                let makes_room = |&it: &StatementId| {
                    has_run(it) && !self.flow.assigns_cells(it) && !recording.recursive.contains(&it)
                };
                lit.extend(self.flow.setters(id, name).into_iter().filter(makes_room));
                explained.insert(name);
            } else if is_misshapen(value, recording.input().size()) {
                if !reading.is_empty() && reading.is_disjoint(stopped) {
                    return reading;
                }
                let run = self.run_on(recording.input()).filter(|_| value.text != "[");
                if let Some(maker) = run.and_then(|run| self.maker(run, |other| other.text == value.text)) {
                    lit.extend(self.writing_part(&whole(recording, maker)));
                    explained.insert(name);
                }
            }
        }
        let reach =
            Reach { follows: &|name| !explained.contains(name), counts: &has_run, goes_on: &|_| true };
        // The condition that let a statement run may be all that should have kept it from stopping.
        let own_conditions = stopped.iter().filter_map(|&id| self.flow.headings_around(id).next());
        let own_conditions = own_conditions.filter(|&id| code[id].role == Role::Branch);
        let sources = self.flow.sources(stopped.iter().copied().chain(own_conditions), &reach);
        // The loop that fills a list decides its length, and a jump in a loop decides how far it goes.
        let filling =
            sources.iter().filter(|&&id| code[id].role == Role::Simple && self.flow.assigns_cells(id));
        lit.extend(filling.filter_map(|&id| self.loops_around(id).next()));
        let own_loops = stopped.iter().filter_map(|&id| self.loops_around(id).next());
        // Where the board's cells chose the statement, so did what wrote them.
        let is_chosen_by_cells = stopped.iter().any(|&id| {
            self.flow
                .headings_around(id)
                .next()
                .is_some_and(|it| code[it].role == Role::Branch && self.mentions_board(it))
        });
        let steers = |id: StatementId| match code[id].role {
            Role::Simple => is_chosen_by_cells && self.flow.assigns_cells(id),
            role => role == Role::Jump,
        };
        lit.extend(own_loops.flat_map(|id| id..code[id].end).filter(|&id| steers(id) && has_run(id)));
        let steering = self.with_conditions(sources);
        let guards = stopped
            .iter()
            .flat_map(|&id| self.flow.guards_before(id).into_iter().chain(self.flow.headings_around(id)));
        let tests = guards.filter(|id| steering.contains(id)).collect();
        lit.extend((&steering | &self.told_by_calls(&tests)).into_iter().filter(|&id| has_run(id)));
        lit
    }

    /// The finding on a stop at a line, if that is known.
    pub(crate) fn stopped(
        &self,
        message: String,
        line: Option<usize>,
        recording: Option<&Recording>,
    ) -> Finding {
        let code = self.code;
        let cause = Cause::Crash(Stop { message, repeating: Vec::new() });
        let Some(line) = line else { return Finding::at(cause, None) };
        let is_on_line = |&id: &StatementId| {
            let [first, last] = code.heading_lines(id);
            (first..=last).contains(&line)
                && !matches!(code[id].role, Role::Block | Role::Class | Role::Function)
        };
        let stopped: Statements = code.statement_ids().filter(is_on_line).collect();
        let mut lit = recording.map(|recording| self.code_behind(&stopped, recording)).unwrap_or_default();
        lit.extend(stopped.iter().flat_map(|&id| self.flow.headings_around(id).chain([id])));
        let mut lines = self.flow.lines(lit);
        lines.insert(line);
        Finding::on_lines(cause, &lines, Some(line))
    }

    /// The finding on a recursion that never ends, given the lines of its open calls.
    fn endless_recursion(&self, message: String, calls: &[usize]) -> Finding {
        let code = self.code;
        let mut repeating = calls.to_vec();
        repeating.sort_unstable();
        repeating.dedup();
        let owners = code.statements_by_line();
        let open: Statements =
            repeating.iter().filter_map(|&line| owners.get(line).copied()).filter(|&id| id > 0).collect();
        repeating.retain(|line| calls.iter().filter(|&call| call == line).count() >= FEWEST_REPEATS);
        let searching = open.iter().copied().filter(|&id| code[id].function > 0);
        // A condition that should have returned, and does not, is no guard. So every one before the call is lit.
        let earlier = searching.clone().flat_map(|id| self.flow.branches_before(id));
        let conditions: Statements =
            earlier.chain(searching.clone().flat_map(|id| self.flow.headings_around(id))).collect();
        let mut lit = self.sources(conditions.iter().copied(), false);
        lit.retain(|&id| open.contains(&id) || !self.flow.calls_function(id));
        let lacks_jump = |&&id: &&StatementId| {
            code[id].role == Role::Branch
                && (id..code[id].end).all(|it| code[it].role != Role::Jump && !open.contains(&it))
        };
        lit.extend(conditions.iter().filter(lacks_jump).map(|&id| code[id].end - 1));
        let line = repeating.first().or(calls.first()).copied();
        let mut lines = self.flow.lines(&lit | &conditions);
        lines.extend(repeating.iter().copied().chain(line));
        Finding::on_lines(Cause::Crash(Stop { message, repeating }), &lines, line)
    }

    /// The lines of the calls that are open as a recording ends, the innermost first.
    fn open_calls(&self, recording: &Recording) -> Vec<usize> {
        let open = recording.steps.last().into_iter().flat_map(|&last| recording.spans_around(last));
        let callers = open
            .filter(|&id| recording.is_call(id))
            .map(|id| recording.spans[id].parent)
            .filter(|&id| id > 0);
        callers.map(|id| self.code.heading_lines(recording.spans[id].statement)[0]).collect()
    }

    /// The line at which a recording ends. A function that crashes as it returns has had its memory damaged earlier.
    fn last_line(&self, recording: &Recording) -> Option<usize> {
        let statement = recording.statement_at(recording.steps.len().checked_sub(1)?);
        let only_returns =
            self.code[statement].role == Role::Function || self.code.names_in(statement).eq(["return"]);
        (!only_returns).then(|| self.code.heading_lines(statement)[0])
    }

    /// The finding on a crash. C and C++ print no calls, so theirs come from the `recording` of the same board.
    pub(crate) fn crash_finding(&self, errors: &str, status: &str, recording: Option<&Recording>) -> Finding {
        let (message, calls) = self.code.crash_in(errors);
        let message = message.unwrap_or(status).to_owned();
        if MISSING_FILE_SIGNS.iter().any(|sign| message.contains(sign)) {
            let stop = self.stopped(message, calls.first().copied(), recording);
            return Finding { cause: Cause::Setup { setup: Setup::ReadsFile }, ..stop };
        }
        let has_overflowed = OVERFLOW_SIGNS.iter().any(|sign| message.contains(sign));
        // Memory that was never set may keep the probed program from going as deep on this very board.
        let others = self.runs.iter().map(|run| &run.recording).filter(|_| has_overflowed);
        if let Some(deep) = recording.into_iter().chain(others).find(|it| it.end == End::TooDeep) {
            return self.endless_recursion(message, &self.open_calls(deep));
        }
        match recording {
            _ if has_overflowed => self.endless_recursion(message, &calls),
            // A loop that never ends may run out of memory, or off the end of an array.
            Some(cut) if cut.end == End::Cut && calls.is_empty() => {
                let stuck = self.endless_finding(cut, false).and_then(|finding| finding.line);
                self.stopped(message, stuck, recording)
            }
            _ => self.stopped(
                message,
                calls.first().copied().or_else(|| self.last_line(recording?)),
                recording,
            ),
        }
    }

    /// The innermost loop that a recording which was cut has not left for a long time, unless that is a search.
    fn stuck_loop(&self, recording: &Recording, must_be_innermost: bool) -> Option<SpanId> {
        let end = recording.steps.len();
        let last_steps = end.checked_sub(STUCK_STEPS)?..end;
        let is_loop = |&id: &SpanId| self.code[recording.spans[id].statement].role == Role::Loop;
        let mut open = recording.spans_around(recording.steps[end - 1]).filter(is_loop);
        let stuck = open.find(|&id| recording.spans[id].steps.start <= last_steps.start)?;
        let levels =
            |id| recording.spans_around(id).take_while(|&outer| outer > stuck).filter(is_loop).count();
        let inner_levels = recording.spans_in(&last_steps).filter(is_loop).map(levels).max().unwrap_or(0);
        let is_for = self.code.names_in(recording.spans[stuck].statement).next() == Some("for");
        let is_search = (is_for && inner_levels >= LOOPS_IN_SEARCH)
            || (must_be_innermost && inner_levels > 0)
            || recording.spans[stuck..].iter().any(|span| span.recursion.is_some());
        (!is_search).then_some(stuck)
    }

    /// The finding on a run that never ended, if its recording shows it stuck. A loop that `must_be_innermost`
    /// runs no other loop.
    pub(crate) fn endless_finding(&self, recording: &Recording, must_be_innermost: bool) -> Option<Finding> {
        let code = self.code;
        let cause = Cause::Crash(Stop::default());
        let stuck = match recording.end {
            End::TooDeep => return Some(self.endless_recursion(String::new(), &self.open_calls(recording))),
            // It had steps left when its time ran out, so it waits in its last.
            End::OfRun => return Some(Finding::at(cause, Some(self.last_line(recording)?))),
            End::Cut => self.stuck_loop(recording, must_be_innermost)?,
        };
        let statement = recording.spans[stuck].statement;
        let end = recording.steps.len();
        let is_inner =
            |id: SpanId| recording.is_call(id) || code[recording.spans[id].statement].role == Role::Loop;
        let mut lit = footprint(recording, &(end - STUCK_STEPS..end), is_inner);
        lit.retain(|&id| code.holds(statement, id) && self.loops_around(id).next() == Some(statement));
        lit.extend(self.code_behind(&Statements::from([statement]), recording));
        // What should have moved the loop on may be in an arm that never ran.
        let names = code.names_in(statement).filter(|name| !self.is_board(name));
        lit.extend(
            names.flat_map(|name| self.flow.setters(statement, name)).filter(|&id| code.holds(statement, id)),
        );
        Some(self.finding(cause, lit, Some(statement)))
    }
}
