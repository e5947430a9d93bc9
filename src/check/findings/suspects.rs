//! Which of the code that ran in a wrong slide may be at fault.

use super::footprint::{Job, Jobs, footprint, whole};
use super::slides::{Seen, is_playable};
use super::study::{Statements, Study};
use crate::recording::{Recording, SpanId};
use crate::rules::{Board, Direction, Tile, board_after, merge_once};
use crate::source::{Reach, Role, StatementId};

/// What a call that is given one line did with it.
struct LineSlide {
    /// Whether it gave the tiles of a slide toward either end.
    is_right: bool,
    has_merged: bool,
}

fn line_slide(recording: &Recording, call: SpanId) -> Option<LineSlide> {
    let steps = &recording.spans[call].steps;
    let size = recording.input().size();
    let tiles = |line: Vec<u64>| line.into_iter().filter(|&tile| tile > 0).collect::<Vec<_>>();
    let tiles_in = |id, step| recording.layout.line(&recording.value_at(id, step)?.text, size).map(tiles);
    let mut own = recording.variables_of(call).filter(|&id| recording.variables[id].call == call);
    let (given, before) = own.find_map(|id| Some((id, tiles_in(id, steps.start)?)))?;
    let after = tiles_in(recording.named(call, "return").unwrap_or(given), steps.end)?;
    let board =
        Board::from_fn(size, |cell| before.get(cell.column).copied().filter(|_| cell.row == 0).unwrap_or(0));
    let gives_it = |way: Direction| {
        let right = tiles(way.line(&board_after(merge_once, &board, way), 0));
        right == after || right.iter().rev().eq(&after)
    };
    let is_right = gives_it(Direction::Left) || gives_it(Direction::Right);
    Some(LineSlide { is_right, has_merged: after.len() < before.len() })
}

