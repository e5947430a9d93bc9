//! Finds a program's slide code by experiment.
//!
//! On a **quiet** board, whose tiles all differ, nothing merges, so most bugs do not show. The slide code is the pieces
//! that turn most quiet boards into one slide of them, and of those the outermost.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pieces::{Ending, Execution, Piece, Place, Stretch};
use super::slides::Ways;
use super::{BoardId, Recording, Shape, Span, SpanId, Variable, VariableId, children, shape};
use crate::rules::{Board, Direction};
use crate::source::{Code, Flow, Role, StatementId};

/// A piece is slide code if at least one in this many of its changes are slides. Two directions of four may be broken,
/// as in `blame/rows-are-one-list.py`, and a part of a slide completes one by chance less often.
const CHANGES_PER_SLIDE: usize = 3;
/// One of four copies may score this many times less than another. What scores less still is a slide by chance, as
/// where `strings.cjs` looks through its last boards.
const BEST_TO_LEAST_SCORE: f64 = 8.0;

/// The code with which a program slides.
pub struct SlideCode {
    pub(super) pieces: Vec<(Piece, Ways)>,
}

/// What a piece did on the quiet board. A change that it made many times counts once.
#[derive(Default)]
struct Record {
    changes: FxHashSet<[Shape; 2]>,
    /// How many of those were slides, and how many steps they took.
    slides: usize,
    steps: usize,
    /// How many of the slides left the board unturned.
    upright: usize,
    /// How many were not its own work alone: the result was in hand already, or it made another board too.
    doubtful: usize,
    /// How many made another board too.
    with_other: usize,
}

impl Record {
    fn is_sound(&self) -> bool {
        self.slides > 1 && self.slides == self.changes.len()
    }

    /// Its slides, weighed by their share of its changes, since the last row of a slide completes as many among more
    /// changes. The root lets four directions with one broken beat each of the sound three.
    fn score(&self) -> f64 {
        let slides = (self.slides - self.with_other) as f64;
        slides * (slides / self.changes.len() as f64).sqrt()
    }
}

/// Executions that do not overlap: the end and the result of each, by its first step.
#[derive(Default)]
struct Taken(BTreeMap<usize, (usize, BoardId)>);

impl Taken {
    fn add(&mut self, executions: &[Execution]) {
        self.0.extend(executions.iter().map(|it| (it.steps.start, (it.steps.end, it.boards[1]))));
    }

    fn overlaps(&self, steps: &Range<usize>) -> bool {
        self.0.range(..steps.end).next_back().is_some_and(|(_, &(end, _))| end > steps.start)
    }

    fn holds(&self, steps: &Range<usize>) -> bool {
        self.0.range(..=steps.start).next_back().is_some_and(|(_, &(end, _))| end >= steps.end)
    }
}

