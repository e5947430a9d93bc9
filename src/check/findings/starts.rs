//! A slide that starts from the wrong board, and the code that handed it that board.

use std::ops::Range;

use super::footprint::{Job, Jobs, action_at, footprint, meets_slide, whole};
use super::study::{Statements, Study};
use super::{Cause, Finding, Setup, WrongSearch, WrongSlide, WrongStart};
use crate::recording::{
    Misstart, Recording, Search, SpanId, Symmetry, Value, Variable, VariableId, likeness,
};
use crate::rules::{Board, Direction};
use crate::source::{CodeLanguage, Role, StatementId};

impl Study<'_> {
    /// The first code outside the slides that ended with such a value, and did not merely copy it.
    pub(super) fn maker(&self, run: &Search, is_wanted: impl Fn(&Value) -> bool) -> Option<SpanId> {
        let recording = &run.recording;
        let jobs = Jobs::new(self);
        let made_by = |variable: VariableId, step: usize| {
            let action = action_at(run, step.checked_sub(1)?)?;
            let span = &recording.spans[action];
            let owner = recording.variables[variable].call;
            let is_parameter = owner > 0 && recording.spans[owner].steps.start == step;
            let is_own = owner == 0 || owner == span.call || (action..span.end).contains(&owner);
            let is_kept = recording.value_at(variable, span.steps.end).is_some_and(&is_wanted);
            (is_own && !is_parameter && is_kept && jobs.of_span(recording, action) != Job::Copy)
                .then_some(action)
        };
        let first_maker = |(id, variable): (VariableId, &Variable)| {
            let wanted = variable.writes.iter().filter(|write| is_wanted(recording.value_of(write)));
            wanted.into_iter().find_map(|write| made_by(id, write.step))
        };
        recording.variables.iter().enumerate().filter_map(first_maker).min()
    }

    /// The code that copies, turns, restores or hands on boards in some steps, apart from the deeper searches there.
    pub(super) fn handling_code(&self, run: &Search, steps: &Range<usize>) -> Statements {
        let recording = &run.recording;
        let code = self.code;
        let mut jobs = Jobs::new(self);
        let mut lit = Statements::new();
        // Only there does a function's heading say whether it gets a copy.
        let can_copy_in_heading = matches!(code.language, CodeLanguage::C | CodeLanguage::Cpp);
        footprint(recording, steps, |id| {
            let span = &recording.spans[id];
            let role = code[span.statement].role;
            let writes = self.writers.contains(&span.statement);
            let is_apart = !meets_slide(run, id) && span.recursion.is_none();
            if recording.is_call(id) && Some(span.statement) == run.function && span.steps.end < steps.end {
                return true;
            }
            if span.recursion.is_none()
                && (jobs.of(recording, id) == Job::Copy || (is_apart && writes && role == Role::Loop))
            {
                lit.extend(whole(recording, id));
                return true;
            }
            // An empty statement may be what is left of a copy.
            let is_empty = code.names_in(span.statement).all(|name| name == "pass");
            let hands_on = self.mentions_board(span.statement) || !is_apart || writes || is_empty;
            let is_inner_loop = role == Role::Loop && (is_apart || self.is_sliding(span.statement));
            if hands_on
                && !is_inner_loop
                && role != Role::Branch
                && (role != Role::Function || (can_copy_in_heading && self.mentions_board(span.statement)))
            {
                lit.insert(span.statement);
            }
            is_inner_loop
        });
        lit
    }

    /// The statements that read the board in a run, with their loops.
    pub(super) fn reading_code(&self, recording: &Recording) -> Statements {
        let reading =
            recording.spans.iter().map(|span| span.statement).filter(|&id| self.code.reads_input(id));
        let reads_many = |&id: &StatementId| {
            self.loops_around(id).next().is_some()
                || self.code.names_in(id).any(|it| matches!(it, "for" | "split"))
        };
        reading.filter(reads_many).flat_map(|id| self.loops_around(id).chain([id])).collect()
    }

    /// The finding on a program that never holds the board that it was given.
    pub(super) fn misread_input(&self) -> Option<Finding> {
        let quiet = Some(self.quiet()).filter(|run| run.recording.input_step().is_none())?;
        let mut lit = self.reading_code(&quiet.recording);
        lit.extend(quiet.first_misstart().iter().flat_map(|misstart| self.code_before(quiet, misstart)));
        Some(self.finding(Cause::Setup { setup: Setup::MisreadsInput }, lit, None))
    }

    /// The code that damaged the board which a slide starts from.
    fn damager(&self, run: &Search, misstart: &Misstart) -> Option<SpanId> {
        let shapes = &run.recording.shapes;
        let is_its_board = |value: &Value| {
            value.board.is_some_and(|it| shapes[it] == shapes[run.slides[misstart.slide].before])
        };
        self.maker(run, is_its_board).filter(|_| !misstart.is_left_over)
    }

    /// A direction that the quiet run hardly reached may not be known as slide code. What its code does is then
    /// still more like a slide than like a copy or a turn.
    fn unknown_slide(&self, run: &Search, misstart: &Misstart) -> Option<Finding> {
        let recording = &run.recording;
        let action = self.damager(run, misstart)?;
        let span = &recording.spans[action];
        let mut changed = recording
            .boards_at(span.call, span.steps.end)
            .filter(|&(id, _)| recording.is_written_in(id, &span.steps));
        let (variable, got) = changed.find(|&(_, board)| board == run.slides[misstart.slide].before)?;
        let before =
            recording.board_at(variable, span.steps.start).filter(|&it| recording.boards[it].largest() > 0);
        let siblings_board = || run.slides[..misstart.slide].last().map(|slide| slide.before);
        let [before, got] = [before.or_else(siblings_board)?, got].map(|id| &recording.boards[id]);
        let slid = Direction::ALL.map(|way| WrongSlide::new(before.clone(), way, got.clone()));
        let nearest = slid.into_iter().max_by_key(|slide| likeness(&slide.right, got))?;
        let as_turn = Symmetry::all().map(|symmetry| likeness(&symmetry.board(before), got)).max()?;
        let is_known = run.slides.iter().any(|slide| slide.direction == nearest.direction);
        let is_slide = !is_known
            && before.largest() > 0
            && likeness(&nearest.right, got) > as_turn
            && nearest.right != *got;
        is_slide
            .then(|| self.finding(Cause::Slide(nearest), self.writing_part(&whole(recording, action)), None))
    }

    /// The code that handed a slide the wrong board.
    fn code_before(&self, run: &Search, misstart: &Misstart) -> Statements {
        let recording = &run.recording;
        let slide = &run.slides[misstart.slide];
        let mut jobs = Jobs::new(self);
        // A copy that the faulty code makes for its own use is not at fault.
        let own_part = |action: SpanId| {
            footprint(recording, &recording.spans[action].steps, |id| {
                jobs.of(recording, id) == Job::Copy && id > action
            })
        };
        let mut lit = self.damager(run, misstart).map(own_part).unwrap_or_default();
        // A lone statement may only have made room for a copy that then never came.
        if lit.iter().any(|&id| self.code[id].role == Role::Loop)
            && recording.boards[slide.before].largest() > 0
        {
            return lit;
        }
        let call = run.calls.get(misstart.slide);
        let has_sibling = run.calls[..misstart.slide.min(run.calls.len())].iter().any(|it| Some(it) == call);
        let start = match (call, misstart.slide.checked_sub(1)) {
            (Some(&call), _) if has_sibling => recording.spans[call].steps.start,
            (_, Some(last)) => run.slides[last].steps.start,
            _ => action_at(run, slide.steps.start.saturating_sub(1))
                .map_or(0, |it| recording.spans[it].steps.start),
        };
        lit.extend(self.handling_code(run, &(start..slide.steps.end)));
        // A restore that waits on a condition is skipped if that is wrong.
        let last = misstart.slide.checked_sub(1);
        lit.extend(self.sources(last.and_then(|last| self.refusing_condition(run, last)), false));
        lit.extend(self.double_choice(run, misstart.slide));
        lit.extend(self.idle_branches());
        // A call that was handed its parent's board unslid may have been given a direction that does nothing.
        let unslid = run.parent_of(misstart.slide).filter(|&it| run.slides[it].before == slide.before);
        if let Some(parent) = unslid.filter(|_| self.lacks_direction()) {
            lit.extend(self.direction_code(run, parent));
        }
        // One board that every call shares is at fault where it is declared.
        let names = lit.iter().flat_map(|&id| self.code.names_in(id).map(move |name| (id, name)));
        let setters =
            names.filter(|&(_, name)| self.is_board(name)).flat_map(|(id, name)| self.flow.setters(id, name));
        let is_declaration = |&id: &usize| {
            (self.code[id].parent == 1 || self.code[self.code[id].parent].role == Role::Class)
                && !self.code.reads_input(id)
        };
        lit.extend(setters.filter(is_declaration).collect::<Vec<_>>());
        lit
    }

    /// The run that is shown for a wrong start, with its first. It is the one on the `failing` board, if that has one.
    pub(crate) fn shown_misstart(&self, failing: &Board) -> Option<(&Search, Misstart)> {
        self.run_on(failing).into_iter().chain(&self.runs).find_map(|run| Some((run, run.first_misstart()?)))
    }

    /// The finding on the first slide that starts from the wrong board. The quiet board shows its code most surely.
    pub(crate) fn wrong_start(&self, failing: &Board) -> Option<Finding> {
        let (run, misstart) = self.runs.iter().find_map(|run| Some((run, run.first_misstart()?)))?;
        if let Some(finding) = self.unknown_slide(run, &misstart) {
            return Some(finding);
        }
        let lit = self.code_before(run, &misstart);
        let (run, misstart) = self.shown_misstart(failing)?;
        let boards = &run.recording.boards;
        let start = WrongStart {
            expected: boards[misstart.expected].clone(),
            actual: boards[run.slides[misstart.slide].before].clone(),
            damaged: !misstart.is_left_over,
        };
        let search = WrongSearch { wrong_start: Some(start), ..self.search_of(run) };
        Some(self.finding(Cause::Search(search), lit, None))
    }
}
