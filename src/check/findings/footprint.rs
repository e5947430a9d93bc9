//! Which code took part in something, and which of that was seen to do its own job rightly.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::study::{Statements, Study};
use crate::recording::{BoardId, Recording, Search, SpanId, shape};
use crate::rules::{Board, Direction};
use crate::source::StatementId;

/// A statement's job is told from this many of its executions in each run. A whole search has some 1,400.
const EXECUTIONS_TO_JUDGE: usize = 400;

/// What some code does to boards. Each job takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Job {
    /// It changes none, or only empties one.
    Nothing,
    /// It copies, turns or mirrors them.
    Copy,
    /// It closes the gaps toward a wall.
    Pack,
    Other,
}

fn packed(board: &Board, direction: Direction) -> Board {
    let size = board.size();
    let mut after = Board::empty(size);
    for line in 0..size {
        for (slot, tile) in direction.line(board, line).into_iter().filter(|&tile| tile > 0).enumerate() {
            let cell = direction.cell(size, line, slot);
            after.tiles_mut()[cell.row * size + cell.column] = tile;
        }
    }
    after
}

/// Whether `after` is `before` with its gaps closed toward a wall: in all lines, however it is turned, or in just one.
fn is_packing(before: &Board, after: &Board) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let packed = packed(before, way);
        let is_alone = |line: usize| {
            let source = |other: usize| if other == line { &packed } else { before };
            (0..after.size()).all(|other| way.line(after, other) == way.line(source(other), other))
        };
        shape(&packed) == shape(after) || (0..after.size()).any(is_alone)
    })
}

/// The statements that ran in some steps, without the spans that are `left_out` and all inside those.
pub(super) fn footprint(
    recording: &Recording,
    steps: &Range<usize>,
    mut left_out: impl FnMut(SpanId) -> bool,
) -> Statements {
    let Range { start: mut id, end } = recording.spans_in(steps);
    let mut statements = Statements::new();
    while id < end {
        if left_out(id) {
            id = recording.spans[id].end;
        } else {
            statements.extend((!recording.is_call(id)).then_some(recording.spans[id].statement));
            id += 1;
        }
    }
    statements
}

/// The statements of one span.
pub(super) fn whole(recording: &Recording, span: SpanId) -> Statements {
    footprint(recording, &recording.spans[span].steps, |_| false)
}

/// Whether any slide runs during a span.
pub(super) fn meets_slide(run: &Search, span: SpanId) -> bool {
    let steps = &run.recording.spans[span].steps;
    let before_end = run.slides.partition_point(|slide| slide.steps.start < steps.end);
    before_end.checked_sub(1).is_some_and(|last| run.slides[last].steps.end > steps.start)
}

/// The outermost span around a step that has ended, and has no part in a slide or a recursion.
pub(super) fn action_at(run: &Search, step: usize) -> Option<SpanId> {
    let recording = &run.recording;
    let is_action = |&id: &SpanId| {
        recording.has_ended(id) && recording.spans[id].recursion.is_none() && !meets_slide(run, id)
    };
    recording.spans_around(recording.steps[step]).take_while(is_action).last()
}

/// The jobs of a program's statements, each worked out when it is first asked for.
pub(super) struct Jobs<'a> {
    study: &'a Study<'a>,
    known: FxHashMap<(StatementId, bool), Job>,
}

impl<'a> Jobs<'a> {
    pub fn new(study: &'a Study<'a>) -> Self {
        Self { study, known: FxHashMap::default() }
    }

    /// What one execution did.
    pub fn of_span(&self, recording: &Recording, id: SpanId) -> Job {
        let span = &recording.spans[id];
        let is_board = |variable: usize| {
            let name = &recording.variables[variable].name;
            name == "return" || name.split(['.', '[']).any(|part| self.study.is_board(part))
        };
        let in_hand = || recording.boards_at(span.call, span.steps.start).map(|(_, board)| board);
        let job = |after: BoardId| {
            let packs = |before: BoardId| is_packing(&recording.boards[before], &recording.boards[after]);
            if recording.boards[after].largest() == 0 {
                Job::Nothing
            } else if in_hand().any(|before| recording.shapes[before] == recording.shapes[after]) {
                Job::Copy
            } else if in_hand().any(packs) {
                Job::Pack
            } else {
                Job::Other
            }
        };
        // Code that only changes the signs in a list works on its marks, and must not be cleared as a copy.
        let held = |variable, step| {
            let write = recording.writes_until(variable, step).last()?;
            Some((write.identity, recording.value_of(write).board))
        };
        let changed = recording.boards_at(span.call, span.steps.end).filter(|&(variable, _)| {
            held(variable, span.steps.start) != held(variable, span.steps.end) && is_board(variable)
        });
        changed.map(|(_, after)| job(after)).max().unwrap_or(Job::Nothing)
    }

    /// What a span's statement was seen to do, in it and in all its other executions.
    pub fn of(&mut self, recording: &Recording, id: SpanId) -> Job {
        let key = (recording.spans[id].statement, recording.is_call(id));
        if !self.known.contains_key(&key) {
            let in_run = |Search { recording, .. }: &Search| {
                let is_alike = |&id: &SpanId| (recording.spans[id].statement, recording.is_call(id)) == key;
                let spans = (1..recording.spans.len()).filter(is_alike).filter(|&id| recording.has_ended(id));
                spans.take(EXECUTIONS_TO_JUDGE).map(|id| self.of_span(recording, id)).max()
            };
            let job = self.study.runs.iter().filter_map(in_run).max().unwrap_or(Job::Nothing);
            self.known.insert(key, job);
        }
        self.known[&key].max(self.of_span(recording, id))
    }
}