impl Recording {
    /// What each piece did that ends by writing a board.
    fn records(&self, code: &Code, flow: &Flow) -> FxHashMap<(Place, [&str; 2]), Record> {
        let writers = self.writers(flow);
        let children: Vec<[Board; 4]> = self.boards.iter().map(children).collect();
        let slid: Vec<[Shape; 4]> = children.iter().map(|boards| boards.each_ref().map(shape)).collect();
        // A slide may start by setting up a variable, but not with a guard or with a look for the largest tile.
        let may_start = |&id: &SpanId| {
            let statement = self.spans[id].statement;
            writers.contains(&statement) || code[statement].role == Role::Simple
        };
        // It takes at least a step for each line of the board. What takes fewer only passes a board on.
        let may_slide = |Stretch { place, steps, .. }: &Stretch| {
            steps.len() >= self.input().size()
                && (writers.contains(&place.last) || place.ending == Ending::Recursion)
        };
        // A bare declaration makes no board. It brings into view what an earlier call left in that memory.
        let bare: FxHashSet<_> = writers.iter().copied().filter(|&id| code.only_declares(id)).collect();
        let is_made_in = |id: VariableId, steps: &Range<usize>| {
            let last = self.writes_until(id, steps.end).last();
            last.is_some_and(|it| it.step > steps.start && !bare.contains(&self.statement_at(it.step - 1)))
        };
        let uses = |statement: StatementId, id: VariableId| {
            let Variable { name, call, .. } = &self.variables[id];
            *call == 0
                || (statement..code[statement].end).any(|it| code.names_in(it).any(|word| word == name))
        };
        let firsts = (1..self.spans.len()).filter(may_start);
        let mut records = FxHashMap::<_, Record>::default();
        for Stretch { place, steps, calls } in
            firsts.flat_map(|id| self.stretches_from(code, id)).filter(may_slide)
        {
            let in_hand = self.boards_at(calls[0], steps.start);
            let made = self.boards_at(calls[1], steps.end).filter(|&(id, _)| is_made_in(id, &steps));
            let last_write = |id| self.writes_until(id, steps.end).last().map(|write| write.step);
            // Code that goes on to make another board, as a copy or a second slide does, is no part of this slide.
            let games = made.clone().filter(|&(_, board)| self.boards[board].largest() > 1);
            let end = games.map(|(id, _)| last_write(id)).max().flatten();
            // A board that is there at once was only fetched, as `in_a_queue.cpp` fetches one that may be a slide of the last.
            let end = end.max(Some(steps.start + self.input().size()));
            for (to, after) in made.clone().filter(|&(id, _)| last_write(id) >= end) {
                for (from, before) in in_hand.clone().filter(|&(_, it)| self.shapes[it] != self.shapes[after])
                {
                    let record = records
                        .entry((place, [from, to].map(|id| self.variables[id].name.as_str())))
                        .or_default();
                    let change = [before, after].map(|board| self.shapes[board]);
                    if !record.changes.insert(change) || !slid[before].contains(&change[1]) {
                        continue;
                    }
                    let is_other_game = |(id, it): (VariableId, BoardId)| {
                        let board = &self.boards[it];
                        let is_twin = it != after && it != before && children[before].contains(board);
                        // A broken slide may lose the largest tile. Its board is then known by being of no use here.
                        let is_game = board.largest() == self.boards[after].largest()
                            || (board.largest() > 1 && !uses(place.last, id));
                        is_twin || (!change.contains(&self.shapes[it]) && is_game)
                    };
                    let was_in_hand = in_hand.clone().any(|(_, it)| self.shapes[it] == change[1]);
                    record.slides += 1;
                    record.steps += steps.len();
                    record.upright += usize::from(children[before].contains(&self.boards[after]));
                    // One variable may take the slides of all four directions in turn.
                    let earlier =
                        self.writes_until(to, steps.end).iter().rev().take_while(|it| it.step > steps.start);
                    let mut earlier =
                        earlier.filter_map(|write| Some(self.shapes[self.value_of(write).board?]));
                    let makes_other = made.clone().any(is_other_game)
                        || self.drops_board(to, &steps, &change)
                        || earlier.any(|it| !change.contains(&it) && slid[before].contains(&it));
                    record.doubtful += usize::from(was_in_hand || makes_other);
                    record.with_other += usize::from(makes_other);
                }
            }
        }
        records
    }

    /// Whether some steps give a variable a board that is no part of their `change`, and then start a new list in it,
    /// as `in_a_queue.cpp` does between a broken slide and the next.
    fn drops_board(&self, variable: VariableId, steps: &Range<usize>, change: &[Shape]) -> bool {
        let writes =
            &self.writes_until(variable, steps.end)[self.writes_until(variable, steps.start).len()..];
        writes.windows(2).any(|pair| {
            let is_other =
                |&board: &BoardId| self.boards[board].largest() > 1 && !change.contains(&self.shapes[board]);
            self.value_of(&pair[0]).board.as_ref().is_some_and(is_other)
                && self.value_of(&pair[1]).board.is_none()
        })
    }

    /// The pieces that were seen to slide, the likeliest first.
    fn candidates(&self, code: &Code, flow: &Flow) -> Vec<Piece> {
        let mut records = Vec::from_iter(self.records(code, flow));
        // On packed boards two slides often agree, so some are doubtful by chance.
        records.retain(|(_, it)| it.doubtful * CHANGES_PER_SLIDE < it.slides * (CHANGES_PER_SLIDE - 1));
        // Where one direction is sound, the code around it is the slide code however often the others go wrong.
        let has_sound = records.iter().any(|(_, it)| it.is_sound());
        records.retain(|(_, it)| has_sound || it.slides * CHANGES_PER_SLIDE >= it.changes.len());
        let best = records.iter().map(|(_, it)| it.score()).fold(0.0, f64::max);
        records.retain(|(_, it)| it.score() * BEST_TO_LEAST_SCORE >= best);
        records.sort_by_key(|&((place, names), ref it)| {
            (place.ending, Reverse(it.steps), Reverse(it.upright), names[0] != names[1], place, names)
        });
        records.sort_by(|(_, one), (_, other)| other.score().total_cmp(&one.score()));
        records
            .into_iter()
            .map(|((place, names), _)| Piece { place, names: names.map(str::to_owned) })
            .collect()
    }