impl Study<'_> {
    /// The functions that were seen to merge a line rightly, and never to get one wrong in a slide that came out right.
    pub(super) fn line_sliders(&self) -> Statements {
        let mut merging = Vec::new();
        let mut misread = Vec::new();
        for (recording, slide) in self.all_slides() {
            for call in recording.spans_in(&slide.steps).filter(|&id| recording.is_call(id)) {
                let function = recording.spans[call].statement;
                match line_slide(recording, call) {
                    Some(LineSlide { is_right: false, .. }) if slide.is_right => misread.push(function),
                    Some(LineSlide { is_right: true, has_merged: true }) => merging.push(function),
                    _ => {}
                }
            }
        }
        &Statements::from_iter(merging) - &Statements::from_iter(misread)
    }

    fn has_writing_loop(&self, statements: &Statements) -> bool {
        statements.iter().any(|&id| self.code[id].role == Role::Loop && self.flow.assigns_cells(id))
    }

    /// The code that ran in a wrong slide, without what was seen to do its own job rightly every time. If one of the
    /// `line_sliders` got a line wrong there, it is only that. There is none if no loop is left.
    pub(super) fn suspects_in(
        &self,
        (recording, slide): Seen,
        jobs: &mut Jobs,
        line_sliders: &Statements,
        only_merges_go_wrong: bool,
    ) -> Option<Statements> {
        let spoils_line = |&id: &SpanId| {
            line_sliders.iter().any(|&function| recording.is_call_of(id, function))
                && line_slide(recording, id).is_some_and(|line| !line.is_right)
        };
        let spoilers = recording.spans_in(&slide.steps).filter(spoils_line).map(|id| whole(recording, id));
        // Code that packs toward the wrong wall still packs. So it is cleared only where it is the merges that go wrong,
        // or by a fault that no packing can cause.
        let [before, after] = [slide.before, slide.after].map(|id| &recording.boards[id]);
        let sum = |board: &Board| board.tiles().iter().sum::<Tile>();
        let packs_rightly = only_merges_go_wrong || sum(before) != sum(after) || !is_playable(after);
        let clearable = [Job::Pack, Job::Copy].into_iter().skip(usize::from(!packs_rightly));
        let without = |cleared: Job| {
            let is_inside = |id: SpanId| recording.spans[id].steps.end <= slide.steps.end;
            footprint(recording, &slide.steps, |id| {
                is_inside(id) && (Job::Copy..=cleared).contains(&jobs.of(recording, id))
            })
        };
        let uncleared = || clearable.map(without).find(|rest| self.has_writing_loop(rest));
        spoilers.min_by_key(Statements::len).or_else(uncleared)
    }

    /// Whether a statement of a slide writes a cell, or may keep one from being written.
    fn bears_on_cells(&self, id: StatementId, ran: &Statements) -> bool {
        let code = self.code;
        let is_in_loop = self.loops_around(id).any(|outer| ran.contains(&outer));
        match code[id].role {
            // An empty statement may be what is left of a write.
            Role::Simple => self.writers.contains(&id) || code.names_in(id).all(|name| name == "pass"),
            Role::Jump => is_in_loop || code.names_in(id).skip(1).any(|name| !self.is_board(name)),
            // The search's own guards decide only whether there is a slide.
            _ if !is_in_loop && self.runs.first().and_then(|run| run.function) == Some(code[id].function) => {
                self.flow.assigns_cells(id)
            }
            _ => {
                self.flow.assigns_cells(id) || (id..code[id].end).any(|inner| code[inner].role == Role::Jump)
            }
        }
    }

    /// Those of the statements that ran which bear on cells, or set what such a one reads.
    pub(super) fn writing_part(&self, ran: &Statements) -> Statements {
        let code = self.code;
        // What only calls the slide code, or makes room for a board, writes no cell itself.
        let has_slide_code = ran.iter().any(|&id| self.is_sliding(id));
        let is_beside = |id: StatementId| {
            let searches = code[id].role != Role::Simple
                && self.runs.iter().any(|run| run.recording.recursive.contains(&id));
            let only_calls = has_slide_code && (self.flow.calls_function(id) || code.only_declares(id));
            !self.is_sliding(id) && (searches || only_calls)
        };
        // An arm that did not run may be the one that should have set a variable.
        let could_run = |id: StatementId| {
            [id].into_iter().chain(self.flow.headings_around(id).next()).any(|it| ran.contains(&it))
        };
        let reach = Reach {
            follows: &|_| true,
            counts: &|id| could_run(id) && !is_beside(id),
            goes_on: &|id| ran.contains(&id),
        };
        let mut part: Statements =
            ran.iter().copied().filter(|&id| self.bears_on_cells(id, ran) && !is_beside(id)).collect();
        let mut count = 0;
        while part.len() > count {
            count = part.len();
            let conditions =
                part.iter().flat_map(|&id| self.flow.headings_around(id)).filter(|&id| !is_beside(id));
            part = &part | &self.flow.sources(&(&part | &conditions.collect()) & ran, &reach);
        }
        part.retain(|&id| ran.contains(&id) && (code[id].role != Role::Jump || self.bears_on_cells(id, ran)));
        if part.is_empty() { ran.clone() } else { part }
    }

    /// Of several conditions in a row, a wrong one lets two directions run. Arms of one condition cannot.
    fn is_in_a_row(&self, id: StatementId) -> bool {
        let code = self.code;
        code.children(id).count() == 1 && code[code[id].parent].end > code[id].end
    }

    /// One direction's suspects without the `shared` code, if it has a loop of its own that works apart from that.
    fn own_part(&self, suspects: &Statements, shared: &Statements) -> Statements {
        let code = self.code;
        let own = suspects - shared;
        if !self.has_writing_loop(&own) {
            return suspects.clone();
        }
        let is_outer_loop =
            |&&id: &&StatementId| code[id].role == Role::Loop && self.loops_around(id).next().is_none();
        let chosen = own.iter().chain(suspects.iter().filter(is_outer_loop));
        &own | &chosen
            .filter_map(|&id| self.flow.headings_around(id).next())
            .filter(|&id| self.is_in_a_row(id))
            .collect()
    }

    /// The suspects of all the wrong directions, without the code that they share with `right` slides. If they share a
    /// loop with each other, it is only what they share.
    pub(super) fn narrowed(&self, directions: &[&Statements], right: &Statements) -> Statements {
        let parts: Vec<Statements> =
            directions.iter().map(|it| self.own_part(&self.writing_part(it), right)).collect();
        let common = parts.iter().cloned().reduce(|all, part| &all & &part).unwrap_or_default();
        let has_loop = common.iter().any(|&id| self.code[id].role == Role::Loop);
        let writes =
            common.iter().any(|&id| self.code[id].role == Role::Simple && self.flow.assigns_cells(id));
        match (has_loop, writes) {
            (true, true) => common,
            (true, false) => parts.into_iter().flatten().collect(),
            _ => {
                let chooses = |&id: &StatementId| {
                    self.code[id].role == Role::Branch
                        && self.is_in_a_row(id)
                        && self.loops_around(id).next().is_none()
                };
                let choosers = common.iter().copied().filter(chooses);
                parts.iter().flat_map(|part| self.own_part(part, &common)).chain(choosers).collect()
            }
        }
    }

    /// What sets the tables and marks that these statements read, outside the slides.
    pub(super) fn tables_read_by(&self, statements: &Statements) -> Statements {
        let mut tables = self.list_names();
        tables.retain(|name| !self.is_board(name));
        let setters_for = |&id: &StatementId| {
            self.code
                .names_in(id)
                .filter(|name| tables.contains(name))
                .flat_map(move |name| self.flow.setters(id, name))
        };
        let setters = statements.iter().flat_map(setters_for).filter(|&id| !self.is_sliding(id));
        // A loop that clears marks may miss some of them.
        let sets_alone = |&outer: &StatementId| {
            (outer..self.code[outer].end).filter(|&id| self.code[id].role == Role::Simple).count() == 1
        };
        setters.flat_map(|id| self.loops_around(id).take_while(sets_alone).chain([id])).collect()
    }
}