    /// Whether some steps change a board that was there before in one row or one column at most.
    fn changes_one_line(&self, variable: VariableId, steps: &Range<usize>) -> bool {
        let [Some(before), Some(after)] = [steps.start, steps.end].map(|step| self.board_at(variable, step))
        else {
            return false;
        };
        let [before, after] = [before, after].map(|id| &self.boards[id]);
        let changed = |way: Direction| {
            (0..before.size()).filter(|&line| way.line(before, line) != way.line(after, line)).count()
        };
        changed(Direction::Left) <= 1 || changed(Direction::Up) <= 1
    }

    /// The whole slide around a part of it. It reaches as far as it can without meeting the search or a `taken` slide.
    /// With none taken, that might be a loop over the moves, so it is only the loop over the lines.
    fn whole_around(&self, code: &Code, part: &Piece, taken: &Taken) -> Option<Piece> {
        let Execution { steps, variables: [_, result], .. } = self.executions(code, part).pop()?;
        let is_free = |statement: StatementId| {
            self.spans_of(statement)
                .all(|id| self.spans[id].recursion.is_none() && !taken.overlaps(&self.spans[id].steps))
        };
        let around = self.spans_around(self.steps[steps.start]);
        let mut free = around.take_while(|&id| id > 0 && is_free(self.spans[id].statement));
        let whole = if taken.0.is_empty() {
            free.find(|&id| !self.changes_one_line(result, &self.spans[id].steps))
        } else {
            free.filter(|&id| self.is_call(id) || code[self.spans[id].statement].role == Role::Loop).last()
        };
        let Span { statement, steps, call, .. } = &self.spans[whole?];
        let name = |id: VariableId| self.variables[id].name.clone();
        let in_hand = self.boards_at(*call, steps.start).map(|(id, _)| id);
        let made =
            self.boards_at(*call, steps.end).map(|(id, _)| id).filter(|&id| self.is_written_in(id, steps));
        let after = made.min_by_key(|&id| name(id) != part.names[1])?;
        let before = in_hand.min_by_key(|&id| (id != after, name(id) != part.names[0]))?;
        let place = Place { first: *statement, last: *statement, ending: Ending::Own };
        Some(Piece { place, names: [before, after].map(name) })
    }

    fn merges_in(&self, code: &Code, piece: &Piece) -> bool {
        let count = |board: BoardId| self.boards[board].tile_count();
        self.executions(code, piece).iter().any(|it| count(it.boards[1]) < count(it.boards[0]))
    }

    fn is_slide(&self, &Execution { boards: [before, after], .. }: &Execution) -> bool {
        children(&self.boards[before]).iter().any(|child| shape(child) == self.shapes[after])
    }

    fn right_slides(&self, code: &Code, piece: &Piece) -> usize {
        self.executions(code, piece).iter().filter(|it| self.is_slide(it)).count()
    }

    /// Whether a piece ever changed its board into something other than a slide of it.
    fn goes_wrong(&self, code: &Code, piece: &Piece) -> bool {
        let changes = |it: &&Execution| self.shapes[it.boards[0]] != self.shapes[it.boards[1]];
        self.executions(code, piece).iter().filter(changes).any(|it| !self.is_slide(it))
    }

    /// Whether other code goes on with a piece's board before any search, and does not just put an earlier one back.
    fn goes_on_after(&self, code: &Code, piece: &Piece) -> bool {
        let goes_on = |first: SpanId| {
            let Span { call, steps, .. } = &self.spans[first];
            let was_in_hand =
                |shape| self.boards_at(*call, steps.start).any(|(_, it)| self.shapes[it] == shape);
            let stretches = self.stretches_from(code, first).skip_while(|it| it.place != piece.place);
            let result = |it: Stretch| self.board_at(self.named(it.calls[0], &piece.names[1])?, it.steps.end);
            let mut shapes = stretches.filter_map(result).map(|board| self.shapes[board]);
            let own = shapes.next().filter(|&own| !was_in_hand(own));
            own.is_some_and(|own| shapes.any(|later| later != own && !was_in_hand(later)))
        };
        self.spans_of(piece.place.first).any(goes_on)
    }

    /// Whether other code goes on with a piece's board, or has lost some of the tiles.
    fn is_carried_on(&self, code: &Code, piece: &Piece) -> bool {
        let tiles = |id: BoardId| (self.boards[id].tile_count(), self.boards[id].tiles().iter().sum::<u64>());
        self.goes_on_after(code, piece)
            || self.executions(code, piece).iter().any(|it| tiles(it.boards[0]) != tiles(0))
    }

    /// Whether the code between the levels of a search makes slides that the `taken` ones do not account for.
    fn slides_between_levels(&self, code: &Code, piece: &Piece, taken: &Taken) -> bool {
        // A program may slide at the start of each call, and hand the result to all four calls that it makes.
        let hands_on = |it: &Execution| {
            let first_slide = taken.0.range(it.read_at..it.steps.start).next();
            first_slide.is_some_and(|(_, &(_, after))| self.shapes[after] == self.shapes[it.boards[1]])
        };
        let executions = self.executions(code, piece);
        // Such a program's first call has no slide to hand on.
        executions.iter().filter(|it| !taken.overlaps(&it.steps) && !hands_on(it)).count()
            > Direction::ALL.len()
    }
}

impl SlideCode {
    /// Finds it in a run on a quiet board. `eventful` is a run in which tiles merge.
    pub fn find(code: &Code, flow: &Flow, quiet: &Recording, eventful: Option<&Recording>) -> Self {
        let candidates = quiet.candidates(code, flow);
        let mut pieces = Vec::new();
        let mut taken = Taken::default();
        let mut parts = Vec::new();
        let mut first_passes = Taken::default();
        for piece in &candidates {
            // On a quiet board, sliding up and then down gives what sliding down does. Only merges tell which board a
            // piece really starts from.
            let twins =
                candidates.iter().filter(|it| it.place == piece.place && it.names[1] == piece.names[1]);
            let right_slides = |it: &&Piece| eventful.map(|run| Reverse(run.right_slides(code, it)));
            let piece = twins.min_by_key(right_slides).unwrap_or(piece);
            let executions = quiet.executions(code, piece);
            if executions.iter().any(|it| taken.overlaps(&it.steps) || first_passes.holds(&it.steps)) {
                continue;
            }
            // The code for the last line often completes a slide.
            if executions.iter().all(|it| quiet.changes_one_line(it.variables[1], &it.steps)) {
                parts.push(piece);
                continue;
            }
            // Where a later pass is broken, the passes before it look like a whole slide.
            let merges = [quiet].into_iter().chain(eventful).any(|run| run.merges_in(code, piece));
            let goes_wrong = eventful.is_some_and(|run| run.goes_wrong(code, piece));
            if (!merges && quiet.is_carried_on(code, piece))
                || (goes_wrong && quiet.goes_on_after(code, piece))
            {
                first_passes.add(&executions);
                parts.extend((!pieces.is_empty() || merges).then_some(piece));
                continue;
            }
            taken.add(&executions);
            let copies = Ways::of_four_copies(code, quiet, &executions);
            pieces.push((piece.clone(), copies.unwrap_or_else(|| Ways::of(code, quiet, &executions))));
        }
        let directions: Vec<Direction> = pieces.iter().flat_map(|(_, ways)| ways.directions()).collect();
        for (_, ways) in &mut pieces {
            ways.unmirror(&directions);
        }
        let mut wholes = Vec::new();
        for part in parts {
            let Some(whole) = quiet.whole_around(code, part, &taken) else { continue };
            let executions = quiet.executions(code, &whole);
            let ways =
                Ways::of_four_copies(code, quiet, &executions).or_else(|| Ways::apart_from(&directions));
            if !executions.iter().any(|it| taken.overlaps(&it.steps)) {
                taken.add(&executions);
                wholes.extend(ways.map(|ways| (whole, ways)));
            }
        }
        pieces.extend(wholes);
        // Where even quiet slides go wrong, the slide code is what runs between two levels of the search.
        let level = quiet.level_piece().filter(|piece| quiet.slides_between_levels(code, piece, &taken));
        let copies =
            level.as_ref().and_then(|it| Ways::of_four_copies(code, quiet, &quiet.executions(code, it)));
        pieces.extend(level.zip(copies.or_else(|| Ways::apart_from(&directions))));
        Self { pieces }
    }
}
